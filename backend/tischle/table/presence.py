"""Who is connected. Kept outside the document, so a restart gives everyone fresh grace. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tischle.table.document import Table


@dataclass(frozen=True, slots=True)
class Presence:
    online: frozenset[str] = frozenset()
    gone_since: Mapping[str, float] = field(default_factory=dict)
    """For each seated person who is not online, while others are."""
    attended_since: float | None = None
    """Since when a seated person has been there to wait for the others; None while none is."""

    def seeing(self, table: Table, online: frozenset[str], now: float) -> "Presence":
        """Presence once exactly these players are online."""
        people = [player.id for player in table.seats if not player.bot]
        if online.isdisjoint(people):
            return Presence(online)
        gone = {who: self.gone_since.get(who, now) for who in people if who not in online}
        return Presence(online, gone, now if self.attended_since is None else self.attended_since)
