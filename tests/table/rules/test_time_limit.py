"""A match with `minutes`, and the host's ways to keep it moving."""

import pytest

from tests.table.harness import House, two_playing
from tests.table.stored import play
from tischle.table.rules.controls import LAST_CHANCE

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("game", ["wuerfle", "stichle"])
async def test_the_round_in_which_the_time_runs_out_is_the_last(game):
    house, host, guest = await two_playing(game, minutes=5)
    assert host.table.ends_at == house.clock.time + 300
    await play(house, host, guest, moves=30)
    await house.wait(host.table.ends_at - house.clock.time - 1)
    assert host.table.last_round is None
    await house.wait(2)
    [time_up] = guest.events("time_up")
    assert (host.table.last_round, host.table.ends_at) == (time_up.round, None)
    await play(house, host, guest)
    assert (host.state.match.round, host.table.result.cut_short) == (time_up.round, False)


async def test_neither_a_pause_nor_a_night_uses_the_time_up():
    house, host, guest = await two_playing(minutes=10)
    await house.wait(100)
    await host.do("pause")
    assert host.table.ends_at is None
    await house.wait(5000)
    await host.do("resume")
    assert host.table.ends_at == house.clock.time + 500
    await house.wait(100)
    await host.move(kind="throw")
    later = house.another_server()
    later.clock.time += 50_000
    guest = await later.connect(guest.token)
    assert guest.table.ends_at == later.clock.time + 400


async def test_the_host_can_play_on_when_the_time_is_up():
    house, host, guest = await two_playing(minutes=5)
    await house.wait(301)
    await host.do("finish_after_round", on=False)
    await house.wait(1000)
    await play(house, host, guest)
    assert (host.state.match.round, len(host.events("time_up"))) == (13, 1)


@pytest.mark.parametrize("minutes", [4, 61, 7.5, "10"])
async def test_minutes_are_whole_and_from_5_to_60(minutes):
    host = await (await House().create()).join("Host")
    assert (await host.ask("configure", settings={"minutes": minutes})).code == "malformed"


async def test_a_clock_that_is_turned_on_mid_match_starts_then():
    house, host, guest = await two_playing()
    await house.wait(100)
    assert (await guest.ask("configure", settings={"clock": 25})).code == "forbidden"
    await host.do("configure", settings={"clock": 25})
    assert guest.table.seats[0].deadline == house.clock.time + 25
    await house.wait(20)
    await host.do("configure", settings={"clock": None})
    await house.wait(100)
    assert [event.clock for event in guest.events("clock_set")] == [25, None]
    assert guest.events("stood_in") == []


async def waiting_for_the_guest():
    house, host, guest = await two_playing()
    await host.move(kind="throw")
    await host.move(kind="write", column=0, box="chance")
    return house, host, guest


async def test_a_stand_in_finishes_one_turn_when_the_host_asks():
    house, host, guest = await waiting_for_the_guest()
    await host.do("play_for", seat=1)
    assert [event.seat for event in guest.events("playing_for")] == [1]
    await house.wait(30)
    assert host.state.turn is not None
    await host.move(kind="throw")
    await host.move(kind="write", column=0, box="ones")
    await house.wait(600)
    assert guest.state.turn is not None


async def test_a_player_who_moves_first_keeps_their_turn():
    house, host, guest = await waiting_for_the_guest()
    await host.do("play_for", seat=1)
    await house.wait(LAST_CHANCE)
    await guest.move(kind="throw")
    await house.wait(600)
    assert (guest.events("stood_in"), guest.table.seats[1].stand_in) == ([], False)


async def test_play_for_is_the_hosts_and_needs_a_person_on_turn():
    _, host, guest = await waiting_for_the_guest()
    assert (await guest.ask("play_for", seat=1)).code == "forbidden"
    reasons = [(await host.ask("play_for", seat=seat)).reason for seat in (0, 2, -1)]
    assert reasons == ["not_awaited", "no_player", "no_player"]
