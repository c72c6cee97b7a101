"""A table of Stichle with a chosen deal, written into the test server's store."""

import asyncio
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from random import Random

from tests.games.stichle.positions import RULES
from tests.support.client import Client
from tischle.api.server.run import DATABASE_FILE
from tischle.games.stichle.game import STICHLE
from tischle.games.stichle.wire import StichleSettings
from tischle.games.stored import version_of
from tischle.store.sqlite import SqliteStore
from tischle.table.model import codes
from tischle.table.model.match import Match, Turn
from tischle.table.model.people import Device, Member, Seat
from tischle.table.model.seal import Seal
from tischle.table.model.table import Table
from tischle.table.rules import access
from tischle.table.storage import repository

NAMES = ["Ada", "Ben", "Cem", "Dora", "Emil", "Fee"]
SEAL = Seal(field="blue", second="gold", division="plain", charge="star")


def token_of(seat):
    return f"staged-token-of-seat-{seat}"


async def _store(server, table):
    store = SqliteStore(server.data / DATABASE_FILE)
    await store.open()
    while not await store.create(repository.to_row(None, table, time.time()), None):
        table = table.but(code=codes.new_code(Random()))
    # A table is created without parts.
    await store.swap(repository.to_row(None, table, time.time()), table.seq)
    await store.close()
    return table


def stage(server, match, names=NAMES, **settings):
    """The code of a table at which people play `match`."""
    seats, now = range(match.round.seats), time.time()
    rules = STICHLE.modes[mode := "one_table"]
    # Whatever led to this position was each person's own doing.
    turns = [Turn(own_moves=1, since=now if s in rules.awaited(match) else None) for s in seats]
    chosen = StichleSettings(
        bidding=match.bidding, specials=match.specials, forehead=match.forehead, **settings
    )
    table = Table(
        id=uuid.uuid4().hex,
        code=codes.new_code(Random()),
        created_with="",
        new_since=now,
        time_zone=server.time_zone,
        game="stichle",
        settings=chosen,
        host="p0",
        players_ever=len(seats),
        matches_ever=1,
    )
    for seat in seats:
        table = table.with_member(Member(id=f"p{seat}", name=names[seat], seal=SEAL))
        table = table.with_device(
            Device(token_hash=codes.digest(token_of(seat)), member=f"p{seat}")
        )
    played = Match(
        id=codes.match_id(table.id, 1),
        number=1,
        game="stichle",
        game_version=version_of(STICHLE),
        mode=mode,
        settings=chosen,
        state=match,
        seats=[Seat(id=f"p{seat}") for seat in seats],
        turns=turns,
        started_at=now,
        shown_at=now,
        finished=not rules.awaited(match),
    )
    table = table.with_match(played).but(match_id=played.id)
    # On a thread, because Playwright's event loop runs on this one.
    with ThreadPoolExecutor() as thread:
        table = thread.submit(asyncio.run, _store(server, table)).result()
    server.made[table.code] = {
        "invite": access.invite(table),
        "screen_url": access.screen_url(table, server.url),
    }
    return table.code


@contextmanager
def seated(server, match, player, seat, **settings):
    """Puts `player`'s page in one seat. Gives a function that makes another seat's move."""
    code = stage(server, match, **settings)
    with ExitStack() as stack:
        others = {
            other: stack.enter_context(Client(server, code, token_of(other)))
            for other in range(match.round.seats)
            if other != seat
        }

        def move(mover, **fields):
            client = others[mover]
            player.until(lambda: client.catch_up()["turn"] is not None)
            assert client.move(**fields)["type"] == "ack"

        player.page.add_init_script(
            f"localStorage.setItem('tischle.token.{code}', '{token_of(seat)}')"
        )
        player.page.goto(f"{server.url}/{code}")
        player.until(lambda: player.states)
        yield move


def await_master(server, match):
    """While the master warms up, a hint is the journeyman's, and stays so for that turn."""
    for _ in range(100):
        code = stage(server, match, hints=True)
        with Client(server, code, token_of(RULES.awaited(match)[0])) as client:
            if client.command("hint", turn=client.state["turn"])["rank"] == "master":
                return
        time.sleep(1)
    raise AssertionError("The master never came.")
