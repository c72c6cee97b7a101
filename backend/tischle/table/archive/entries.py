"""A finished match, as much of it as seasons need. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tischle.store.base import MatchRow
from tischle.table.archive.wire import Finisher, ListedMatch
from tischle.table.model.people import Member
from tischle.table.model.views import Result
from tischle.table.storage import history
from tischle.table.storage.history import SECOND_SEAT


@dataclass(frozen=True, slots=True)
class Entry:
    listed: ListedMatch
    started_at: float
    units: float
    """0 if it finished before its last round: early rounds say little of a whole game."""
    scores: Mapping[str, tuple[int, int | None]]
    """Total and best, for each player who held their seat from start to end."""
    stood_in: frozenset[str]
    """The people whose stand-in made over half of their moves."""
    needs_recount: bool
    as_stored: Mapping[str, Finisher]
    """By id, with every seat taken to be its person's own. Version 0.2 rated these."""

    @property
    def seats(self) -> list[Finisher]:
        """One for each player who is in its standings."""
        return [seat for seat in self.listed.seats if in_standings(seat)]

    def may_earn(self, seat: Finisher) -> bool:
        """Whether this seat's score can be a record or win an award."""
        return not seat.bot and seat.id in self.scores and seat.id not in self.stood_in


def in_standings(seat: Finisher) -> bool:
    return not seat.absent and not seat.id.endswith(SECOND_SEAT)


def _with_the_played_seat_first(ids: Sequence[str], absent: Sequence[int]) -> list[str]:
    """Of two seats that a merge has made one person's, the one that they played is theirs."""
    ids = list(ids)
    for empty in absent:
        if not (own := ids[empty]).endswith(SECOND_SEAT):
            others = (at for at, it in enumerate(ids) if it.rstrip(SECOND_SEAT) == own)
            played = next((at for at in others if at not in absent), empty)
            ids[empty], ids[played] = ids[played], own
    return ids


def entry(
    row: MatchRow, number: int, members: Mapping[str, Member], recounted: Result | None = None
) -> Entry:
    """`recounted` replaces the result of a match for which `history.needs_recount`."""
    past = history.load_outline(row, members)
    result, measure = recounted or past.result, past.measure or history.measure_of(row)
    stored = [
        Finisher(
            # A bot has a new id each time it is added, but to the table it is the same Spätzle.
            id=f"bot:{seat.name}" if seat.rank else seat.id,
            name=seat.name,
            seal=seat.seal,
            bot=seat.rank is not None,
            place=place,
            total=total,
            won=False,
        )
        for seat, place, total in zip(past.seats, result.places, result.totals, strict=True)
    ]
    seats = list(stored)
    for at, own_id in enumerate(_with_the_played_seat_first([s.id for s in stored], result.absent)):
        if at in result.absent:
            seats[at] = seats[at].but(id=own_id, bot=True, absent=True)
        elif own_id != seats[at].id:
            seats[at] = seats[at].but(id=own_id)
    counts = result.counts and not result.cut_short
    rated = counts and sum(in_standings(seat) and not seat.bot for seat in seats) > 1
    seats = [s.but(won=True) if rated and s.place == 1 and not s.absent else s for s in seats]
    stood_in = frozenset(seats[at].id for at in result.stood_in)
    scores = {
        finisher.id: (finisher.total, None if finisher.id in stood_in else best)
        for finisher, seat, best in zip(seats, past.seats, measure.bests, strict=True)
        if in_standings(finisher) and not (seat.left or seat.took_over)
    }
    listed = ListedMatch(
        id=row.id,
        number=number,
        game=row.game,
        ended_at=row.ended_at,
        cut_short=result.cut_short,
        counts=counts,
        rated=rated,
        day=past.day,
        seats=seats,
    )
    units = 0 if result.shortened else measure.units
    as_stored = {seat.id: seat for seat in stored if in_standings(seat)}
    in_doubt = history.needs_recount(past) and recounted is None
    return Entry(listed, row.started_at, units, scores, stood_in, in_doubt, as_stored)


def as_now(seat: Finisher, known: Mapping[str, Member]) -> Finisher:
    person = known.get(seat.id.rstrip(SECOND_SEAT))
    return seat.but(name=person.name, seal=person.seal) if person else seat


def renamed(match: ListedMatch, known: Mapping[str, Member]) -> ListedMatch:
    return match.but(seats=[as_now(seat, known) for seat in match.seats])
