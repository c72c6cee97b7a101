"""Kills a server again and again while both games are played. `make soak` runs it."""

import asyncio
import sqlite3
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from random import Random, randrange

import psutil
import typer

from tests.soak.owner import Owner
from tests.soak.player import Player
from tests.support.forked import ForkedServer, all_end
from tests.support.postgres import Postgres
from tischle.config import DATABASE_FILE
from tischle.store.postgres.store import PostgresStore
from tischle.store.sqlite import SqliteStore
from tischle.table.storage import history, repository

SPECIALS = ["dragon", "fairy", "thief", "shapeshifter"]
# The game, how many people play, whether they take moves back, and the settings. Bots fill up.
TABLES = [
    ("wuerfle", 2, False, {"clock": 25}),
    ("wuerfle", 2, True, {}),
    ("wuerfle", 4, False, {"turns": "together", "same_dice": True, "clock": 25}),
    ("wuerfle", 3, True, {"turns": "together"}),
    ("stichle", 2, False, {"clock": 25}),
    ("stichle", 2, False, {"bidding": "secret"}),
    ("stichle", 3, True, {"specials": SPECIALS, "forehead": True, "length": "short"}),
    ("stichle", 7, False, {"groups": True, "specials": SPECIALS, "clock": 25}),
]
# Longer than the move clock, and than the wait for a stand-in or a new host.
LONG_OUTAGE = 27


async def until(wanted):
    async with asyncio.timeout(120):
        while not wanted():  # noqa: ASYNC110
            await asyncio.sleep(0.005)


def seat_players(server, rng, tally):
    """They speak the two protocols in turn. At every other table, guests come and go."""
    players = []
    for number, (game, people, takes_back, settings) in enumerate(TABLES):
        code = server.create(game, **settings)
        for seat in range(people):
            kind = Owner if seat == 0 and number % 2 else Player
            token, own_rng = server.join(code, f"P{seat}"), Random(rng.random())
            players.append(kind(server, code, token, own_rng, tally, 1 + seat % 2, takes_back))
    return players


async def kill_and_start(server, number, rng, tally, server_up):
    workers = psutil.Process(server.process.pid).children()
    server_up.clear()
    server.kill()
    tally["kills under play"] += 1
    await asyncio.to_thread(all_end, workers)
    if number % 5 == 0:
        server.launch()
        await asyncio.sleep(rng.uniform(0, 0.5))
        server.kill()
        tally["kills while starting"] += 1
    if number % 50 == 25:
        await asyncio.sleep(LONG_OUTAGE)
        tally[f"outages of over {LONG_OUTAGE} s"] += 1
    # A physics worker takes longer to start than the server, so most lives throw from the bank.
    await asyncio.to_thread(server.start, workers=int(number % 10 == 1))
    server_up.set()


async def play_and_kill(server, players, kills, rng, tally):
    server_up = asyncio.Event()
    server_up.set()
    async with asyncio.TaskGroup() as group:
        playing = [group.create_task(player.play(server_up)) for player in players]
        for number in range(1, kills + 1):
            goal = tally["commands acknowledged"] + rng.randint(1, 160)
            await until(lambda goal=goal: tally["commands acknowledged"] >= goal)
            await asyncio.sleep(rng.uniform(0, 0.02))
            await kill_and_start(server, number, rng, tally, server_up)
            if number % 10 == 0:
                print(f"{number} of {kills} kills", flush=True)
        for player in players:
            player.resting = True
        await until(lambda: all(player.online and not player.open for player in players))
        for task in playing:
            task.cancel()


async def audit(store, players):
    """The store agrees with what the players were told."""
    await store.open()
    try:
        for player in players:
            table = await repository.read(store, player.code)
            await audit_moves(store, table, player)
            if isinstance(player, Owner):
                guests = table.members.keys() - {seat.id for seat in table.seats}
                assert {who: table.members[who].status for who in guests} == player.guests
                assert table.season == player.season
    finally:
        await store.close()


async def audit_moves(store, table, player):
    seat, seasons = player.state["you"], range(1, table.season + 1)
    turn, made = table.match.turns[seat], player.made[table.match_id]
    assert (turn.moves, turn.stand_in_moves) == (made + player.taken_back[table.match_id], 0)
    past = [row for season in seasons for row in await store.matches(table.id, season)]
    assert len(past) == table.finished_matches
    for row in past:
        then = history.load_match(row).seats[seat]
        assert (then.own_moves, then.stand_in_moves) == (player.made[row.id], 0)


def checked_file(path):
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return SqliteStore(path)


def soak(folder, kills, seed, database=None):
    """What happened, in numbers. The first fault raises."""
    rng, tally = Random(seed), Counter()
    settings = {"database": database} if database else {}
    with ForkedServer(folder, workers=0, pace=0, **settings) as server:
        players = seat_players(server, rng, tally)
        asyncio.run(play_and_kill(server, players, kills, rng, tally))
    store = PostgresStore(database) if database else checked_file(server.data / DATABASE_FILE)
    asyncio.run(audit(store, players))
    assert "Traceback" not in server.log, server.log
    return tally


def main(kills: int = 100, seed: int | None = None, postgres: bool = False):
    seed = randrange(10**6) if seed is None else seed
    print(f"Seed {seed}", flush=True)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        database = stack.enter_context(Postgres()).new_database() if postgres else None
        for what, count in sorted(soak(folder, kills, seed, database).items()):
            print(f"{count:>7} {what}")
    print("No move was lost or made twice, and no stand-in moved.")


if __name__ == "__main__":
    typer.run(main)
