"""Seats that change hands: a latecomer, another device, a lost token."""

import asyncio
import json

import pytest

from tests.table.daily import (
    each_game,
    lobby_of,
    move_sensibly,
    next_day,
    play_out,
    play_until,
    watchers,
    with_a_bot,
)
from tests.table.harness import names
from tischle.refusal import RefusedError
from tischle.table.runtime import transfers

pytestmark = pytest.mark.anyio


def hand(seat):
    return getattr(seat.state.match, "hand", [])


async def take_over(house, host):
    late = await house.join("Late")
    await late.do("ask_seat", player=host.table.seats[2].id)
    await host.do("answer_seat", player=late.state.me, accept=True)
    return late


async def review_of(house, seat):
    return json.loads(await house.tables.review(house.code, seat.table.match_id))


async def refusal_of(house, typed, key=None):
    with pytest.raises(RefusedError) as caught:
        await transfers.redeem(house.tables, typed, key)
    return caught.value.refusal.reason


@each_game
async def test_a_latecomer_takes_a_bots_seat_mid_turn_once_the_host_agrees(game):
    house, host, guest = await with_a_bot(game, clock=25)
    await play_until(lambda: host.state.match.round == 2, house, host, guest)
    await play_until(lambda: host.table.seats[2].awaited, house, host, guest)
    late, rival, bot = await house.join("Late"), await house.join("Rival"), host.table.seats[2]
    who = late.state.me
    assert (await late.ask("ask_seat", player=guest.state.me)).reason == "no_bot_seat"
    assert (await guest.ask("ask_seat", player=bot.id)).reason == "seated"
    for asker in (late, rival):
        await asker.do("ask_seat", player=bot.id)
    assert (host.table.watchers[0].asks_for, late.state.you, hand(late)) == (bot.id, None, [])

    await host.do("answer_seat", player=who, accept=True)
    assert (late.state.you, late.state.me, names(guest)) == (2, who, ["Host", "Guest", "Late"])
    assert [seat.latecomer for seat in guest.table.seats] == [False, False, True]
    assert guest.events("seat_taken")[0].bot_name == bot.name
    assert (await host.ask("answer_seat", player=rival.state.me, accept=True)).reason == "not_asked"
    assert hand(rival) == []

    turn = late.state.turn
    await house.wait(24.9)
    assert late.state.turn == turn
    await move_sensibly(late)


@each_game
async def test_a_request_can_be_declined_or_withdrawn_and_ends_with_the_match(game):
    house, host, _ = await with_a_bot(game)
    late, bot = await house.join("Late"), host.table.seats[2].id
    assert (await host.ask("answer_seat", player=late.state.me, accept=True)).reason == "not_asked"
    for seat, kind, fields in [
        (host, "answer_seat", {"player": late.state.me, "accept": False}),
        (late, "ask_seat", {"player": None}),
        (host, "end", {}),
    ]:
        await late.do("ask_seat", player=bot)
        await seat.do(kind, **fields)
        assert (late.state.you, late.table.watchers[0].asks_for) == (None, None)
    assert len(late.events("seat_declined")) == 1


async def test_a_latecomer_earns_only_in_their_own_rounds():
    house, host, guest = await with_a_bot("stichle", length="short")
    await play_until(lambda: host.state.match.round == 7, house, host, guest)
    await play_until(lambda: host.state.match.step == "play", house, host, guest)
    assert any(row.bids[2] == row.taken[2] for row in host.state.match.pad)
    late = await take_over(house, host)
    assert (late.state.match.feats.bids_met, late.state.match.feats.earned) == (0, [])
    await play_out(house, host, guest, late)
    feats, own = late.state.match.feats, late.state.match.pad[7:]
    assert feats.bids_met == sum(row.bids[2] == row.taken[2] for row in own)
    assert not feats.played
    review = await review_of(house, host)
    assert [summary["bids"] for summary in review["summaries"]] == [10, 10, 3]
    assert review["bot_rounds"] == [0, 0, 7]
    assert [each["stood_in"] for each in review["rounds"]] == [[2]] * 7 + [[]] * 3


async def test_the_review_knows_at_which_move_of_a_turn_a_latecomer_took_over():
    house, host, guest = await with_a_bot("wuerfle")
    await play_until(lambda: host.state.match.round == 2, house, host, guest)
    await play_until(lambda: host.table.seats[2].awaited, house, host, guest)
    await play_until(lambda: host.state.match.dice, house)
    moves_so_far = len(house.store.noted)
    late = await take_over(house, host)
    box = late.state.match.options[0].box
    await late.move(kind="write", column=0, box=box)
    await host.do("end")
    review = await review_of(house.another_server(), host)
    assert review["takeovers"] == [{"seat": 2, "at": moves_so_far}]
    bots, own = review["log"][moves_so_far - 1 :]
    assert (bots["seat"], own["seat"], own["move"]["box"]) == (2, 2, box)


