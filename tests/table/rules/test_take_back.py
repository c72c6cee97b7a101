"""Taking back an entry or a bid: until when, and that it buys nothing."""

import asyncio
from itertools import count

import pytest

from tests.table.daily import with_a_bot
from tests.table.harness import House, two_playing
from tischle.games.registry import GAMES
from tischle.table.rules import play as playing
from tischle.table.storage import history

pytestmark = pytest.mark.anyio


async def write(seat, box="chance", throws=1):
    for _ in range(throws):
        await seat.move(kind="throw")
    await seat.move(kind="write", column=0, box=box)


async def cannot(seat):
    return not seat.state.can_take_back and (await seat.ask("take_back")).code == "illegal"


async def bidding(people=3, **settings):
    """The seats in the order of the first round's bids."""
    for seed in count():
        house = await House(seed).create("stichle", **settings)
        seats = [await house.join(name) for name in "ABCDEFGH"[:people]]
        await seats[0].do("start")
        if all(seat.state.match.step == "bid" for seat in seats):
            return house, seats
    raise AssertionError


async def test_an_entry_comes_back_with_its_dice_and_throws_also_after_a_restart():
    house, host, guest = await two_playing()
    await host.move(kind="throw")
    await host.move(kind="keep", kept=[True, False, True, False, False])
    before = host.state.match
    await host.move(kind="write", column=0, box="chance")
    assert await cannot(guest)
    host = await house.another_server().connect(host.token)
    assert host.state.can_take_back
    await host.do("take_back")
    assert host.state.match == before
    assert [event.seat for event in host.events("entry_taken_back")] == [0]
    assert await cannot(host)


async def test_a_throw_a_pause_the_lobby_and_the_end_leave_nothing_to_take_back():
    _, host, guest = await two_playing()
    await write(host)
    await host.do("pause")
    assert await cannot(host)
    await host.do("resume")
    assert host.state.can_take_back
    await host.do("finish_after_round")
    await guest.move(kind="throw")
    assert await cannot(host)
    await write(guest, throws=0)
    assert await cannot(guest)
    await host.do("to_lobby")
    assert await cannot(host)


@pytest.mark.parametrize("first", ["take_back", "throw"])
async def test_in_a_race_with_the_next_throw_exactly_one_wins(first):
    _, host, guest = await two_playing()
    await write(host)
    asks = {
        "take_back": host.ask("take_back"),
        "throw": guest.ask("move", turn=guest.state.turn, move={"kind": "throw"}),
    }
    answers = await asyncio.gather(asks.pop(first), *asks.values())
    assert [answer is None for answer in answers] == [True, False]


async def test_it_buys_no_time_on_the_clock_and_a_stand_ins_entry_stays():
    house, host, _ = await two_playing(clock=25)
    await host.move(kind="throw")
    deadline = host.table.seats[0].deadline
    await house.wait(10)
    await write(host, throws=0)
    await house.wait(5)
    await host.do("take_back")
    assert [seat.deadline for seat in host.table.seats] == [deadline, None]
    await house.wait(24)
    assert host.state.match.seat == 1
    assert await cannot(host)


async def test_a_bot_that_is_next_waits_for_it():
    house = await House().create()
    host = await house.join("Host")
    await host.do("add_bot")
    await host.do("start")
    await write(host)
    await house.wait(2.9)
    assert host.state.can_take_back
    await house.wait(0.2)
    assert await cannot(host)


@pytest.mark.parametrize("same_dice", [False, True])
async def test_at_once_it_holds_until_the_round_closes(same_dice):
    _, host, guest = await two_playing(turns="together", same_dice=same_dice)
    await host.move(kind="throw")
    before = host.state.match
    await write(host, throws=0)
    await guest.move(kind="throw")
    await host.do("take_back")
    assert host.state.match.but(turns=[]) == before.but(turns=[])
    assert [event.model_dump() for event in guest.state.events] == [
        {"type": "entry_taken_back", "seat": 0}
    ]
    await write(host, "ones", throws=0)
    await write(guest, throws=0)
    assert await cannot(host)
    assert await cannot(guest)


