"""What servers that share one store know of each other."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from tischle.store.base import PartRow


@dataclass(frozen=True, slots=True)
class Step:
    """What one swap wrote, and its events."""

    seq: int
    document: bytes | None
    parts: Sequence[PartRow]
    events: bytes


@dataclass(frozen=True, slots=True)
class News:
    seq: int
    steps: Sequence[Step]
    """Oldest first. Only the latest few are kept."""
    presence: Sequence[bytes]
    """What each other living server has announced for the table."""


class Follower(Protocol):
    def nudge(self, seq: int | None) -> None:
        """The table is at this `seq`; with None, anything about it may have changed."""


class Peers(Protocol):
    @property
    def outages(self) -> int:
        """Grows whenever this server has been out of touch with the store."""

    def follow(self, table_id: str, follower: Follower) -> None: ...

    def unfollow(self, table_id: str) -> None: ...

    def announce(self, table_id: str, presence: bytes | None) -> None:
        """Tells the others who is here, soon. It holds for as long as this server lives."""

    async def news(self, table_id: str, after_seq: int) -> News | None:
        """None if the table is gone."""
