"""The two or three things that stood out in a match. Pure."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

from tischle.games.base import Insight, places
from tischle.table.archive.entries import Entry
from tischle.table.archive.wire import Award, AwardKind

Merit = TypeVar("Merit", float, tuple[int, int])

MOST = 3
FEWEST_ROUNDS = 3
# Less than this many points is no luck to speak of.
LUCK = 10


def _given(kind: AwardKind, merits: Mapping[int, Merit], values: Mapping[int, int]) -> list[Award]:
    """To every seat that has the greatest merit."""
    most = max(merits.values(), default=None)
    return [Award(kind=kind, seat=s, value=values[s]) for s, it in merits.items() if it == most]


def _comeback(played: Entry, all_seats: Sequence[Insight], people: Sequence[int]) -> list[Award]:
    if min(len(it.course) for it in all_seats) < FEWEST_ROUNDS:
        return []
    then = places([it.course[(len(it.course) - 1) // 2] for it in all_seats])
    now = [seat.place for seat in played.listed.seats]
    climbs = {
        seat: (then[seat] - now[seat], -now[seat])
        for seat in people
        if then[seat] - now[seat] >= (1 if now[seat] == 1 else 2)
    }
    return _given("comeback", climbs, dict(enumerate(then)))


def _for_play(people: Mapping[int, Insight]) -> Iterator[list[Award]]:
    threw = {seat: it for seat, it in people.items() if 2 * it.turns > len(it.course)}
    if len(threw) > 1:
        lost = {seat: round(it.mistakes) for seat, it in threw.items()}
        yield _given("cleanest", {seat: -lost[seat] / threw[seat].turns for seat in threw}, lost)
    luck = {seat: round(it.match_luck) for seat, it in threw.items()}
    yield _given("unluckiest", {seat: -it for seat, it in luck.items() if it <= -LUCK}, luck)
    yield _given("luckiest", {seat: it for seat, it in luck.items() if it >= LUCK}, luck)
    met = {seat: it.bids_met for seat, it in people.items() if it.bids_met}
    yield _given("sharpest", met, met)


def _big_round(people: Mapping[int, Insight]) -> list[Award]:
    points = {
        seat: max(after - before for before, after in pairwise([0, *it.course]))
        for seat, it in people.items()
    }
    return _given("big_round", {seat: it for seat, it in points.items() if it > 0}, points)


def awards(played: Entry, insights: Sequence[Insight]) -> list[Award]:
    """For people who had a rival, and spread over as many of them as may be."""
    if not played.listed.rated or not insights:
        return []
    people = {
        at: insight
        for at, (seat, insight) in enumerate(zip(played.listed.seats, insights, strict=True))
        if played.may_earn(seat) and len(insight.course) >= FEWEST_ROUNDS
    }
    kinds = _comeback(played, insights, list(people)), *_for_play(people), _big_round(people)
    earned = [shared for shared in kinds if shared]
    first_kinds = {it.seat: it.kind for shared in reversed(earned) for it in shared}
    # A kind that is somebody's first goes before one whose winners all have another.
    chosen = sorted(earned, key=lambda shared: shared[0].kind not in first_kinds.values())[:MOST]
    return [award for shared in earned if shared in chosen for award in shared]
