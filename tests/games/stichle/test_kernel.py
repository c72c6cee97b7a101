"""The master's compiled kernel against the plain rules."""

from collections import Counter
from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games.stichle import oracle
from tests.games.stichle.positions import RULES, SEATS, lay, make, position, random_positions
from tests.support.marks import case
from tischle.games.stichle import cards, rules

pytest.importorskip("numba")
from tischle.games.stichle.master import foreheads, masks
from tischle.games.stichle.master.model import PLACE, Model, element_number, mask

# Wizards and Jesters make the corner cases, so they come up more often than in a deal.
CARD = st.sampled_from(cards.DECK) | st.sampled_from(cards.WIZARDS + cards.JESTERS)
NONE_OR_ALL = [case(it, telling=len(it) in (0, 4)) for it in oracle.SUBSETS]
ALL_FOUR = {"specials": oracle.SPECIALS}


def names(hand):
    return [card for card in cards.PLACE if int(hand) >> PLACE[card] & 1]


def model_of(match):
    return Model(RULES.knowledge(match, RULES.awaited(match)[0]))


@settings(max_examples=300, deadline=None)
@given(
    st.lists(CARD, min_size=7, max_size=20, unique=True),
    st.integers(1, 6),
    st.sampled_from([None, *cards.ELEMENTS]),
)
def test_masks_follow_and_take_tricks_as_the_plain_rules_do(drawn, size, trump):
    trick, hand = drawn[:size], cards.in_order(drawn[size:])
    led, best = masks.NO_ELEMENT, masks.NO_CARD
    for number, card in enumerate(trick, 1):
        led, best = masks.lay(PLACE[card], led, best, element_number(trump))
        assert led == element_number(cards.led(trick[:number]))
        assert cards.DECK[best] == trick[cards.winner(trick[:number], trump)]
        assert names(masks.playable(mask(hand), led)) == cards.playable(hand, trick[:number])


@pytest.mark.parametrize("specials", NONE_OR_ALL, ids="+".join)
@settings(max_examples=150, deadline=None)
@given(st.data(), st.integers(1, 6), st.sampled_from([None, *cards.ELEMENTS]))
def test_the_rules_and_the_kernel_agree_with_the_oracle(specials, data, size, trump):
    others = data.draw(st.lists(CARD, min_size=7, max_size=9, unique=True))
    drawn = data.draw(st.permutations([*others, *specials]))
    declared = {"shapeshifter": data.draw(st.sampled_from([*cards.GUISES.values()]))}
    trick, hand = [declared.get(card, card) for card in drawn[:size]], drawn[size:]
    leader, counts = trick.index(oracle.taker(trick, trump)), "thief" not in trick

    assert cards.resolve(trick, trump) == (leader if counts else None, leader)
    assert set(cards.playable(hand, trick)) == oracle.playable(hand, trick)

    led, best, laid, number = masks.NO_ELEMENT, masks.NO_CARD, 0, element_number(trump)
    for card in trick:
        led, best = masks.lay(PLACE[card], led, best, number)
        laid |= masks.bit(PLACE[card])
    places = [PLACE[card] for card in trick]
    fairy = trick.index("fairy") if "fairy" in trick else 0
    assert masks.settle(best, places.index(best), fairy, laid) == (leader, counts)
    assert set(names(masks.playable(mask(hand), led))) == oracle.playable(hand, trick)
    taking = [
        c for c in hand if "thief" not in [*trick, c] and oracle.taker([*trick, c], trump) == c
    ]
    assert set(names(masks.taking(best, number, laid) & mask(hand))) == set(taking)
    share = foreheads.share_taking(np.array([*places, 0]), size, mask(hand), number)
    assert share == pytest.approx(len(taking) / len(hand))


def endings(match, seat, row):
    """Every score that the plain rules allow from here."""
    if len(match.pad) > row:
        return {match.pad[row].points[seat]}
    moves = rules.legal(match, RULES.awaited(match)[0])
    return set().union(*(endings(make(match, move, Random(0)), seat, row) for move in moves))


@pytest.mark.parametrize("house", [{}, ALL_FOUR], ids=["plain", "specials"])
@pytest.mark.parametrize("seats", SEATS)
def test_random_play_outs_reach_exactly_the_scores_that_the_plain_rules_allow(seats, house):
    checked = 0
    for match in random_positions(Random(seats), seats, **house):
        now = match.round
        if now.step != "play" or sum(map(len, now.hands)) > 2 * seats:
            continue
        model = model_of(match)
        model.position.slips[:] = 100
        true_deal = np.array([[mask(hand) for hand in now.hands]] * 600)
        move = rules.legal(match, model.seat)[-1]
        plan = np.array([[element_number(now.trump), now.bids[model.seat], PLACE[move.face]]])
        after = make(match, move, Random(0))
        scores = model.scores(plan, true_deal, Random(1))
        assert set(scores[0]) == endings(after, model.seat, len(match.pad))
        checked += 1
    assert checked == (2 * len(match.schedule) - 1) * seats


def test_equal_choices_meet_the_same_luck():
    model = model_of(position("air-13 air-2 fire-5", "air-1 air-3 air-4", "air-5 air-6 air-7"))
    scores = model.scores(
        np.array([[0, 1, masks.NO_CARD]] * 2), model.deals(99, Random(1)), Random(2)
    )
    assert list(scores[0]) == list(scores[1])
    assert len(set(scores[0])) > 1


@pytest.mark.parametrize("house", [{}, ALL_FOUR], ids=["plain", "specials"])
@pytest.mark.parametrize("seats", SEATS)
def test_every_deal_could_have_led_to_what_the_seat_has_seen(seats, house):
    rng = Random(seats)
    for match in islice(random_positions(rng, seats, **house), 0, None, 5):
        now, model = match.round, model_of(match)
        tricks = [*(trick.cards for trick in now.tricks), now.trick]
        seen = [now.turned, *(laid.card for trick in tricks for laid in trick)]
        for deal in model.deals(20, rng)[::9]:
            hands = [names(hand) for hand in deal]
            assert hands[model.seat] == now.hands[model.seat]
            assert list(map(len, hands)) == list(map(len, now.hands))
            everything = seen + [card for hand in hands for card in hand]
            assert len(set(everything)) == len(everything)
            assert set(everything) <= {None, *cards.deck_with(match.specials)}
            for trick in reversed(tricks):
                for place, laid in enumerate(trick):
                    hands[laid.seat].append(laid.card)
                    before = [earlier.face for earlier in trick[:place]]
                    assert laid.card in cards.playable(hands[laid.seat], before)


def holdings(model, seat, deals):
    return Counter(card for deal in model.deals(deals, Random(1)) for card in names(deal[seat]))


def test_without_a_clue_every_card_that_a_seat_can_hold_is_as_likely():
    hands = ("air-13 air-10 fire-1", "air-12 fire-3 fire-4", "earth-1 earth-2 wizard-1")
    model = model_of(lay(position(*hands, bids=[2, 0, 0]), "air-13 air-12 earth-1"))
    model.hidden.trust[:] = 0
    held = holdings(model, 2, 11_000)
    assert len(held) == 44
    assert not any(card.startswith("air") for card in held)
    assert all(350 < times < 650 for times in held.values())


def test_a_high_bid_draws_the_wizards():
    hands = ("air-1 air-2 air-3", "air-4 air-5 air-6", "air-7 air-8 air-9")
    model = model_of(position(*hands, turned="fire-3", bids=[3, 0]))
    bold, shy = (sum(holdings(model, seat, 500)[c] for c in cards.WIZARDS) for seat in (0, 1))
    assert bold > 4 * shy
