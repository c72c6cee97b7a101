"""A team whose table is in a real store and posts to a mock. Nobody stays connected."""

from dataclasses import dataclass, field
from datetime import datetime
from zoneinfo import ZoneInfo

from tests.support.chat import Chat
from tests.table.harness import House
from tests.table.today.playing import finish
from tischle.table.chat.delivery import BETWEEN_POSTS, PostSender
from tischle.table.chat.links import Site

HOSTS = ["127.0.0.1"]
BERLIN = "Europe/Berlin"


def at(local, zone=BERLIN):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp()


@dataclass
class Team:
    house: House
    chat: Chat
    tokens: dict[str, str] = field(default_factory=dict)

    async def set_up(self, *names, kind="json"):
        """The first is the owner."""
        self.house.code, _ = await self.house.tables.create("wuerfle", {}, time_zone=BERLIN)
        self.tokens = {name: await self.house.token_for(name) for name in names}
        await self.owner_does("set_webhook", url=self.chat.url, format=kind)
        self.sender = PostSender(self.house.services, self.house.tables.archive, Site("http://a.b"))
        return self

    async def owner_does(self, kind, **fields):
        owner = await self.house.connect(next(iter(self.tokens.values())))
        await owner.do(kind, **fields)
        await owner.drop()

    async def play(self, name, **how):
        """Returns their total so far."""
        seat = await finish(self.house, self.tokens[name], **how)
        await seat.drop()
        return seat.state.match.totals[0]

    async def table(self):
        return await self.house.tables.read(self.house.code)

    async def posted(self, now):
        """What the server delivers by itself in the seconds from then on, openings left out."""
        house, had = self.house, len(self.chat.received)
        house.clock.time = now
        await house.tables.run_due_jobs(0)
        await house.tables.settle()
        for _ in range(4):
            while claimed := await self.sender.claim():
                await self.sender.deliver(*claimed)
            house.clock.time += BETWEEN_POSTS
        openings = (b"table_opened", b"table is open", "für heute offen".encode())
        return [it for it in self.chat.received[had:] if not any(o in it.body for o in openings)]
