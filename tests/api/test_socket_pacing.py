"""A crowd at one table's door holds up no other table, and nobody for long."""

import asyncio

import pytest

from tischle.api.guards import socket_pacing

pytestmark = pytest.mark.anyio


@pytest.fixture
def door(monkeypatch):
    """Opens a connection, and returns its task. Whoever is first in a queue stays there."""
    monkeypatch.setattr(socket_pacing, "ONE_EVERY", 3600)
    monkeypatch.setattr(socket_pacing, "WAIT_AT_MOST", 3600)
    pacing = socket_pacing.SocketPacing()

    async def come(code):
        task = asyncio.create_task(pacing.wait(code))
        await asyncio.sleep(0)
        return task

    return come


@pytest.mark.parametrize("typed", ["bcdf", "BC DF"])
async def test_sockets_queue_by_table(door, monkeypatch, typed):
    first = await door("BCDF")
    monkeypatch.setattr(socket_pacing, "ONE_EVERY", 0)
    second = await door(typed)
    await (await door("GHJK"))
    assert not second.done()
    first.cancel()
    await second


async def test_a_socket_does_not_wait_for_the_end_of_a_flood(door, monkeypatch):
    flood = await door("BCDF")
    monkeypatch.setattr(socket_pacing, "WAIT_AT_MOST", 0.01)
    await (await door("BCDF"))
    assert flood.cancel()
