"""Reloads, stand-ins, the move clock, a new host, and sleep."""

from itertools import pairwise

import pytest

from tests.table.harness import THROW_SECONDS, House, two_playing

pytestmark = pytest.mark.anyio


async def test_a_reload_while_the_old_socket_lingers_keeps_the_seat_online():
    house, host, guest = await two_playing()
    reloaded = await house.connect(host.token)
    await host.drop()
    await house.wait(100)
    assert (reloaded.state.you, reloaded.table.host) == (0, 0)
    assert guest.table.seats[0].online
    assert guest.events("stood_in") == []


async def test_a_stand_in_plays_after_12_seconds_and_gives_way_mid_turn():
    house, host, guest = await two_playing()
    await host.drop()
    await house.wait(11.9)
    assert not guest.table.seats[0].online
    assert guest.state.match.throws_left == 3
    await house.wait(0.2)
    assert guest.state.match.throws_left == 2
    assert guest.table.seats[0].stand_in

    back = await house.connect(host.token)
    await house.wait(100)
    assert len(guest.events("stood_in")) == 1
    assert not guest.table.seats[0].stand_in
    assert [seat.stand_in_moves for seat in back.table.seats] == [1, 0]
    await back.move(kind="write", column=0, box="chance")


async def test_the_host_role_passes_on_after_15_seconds_and_stays():
    house = await House().create()
    host = await house.join("Host")
    await house.token_for("Never connected")
    guest = await house.join("Guest")
    await host.drop()
    await house.wait(14.9)
    assert guest.table.host == 0
    await house.wait(0.2)
    assert [event.seat for event in guest.events("host_changed")] == [2]
    assert (await house.connect(host.token)).table.host == 2


async def test_the_host_role_passes_at_once_when_the_host_leaves():
    house = await House().create()
    host = await house.join("Host")
    await host.do("add_bot")
    guest = await house.join("Guest")
    await host.do("leave")
    assert guest.table.host == guest.state.you == 1


@pytest.mark.parametrize("clock", [25, 60])
async def test_when_the_clock_runs_out_a_stand_in_plays_that_turn_only(clock):
    house, host, guest = await two_playing(clock=clock)
    left = host.table.seats[0].deadline - house.clock.now()
    assert clock <= left <= clock + 1
    await house.wait(left - 0.1)
    assert guest.events("thrown") == []
    await house.wait(20)
    assert guest.state.turn is not None

    await guest.move(kind="throw")
    await guest.move(kind="write", column=0, box="chance")
    await house.wait(clock - 1)
    assert host.state.match.throws_left == 3
    assert not host.table.seats[0].stand_in


async def test_a_late_player_takes_over_with_a_fresh_clock():
    house, host, guest = await two_playing(clock=25)
    await house.wait(26.1)
    assert host.table.seats[0].stand_in
    await host.move(kind="keep", kept=[True, False, False, False, False])
    await house.wait(24)
    assert len(guest.events("stood_in")) == 1


async def test_the_clock_waits_for_the_dice_and_keeping_does_not_restart_it():
    house, host, _ = await two_playing(clock=25)
    await host.move(kind="throw")
    deadline = host.table.seats[0].deadline
    assert deadline >= house.clock.now() + THROW_SECONDS + 25
    await house.wait(10)
    await host.move(kind="keep", kept=[True] * 5)
    assert host.table.seats[0].deadline == deadline


async def test_without_a_clock_a_present_player_is_never_hurried():
    house, host, _ = await two_playing()
    await house.wait(3600)
    assert host.table.seats[0].deadline is None
    assert host.events("thrown") == []


async def test_with_nobody_there_the_table_sleeps_and_wakes_with_fresh_grace():
    house, host, guest = await two_playing(clock=25)
    seq = host.state.seq
    await host.drop()
    await guest.drop()
    assert house.clock.alarms == []
    await house.wait(3600)
    guest = await house.connect(guest.token)
    await house.wait(11.9)
    assert (guest.state.seq, guest.table.host) == (seq, 0)
    await house.wait(0.2)
    assert guest.events("stood_in")


async def test_a_screen_left_on_does_not_play_out_the_game():
    house, host, guest = await two_playing(clock=25)
    screen = await house.connect()
    await host.drop()
    await guest.drop()
    await house.wait(3600)
    assert screen.events("thrown") == []


async def test_bots_pause_and_show_their_keeps_before_they_throw():
    house = await House().create()
    host = await house.join("Host")
    await host.do("add_bot")
    await host.do("start")
    for box in ("ones", "twos", "threes"):
        await host.move(kind="throw")
        await host.move(kind="write", column=0, box=box)
        await house.wait(60)
    moves = [s for s in host.states if s.events and getattr(s.events[0], "seat", 0) == 1]
    assert any(state.events[0].type == "kept" for state in moves)
    for before, after in pairwise(moves):
        kind = before.events[0].type
        assert after.now - before.now >= (THROW_SECONDS + 0.5 if kind == "thrown" else 0.5)
        assert kind != "kept" or after.events[0].type == "thrown"
