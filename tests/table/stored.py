"""Tables in a real SQLite file, and matches played to their end."""

from contextlib import asynccontextmanager
from random import Random

from tests.table.harness import House
from tischle.games.registry import GAMES
from tischle.store.sqlite import SqliteStore


@asynccontextmanager
async def house_at(path, clock=None, hosts=()):
    store = SqliteStore(path)
    await store.open()
    try:
        yield House(store=store, clock=clock, hosts=hosts)
    finally:
        await store.close()


async def play(house, *seats, moves=10_000):
    """People move as the apprentice would, until the match is over or the moves are used up."""
    for _ in range(moves):
        table = seats[0].room.table
        if table.phase != "playing":
            return
        if seat := next((seat for seat in seats if seat.state.turn), None):
            knowledge = table.rules.knowledge(table.match.state, seat.state.you)
            await seat.move(
                **GAMES[table.game].bots.decide(knowledge, "apprentice", Random(0)).model_dump()
            )
        else:
            await house.wait(2)
