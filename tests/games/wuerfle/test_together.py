"""Everyone at once, at a table."""

import pytest

from tests.table.harness import House

pytestmark = pytest.mark.anyio
KEEP_TWO = [True, False, True, False, False]


async def playing(people=3, bots=0, **settings):
    house = await House().create(turns="together", **settings)
    seats = [await house.join(f"P{n}") for n in range(people)]
    for _ in range(bots):
        await seats[0].do("add_bot")
    await seats[0].do("start")
    return house, seats


async def write(seat, box="chance"):
    await seat.move(kind="throw")
    await seat.move(kind="write", column=0, box=box)


async def test_all_have_a_turn_until_they_write_and_the_last_entry_opens_the_next_round():
    _, (ada, ben, cem) = await playing()
    turn = cem.state.turn
    await write(ben)
    await write(ada)
    assert (ada.state.turn, ben.state.turn, cem.state.turn) == (None, None, turn)
    assert (cem.state.match.dice, cem.state.match.throws_left) == ([], 3)
    assert (await ada.ask("move", turn=turn, move={"kind": "throw"})).code == "stale"
    await write(cem)
    closed = ada.state.match.closed
    assert [turn.total for turn in closed.turns] == ada.state.match.totals
    assert all(seat.state.turn and seat.state.match.round == 2 for seat in (ada, ben, cem))


async def test_with_the_same_dice_those_who_keep_alike_throw_alike():
    _, seats = await playing(same_dice=True)
    for seat, kept in zip(seats, (KEEP_TWO, KEEP_TWO, [False] * 5), strict=True):
        await seat.move(kind="throw")
        await seat.move(kind="keep", kept=kept)
        await seat.move(kind="throw")
    ada, ben, cem = (seat.state.match.dice for seat in seats)
    for seat in seats:
        await seat.move(kind="write", column=0, box="chance")
    first, second, _ = seats[0].state.match.closed.rows
    assert ada == ben == [(first if keep else second)[die] for die, keep in enumerate(KEEP_TWO)]
    assert cem == second


async def test_an_entry_with_the_same_dice_shows_only_to_its_seat_until_the_close():
    house, (ada, ben) = await playing(2, same_dice=True)
    screen = await house.connect()
    await write(ada)
    assert ada.state.match.totals[0] > 0
    for other in (ben, screen):
        assert other.state.match.totals == [0, 0]
        assert other.events("thrown") == other.events("written") == []
    await write(ben)
    assert screen.state.match.totals == ada.state.match.totals
    assert [event.seat for event in screen.events("written")] == [0, 1]


@pytest.mark.parametrize("rank", ["apprentice", "master"])
async def test_bots_and_a_stand_in_finish_the_round_that_the_host_made_the_last(rank):
    house, (host, gone) = await playing(2, bots=2, bot_rank=rank)
    await gone.drop()
    await host.do("finish_after_round")
    await write(host)
    await house.wait(60)
    assert host.table.result.shortened
    assert all(len(block.columns[0].boxes) == 1 for block in host.state.match.blocks)
    assert host.table.seats[1].stand_in_moves


async def test_a_rounds_share_of_the_minutes_ends_only_the_slow_seats_turn():
    house, (quick, slow) = await playing(2, minutes=10)
    await write(quick)
    share = quick.table.seats[1].deadline - house.clock.time
    assert 30 < share < 600 / 13
    await house.wait(share - 1)
    assert quick.state.match.round == 1
    await house.wait(20)
    assert quick.state.match.round == 2
    assert [bool(seat.stand_in_moves) for seat in slow.table.seats] == [False, True]


async def test_a_latecomer_takes_a_bots_dice_in_mid_round():
    house, (host,) = await playing(1, bots=1)
    await house.wait(2)
    late = await house.join("Late")
    await late.do("ask_seat", player=host.table.seats[1].id)
    await host.do("answer_seat", player=late.state.me, accept=True)
    assert late.state.turn
    assert late.state.match.dice == host.state.match.turns[1].open.dice != []
