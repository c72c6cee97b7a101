"""The contract that every store meets: one versioned document a table, swapped by `seq`."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Row:
    id: str
    code: str
    seq: int
    used_at: float
    document: bytes


class StoreError(Exception):
    """The store cannot be reached or written. Nothing was changed."""


class NewerDataError(StoreError):
    """The data was written by a later version, and is left untouched."""


class Store(Protocol):
    """Each write is durable when its call returns."""

    async def open(self) -> None: ...

    async def close(self) -> None: ...

    async def create(self, row: Row, key: str | None) -> bool:
        """Add a table. False if its code, or its idempotency key, is taken."""

    async def by_code(self, code: str) -> Row | None: ...

    async def by_key(self, key: str) -> Row | None: ...

    async def swap(self, row: Row, expected_seq: int) -> bool:
        """Replace the table with this id. False if its `seq` is no longer the expected one."""
