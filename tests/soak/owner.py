"""A player who also lets guests in, and then removes, forgets or merges them."""

import asyncio

import httpx

from tests.soak.player import Player

ENDS = {"remove": "removed", "forget": "forgotten", "merge": "merged"}


class Owner(Player):
    def __init__(self, server, code, *arguments):
        super().__init__(server, code, *arguments)
        self.guests = {}
        """The status of each by id, as it was acknowledged."""
        self.season = 1
        self._server = server
        self._has_knocked = False

    async def _next(self):
        table = self.state["table"]
        guests = [watcher["id"] for watcher in table["watchers"]]
        assert set(guests) == {who for who, status in self.guests.items() if status == "active"}
        if table["door"] != "knock":
            return {"type": "set_door", "door": "knock"}
        if table["phase"] == "finished" and table["season_matches"] > 1:
            return {"type": "new_season"}
        if table["knocking"]:
            return {"type": "admit", "player": table["knocking"][0]["id"], "accept": True}
        if len(guests) > 1:
            kind = list(ENDS)[len(self.guests) % len(ENDS)]
            into = {"into": guests[1]} if kind == "merge" else {}
            return {"type": kind, "player": guests[0], **into}
        if self.state["turn"] and not self._has_knocked and self._rng.random() < 0.5:
            await asyncio.to_thread(self._knock)
        return await super()._next()

    def _knock(self):
        """If the answer is lost, the same key makes the next try the same knock."""
        guest = f"Guest {len(self.guests)}"
        try:
            answer = self._server.http.post(
                f"/api/tables/{self.code}/players",
                json={"name": guest},
                headers={"Idempotency-Key": guest},
            )
        except httpx.TransportError as error:
            raise ConnectionError from error
        assert answer.status_code == 201, answer.text
        self._has_knocked = True

    def _count(self, command):
        super()._count(command)
        kind = command["type"]
        if kind == "admit":
            self.guests[command["player"]] = "active"
            self._has_knocked = False
        elif kind in ENDS:
            self.guests[command["player"]] = ENDS[kind]
        self.season += kind == "new_season"
