"""From finished matches to standings. Pure."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, permutations
from statistics import fmean

from tischle.games.registry import GAMES
from tischle.store.base import MatchRow
from tischle.table.archive.wire import Duel, Finisher, GameStandings, ListedMatch, Season, Standing
from tischle.table.model import names
from tischle.table.model.document import Player
from tischle.table.storage import history

FORM_MATCHES = 60


@dataclass(frozen=True, slots=True)
class Entry:
    """All that a season needs of one match."""

    listed: ListedMatch
    started_at: float
    units: float
    scores: Mapping[str, tuple[int, int | None]]
    """Total and best, for each player who held their seat from start to end."""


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
    return Entry(listed, row.started_at, measure.units, scores)


@dataclass(slots=True)
class _Tally:
    matches: int = 0
    wins: int = 0
    places: list[int] = field(default_factory=list)
    points: int = 0
    units: float = 0.0
    bests: list[int] = field(default_factory=list)
    met: Counter[str] = field(default_factory=Counter)
    ahead: Counter[str] = field(default_factory=Counter)

    def figures(self, by_points: bool) -> tuple[float | None, int | None]:
        """The average and the best."""
        if by_points:
            average = round(self.points / self.units, 1) if self.units else None
            return average, max(self.bests, default=None)
        return (round(fmean(self.places), 1), min(self.places)) if self.places else (None, None)


def _tallies(entries: Sequence[Entry]) -> dict[str, _Tally]:
    tallies: dict[str, _Tally] = defaultdict(_Tally)
    for played in entries:
        seats = [seat for seat in played.listed.seats if not seat.id.endswith(history.SECOND_SEAT)]
        for seat in seats:
            tally = tallies[seat.id]
            tally.matches += 1
            tally.wins += seat.won
            if len(seats) > 1:
                tally.places.append(seat.place)
        for player_id, (total, best) in played.scores.items():
            tally = tallies[player_id]
            tally.points += total
            tally.units += played.units
            if best is not None:
                tally.bests.append(best)
        for one, other in permutations(seats, 2):
            tallies[one.id].met[other.id] += 1
            tallies[one.id].ahead[other.id] += one.place < other.place
    return tallies


def _standings(
    entries: Sequence[Entry], who: Mapping[str, Finisher], by_points: bool
) -> list[Standing]:
    tallies = _tallies(entries)
    order = sorted(
        tallies, key=lambda p: (-tallies[p].wins, fmean(tallies[p].places or [99]), who[p].name)
    )
    rank = {player_id: at for at, player_id in enumerate(order)}
    # Equal wins share the place of the first who has them.
    places = {tallies[player_id].wins: rank[player_id] + 1 for player_id in reversed(order)}
    winners = [{seat.id for seat in e.listed.seats if seat.won} for e in entries[-FORM_MATCHES:]]

    def duel(one: str, other: str) -> Duel:
        ahead, behind = tallies[one].ahead[other], tallies[other].ahead[one]
        level = tallies[one].met[other] - ahead - behind
        return Duel(id=other, ahead=ahead, behind=behind, level=level)

    def standing(player_id: str) -> Standing:
        tally, player = tallies[player_id], who[player_id]
        average, best = tally.figures(by_points)
        return Standing(
            id=player_id,
            name=player.name,
            seal=player.seal,
            bot=player.bot,
            place=places[tally.wins],
            matches=tally.matches,
            wins=tally.wins,
            average=average,
            best=best,
            against=[duel(player_id, other) for other in sorted(tally.met, key=rank.__getitem__)],
            form=list(accumulate((player_id in won for won in winners), initial=0)),
        )

    return list(map(standing, order))


def renamed(match: ListedMatch, known: Mapping[str, Player]) -> ListedMatch:
    def now(seat: Finisher) -> Finisher:
        person = known.get(seat.id.rstrip(history.SECOND_SEAT))
        return seat.but(name=person.name, seal=person.seal) if person else seat

    return match.but(seats=list(map(now, match.seats)))


def _who(entries: Sequence[Entry], present: Sequence[Player]) -> dict[str, Finisher]:
    """Each player as last seen. Of two with one name, the one at the table keeps it."""
    who = {seat.id: seat for played in entries for seat in played.listed.seats}
    taken = names.Roll(())
    here = {
        p.id: who[p.id].but(name=taken.add(p.name), seal=p.seal) for p in present if p.id in who
    }
    for player_id, player in who.items():
        if player_id not in here:
            here[player_id] = player.but(name=taken.add(player.name))
    return here


def season(
    entries: Sequence[Entry], present: Sequence[Player], number: int, seasons: int
) -> Season:
    counted = [played for played in entries if played.listed.counts]
    who = _who(counted, present)
    return Season(
        matches=len(counted),
        players=_standings(counted, who, by_points=False),
        season=number,
        seasons=seasons,
        broken_off=len(entries) - len(counted),
        started_at=entries[0].started_at if entries else None,
        ended_at=entries[-1].listed.ended_at if entries else None,
        games=[
            GameStandings(
                game=name,
                unit=game.unit,
                matches=len(own),
                players=_standings(own, who, by_points=True),
            )
            for name, game in GAMES.items()
            if (own := [played for played in counted if played.listed.game == name])
        ],
    )
