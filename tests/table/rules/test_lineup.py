"""Switching game, sitting out, coming back, and who hosts the next day."""

import json
from dataclasses import replace

import pytest

from tests.table.daily import A_NIGHT, arrive, each_game, lobby_of, next_day, play_out, watchers
from tests.table.harness import names, two_playing
from tischle.refusal import RefusedError

pytestmark = pytest.mark.anyio


def people(seat):
    return [player.name for player in seat.table.seats if not player.bot]


async def test_switching_game_keeps_the_players_and_each_games_settings():
    _, host, guest = await two_playing(games=3, clock=60)
    ids = [seat.id for seat in host.table.seats]
    assert (await host.ask("switch_game", game="stichle")).reason == "between_matches"
    await host.do("end")
    assert (await host.ask("switch_game", game="chess")).code == "malformed"
    await host.do("switch_game", game="stichle")
    assert (guest.table.game, guest.table.phase) == ("stichle", "lobby")
    assert guest.table.settings.clock == 60
    await host.do("configure", settings={"length": "short", "clock": None})
    await host.do("start")
    assert (len(guest.table.seats), len(guest.state.match.hand)) == (3, 1)

    await host.do("end")
    await host.do("switch_game", game="wuerfle")
    assert (host.table.settings.games, host.table.settings.clock) == (3, 60)
    assert [seat.id for seat in host.table.seats] == ids
    await host.do("switch_game", game="stichle")
    assert (host.table.settings.length, host.table.settings.clock) == ("short", None)
    assert len(guest.events("game_switched")) == 3


async def test_for_a_smaller_game_bots_go_first_then_the_absent():
    house, host, *_ = await lobby_of("wuerfle", "A", "B")
    await host.do("add_bot")
    await house.token_for("Absent")
    for name in "CDEF":
        await house.join(name)
    await host.do("switch_game", game="stichle")
    assert (names(host), watchers(host)) == (list("ABCDEF"), ["Absent"])


async def test_those_without_room_sit_out_until_there_is_some_but_never_the_host():
    _, host, *_ = await lobby_of("wuerfle", *"ABCDEFGH")
    await host.do("reorder", players=[seat.id for seat in reversed(host.table.seats)])
    await host.do("switch_game", game="stichle")
    assert (names(host), watchers(host)) == (list("HGFEDA"), ["B", "C"])
    await host.do("switch_game", game="wuerfle")
    assert sorted(names(host)) == list("ABCDEFGH")


@each_game
@pytest.mark.parametrize("command", ["start", "rematch"])
async def test_a_script_still_seats_those_who_have_no_socket_yet(game, command):
    house, host = await lobby_of(game, "Host")
    token = await house.token_for("Slow")
    await house.wait(A_NIGHT)
    await host.do("start")
    if command == "rematch":
        await host.do("end")
        await host.do("rematch")
    assert (await house.connect(token)).state.you == 1


@each_game
async def test_the_absent_sit_out_and_get_their_seat_back_in_the_lobby(game):
    house, host, guest, away = await lobby_of(game, "Host", "Guest", "Away")
    house = await next_day(house, host, guest, away)
    host, guest = await arrive(house, host), await arrive(house, guest)
    assert [seat.absent for seat in host.table.seats] == [False, False, True]
    await host.do("start", without_absent=True)
    assert (people(host), watchers(host)) == (["Host", "Guest"], ["Away"])
    await host.do("end")
    await host.do("to_lobby")

    back = await arrive(house, away)
    assert (back.state.me, names(host)) == (away.state.me, ["Host", "Guest", "Away"])


@each_game
async def test_a_locked_phone_is_not_absent_but_is_after_half_an_hour(game):
    house, host, guest = await lobby_of(game, "Host", "Guest")
    await guest.drop()
    await house.wait(600)
    await host.do("start", without_absent=True)
    assert people(host) == ["Host", "Guest"]
    await host.do("end")
    await house.wait(1200)
    await host.do("rematch", without_absent=True)
    assert people(host) == ["Host"]

    guest = await arrive(house, guest)
    assert guest.state.you is None
    await host.do("end")
    await host.do("rematch", without_absent=True)
    assert people(host) == ["Host", "Guest"]


async def test_at_a_full_table_someone_present_gets_an_absent_players_seat():
    house, host = await lobby_of("stichle", "Host")
    for name in "ABCDE":
        await house.token_for(name)
    new = await house.join("New")
    await new.do("sit")
    assert (new.state.you, watchers(host)) == (5, ["E"])


@each_game
async def test_sitting_out_by_choice_lasts_and_keeps_the_hosts_role(game):
    house, host, guest = await lobby_of(game, "Host", "Guest")
    assert (await guest.ask("sit_out", player=host.state.me)).reason == "host_only"
    await host.do("sit_out")
    await host.do("sit_out", player=guest.state.me)
    await house.wait(60)
    assert (names(host), host.table.host, host.table.host_id) == ([], None, host.state.me)
    assert (await host.ask("start")).reason == "nobody_seated"
    await guest.do("sit")
    await host.do("start")
    assert people(host) == ["Guest"]
    assert (await guest.ask("sit_out")).reason == "between_matches"


@each_game
async def test_places_change_between_matches_without_touching_the_result(game):
    house, host, guest = await two_playing(game)
    late = await house.join("Late")
    await host.do("end")
    await late.do("sit")
    await guest.do("sit_out")
    await host.do("sit_out")
    await host.do("sit")
    assert people(host) == ["Host", "Guest"]
    assert [p.plays_next for p in host.table.seats[:2] + host.table.watchers] == [True, False, True]
    await host.do("rematch")
    assert (people(host), watchers(host)) == (["Host", "Late"], ["Guest"])


