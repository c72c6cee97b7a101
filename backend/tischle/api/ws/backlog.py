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
        self._additions = 0
        # How much each holds, and at which addition it last held nothing.
        self._held: dict[Holder, tuple[int, int]] = {}
        self._sharers: dict[int, int] = {}

    def of(self, holder: Holder) -> int:
        return self._held[holder][0] if holder in self._held else 0

    def add(self, holder: Holder, own: int, shared: bytes = b"") -> None:
        self._additions += 1
        self._count(holder, own, shared, 1)
        if self.size > MAX_BYTES_IN_ALL:
            for furthest in sorted(self._held, key=self._behind, reverse=True):
                furthest.cut()
                # With some to spare, or each further frame would sort them again.
                if self.size <= 0.9 * MAX_BYTES_IN_ALL:
                    break

    def remove(self, holder: Holder, own: int, shared: bytes = b"") -> None:
        self._count(holder, own, shared, -1)

    def _behind(self, holder: Holder) -> int:
        """By size alone, a reader's one new frame would weigh as much as a stalled one."""
        held, since = self._held[holder]
        return held * (self._additions - since)

    def _count(self, holder: Holder, own: int, shared: bytes, sign: int) -> None:
        held, since = self._held.pop(holder, (0, self._additions))
        if held := held + sign * (own + len(shared)):
            self._held[holder] = held, since
        self.size += sign * own
        if shared:
            before = self._sharers.pop(id(shared), 0)
            if after := before + sign:
                self._sharers[id(shared)] = after
            if not (before and after):
                self.size += sign * len(shared)
