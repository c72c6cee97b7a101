"""What waits for sockets that do not read, and what a socket's handler leaves behind."""

import asyncio
from types import MappingProxyType, SimpleNamespace

import msgpack
import pytest
from fastapi import WebSocket

from tests.support.names import heavy_name
from tests.table.harness import two_playing
from tischle.api.guards.limits import Limits
from tischle.api.wire import Ack
from tischle.api.ws import handler, outbox
from tischle.api.ws.backlog import MAX_BYTES_IN_ALL, Backlog
from tischle.api.ws.outbox import MAX_BYTES, Outbox
from tischle.config import Config
from tischle.table.rules import views
from tischle.table.rules.seating import MAX_WATCHERS

pytestmark = pytest.mark.anyio


class Peer:
    """A client at the end of a line, which reads while `reading` is set."""

    scope = MappingProxyType({})

    def __init__(self, backlog, reads):
        self.frames, self.cut, self.reading = [], False, asyncio.Event()
        if reads:
            self.reading.set()
        handler = SimpleNamespace(expired=lambda: False, reschedule=self._cut)
        self.line = Outbox(self, handler, backlog)

    def _cut(self, when):
        self.cut = True

    async def send(self, message):
        await self.reading.wait()
        self.frames.append(message["bytes"])

    async def messages(self):
        self.reading.set()
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        return [msgpack.unpackb(frame) for frame in self.frames]


async def test_300_sockets_that_stop_reading_stay_in_bounds_and_cost_no_reader_its_line():
    house, host, _ = await two_playing()
    for number in range(MAX_WATCHERS):
        await house.token_for(heavy_name(number))
    backlog = Backlog()
    deaf, reader = [Peer(backlog, reads=False) for _ in range(300)], Peer(backlog, reads=True)
    elsewhere = Peer(backlog, reads=False)
    elsewhere.line.send(Ack(id="a moment behind", seq=1))
    for peer in [reader, *deaf]:
        host.room.attach(peer.line)
        await asyncio.sleep(0)  # As at a table's door, one at a time.
    for number in range(outbox.MAX_QUEUED + 5):
        await host.do("rename", name=f"Host {number}")
        assert backlog.size <= MAX_BYTES_IN_ALL
        del reader.frames[:-1]
    assert all(peer.cut for peer in deaf)
    [*_, last] = await reader.messages()
    assert last["seq"] == host.state.seq
    assert len(reader.frames[-1]) > 100_000
    assert not reader.cut
    assert await elsewhere.messages()
    assert backlog.size == 0


async def test_a_socket_that_is_behind_misses_no_event_and_no_answer_until_it_is_cut(monkeypatch):
    monkeypatch.setattr(outbox, "BEHIND_BYTES", 0)
    _, host, _ = await two_playing()
    backlog, first = Backlog(), host.state.seq
    peer = Peer(backlog, reads=False)
    host.room.attach(peer.line)
    await asyncio.sleep(0)
    await host.do("rename", name="A")
    await host.move(kind="throw")
    for name in "BC":
        await host.do("rename", name=name)
    peer.line.send(Ack(id="a", seq=first + 4))
    for name in "DE":
        await host.do("rename", name=name)
    got = [(message["type"], message["seq"] - first) for message in await peer.messages()]
    assert got == [("state", 0), ("state", 2), ("state", 4), ("ack", 4), ("state", 6)]

    peer.reading.clear()
    for _ in range(25):
        peer.line.send(Ack(id="x" * (MAX_BYTES // 20), seq=7))
        assert backlog.size <= 1.1 * MAX_BYTES
    assert (peer.cut, backlog.size) == (True, 0)


async def test_a_view_that_raises_leaves_no_client_and_no_alarm_behind(monkeypatch):
    house, host, guest = await two_playing()
    await host.do("end")
    await host.do("rematch")
    for seat in (host, guest):
        await seat.drop()
    sockets = handler.TableSockets(house.tables, Limits(Config()))
    heard, hello = asyncio.Queue(), {"type": "hello", "protocol": 1, "token": guest.token}
    heard.put_nowait({"type": "websocket.connect"})
    heard.put_nowait({"type": "websocket.receive", "bytes": msgpack.packb(hello)})
    heard.put_nowait({"type": "websocket.disconnect"})
    socket = WebSocket({"type": "websocket"}, heard.get, asyncio.Queue().put)
    with monkeypatch.context() as broken:
        broken.setattr(views, "own_fields", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            await sockets.serve(socket, house.code)
    assert (house.tables.awake, house.clock.alarms) == (0, [])

    first = await house.connect(host.token)
    await house.wait(600)
    assert (await house.connect(guest.token)).room is first.room
