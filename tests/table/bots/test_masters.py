"""Masters and hints at a table: they think aside, and nobody waits for them."""

import asyncio
from random import Random

import pytest

from tests.table.harness import House, two_playing
from tischle.games.registry import GAMES
from tischle.refusal import RefusedError
from tischle.table.model import refusals

pytestmark = pytest.mark.anyio


async def thinking(house, work):
    """Starts `work`, and returns its task once a master is held in thought."""
    house.masters.gate.clear()
    asked, task = house.masters.asked, asyncio.create_task(work)
    while house.masters.asked == asked:
        assert not task.done()
        await asyncio.sleep(0)
    return task


async def refusal_of(seat, turn):
    with pytest.raises(RefusedError) as refused:
        await seat.room.hint(seat, turn)
    return refused.value.refusal


async def test_the_host_sets_a_bots_rank_and_only_then_is_a_master_warmed():
    house = await House().create()
    host, guest = await house.join("Host"), await house.join("Guest")
    await host.do("add_bot")
    await host.do("add_bot")
    person, _, bot, _ = (seat.id for seat in host.table.seats)
    assert await guest.ask("set_rank", player=bot, rank="master") == refusals.HOST_ONLY
    assert await host.ask("set_rank", player=person, rank="master") == refusals.NOT_A_BOT
    assert await host.ask("set_rank", player="nobody", rank="master") == refusals.NO_PLAYER
    assert house.masters.warmed == set()
    await host.do("set_rank", player=bot, rank="master")
    await host.do("configure", settings={"bot_rank": "apprentice"})
    assert [seat.rank for seat in guest.table.seats] == [None, None, "master", "apprentice"]
    assert house.masters.warmed == {"wuerfle"}
    await host.do("set_rank", player=bot, rank=None)
    assert guest.table.seats[2].rank == "apprentice"
    await host.do("start")
    assert await host.ask("set_rank", player=bot, rank="master") == refusals.LOBBY_ONLY


async def test_without_its_workers_the_journeyman_answers_for_the_master():
    async def played(rank):
        house, host, _ = await two_playing(clock=25, bot_rank=rank)
        house.masters.down = True
        # The same dice for both, though a master's seed is drawn from the same chance.
        house.tables._services.rng.randint = Random(5).randint
        await house.wait(400)
        return host.state.match, house.masters.asked

    (one, asked), (other, unasked) = await played("master"), await played("journeyman")
    assert one == other
    assert asked > 10 > unasked == 0


@pytest.mark.parametrize("moves", [False, True])
async def test_whoever_is_back_while_a_master_thinks_for_them_takes_over_at_once(moves):
    house, host, guest = await two_playing(bot_rank="master")
    await host.drop()
    waiting = await thinking(house, house.wait(12))
    host = await house.connect(host.token)
    if moves:
        await host.move(kind="throw")
        await host.drop()
    seq = guest.state.seq
    house.masters.gate.set()
    await waiting
    assert (guest.state.seq, guest.events("stood_in"), house.masters.asked) == (seq, [], 1)


async def test_deleting_the_table_while_a_master_thinks_logs_no_fault(caplog):
    house = await House().create(bot_rank="master")
    host = await house.join("Host")
    await host.do("add_bot")
    await host.do("reorder", players=[seat.id for seat in reversed(host.table.seats)])
    await host.do("start")
    waiting = await thinking(house, house.wait(12))
    await host.do("delete_table")
    house.masters.gate.set()
    await waiting
    assert (host.dismissed, caplog.text) == (refusals.TABLE_DELETED, "")


async def test_a_thought_from_before_a_rematch_is_not_played_in_it():
    house, host, guest = await two_playing(bot_rank="master")
    await host.move(kind="throw")
    await host.drop()
    waiting = await thinking(house, house.wait(12))
    host = await house.connect(host.token)
    await host.do("end")
    await host.do("rematch")
    await host.drop()
    house.clock.time += 12
    house.masters.gate.set()
    await waiting
    assert guest.events("stood_in") == []
    await house.wait(12)
    assert (len(guest.events("stood_in")), house.masters.asked) == (1, 2)


async def test_a_hint_is_the_masters_move_and_stores_and_tells_nothing():
    house, host, guest = await two_playing(hints=True)
    await host.move(kind="throw")
    before, table = (dict(house.store.rows), len(guest.states)), host.room.table
    move = GAMES[table.game].bots.decide(
        table.rules.knowledge(table.match.state, 0), "master", Random()
    )
    assert await host.room.hint(host, host.state.turn) == (move, "master")
    assert (house.store.rows, len(guest.states)) == before


async def test_a_turn_keeps_its_hint_even_if_the_journeyman_gave_it():
    house, host, _ = await two_playing(hints=True)
    house.masters.down = True
    first = await host.room.hint(host, host.state.turn)
    house.masters.down = False
    assert await host.room.hint(host, host.state.turn) == first
    await host.move(**first[0].model_dump())
    assert [first[1], (await host.room.hint(host, host.state.turn))[1]] == ["journeyman", "master"]


async def test_a_hint_needs_the_setting_a_seat_and_its_own_turn_and_holds_nobody_up():
    _, host, _ = await two_playing()
    assert await refusal_of(host, host.state.turn) == refusals.HINTS_OFF
    house, host, guest = await two_playing(hints=True)
    turn = host.state.turn
    assert await refusal_of(await house.connect(), turn) == refusals.NOT_SEATED
    assert await refusal_of(guest, turn) == await refusal_of(guest, None) == refusals.STALE_HINT
    hinting = await thinking(house, host.room.hint(host, turn))
    await host.move(kind="throw")
    assert await refusal_of(host, turn) == refusals.STALE_HINT
    house.masters.gate.set()
    await hinting
