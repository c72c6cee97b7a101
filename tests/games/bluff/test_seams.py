"""What Bluff asks of the table, and no released game does."""

import json
from dataclasses import replace

import pytest

from tests.games.bluff.contract import GAME
from tests.games.bluff.game import Bluff
from tests.games.modes import MODES
from tests.games.stage import first_leak
from tests.table.harness import House, two_playing
from tischle.games.registry import GAMES
from tischle.refusal import RefusedError
from tischle.table.storage import history

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def bluff(monkeypatch):
    monkeypatch.setitem(GAMES, GAME.name, GAME)


async def test_only_the_thrower_gets_the_recording():
    house, host, guest = await two_playing("bluff")
    screen = await house.connect()
    await host.move()
    assert [len(seat.events("thrown")) for seat in (host, guest, screen)] == [1, 0, 0]


async def test_the_suite_finds_a_recording_that_everyone_gets(monkeypatch):
    toss = Bluff.toss
    monkeypatch.setattr(Bluff, "toss", lambda *a: toss(*a) and replace(toss(*a), private=False))
    assert await first_leak(next(mode for mode in MODES if mode.game is GAME), 3)


async def test_a_seat_may_move_without_a_clock_and_no_stand_in_moves_for_it():
    house, host, guest = await two_playing("bluff", clock=25)
    await host.move()
    await host.move(guess=10)
    own, other = host.table.seats
    assert (own.awaited, own.deadline) == (False, None)
    await house.wait(10)
    await host.move(guess=11)
    assert (host.state.match.cup.guess, host.table.seats[1].deadline) == (11, other.deadline)
    await house.wait(20)
    assert {event.seat for event in guest.events("stood_in")} == {1}
    await host.do("end")
    assert host.state.turn is None


async def test_the_seats_follow_the_settings():
    house = await House().create("bluff", crowd=True)
    host, *_ = [await house.join(name) for name in "ABCDEF"]
    assert (host.table.max_seats, len(host.table.seats)) == (12, 6)
    await host.do("configure", settings={"crowd": False})
    assert (host.table.max_seats, len(host.table.seats)) == (4, 4)
    await host.do("configure", settings={"crowd": True})
    assert len(host.table.seats) == 6


async def test_a_game_upgrades_its_match_its_past_matches_and_its_notes(monkeypatch):
    def older(stored):
        fields = json.loads(stored.replace(b'"totals"', b'"points"'))
        if "result" in fields:
            fields["result"]["totals"] = fields["result"].pop("points")
        return json.dumps({k: v for k, v in fields.items() if "game_version" not in k}).encode()

    house, host, guest = await two_playing("bluff")
    for seat in (host, guest):
        await seat.move()
        await seat.move(guess=14)
    await host.do("end")
    row, [past], [(_, note)] = (
        house.store.rows[house.code],
        house.store.past.values(),
        house.store.noted,
    )
    house.store.rows[house.code] = replace(
        row,
        document=older(row.document),
        parts=[
            replace(it, document=older(it.document)) if it.kind == "matches" else it
            for it in row.parts
        ],
    )
    assert (await house.another_server().connect(host.token)).state.match == host.state.match
    old_past = replace(past, document=older(past.document))
    assert history.load_match(old_past) == history.load_match(past)
    old_note = replace(note, note=older(note.note.replace(b'"cups"', b'"under"')))
    assert history.load_notes("bluff", [old_note]) == history.load_notes("bluff", [note])

    house.store.rows[house.code] = row
    monkeypatch.setattr(GAME, "upgrades", ())
    with pytest.raises(RefusedError, match="newer version"):
        await house.another_server().connect()
    for read in (lambda: history.load_match(past), lambda: history.load_notes("bluff", [note])):
        with pytest.raises(RefusedError, match="newer version"):
            read()
