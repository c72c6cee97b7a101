"""The contract that every store meets: a table's rows change together, under one `seq`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

TOUCH_EVERY = 60


@dataclass(frozen=True, slots=True)
class PartRow:
    """A member, a device or a match under way."""

    kind: str
    id: str
    document: bytes | None
    """In a swap, None removes it."""


@dataclass(frozen=True, slots=True)
class Row:
    """A table. When it is read it is whole; a swap gives only what has changed."""

    id: str
    code: str
    seq: int
    used_at: float
    document: bytes | None
    in_match: bool = False
    """It holds a match, has had two people or was set up, so it is kept for long."""
    parts: Sequence[PartRow] = ()


@dataclass(frozen=True, slots=True)
class NoteRow:
    match_id: str
    stand_in: bool
    note: bytes


@dataclass(frozen=True, slots=True)
class MatchRow:
    """A finished match."""

    id: str
    game: str
    started_at: float
    ended_at: float
    document: bytes
    season: int = 1


@dataclass(frozen=True, slots=True)
class JobRow:
    """Something to do after a change. It stays in the outbox until it is done."""

    table_id: str
    id: str
    kind: str
    text: str
    due_at: float


@dataclass(frozen=True, slots=True)
class PostRow:
    """Something for a table's chat. It names nobody."""

    id: str
    kind: str
    subject: str | None
    """What it is about, such as a match's id. Its column is `match_id`."""
    made_at: float
    due_at: float | None
    """None once it is delivered or given up."""
    tries: int = 0
    tried_at: float | None = None
    failure: str | None = None
    """Why the latest try failed."""


@dataclass(frozen=True, slots=True)
class Expiry:
    """A table goes if its last use was before the time for its kind."""

    played: float
    unused: float


@dataclass(frozen=True, slots=True)
class History:
    """What a change writes beside the table."""

    notes: Sequence[NoteRow] = ()
    finished: MatchRow | None = None
    events: bytes = b""
    """For the other servers, if there are any. Only the latest are kept."""
    rewritten: Sequence[MatchRow] = ()
    """Finished matches whose documents are to be replaced."""
    notes_dropped: Sequence[str] = ()
    """The matches whose notes are to go."""
    posts: Sequence[PostRow] = ()
    jobs: Sequence[JobRow] = ()


class StoreError(Exception):
    """The store cannot be reached or written. Nothing was changed."""


class NewerDataError(StoreError):
    """The data was written by a later version, and is left untouched."""


class Store(Protocol):
    """Each write is durable when its call returns."""

    async def open(self) -> None: ...

    async def close(self) -> None: ...

    async def check(self) -> None:
        """Raises StoreError while nothing can be written. Cheap, and it changes no table."""

    async def create(self, row: Row, key: str | None) -> bool:
        """Add a table, which has no parts yet. False if its code or idempotency key is taken."""

    async def count(self) -> int:
        """How many tables there are."""

    async def by_code(self, code: str) -> Row | None: ...

    async def by_key(self, key: str) -> Row | None: ...

    async def swap(self, row: Row, expected_seq: int, history: History | None = None) -> bool:
        """Change the table with this id and append its history: both, or neither.

        False if its `seq` is no longer the expected one. `used_at` never falls, so that a move
        under a clock in the past does not age the table.
        """

    async def delete(self, table_id: str) -> bool:
        """Remove the table. Its notes and matches follow, leaving no trace. False if it is gone."""

    async def touch(self, code: str, now: float) -> None:
        """Note a use that changes nothing. It may be up to a minute out."""

    async def median_use(self) -> float | None:
        """The latest time since which more than half of the tables were used. None without any."""

    async def expired(self, expiry: Expiry) -> list[str]:
        """The ids of the tables whose time is up."""

    async def expire(self, table_id: str, expiry: Expiry) -> bool:
        """Like `delete`, unless the table was used since `expired` named it."""

    async def match(self, table_id: str, match_id: str) -> MatchRow | None: ...

    async def matches(self, table_id: str, season: int) -> list[MatchRow]:
        """In the order in which they ended. No write waits for it."""

    async def notes(self, table_id: str, match_id: str) -> list[NoteRow]:
        """In the order in which they were appended."""

    async def jobs(self, now: float) -> list[JobRow]:
        """Those of all tables that are due and not finished, the oldest first."""

    async def finish_job(self, job_id: str) -> None: ...

    async def scrub(self, table_id: str) -> None:
        """Gets rid of the copies that it still has of what was replaced or dropped."""

    async def insights(self, table_id: str, season: int) -> dict[str, bytes]:
        """What `keep_insights` was given for the season's matches, by their ids."""

    async def keep_insights(self, table_id: str, match_id: str, document: bytes) -> None:
        """What was worked out from a match's notes. It goes with the match, and may be lost."""

    async def claim_posts(self, now: float, until: float) -> tuple[str, list[PostRow]] | None:
        """One table's code and its due posts. No other caller gets those before `until`."""

    async def update_posts(self, posts: Sequence[PostRow]) -> None:
        """Of a table's posts that are no longer due, only the last tried are kept."""

    async def posts(self, table_id: str) -> list[PostRow]: ...
