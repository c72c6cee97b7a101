"""Nothing is shown before it is stored, and nothing is done twice."""

import asyncio
import json
from dataclasses import replace

import pytest

from tests.table.daily import another_device, lobby_of
from tests.table.harness import House, Seat, two_playing
from tischle.refusal import RefusedError
from tischle.table.model.table import VERSION, Change
from tischle.table.rules import play
from tischle.table.storage import history, repository

pytestmark = pytest.mark.anyio
THROW = {"kind": "throw"}


async def test_a_double_tap_throws_once():
    _, host, _ = await two_playing()
    turn = host.state.turn
    first, second = await asyncio.gather(*(host.ask("move", turn=turn, move=THROW) for _ in "ab"))
    assert (first, second.code) == (None, "stale")
    assert host.state.match.throws_left == 2


async def test_the_last_command_sent_again_is_not_repeated_even_after_a_restart():
    house, host, _ = await two_playing()
    command = {"id": "same", "turn": host.state.turn, "move": THROW}
    await host.do("move", **command)
    await host.do("move", **command)
    again = await house.another_server().connect(host.token)
    await again.do("move", **command)
    assert again.state.match == host.state.match
    assert again.state.match.throws_left == 2


async def test_malformed_illegal_and_stale_are_told_apart():
    _, host, guest = await two_playing()
    turn, seq = host.state.turn, host.state.seq
    write = {"kind": "write", "column": 0, "box": "ones"}
    assert (await host.ask("move", turn=turn, move={"kind": "keep"})).code == "malformed"
    assert (await host.ask("move", turn=turn, move=write)).code == "illegal"
    assert (await host.ask("move", turn="old", move=THROW)).code == "stale"
    assert (await guest.ask("move", turn=turn, move=THROW)).code == "stale"
    assert (await guest.ask("move", turn=None, move=THROW)).code == "illegal"
    assert (host.state.seq, host.state.turn) == (seq, turn)


async def test_a_change_is_shown_only_once_it_is_stored():
    house, host, guest = await two_playing()
    house.store.gate.clear()
    moving = asyncio.create_task(host.move(**THROW))
    for _ in range(20):
        await asyncio.sleep(0)
    assert guest.events("thrown") == []
    assert (await house.connect()).state.match.throws_left == 3

    # The mover's line drops now; the move must still be stored and shown.
    moving.cancel()
    house.store.gate.set()
    await house.tables.settle()
    assert len(guest.events("thrown")) == 1


async def test_a_failing_store_refuses_moves_and_bots_carry_on_once_it_heals():
    house = await House().create()
    host = await house.join("Host")
    await host.do("add_bot")
    await host.do("start")
    house.store.broken = True
    assert (await host.ask("move", turn=host.state.turn, move=THROW)).code == "unavailable"
    assert host.state.match.throws_left == 3

    house.store.broken = False
    await host.move(**THROW)
    await host.move(kind="write", column=0, box="chance")
    house.store.broken, seq = True, host.state.seq
    await house.wait(30)
    assert host.state.seq == seq
    house.store.broken = False
    await house.wait(30)
    assert host.state.turn is not None


async def test_a_move_that_loses_the_swap_is_checked_again():
    house, host, _ = await two_playing()
    elsewhere, turn = await house.another_server().connect(host.token), host.state.turn
    await elsewhere.move(**THROW)
    assert (await host.ask("move", turn=turn, move=THROW)).code == "stale"
    assert host.state.match == elsewhere.state.match


async def test_the_document_is_versioned_and_holds_no_token():
    house, host, _ = await two_playing()
    row = house.store.rows[house.code]
    assert json.loads(row.document)["version"] == VERSION
    assert host.token not in repr(row)


@pytest.mark.parametrize(
    ("stored", "reason"),
    [(b'{"version": 999}', "table_newer"), (b'{"vers', "table_damaged"), (b"[]", "table_damaged")],
)
async def test_a_document_that_cannot_be_read_is_refused_and_left_alone(stored, reason):
    house = await House().create()
    house.store.rows[house.code] = replace(house.store.rows[house.code], document=stored)
    with pytest.raises(RefusedError) as raised:
        await house.join("Sam")
    assert raised.value.refusal.reason == reason
    assert house.store.rows[house.code].document == stored


async def test_the_review_of_a_damaged_match_is_refused():
    house, host, _ = await two_playing()
    await host.do("end")
    [(key, row)] = house.store.past.items()
    house.store.past[key] = replace(row, document=b"{")
    with pytest.raises(RefusedError, match="damaged"):
        await house.tables.review(house.code, row.id)


async def test_a_past_match_or_a_note_from_a_newer_version_is_refused():
    house, host, _ = await two_playing()
    await host.move(**THROW)
    await host.do("end")
    [row], [(_, note)] = house.store.past.values(), house.store.noted
    newer = replace(row, document=json.dumps(json.loads(row.document) | {"version": 99}).encode())
    newer_note = replace(note, note=json.dumps(json.loads(note.note) | {"_version": 99}).encode())
    for read in (
        lambda: history.load_match(newer),
        lambda: history.load_outline(newer, {}),
        lambda: history.load_match(replace(row, game="skat")),
        lambda: history.load_notes("wuerfle", [newer_note]),
    ):
        with pytest.raises(RefusedError, match="newer version"):
            read()