@each_game
@pytest.mark.parametrize("first", ["Guest", "Watcher", "Stranger"])
async def test_the_first_to_arrive_the_next_day_hosts_at_once(game, first):
    house, host, guest = await two_playing(game)
    watcher = await house.join("Watcher")
    await host.do("pause")
    house = await next_day(house, host, guest, watcher)
    known = {"Guest": guest, "Watcher": watcher}
    early = await house.connect(known[first].token) if first in known else await house.join(first)
    await house.wait(0)
    assert early.table.host_id == early.state.me
    await early.do("resume")
    await arrive(house, host)
    assert early.table.host_id == early.table.owner_id == host.state.me


@each_game
@pytest.mark.parametrize("outage", ["reload", "restart"])
async def test_a_host_who_sat_there_all_day_keeps_the_role_through_an_outage(game, outage):
    house, host, guest = await lobby_of(game, "Host", "Guest")
    await house.wait(A_NIGHT)
    await host.drop()
    if outage == "restart":
        await guest.drop()
        house = house.another_server()
        guest = await house.connect(guest.token)
    await house.wait(14)
    await arrive(house, host)
    await house.wait(60)
    assert (guest.table.host, guest.events("host_changed")) == (0, [])


@each_game
async def test_a_watcher_does_not_inherit_a_running_match_from_a_locked_phone(game):
    house, host, guest = await two_playing(game)
    watcher = await house.join("Watcher")
    await host.drop()
    await guest.drop()
    await house.wait(600)
    assert watcher.table.host == 0


@each_game
async def test_seasons_are_numbered_and_matches_counted(game):
    house, host, guest = await two_playing(game)
    assert (await host.ask("new_season")).reason == "between_matches"
    await host.do("finish_after_round")
    await play_out(house, host, guest)
    await host.do("new_season")
    assert (guest.table.season, guest.table.finished_matches) == (2, 1)
    assert [event.season for event in guest.events("season_begun")] == [2]


@each_game
async def test_deleting_tells_every_socket_and_stops_everything(game):
    house, host, guest = await two_playing(game, clock=25)
    screen = await house.connect()
    await host.do("delete_table")
    assert {seat.dismissed.reason for seat in (host, guest, screen)} == {"table_deleted"}
    assert (house.store.rows, house.clock.alarms) == ({}, [])
    assert (await guest.ask("leave")).reason == "table_deleted"
    with pytest.raises(RefusedError, match="no table"):
        await house.connect()


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        *((kind, {}) for kind in ("pause", "resume", "finish_after_round")),
        ("switch_game", {"game": "stichle"}),
        ("answer_seat", {"player": "p1", "accept": True}),
    ],
)
async def test_only_the_host_may(kind, fields):
    _, _, guest = await two_playing()
    assert (await guest.ask(kind, **fields)).reason == "host_only"


# What a document of version 1 held.
FIRST_FIELDS = {
    "table": "id code seq created_with game settings seats watchers host players_ever "
    "matches_ever started_at match",
    "player": "id name seal token_hash rank left last_command joined_with",
    "match": "state turns shown_at cut_short",
}


@each_game
async def test_a_document_of_the_first_version_opens_and_plays_on(game):
    def only(kind, fields):
        return {name: fields[name] for name in FIRST_FIELDS[kind].split()}

    house, host, guest = await two_playing(game)
    await host.do("end")
    await host.do("rematch")
    row = house.store.rows[house.code]
    table = host.room.table
    tokens = {device.member: token for token, device in table.devices.items()}
    players = [
        {"rank": None, "last_command": None, "joined_with": None}
        | seat.model_dump()
        | table.player_at(seat).model_dump()
        | {"token_hash": tokens.get(seat.id)}
        for seat in table.seats
    ]
    match = table.match.model_dump(mode="json")
    fields = table.model_dump(mode="json") | {"seq": table.seq, "started_at": match["started_at"]}
    seats = [only("player", player) for player in players]
    old = only("table", fields | {"seats": seats, "match": only("match", match)}) | {"version": 1}
    del old["settings"]["tempo"], old["match"]["state"]["last_round"]
    house.store.rows[house.code] = replace(row, document=json.dumps(old).encode(), parts=[])

    house = house.another_server()
    guest, host = await arrive(house, guest), await arrive(house, host)
    assert (host.table.host, host.table.season, host.table.finished_matches) == (0, 1, 1)
    await host.do("finish_after_round")
    await play_out(house, host, guest)


@each_game
@pytest.mark.parametrize("comes", ["before", "after"])
async def test_a_table_that_its_host_left_full_of_bots_gets_a_new_host(game, comes):
    house, host = await lobby_of(game, "Host")
    await host.do("sit_out")
    for _ in range(host.table.max_seats):
        await host.do("add_bot")
    guest = await house.join("Guest") if comes == "before" else None
    await host.do("leave")
    guest = guest or await house.join("Guest")
    await house.wait(0)
    await guest.do("remove", player=guest.table.seats[0].id)
    await guest.do("sit")
    await guest.do("start")


async def test_someone_who_comes_back_takes_an_absent_players_seat_before_a_bots():
    house, host, guest = await lobby_of("stichle", "Host", "Guest")
    await guest.drop()
    await host.do("sit_out", player=guest.state.me)
    await house.token_for("Absent")
    for _ in range(4):
        await host.do("add_bot")
    await arrive(house, guest)
    assert (people(host), watchers(host), len(names(host))) == (["Host", "Guest"], ["Absent"], 6)