async def test_the_review_and_the_season_are_as_if_it_had_not_been_made():
    async def played(wavering):
        house, host, guest = await two_playing()
        await host.move(kind="throw")
        if wavering:
            await write(host, "ones", throws=0)
            await host.do("take_back")
        await write(host)
        await host.do("finish_after_round")
        await write(guest)
        table = host.room.table
        notes = history.load_notes("wuerfle", [note for _, note in house.store.noted])
        reviews, match = GAMES[table.game].reviews, (table.rules, table.match.state, notes)
        return reviews.review(*match), reviews.insights(*match)

    assert await played(True) == await played(False)


async def test_wavering_has_an_end(monkeypatch):
    monkeypatch.setattr(playing, "MOST_TAKEN_BACK", 2)
    _, host, _ = await two_playing()
    await write(host)
    for _ in range(2):
        await host.do("take_back")
        await write(host, throws=0)
    assert await cannot(host)


async def test_an_open_bid_holds_until_the_next_and_the_last_until_the_first_card():
    _, (first, second, dealer) = await bidding()
    before = first.room.table.match.state
    await first.move(kind="bid", tricks=1)
    answer = second.state.turn
    await first.do("take_back")
    assert first.room.table.match.state == before
    await first.move(kind="bid", tricks=0)
    assert (
        await second.ask("move", turn=answer, move={"kind": "bid", "tricks": 0})
    ).code == "stale"

    await second.move(kind="bid", tricks=0)
    await second.do("take_back")
    assert await cannot(first)
    await second.move(kind="bid", tricks=1)
    await dealer.move(kind="bid", tricks=1)
    await dealer.do("take_back")
    assert (dealer.state.match.step, first.state.turn) == ("bid", None)
    await dealer.move(kind="bid", tricks=0)
    await first.move(**first.state.match.legal[0].model_dump())
    assert await cannot(dealer)


async def test_a_secret_bid_holds_until_all_are_shown_and_stays_secret():
    _, seats = await bidding(bidding="secret")
    for seat in seats[:2]:
        await seat.move(kind="bid", tricks=1)
    turn = seats[2].state.turn
    await seats[0].do("take_back")
    assert (seats[2].state.turn, seats[2].state.match.has_bid) == (turn, [False, True, False])
    assert seats[2].state.events[0].model_dump() == {"type": "bid_taken_back", "seat": 0}
    for seat in (seats[2], seats[0]):
        assert seats[1].state.can_take_back
        await seat.move(kind="bid", tricks=0)
    assert [await cannot(seat) for seat in seats] == [True] * 3


async def test_another_groups_bid_makes_nothing_final():
    _, seats = await bidding(8, groups=True)
    one, other = [seat for seat in seats if seat.state.turn]
    await one.move(kind="bid", tricks=1)
    await other.move(kind="bid", tricks=1)
    await one.do("take_back")
    assert [event.seat for event in one.events("bid_taken_back")] == [one.state.you]
    assert other.state.can_take_back
    assert other.events("bid_taken_back") == []


@pytest.mark.parametrize("tempo", ["normal", "brisk"])
async def test_a_bot_leaves_three_seconds_to_take_back_at_any_tempo(tempo):
    house, host, guest = await with_a_bot("wuerfle", tempo=tempo)
    for seat in (host, guest):
        await seat.move(kind="throw")
        await seat.move(kind="write", column=0, box="chance")
    await house.wait(2.99)
    await guest.do("take_back")


async def test_a_latecomer_cannot_take_back_the_entry_of_whoever_had_the_seat():
    house, host, guest = await two_playing()
    late = await house.join("Late")
    for seat in (host, guest):
        await seat.move(kind="throw")
        await seat.move(kind="write", column=0, box="chance")
    await guest.do("leave")
    await late.do("ask_seat", player="p1")
    await host.do("answer_seat", player=late.state.me, accept=True)
    assert not late.state.can_take_back
    assert (await late.ask("take_back")).reason == "nothing_to_take_back"
