"""What the tests of a table that is used every day have in common."""

from random import Random

import pytest

from tests.table.harness import House
from tischle.games.registry import GAMES
from tischle.table.runtime import transfers

A_NIGHT = 20 * 3600
each_game = pytest.mark.parametrize("game", GAMES)


async def lobby_of(game, *names, **settings):
    house = await House().create(game, **settings)
    return house, *[await house.join(name) for name in names]


async def with_a_bot(game, **settings):
    """A match under way: the host, a guest and, in seat 2, a bot."""
    house, host, guest = await lobby_of(game, "Host", "Guest", **settings)
    await host.do("add_bot")
    await host.do("start")
    return house, host, guest


async def next_day(house, *seats):
    """Everyone goes home, and the server is restarted."""
    for seat in seats:
        await seat.drop()
    await house.wait(A_NIGHT)
    return house.another_server()


async def arrive(house, seat):
    back = await house.connect(seat.token)
    await house.wait(0)
    return back


async def move_sensibly(seat):
    table = seat.room.table
    move = GAMES[table.game].bots.decide(
        table.rules.knowledge(table.match.state, seat.state.you), "apprentice", Random(0)
    )
    await seat.move(**move.model_dump(exclude_none=True))


async def play_until(done, house, *seats, thinking=0.0):
    for _ in range(5000):
        if done():
            return
        if seat := next((seat for seat in seats if seat.state.turn), None):
            await house.wait(thinking)
            await move_sensibly(seat)
        else:
            await house.wait(1)
    raise AssertionError("The match never got there.")


async def play_out(house, *seats, thinking=0.0):
    await play_until(lambda: seats[0].table.phase == "finished", house, *seats, thinking=thinking)


def watchers(seat):
    return [watcher.name for watcher in seat.table.watchers]


async def another_device(house, seat, adds=True):
    code = await transfers.offer(seat.room, seat.token, adds)
    return await house.connect((await transfers.redeem(house.tables, code, None))[1])


async def short_match(house, host, *others):
    await host.do("start", without_absent=True)
    await host.do("finish_after_round")
    await play_out(house, host, *others)
    await host.do("to_lobby")
