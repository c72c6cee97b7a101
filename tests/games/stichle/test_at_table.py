"""Stichle on the table layer: turn tokens, clocks, stand-ins and restarts."""

import asyncio
from itertools import count
from random import Random

import pytest

from tests.table.harness import House, two_playing

pytestmark = pytest.mark.anyio
STEPS = ["trump", "bid", "play"]


async def three_playing(seed=1, **settings):
    house = await House(seed).create("stichle", **settings)
    seats = [await house.join(name) for name in "ABC"]
    await seats[0].do("start")
    return house, seats


def on_turn(seats):
    return next(seat for seat in seats if seat.state.turn)


async def play_until(seats, wanted):
    rng = Random(1)
    while seats[0].table.phase == "playing":
        if wanted(seats[0].state.match):
            return True
        seat = on_turn(seats)
        await seat.move(**rng.choice(seat.state.match.legal).model_dump())
    return False


async def at_step(step, **settings):
    for seed in count():
        house, seats = await three_playing(seed, **settings)
        await play_until(seats, lambda match: match.step == step or match.round > 1)
        if seats[0].state.match.step == step:
            return house, seats
    raise AssertionError


async def test_start_fills_up_to_three_seats():
    _, host, _ = await two_playing("stichle")
    assert [seat.bot for seat in host.table.seats] == [False, False, True]
    assert host.state.match.hand_sizes == [1, 1, 1]


async def test_a_seventh_person_watches_without_a_hand():
    house = await House().create("stichle")
    people = [await house.join(name) for name in "ABCDEFG"]
    await people[0].do("start")
    assert [len(person.state.match.hand) for person in people] == [1] * 6 + [0]


async def test_secret_bids_at_once_leave_each_others_tokens_good():
    _, seats = await at_step("bid", bidding="secret")
    bids = [{"kind": "bid", "tricks": tricks} for tricks in (1, 0, 1)]
    asked = [s.ask("move", turn=s.state.turn, move=b) for s, b in zip(seats, bids, strict=True)]
    assert await asyncio.gather(*reversed(asked)) == [None] * 3
    for seat in seats:
        assert [event.tricks for event in seat.events("bid_made")] == [None] * 3
        assert [event.bids for event in seat.events("bids_shown")] == [[1, 0, 1]]


async def test_anothers_secret_bid_leaves_my_clock_running():
    house, seats = await at_step("bid", bidding="secret", clock=25)
    deadline = seats[0].table.seats[0].deadline
    await house.wait(20)
    await seats[1].move(kind="bid", tricks=1)
    assert seats[0].table.seats[0].deadline == deadline
    await house.wait(10)
    assert sorted(event.seat for event in seats[1].events("stood_in")) == [0, 2]
    assert seats[1].state.match.step == "play"


@pytest.mark.parametrize("step", STEPS)
async def test_when_the_clock_runs_out_a_stand_in_makes_that_one_move(step):
    house, seats = await at_step(step, clock=25)
    late = on_turn(seats)
    you, turn = late.state.you, late.state.turn
    await house.wait(late.table.seats[you].deadline - house.clock.now() - 0.1)
    assert late.state.turn == turn
    await house.wait(20)
    assert [event.seat for event in late.events("stood_in")] == [you]
    assert not late.table.seats[you].stand_in


@pytest.mark.parametrize("step", STEPS)
async def test_a_stand_in_moves_for_a_seat_that_has_gone(step):
    house, seats = await at_step(step)
    gone = on_turn(seats)
    other = seats[gone.state.you - 1]
    await gone.drop()
    await house.wait(11.9)
    assert other.events("stood_in") == []
    await house.wait(100)
    assert [event.seat for event in other.events("stood_in")] == [gone.state.you]
    assert (await house.connect(gone.token)).state.match.hand_sizes == other.state.match.hand_sizes


async def test_a_double_tap_is_stale_even_when_the_same_seat_leads_next():
    _, seats = await three_playing()

    def last_card_wins(match):
        hand = on_turn(seats).state.match.hand
        wizard_last = len(match.trick) == 2 and len(hand) > 1 and "wizard" in str(hand)
        return wizard_last and "wizard" not in str(match.trick)

    assert await play_until(seats, last_card_wins)
    seat = on_turn(seats)
    turn, hand = seat.state.turn, sorted(seat.state.match.hand, key=lambda c: "wizard" not in c)
    taps = (seat.ask("move", turn=turn, move={"kind": "play", "card": card}) for card in hand[:2])
    first, second = await asyncio.gather(*taps)
    assert (first, second.code) == (None, "stale")
    assert on_turn(seats) is seat
    assert sorted(seat.state.match.hand) == sorted(hand[1:])


async def test_a_restart_mid_trick_gives_everyone_their_hand_and_play_goes_on():
    house, seats = await three_playing(length="short")
    assert await play_until(seats, lambda m: m.round == 3 and sum(m.taken) and len(m.trick) == 2)
    restarted = house.another_server()
    back = [await restarted.connect(seat.token) for seat in seats]
    for before, after in zip(seats, back, strict=True):
        assert (after.state.match, after.state.turn) == (before.state.match, before.state.turn)
    await play_until(back, lambda match: False)
    assert len(back[0].state.match.pad) == 10
