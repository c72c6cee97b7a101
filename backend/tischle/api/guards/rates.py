"""Token buckets, in memory that is bounded."""

import math
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address

MAX_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class Rate:
    """`burst` at once, and then one more each `every` seconds."""

    burst: int
    every: float

    def wait(self, full_at: float, now: float) -> float:
        """Seconds until a bucket that will be full again at `full_at` has one to give."""
        return full_at - now - (self.burst - 1) * self.every


class Buckets:
    """One for each address. When there are too many, the one used longest ago is forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._full_at)

    def take(self, who: str, now: float) -> float:
        """0 if one was taken, else the seconds to wait. Being refused costs nothing."""
        full_at = max(self._full_at.pop(who, now), now)
        wait = max(0.0, self._rate.wait(full_at, now))
        self._full_at[who] = full_at if wait else full_at + self._rate.every
        if len(self._full_at) > MAX_REMEMBERED:
            self._full_at.popitem(last=False)
        return wait

    def is_empty(self, who: str, now: float) -> bool:
        return self._rate.wait(self._full_at.get(who, now), now) > 0

    def give_back(self, who: str) -> None:
        if who in self._full_at:
            self._full_at[who] -= self._rate.every


class Meter:
    """One bucket that may be overdrawn, for what is slowed and never refused."""

    def __init__(self, rate: Rate, now: Callable[[], float]) -> None:
        self._rate = rate
        self._now = now
        self._full_at = -math.inf

    def add(self, amount: int = 1) -> None:
        self._full_at = max(self._full_at, self._now()) + amount * self._rate.every

    def wait(self) -> float:
        """Seconds until it has one to give, if positive."""
        return self._rate.wait(self._full_at, self._now())


def network_of(host: str) -> str:
    """Who counts as one: an IPv4 address, or an IPv6 /64, since one home has all of that."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Address(int(address) >> 64 << 64))
    return host
