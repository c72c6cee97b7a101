"""One websocket, as cheap as it can be: the generator shares its cores with the server.

A client library costs about as much for each frame as the server does. This one reads only the
unfragmented frames that uvicorn writes, and leaves a state packed until its seat has to move.
"""

import asyncio
import time

import msgpack

from tests.support.patches import Whole

BINARY, CLOSE, PING, PONG = 2, 8, 9, 10
UPGRADE = (
    "GET /api/tables/{code}/{socket} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
    "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n"
)
STATE = msgpack.packb({"type": "state", "seq": 0})[1:-1]
NO_TURN = msgpack.packb({"turn": None})[1:]
THROWN = {source: msgpack.packb({"source": source})[1:] for source in ("live", "bank")}
UINT_BYTES = {0xCC: 1, 0xCD: 2, 0xCE: 4}


def seq_of(state):
    at = 1 + len(STATE)
    size = UINT_BYTES.get(state[at])
    return int.from_bytes(state[at + 1 : at + 1 + size]) if size else state[at]


class Seat(asyncio.Protocol):
    """`state` is the latest one, still packed, and `answer` the latest other message."""

    protocol = 1
    socket = "ws"

    def __init__(self, token, on_news):
        self.state = self.answer = None
        self.seq, self.seen_at, self.dropped = -1, 0.0, False
        self.received = 0
        self._token, self._on_news = token, on_news
        self._unread, self._upgraded = b"", False

    @classmethod
    async def open(cls, port, code, token, on_news):
        loop = asyncio.get_running_loop()
        _, seat = await loop.create_connection(lambda: cls(token, on_news), "127.0.0.1", port)
        seat.transport.write(UPGRADE.format(code=code, socket=cls.socket, port=port).encode())
        return seat

    @property
    def awaited(self):
        return NO_TURN not in self.state

    @property
    def view(self):
        return msgpack.unpackb(self.state)

    @property
    def thrown(self):
        """Where the last state's throw came from."""
        return next((source for source, mark in THROWN.items() if mark in self.state), None)

    def send(self, message):
        self._write(BINARY, msgpack.packb(message))

    def connection_made(self, transport):
        self.transport = transport

    def connection_lost(self, error):
        self.dropped = True
        self._on_news()

    def data_received(self, data):
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            head, data = data.split(b"\r\n\r\n", 1)
            assert head.startswith(b"HTTP/1.1 101"), head
            self._upgraded = True
            self.send({"type": "hello", "protocol": self.protocol, "token": self._token})
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            self._frame(data[0] & 15, data[start:end])
            data = data[end:]
        self._unread = data

    def _frame(self, kind, body):
        if kind == PING:
            self._write(PONG, body)
            return
        if kind == CLOSE:
            self.transport.close()
        else:
            self.received += len(body)
            if (seq := self._read(body)) > self.seq:
                self.seq, self.seen_at = seq, time.monotonic()
        self._on_news()

    def _read(self, body):
        """The `seq` after this message."""
        if body.startswith(STATE, 1):
            self.state = body
            return seq_of(body)
        self.answer = msgpack.unpackb(body)
        return self.seq

    def _write(self, kind, body):
        size = bytes([128 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
        # A mask of zeros leaves the body as it is, and the server unmasks it all the same.
        self.transport.write(bytes([128 | kind]) + size + bytes(4) + body)


class LeanSeat(Seat):
    """Protocol 2, as the page speaks it. `state` is the latest frame."""

    protocol = 2
    view = None

    def __init__(self, token, on_news):
        super().__init__(token, on_news)
        self._whole, self._own_throw = Whole(), None

    def take_own_throw(self):
        """Where its throw since the last call came from."""
        source, self._own_throw = self._own_throw, None
        return source

    @property
    def awaited(self):
        return self.view["turn"] is not None

    def _read(self, body):
        message = self._whole(msgpack.unpackb(body))
        if message["type"] != "state":
            self.answer = message
            return self.seq
        self.state, self.view = body, message
        for event in message["events"]:
            if event["type"] == "thrown" and event["seat"] == message["you"]:
                self._own_throw = event["recording"]["source"]
        return message["seq"]
