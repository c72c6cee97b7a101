"""A player who outlasts the server: it comes back, repeats its open command, and keeps count."""

import asyncio
import uuid
from collections import Counter
from contextlib import suppress

import msgpack
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.support.patches import Whole

MODES = ("same_dice", "groups", "specials", "forehead")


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
    def __init__(self, server, code, token, rng, tally, protocol, takes_back=False):
        self.code = code
        self.state = None
        self.open = None
        """The command that is sent and not yet answered."""
        self.made = Counter()
        """Acknowledged moves, by the id of their match."""
        self.taken_back = Counter()
        self.name = None
        """From the last `rename` that was acknowledged."""
        self.resting = False
        self.online = False
        self._url = f"ws://127.0.0.1:{server.port}/api/tables/{code}/ws"
        self._hello = {"type": "hello", "protocol": protocol, "token": token}
        self._rng = rng
        self._tally = tally
        self._open_in = None
        self._takes_back = takes_back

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
            if not self.open and not self.resting and (command := await self._next()):
                self.open = command | {"id": uuid.uuid4().hex}
                self._open_in = self.state["table"]["match_id"]
                await socket.send(msgpack.packb(self.open))
            self._hear(whole(msgpack.unpackb(await socket.recv())))

    async def _next(self):
        state, table = self.state, self.state["table"]
        if self._takes_back and state["can_take_back"] and self._rng.random() < 0.3:
            return {"type": "take_back"}
        if state["turn"] and self._rng.random() < 0.05:
            return {"type": "rename", "name": f"P{state['you']} {self._rng.randrange(10**6)}"}
        if turn := state["turn"]:
            # A turn token ends in the number of moves that the seat has made in this match. Taking
            # back adds to it, also for others, so at such a table only the audit is exact.
            stored, made = int(turn.rpartition(".")[2]), self.made[table["match_id"]]
            agree = stored >= made if self._takes_back else stored == made
            assert agree, f"{self.code}: {made} moves acknowledged, {stored} stored"
            return {"type": "move", "turn": turn, "move": choose(state["match"], self._rng)}
        if table["host"] == state["you"] and table["phase"] != "playing":
            return {"type": "start" if table["phase"] == "lobby" else "rematch"}
        return None

    def _hear(self, message):
        if message["type"] == "state":
            self._check(message)
            self.state = message
            return
        assert message["id"] == self.open["id"], message
        if message["type"] == "ack":
            assert message["seq"] <= self.state["seq"], "acknowledged before it was shown"
            self._count(self.open)
        else:
            # A move and another seat's taking back may cross. The later one is refused.
            crossed = self.open["type"], message["code"]
            assert self._takes_back, message
            assert crossed in [("move", "stale"), ("take_back", "illegal")], message
            self._tally["commands that crossed a move or a taking back"] += 1
        self.open = None

    def _count(self, command):
        table, tally = self.state["table"], self._tally
        if command["type"] == "move":
            self.made[self._open_in] += 1
            modes = [it for it in MODES if table["settings"].get(it) not in (None, False, [])]
            modes += ["together"] * (table["settings"].get("turns") == "together")
            tally.update(f"moves acknowledged: {it}" for it in (table["game"], *modes))
        elif command["type"] == "take_back":
            self.taken_back[self._open_in] += 1
        elif command["type"] == "rename":
            self.name = command["name"]
        if command["type"] != "move":
            tally[f"commands acknowledged: {command['type']}"] += 1
        tally["commands acknowledged"] += 1

    def _check(self, state):
        before = self.state or state
        assert state["seq"] >= before["seq"], f"{self.code}: a change that was shown is lost"
        if state["seq"] == before["seq"]:
            assert state["match"] == before["match"], f"{self.code}: one seq, two matches"
        assert (state["you"], state["table"]["host"]) == (before["you"], 0)
        assert not any(seat["stand_in_moves"] for seat in state["table"]["seats"]), "a stand-in"
        if self.name and not (self.open and self.open["type"] == "rename"):
            assert state["table"]["seats"][state["you"]]["name"] == self.name, "a name is lost"
