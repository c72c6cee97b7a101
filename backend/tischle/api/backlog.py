"""The bytes that wait for all of a server's sockets."""

from typing import Protocol

MAX_BYTES_IN_ALL = 32 * 2**20


class Holder(Protocol):
    def cut(self) -> None:
        """Gives back all that it holds."""


class Backlog:
    """Those furthest behind make room. What several share counts for each, but once in `size`."""

    def __init__(self) -> None:
        self.size = 0
        # The one that has not moved for longest comes first.
        self._held: dict[Holder, int] = {}
        self._sharers: dict[int, int] = {}

    def of(self, holder: Holder) -> int:
        return self._held.get(holder, 0)

    def add(self, holder: Holder, own: int, shared: bytes = b"") -> None:
        self._count(holder, own, shared, 1)
        if self.size > MAX_BYTES_IN_ALL:
            for furthest in sorted(self._held, key=self.of, reverse=True):
                furthest.cut()
                # With some to spare, or each further frame would sort them again.
                if self.size <= 0.9 * MAX_BYTES_IN_ALL:
                    break

    def remove(self, holder: Holder, own: int, shared: bytes = b"") -> None:
        self._count(holder, own, shared, -1)

    def _count(self, holder: Holder, own: int, shared: bytes, sign: int) -> None:
        if held := self._held.pop(holder, 0) + sign * (own + len(shared)):
            self._held[holder] = held
        before = self._sharers.pop(id(shared), 0)
        if after := before + sign:
            self._sharers[id(shared)] = after
        self.size += sign * (own if before and after else own + len(shared))
