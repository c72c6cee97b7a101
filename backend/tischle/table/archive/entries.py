"""A finished match, as much of it as seasons need. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass

from tischle.store.base import MatchRow
from tischle.table.archive.wire import Finisher, ListedMatch
from tischle.table.model.document import Player
from tischle.table.storage import history


@dataclass(frozen=True, slots=True)
class Entry:
    listed: ListedMatch
    started_at: float
    units: float
    """0 if it finished before its last round: early rounds say little of a whole game."""
    scores: Mapping[str, tuple[int, int | None]]
    """Total and best, for each player who held their seat from start to end."""

    @property
    def seats(self) -> list[Finisher]:
        """One for each player."""
        return [seat for seat in self.listed.seats if not seat.id.endswith(history.SECOND_SEAT)]


def entry(row: MatchRow, number: int) -> Entry:
    past = history.load_outline(row)
    result, measure = past.result, past.measure or history.measure_of(row)
    counts = not result.cut_short
    seats = [
        Finisher(
            # A bot has a new id each time it is added, but to the table it is the same Spätzle.
            id=f"bot:{seat.name}" if seat.rank else seat.id,
            name=seat.name,
            seal=seat.seal,
            bot=seat.rank is not None,
            place=place,
            total=total,
            won=counts and place == 1 and len(past.seats) > 1,
        )
        for seat, place, total in zip(past.seats, result.places, result.totals, strict=True)
    ]
    scores = {
        finisher.id: (finisher.total, best)
        for finisher, seat, best in zip(seats, past.seats, measure.bests, strict=True)
        if not (seat.left or seat.took_over or seat.id.endswith(history.SECOND_SEAT))
    }
    listed = ListedMatch(
        id=row.id, number=number, game=row.game, ended_at=row.ended_at, counts=counts, seats=seats
    )
    return Entry(listed, row.started_at, 0 if result.shortened else measure.units, scores)


def as_now(seat: Finisher, known: Mapping[str, Player]) -> Finisher:
    person = known.get(seat.id.rstrip(history.SECOND_SEAT))
    return seat.but(name=person.name, seal=person.seal) if person else seat


def renamed(match: ListedMatch, known: Mapping[str, Player]) -> ListedMatch:
    return match.but(seats=[as_now(seat, known) for seat in match.seats])