async def test_the_bids_of_the_bot_that_plays_on_are_not_those_of_who_left():
    house, host, guest = await with_a_bot("stichle", length="short")
    await play_until(lambda: host.state.match.round == 3, house, host, guest)
    await guest.do("leave")
    await play_out(house, host)
    review = await review_of(house, host)
    assert [summary["bids"] for summary in review["summaries"]] == [10, 2, 10]
    assert [each["stand_in_bids"] for each in review["rounds"]] == [[]] * 2 + [[1]] * 8


@each_game
async def test_taking_over_before_the_bot_has_moved_is_a_whole_match(game):
    house, host, _ = await with_a_bot(game)
    assert not (await take_over(house, host)).table.seats[2].latecomer


@each_game
async def test_a_transfer_moves_the_seat_and_the_old_device_learns_why(game):
    house, host, guest = await with_a_bot(game)
    await play_until(lambda: host.state.turn, house, guest)
    before = host.state
    code = await transfers.offer(host.room, host.token)
    stored = house.store.rows[house.code].document.decode()
    assert code[5:].replace("-", "") not in stored.replace("-", "")

    table_code, token = await transfers.redeem(house.tables, code.lower().replace("-", " "), "k")
    for old in (host, await house.connect(host.token)):
        assert (old.state.me, old.state.turn, hand(old)) == (None, None, [])
        assert old.state.token_lost == "transferred"
        assert (await old.ask("end")).reason == "not_joined"
    new = await house.connect(token)
    assert (new.state.me, new.state.turn, new.state.match) == (before.me, before.turn, before.match)
    assert (table_code, new.table.host, guest.state.token_lost) == (house.code, 0, None)

    assert await transfers.redeem(house.another_server().tables, code, "k") == (table_code, token)
    assert await refusal_of(house, code, "another key") == "no_transfer"
    assert await refusal_of(house, code) == "no_transfer"


async def test_a_transfer_code_must_be_right_fresh_and_the_latest():
    house, host, guest = await lobby_of("wuerfle", "Host", "Guest")
    replaced = await transfers.offer(host.room, host.token)
    latest = await transfers.offer(host.room, host.token)
    of_one_who_left = await transfers.offer(guest.room, guest.token)
    await guest.do("leave")
    assert await refusal_of(house, replaced) == "no_transfer"
    assert await refusal_of(house, of_one_who_left) == "no_transfer"
    assert await refusal_of(house, house.code) == "not_a_transfer_code"
    await house.wait(300)
    assert await refusal_of(house, latest) == "no_transfer"
    assert host.state.you == 0
    with pytest.raises(RefusedError, match="Join the table"):
        await transfers.offer(host.room, guest.token)


async def test_a_hint_under_way_does_not_reach_the_old_device():
    house, host, guest = await with_a_bot("stichle", hints=True)
    await play_until(lambda: host.state.turn, house, guest)
    house.masters.gate.clear()
    hint = asyncio.create_task(host.room.hint(host, host.state.turn))
    await transfers.redeem(house.tables, await transfers.offer(host.room, host.token), None)
    house.masters.gate.set()
    with pytest.raises(RefusedError):
        await hint


@each_game
async def test_the_host_gives_a_seat_back_and_the_whole_table_is_told(game):
    house, host, guest = await with_a_bot(game)
    before, screen = guest.state, await house.connect()
    pending = await transfers.offer(guest.room, guest.token)
    again = await house.join("Guest")
    for player, to, reason in [
        (before.me, host.state.me, "not_a_watcher"),
        (host.table.seats[2].id, again.state.me, "not_a_person"),
        (before.me, "nobody", "no_player"),
    ]:
        assert (await host.ask("give_seat", player=player, to=to)).reason == reason

    assert (
        await host.ask("give_seat", player=before.me, to=again.state.me)
    ).reason == "seat_in_use"
    await guest.drop()
    await host.do("give_seat", player=before.me, to=again.state.me)
    guest = await house.connect(guest.token)
    assert (again.state.me, again.state.you, again.state.match) == (before.me, 1, before.match)
    assert (guest.state.me, guest.state.token_lost, hand(guest)) == (None, "given_away", [])
    for seat in (host, again, screen):
        assert [(e.name, e.joined_as) for e in seat.events("seat_given")] == [("Guest", "Guest 2")]
    assert watchers(host) == []
    assert await refusal_of(house, pending) == "no_transfer"


@each_game
@pytest.mark.parametrize("sat_out", [False, True])
async def test_who_arrives_first_without_their_token_can_become_their_old_self(game, sat_out):
    house, owner, sam = await lobby_of(game, "Owner", "Sam")
    await owner.do("sit_out")
    if sat_out:
        await sam.do("sit_out")
    house = await next_day(house, owner, sam)
    again = await house.join("Sam")
    await house.wait(0)
    await again.do("give_seat", player=sam.state.me, to=again.state.me)
    assert (names(again), watchers(again)) == (["Sam"], ["Owner"])
    assert again.state.me == again.table.host_id == sam.state.me


async def test_repeating_a_join_does_not_revive_a_dead_token():
    house, host = await lobby_of("wuerfle", "Host")
    token = await house.token_for("Sam", key="k")
    await transfers.redeem(house.tables, await transfers.offer(host.room, token), None)
    with pytest.raises(RefusedError, match="already used"):
        await house.token_for("Sam", key="k")
