"""The two or three things that stood out in a match. Pure."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from tischle.games.base import Insight, places
from tischle.table.archive.entries import Entry
from tischle.table.archive.wire import Award

MOST = 3
FEWEST_ROUNDS = 3
# Less than this many points is no luck to speak of.
LUCK = 10


def _comeback(played: Entry, all_seats: Sequence[Insight], people: Sequence[int]) -> Award | None:
    if min(len(it.course) for it in all_seats) < FEWEST_ROUNDS:
        return None
    then = places([it.course[(len(it.course) - 1) // 2] for it in all_seats])
    now = [seat.place for seat in played.listed.seats]
    seat = max(people, key=lambda seat: (then[seat] - now[seat], -now[seat]))
    enough = then[seat] - now[seat] >= (1 if now[seat] == 1 else 2)
    return Award(kind="comeback", seat=seat, value=then[seat]) if enough else None


def _for_play(people: Mapping[int, Insight]) -> Iterator[Award]:
    """Among those who played most of the match themselves."""
    threw = {seat: it for seat, it in people.items() if 2 * it.turns > len(it.course)}
    if threw:
        seat = min(threw, key=lambda seat: threw[seat].mistakes / threw[seat].turns)
        if len(threw) > 1:
            yield Award(kind="cleanest", seat=seat, value=round(threw[seat].mistakes))
        by_luck = sorted(threw, key=lambda seat: threw[seat].luck)
        if (luck := threw[by_luck[0]].luck) <= -LUCK:
            yield Award(kind="unluckiest", seat=by_luck[0], value=round(luck))
        if (luck := threw[by_luck[-1]].luck) >= LUCK:
            yield Award(kind="luckiest", seat=by_luck[-1], value=round(luck))
    seat = max(people, key=lambda seat: people[seat].bids_met)
    if people[seat].bids_met:
        yield Award(kind="sharpest", seat=seat, value=people[seat].bids_met)


def _big_round(people: Mapping[int, Insight]) -> Award | None:
    points = {
        seat: max((after - before for before, after in pairwise([0, *it.course])), default=0)
        for seat, it in people.items()
    }
    seat = max(points, key=points.__getitem__)
    return Award(kind="big_round", seat=seat, value=points[seat]) if points[seat] > 0 else None


def awards(played: Entry, insights: Sequence[Insight]) -> list[Award]:
    """For people only, and spread over as many of them as may be."""
    if not played.listed.counts or not insights:
        return []
    people = {
        at: insight
        for at, (seat, insight) in enumerate(zip(played.listed.seats, insights, strict=True))
        if not seat.bot and seat.id in played.scores and len(insight.course) >= FEWEST_ROUNDS
    }
    if not people:
        return []
    comeback = _comeback(played, insights, list(people))
    earned = [it for it in (comeback, *_for_play(people), _big_round(people)) if it]
    firsts = {award.seat: award for award in reversed(earned)}
    chosen = sorted(earned, key=lambda award: firsts[award.seat] is not award)[:MOST]
    return [award for award in earned if award in chosen]
