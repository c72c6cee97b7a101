"""Who is connected. Kept outside the document, so a restart gives everyone fresh grace. Pure."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from tischle.table.model.table import Table

# Long enough that a locked phone costs nobody their seat.
ABSENT_AFTER = 1800.0
SEEN_TO_WITHIN = 60.0


@dataclass(frozen=True, slots=True)
class Attendance:
    """Presence at one moment. Someone who has only just gone is in neither set."""

    online: frozenset[str]
    absent: frozenset[str]


@dataclass(frozen=True, slots=True)
class Presence:
    online: frozenset[str] = frozenset()
    gone_since: Mapping[str, float] = field(default_factory=dict)
    """For each seated person who is not online, while others are."""
    attended_since: float | None = None
    """Since when a seated person has been there to wait for the others; None while none is."""
    awake_since: float | None = None
    """The same for anyone with a token."""
    left_at: Mapping[str, float] = field(default_factory=dict)
    """For each person who was online while the table was in memory, and is not now."""
    restarted_at: float = 0.0
    """When the graces and clocks last had to start afresh."""

    def seeing(self, table: Table, online: frozenset[str], now: float) -> "Presence":
        """Presence once exactly these players are online."""
        known = set(table.people) - online
        left = {**self.left_at, **dict.fromkeys(self.online, now)}
        left = {who: at for who, at in left.items() if who in known}
        awake = (now if self.awake_since is None else self.awake_since) if online else None
        people = [seat.id for seat in table.seats if seat.is_person]
        if online.isdisjoint(people):
            return Presence(online, awake_since=awake, left_at=left, restarted_at=self.restarted_at)
        gone = {who: self.gone_since.get(who, now) for who in people if who not in online}
        attended = now if self.attended_since is None else self.attended_since
        return Presence(online, gone, attended, awake, left, self.restarted_at)

    def afresh(self, now: float, jump: float = 0.0) -> "Presence":
        """After time in which nobody could move or come back, or a clock that was set by `jump`."""
        return Presence(
            self.online,
            dict.fromkeys(self.gone_since, now),
            None if self.attended_since is None else now,
            None if self.awake_since is None else now,
            {who: min(now, at + jump) for who, at in self.left_at.items()},
            restarted_at=now,
        )

    def stamped(self, table: Table, before: Table, now: float, only_moves: bool) -> Table:
        """The table as it is to be stored, with who is here. Moves note that once a minute."""
        seen_at, host_seen_at = table.seen_at, table.host_seen_at
        if any(now - seen_at.get(who, 0.0) >= SEEN_TO_WITHIN for who in self.online):
            seen = {**seen_at, **self.left_at, **dict.fromkeys(sorted(self.online), now)}
            seen_at = {who: at for who, at in seen.items() if 0 <= now - at < ABSENT_AFTER}
        is_due = not only_moves or seen_at is not table.seen_at
        if is_due and (table.host != before.host or table.host in self.online):
            host_seen_at = now
        return table.but(seq=before.seq + 1, seen_at=seen_at, host_seen_at=host_seen_at)

    def absent(self, table: Table, now: float) -> frozenset[str]:
        """The people who are not here today."""
        away = [table.members[who] for who in table.people if who not in self.online]
        return frozenset(
            p.id for p in away if p.gone_home or now - self._last_seen(table, p.id) >= ABSENT_AFTER
        )

    def _last_seen(self, table: Table, who: str) -> float:
        return max(self.left_at.get(who, -math.inf), table.seen_at.get(who, -math.inf))

    def here(self, table: Table, now: float) -> Attendance:
        return Attendance(self.online, self.absent(table, now))
