"""People, their devices, and their places at a table."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from pydantic import Field

from tischle.games.base import Rank
from tischle.model import Model
from tischle.table.model import codes, names
from tischle.table.model.seal import BLANK, Seal
from tischle.table.model.views import TokenLost

Status: TypeAlias = Literal["active", "left", "removed", "forgotten", "merged"]


class Member(Model):
    """A person whom the table has let in. The only place where their name is stored."""

    id: str
    name: str
    seal: Seal
    status: Status = "active"
    merged_into: str | None = None
    gone_home: bool = False
    """They have left for today."""
    seen_on: float = 0.0
    """When they were last here, to the hour."""
    played: bool = False
    look: str | None = None
    last_day: str | None = None
    """The last on which they finished today's game."""
    days_in_a_row: int = 0

    @property
    def erased(self) -> bool:
        """The row has no name any more, and only stays because past matches refer to it."""
        return self.status in ("forgotten", "merged")

    def blank(self, status: Status, merged_into: str | None = None) -> "Member":
        return Member(
            id=self.id, name=names.FORGOTTEN, seal=BLANK, status=status, merged_into=merged_into
        )


class Offer(Model):
    """A transfer code that has not been used yet."""

    code_hash: str
    until: float
    adds: bool = False
    """The device that asked for it stays signed in."""


class Device(Model):
    """A token that the table knows: a member's, a knocker's, a big screen's, or one that ended."""

    token_hash: str
    member: str | None = None
    is_screen: bool = False
    """It has knocked as a big screen and was let in."""
    lost: TokenLost | None = None
    lost_at_seq: int = 0
    barred: bool = False
    """Its member was removed, so it has to knock, whatever the door."""
    label: str = ""
    since: float | None = None
    joined_with: str | None = None
    """A digest of the request that joined, to tell a retry from a reused idempotency key."""
    offer: Offer | None = None
    last_command: str | None = None
    recent_commands: dict[str, float] = Field(default_factory=dict)
    """Digests of the last commands of its other sockets, and when each was set aside."""

    @property
    def id(self) -> str:
        return codes.digest(self.token_hash)[:12]


class Knock(Model):
    """Someone at the door."""

    id: str
    name: str
    seal: Seal
    token_hash: str
    at: float
    chose_seal: bool = True
    """If not, they get one unlike the others' when they are let in."""
    claims: str | None = None
    """The member whom they say they are."""
    screen: bool = False
    removed: bool = False
    """The device was removed from this table, or the member who has this name was."""


class Bot(Model):
    name: str
    seal: Seal
    rank: Rank | None = None
    """Without one it follows the table's setting."""
    filler: bool = False
    """It was only added to reach the game's fewest seats."""


class Place(Model):
    id: str
    """The member's or the bot's."""
    changes_place: bool = False
    """A watcher who wants a seat in the next match, or a seated person who wants none."""
    in_a_row: int = 0
    """How many matches it has played since it last sat one out."""


class Watcher(Place):
    asks_for: str | None = None
    """The bot whose seat they would like to take over."""
    rests: bool = False
    """They have chosen to sit out, unlike someone who merely came during a match."""


class Seat(Place):
    bot: Bot | None = None
    left: bool = False
    """Its person left during the match, and a bot plays the seat to the end."""

    @property
    def is_person(self) -> bool:
        return self.bot is None and not self.left

    @property
    def is_filler(self) -> bool:
        return self.bot is not None and self.bot.filler


def merged_into(members: Mapping[str, Member], member_id: str) -> list[Member]:
    """That member, and each whom they were merged into. The last is who they are today."""
    chain = [members[member_id]]
    while next_id := chain[-1].merged_into:
        chain.append(members[next_id])
    return chain


def seniority(member_id: str) -> int:
    """Lower for whoever joined earlier."""
    return int(member_id.removeprefix("p"))
