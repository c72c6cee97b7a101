"""Stichle's review: what it keeps, what its master knows, and when it is served."""

from random import Random

import pytest

from tests.games.stichle.positions import (
    BIDDINGS,
    RULES,
    lay,
    position,
    random_move,
    review_of,
    start,
    view_of,
)
from tests.games.stichle.test_at_table import at_step, on_turn, play_until, three_playing
from tischle.games.base import Noted
from tischle.games.stichle import bots, cards
from tischle.games.stichle.review import known_at_bid
from tischle.games.stichle.wire import Bid, BidSummary, Play, StichleReview
from tischle.refusal import RefusedError

HANDS = ("fire-3 water-9", "fire-12 earth-2", "fire-5 air-7")


def played(seed, seats=6, **settings):
    """A match of random moves, its notes, and the match as it stood before each bid."""
    rng, notes, at_bid = Random(seed), [], {}
    match = start(rng, seats, length="short", **settings)
    while RULES.awaited(match):
        seat, move = random_move(match, rng)
        if isinstance(move, Bid):
            at_bid[match.round.number, seat] = match
        outcome = RULES.apply(match, seat, move, RULES.draw(match, seat, move, rng))
        match = outcome.state
        notes += map(Noted, outcome.notes)
    return match, notes, at_bid


def stopped(match):
    return review_of(RULES.stop(match), [])


@pytest.mark.parametrize("bidding", BIDDINGS)
def test_each_round_is_kept_as_it_was_dealt_and_played(bidding):
    match, notes, at_bid = played(1, bidding=bidding)
    review = review_of(match, notes)
    assert [each.score for each in review.rounds] == match.pad
    for each in review.rounds:
        dealt = at_bid[each.number, 0].round
        assert (each.hands, each.turned, each.trump) == (dealt.hands, dealt.turned, dealt.trump)
        assert (each.dealer, each.bids) == (dealt.dealer, each.score.bids)
        laid = [(card.seat, card.card) for trick in each.tricks for card in trick.cards]
        assert sorted(laid) == sorted((s, c) for s, hand in enumerate(dealt.hands) for c in hand)
    assert review_of(match, notes) == review


@pytest.mark.parametrize("bidding", BIDDINGS)
def test_the_master_knows_what_the_bidder_knew(bidding):
    match, notes, at_bid = played(2, bidding=bidding)
    for (number, seat), then in at_bid.items():
        view = known_at_bid(match, notes[number - 1].note, seat).view
        # No bid rests on these: who has made a secret one, the round before's last trick, medals.
        aside = {"has_bid": view.has_bid, "last_trick": None, "feats": view.feats}
        assert view == view_of(then, seat).but(**aside)


def test_the_bids_are_the_masters(monkeypatch):
    ranks = []
    monkeypatch.setattr(bots, "decide", lambda _, rank, rng: ranks.append(rank) or Bid(tricks=2))
    assert stopped(position(*HANDS, bids=(0, 1, 0))).rounds[0].master_bids == [2, 2, 2]
    assert ranks == ["master"] * 3


@pytest.mark.parametrize("bidding", BIDDINGS)
def test_the_masters_bid_does_not_depend_on_what_was_hidden(bidding):
    rng, found = Random(3), set()
    own = "fire-9 fire-4 water-12 earth-11 air-13 air-2"
    rest = [card for card in cards.DECK if card not in [*own.split(), "fire-1"]]
    for _ in range(6):
        rng.shuffle(rest)
        hands = (" ".join(rest[:6]), own, " ".join(rest[6:12]))
        first = rng.randrange(7) if bidding == "secret" else 2
        bids = (first, rng.randrange(7), 6)
        match = position(*hands, turned="fire-1", bidding=bidding, bids=bids)
        found.add(stopped(match).rounds[0].master_bids[1])
    assert len(found) == 1


def test_the_forbidden_bid_is_forbidden_to_the_master_too():
    def dealers(bidding):
        hands = ("fire-3 water-9", "fire-12 earth-2", "wizard-1 wizard-2")
        return stopped(position(*hands, bidding=bidding, bids=(0, 0, 1))).rounds[0].master_bids[2]

    assert (dealers("open"), dealers("uneven")) == (2, 1)


def test_the_summary_counts_own_bids_and_marks_a_stand_ins():
    match = position("wizard-1 wizard-2", "jester-1 jester-2", "fire-5 air-7", bids=(1, 1))
    match = RULES.apply(match, 2, Bid(tricks=0), (), stand_in=True).state
    match = lay(match, "wizard-1 jester-1 fire-5 wizard-2 jester-2")
    outcome = RULES.apply(match, 2, Play(card="air-7"), ())
    review = review_of(outcome.state, [Noted(note) for note in outcome.notes])
    none = BidSummary(**dict.fromkeys(BidSummary.model_fields, 0))
    assert [each.stand_in_bids for each in review.rounds] == [[2]]
    assert review.summaries == [
        none.but(bids=1, too_low=1, below_master=1),
        none.but(bids=1, too_high=1, above_master=1),
        none,
    ]


def test_an_own_bid_that_a_stand_in_played_for_is_not_counted():
    match = position("wizard-1 wizard-2", "jester-1 jester-2", "fire-5 air-7", bids=(1, 1, 0))
    match = lay(match, "wizard-1 jester-1 fire-5 wizard-2 jester-2")
    outcome = RULES.apply(match, 2, Play(card="air-7"), (), stand_in=True)
    review = review_of(outcome.state, [Noted(note) for note in outcome.notes])
    assert [(each.stand_in_bids, each.stood_in) for each in review.rounds] == [([], [2])]
    assert [summary.bids for summary in review.summaries] == [1, 1, 0]


def test_a_match_cut_short_shows_its_last_round_unscored():
    assert stopped(position(*HANDS)).rounds == []
    (bidding,) = stopped(position(*HANDS, bids=(1,))).rounds
    assert (bidding.bids, bidding.master_bids[1:]) == ([1, None, None], [None, None])

    review = stopped(lay(position(*HANDS, bids=(0, 1, 0)), "fire-3 fire-12 fire-5 earth-2"))
    (cut,) = review.rounds
    assert cut.hands == [hand.split() for hand in HANDS]
    assert ([trick.winner for trick in cut.tricks], cut.score) == ([1], None)
    assert [summary.bids for summary in review.summaries] == [0, 0, 0]


async def served(house, seat):
    text = await house.tables.review(house.code, seat.table.match_id)
    return StichleReview.model_validate_json(text)


@pytest.mark.anyio
async def test_nothing_of_it_is_served_before_the_match_is_over():
    house, seats = await three_playing(length="short")
    assert await play_until(seats, lambda match: match.round == 3 and match.step == "play")
    assert len(house.store.noted) == 2
    with pytest.raises(RefusedError) as refused:
        await served(house, seats[0])
    assert refused.value.refusal.reason == "no_review"
    for state in seats[0].states:
        assert not any(word in repr(state) for word in ("hands=", "master_bids", "RoundNote"))

    hands = [seat.state.match.hand for seat in seats]
    await seats[0].do("end")
    review = await served(house, seats[0])
    assert [each.score is not None for each in review.rounds] == [True, True, False]
    assert review.rounds[-1].hands == hands


@pytest.mark.anyio
async def test_a_bid_that_the_clock_made_is_a_stand_ins():
    house, seats = await at_step("bid", clock=25)
    late = on_turn(seats).state.you
    await house.wait(30)
    await seats[0].do("end")
    assert (await served(house, seats[0])).rounds[0].stand_in_bids == [late]
