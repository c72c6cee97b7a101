"""Ratings and streaks, match after match. Pure."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping

from tischle.table.archive.entries import Entry, as_now
from tischle.table.archive.rating import Ratings
from tischle.table.archive.wire import Finisher, Rated
from tischle.table.model.document import Player


class Race:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.ratings = Ratings()
        self.players: dict[str, Finisher] = {}
        self.changes: dict[str, int] = {}
        """Those of the latest match."""
        self.streaks: Counter[str] = Counter()
        self.best_streaks: Counter[str] = Counter()
        for played in entries:
            self.add(played)

    def add(self, played: Entry) -> None:
        if not played.listed.counts:
            return
        seats, self.changes = played.seats, {}
        self.players |= {seat.id: seat for seat in seats}
        if len(seats) < 2:
            return
        before = {seat.id: self.ratings.of(seat.id) for seat in seats}
        self.ratings.rate({seat.id: seat.place for seat in seats})
        for seat in seats:
            self.changes[seat.id] = self.ratings.of(seat.id) - before[seat.id]
            self.streaks[seat.id] = self.streaks[seat.id] + 1 if seat.won else 0
            self.best_streaks[seat.id] = max(self.best_streaks[seat.id], self.streaks[seat.id])

    def ranks(self) -> dict[str, int]:
        """Best first. Equal ratings share a rank, and bots come after all people."""
        keys = {who: (it.bot, -self.ratings.of(who)) for who, it in self.players.items()}
        ordered = sorted(keys.values())
        best_first = sorted(keys, key=keys.__getitem__)
        return {who: bisect_left(ordered, keys[who]) + 1 for who in best_first}

    def leaders(self, known: Mapping[str, Player], count: int) -> list[Rated]:
        """The best people."""
        return [
            Rated(
                id=who,
                name=player.name,
                seal=player.seal,
                rating=self.ratings.of(who),
                rank=rank,
                change=self.changes.get(who),
            )
            for who, rank in list(self.ranks().items())[:count]
            if not (player := as_now(self.players[who], known)).bot
        ]
