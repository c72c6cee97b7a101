"""A crowd at one table's door holds up no other table, and nobody for long."""

import asyncio
from types import SimpleNamespace

import pytest

from tischle.api.guards import socket_pacing
from tischle.api.guards.origins import SocketOrigins
from tischle.api.ws.routing import RouteSockets
from tischle.config import Config

pytestmark = pytest.mark.anyio


@pytest.fixture
def door(monkeypatch):
    """Opens a connection, and returns its task. Whoever is first in a queue stays there."""
    monkeypatch.setattr(socket_pacing, "ONE_EVERY", 3600)
    monkeypatch.setattr(socket_pacing, "WAIT_AT_MOST", 3600)

    async def served(*_):
        pass

    guarded = RouteSockets(served, SimpleNamespace(serve=served), SocketOrigins(Config()))

    async def come(code, kind="websocket"):
        scope = {"type": kind, "path": f"/api/tables/{code}/ws", "headers": []}
        task = asyncio.create_task(guarded(scope, None, None))
        await asyncio.sleep(0)
        return task

    return come


@pytest.mark.parametrize("typed", ["bcdf", "BC DF"])
async def test_sockets_queue_by_table_and_requests_not_at_all(door, monkeypatch, typed):
    first = await door("BCDF")
    monkeypatch.setattr(socket_pacing, "ONE_EVERY", 0)
    second = await door(typed)
    await (await door("GHJK"))
    await (await door("BCDF", "http"))
    assert not second.done()
    first.cancel()
    await second


async def test_a_socket_does_not_wait_for_the_end_of_a_flood(door, monkeypatch):
    flood = await door("BCDF")
    monkeypatch.setattr(socket_pacing, "WAIT_AT_MOST", 0.01)
    await (await door("BCDF"))
    assert flood.cancel()
