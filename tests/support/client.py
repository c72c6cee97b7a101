"""A program at a table, written against the public protocol alone."""

import uuid

import msgpack
from websockets.sync.client import connect

from tests.support.patches import Whole


def open_socket(server, code, route="ws"):
    url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/{route}"
    return connect(url, proxy=None, max_queue=None, close_timeout=2).__enter__()


class Client:
    """`state` is the latest state read, `frames` every message, and `received` each made whole."""

    def __init__(self, server, code, token=None, protocol=1, route="ws"):
        self.token = token
        self.state = None
        self.received, self.frames, self._whole = [], [], Whole()
        self.socket = open_socket(server, code, route)
        self.send({"type": "hello", "protocol": protocol, "token": token})
        self.receive()

    @classmethod
    def join(cls, server, code, name):
        return cls(server, code, server.join(code, name))

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def close(self):
        self.socket.close()

    def send(self, message):
        self.socket.send(msgpack.packb(message))

    def receive(self, timeout=30):
        self.frames.append(msgpack.unpackb(self.socket.recv(timeout)))
        message = self._whole(self.frames[-1])
        self.received.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    def answer(self):
        """The next message that is no state."""
        while (message := self.receive())["type"] == "state":
            pass
        return message

    def command(self, kind, **fields):
        """Sends a command and returns its ack or error."""
        self.send({"type": kind, "id": uuid.uuid4().hex} | fields)
        return self.answer()

    def do(self, kind, **fields):
        answer = self.command(kind, **fields)
        assert answer["type"] == "ack", answer

    def move(self, **move):
        return self.command("move", turn=self.state["turn"], move=move)

    def catch_up(self):
        """Reads all that the server has sent so far, and returns the latest state."""
        self.send({"type": "ping"})
        assert self.answer() == {"type": "pong"}
        return self.state

    def until(self, wanted):
        while not wanted(self.state):
            self.receive()
        return self.state