@pytest.mark.parametrize("where", ["same socket", "new socket", "new server"])
async def test_a_retry_is_not_repeated_after_the_tokens_other_socket_has_sent_more(where):
    house = await House().create()
    first = await house.join("Host")
    second = await house.connect(first.token)
    await first.do("add_bot", id="once")
    for games in range(20):
        await second.do("configure", settings={"games": 1 + games % 6})
    if where != "same socket":
        first = await (house if where == "new socket" else house.another_server()).connect(
            first.token
        )
    await first.do("add_bot", id="once")
    await first.do("add_bot", id="once")
    assert len(first.table.seats) == 2


async def test_a_program_that_counts_its_ids_from_one_can_run_twice():
    house = await House().create()
    token = await house.token_for("Host")
    for _ in range(2):
        host = await house.connect(token)
        for number in "123":
            await host.do("add_bot", id=number)
        await host.drop()
    assert len(host.table.seats) == 7


async def test_a_client_whose_first_state_fails_leaves_no_alarm_and_no_second_room(monkeypatch):
    house, host, guest = await two_playing(clock=25)
    await host.drop()
    await guest.drop()
    with monkeypatch.context() as patch:
        patch.setattr(type(host.room.table.rules), "view", lambda *_: 1 / 0)
        async with house.tables.open(house.code) as room:
            with pytest.raises(ZeroDivisionError):
                room.attach(Seat(host.token))
    assert (house.clock.alarms, house.tables.awake) == ([], 0)


@pytest.mark.parametrize("meanwhile", ["another device acts", "it moves", "a merge"])
async def test_a_retry_is_done_once_whatever_the_members_other_device_did(meanwhile):
    house, phone, twin = await lobby_of("wuerfle", "Ada", "Ada again")
    laptop = await another_device(house, phone)
    await phone.do("add_bot", id="once")
    if meanwhile == "another device acts":
        await laptop.do("configure", settings={"games": 2})
    elif meanwhile == "it moves":
        await another_device(house, laptop, adds=False)
    else:
        await laptop.do("merge", player="p0", into=twin.state.me)
    again = await house.connect(phone.token)
    await again.do("add_bot", id="once")
    assert sum(seat.bot for seat in again.table.seats) == 1


@pytest.mark.parametrize("kind", ["leave", "forget"])
async def test_a_command_that_ended_its_token_is_acknowledged_again(kind):
    house, _, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await ben.do(kind, id="bye")
    again = await house.another_server().connect(ben.token)
    await again.do(kind, id="bye")
    assert (await again.ask(kind)).reason == "not_joined"


async def thirty_who_have_thrown():
    house, *people = await lobby_of("wuerfle", *map(str, range(30)), turns="together")
    await people[0].do("start")
    for person in people:
        await person.move(**THROW)
    return house, people


async def test_moves_that_come_during_a_write_share_the_next_and_one_state():
    house, people = await thirty_who_have_thrown()
    seq, frames = people[0].state.seq, len(people[0].frames)
    house.store.gate.clear()
    keeps = []
    for person in people:
        keeps.append(asyncio.create_task(person.move(kind="keep", kept=[True] + 4 * [False])))
        for _ in range(3):
            await asyncio.sleep(0)
    house.store.gate.set()
    await asyncio.gather(*keeps)
    assert (people[0].state.seq, len(people[0].frames)) == (seq + 2, frames + 2)
    assert [turn.moves for turn in people[0].room.table.match.turns] == [2] * 30


async def test_in_a_batch_each_gets_its_own_answer_and_a_failed_write_fails_all():
    house, (ada, ben, cem, *_) = await thirty_who_have_thrown()
    write = {"kind": "write", "column": 0, "box": "chance"}

    async def all_at_once():
        turns = [(ada, ada.state.turn), (ben, "old"), (cem, cem.state.turn)]
        moves = [seat.ask("move", turn=turn, move=write) for seat, turn in turns]
        return [it and it.code for it in await asyncio.gather(*moves, ada.ask("end"))]

    house.store.broken = True
    assert await all_at_once() == ["unavailable"] * 4
    house.store.broken = False
    assert await all_at_once() == [None, "stale", None, None]
    *_, moved, ended = ada.states
    assert [event.seat for event in moved.events] == [0, 2]
    assert (moved.table.phase, ended.table.phase) == ("playing", "finished")


async def test_a_move_writes_its_match_and_its_receipt_and_forgetting_one_member():
    house, host, _ = await two_playing()
    await host.move(**THROW)
    row = house.store.written[-1]
    assert (row.document, [part.kind for part in row.parts]) == (None, ["devices", "matches"])

    for command in ("end", "to_lobby"):
        await host.do(command)
    past = dict(house.store.past)
    await host.do("forget", player="p1")
    assert [part.id for part in house.store.written[-1].parts if part.kind == "members"] == ["p1"]
    assert house.store.past == past
    assert "Guest" not in repr(past) + repr(house.store.rows)


async def test_a_second_match_is_stored_and_played_beside_the_tables_own():
    house, host, _ = await two_playing()
    own = host.room.table.match
    await host.room.change(lambda table, _: Change(table.with_match(own.but(id="b", number=9))))
    await host.room.change(
        lambda table, it: play.plan_for_bot(table.matches["b"], 0, "player", it.rng, None)
    )
    stored = await repository.read(house.store, house.code)
    assert (stored.match, stored.matches["b"].turns[0].moves) == (own, 1)
