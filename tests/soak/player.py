"""A player who outlasts the server: it comes back, repeats its open command, and keeps count."""

import asyncio
import uuid
from collections import Counter
from contextlib import suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.support.patches import Whole


def choose(match, rng):
    if "legal" in match:
        return rng.choice(match["legal"])
    if match["options"] and (not match["throws_left"] or rng.random() < 0.4):
        option = rng.choice(match["options"])
        return {"kind": "write", "column": option["column"], "box": option["box"]}
    if match["options"] and rng.random() < 0.5:
        return {"kind": "keep", "kept": [False, *(rng.random() < 0.5 for _ in range(4))]}
    return {"kind": "throw"}


class Player:
    def __init__(self, server, code, token, rng, tally, protocol):
        self.code = code
        self.state = None
        self.open = None
        """The command that is sent and not yet answered."""
        self.made = Counter()
        """Acknowledged moves, by the id of their match."""
        self.resting = False
        self.online = False
        self._url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/ws"
        self._hello = {"type": "hello", "protocol": protocol, "token": token}
        self._rng = rng
        self._tally = tally
        self._open_in = None

    async def play(self, server_up):
        while True:
            await server_up.wait()
            with suppress(OSError, EOFError, ConnectionClosed, InvalidHandshake):
                async with connect(self._url, proxy=None, open_timeout=60) as socket:
                    await self._converse(socket)
            self.online = False
            await asyncio.sleep(self._rng.uniform(0, 0.05))

    async def _converse(self, socket):
        await socket.send(msgpack.packb(self._hello))
        whole = Whole()
        self._hear(whole(msgpack.unpackb(await socket.recv())))
        self.online = True
        if self.open:
            self._tally["commands repeated"] += 1
            if self.open.get("turn", self.state["turn"]) != self.state["turn"]:
                self._tally["of these, moves stored but not yet acknowledged"] += 1
            await socket.send(msgpack.packb(self.open))
        while True:
            if not self.open and not self.resting and (command := self._next()):
                self.open = command | {"id": uuid.uuid4().hex}
                self._open_in = self.state["table"]["match_id"]
                await socket.send(msgpack.packb(self.open))
            self._hear(whole(msgpack.unpackb(await socket.recv())))

    def _next(self):
        state, table = self.state, self.state["table"]
        if turn := state["turn"]:
            # A turn token ends in the number of moves that the seat has made in this match.
            stored, made = int(turn.rpartition(".")[2]), self.made[table["match_id"]]
            assert stored == made, f"{self.code}: {made} moves acknowledged, {stored} stored"
            return {"type": "move", "turn": turn, "move": choose(state["match"], self._rng)}
        if table["host"] == state["you"] and table["phase"] != "playing":
            return {"type": "start" if table["phase"] == "lobby" else "rematch"}
        return None

    def _hear(self, message):
        if message["type"] == "state":
            self._check(message)
            self.state = message
            return
        assert (message["type"], message["id"]) == ("ack", self.open["id"]), message
        assert message["seq"] <= self.state["seq"], "acknowledged before it was shown"
        if self.open["type"] == "move":
            self.made[self._open_in] += 1
            table = self.state["table"]
            at_once = table["settings"].get("groups") or table["settings"].get("same_dice")
            self._tally[f"{table['game']} moves acknowledged{' at once' * bool(at_once)}"] += 1
        elif self.open["type"] == "rematch":
            self._tally["matches finished"] += 1
        self._tally["commands acknowledged"] += 1
        self.open = None

    def _check(self, state):
        before = self.state or state
        assert state["seq"] >= before["seq"], f"{self.code}: a change that was shown is lost"
        if state["seq"] == before["seq"]:
            assert state["match"] == before["match"], f"{self.code}: one seq, two matches"
        assert (state["you"], state["table"]["host"]) == (before["you"], 0)
        assert not any(seat["stand_in_moves"] for seat in state["table"]["seats"]), "a stand-in"
