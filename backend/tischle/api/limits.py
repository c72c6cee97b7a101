"""What one address may do, and how fast. docs/limits.md has the same figures."""

import math
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias

from fastapi import Depends, Request, params
from starlette.requests import HTTPConnection

from tischle.api.rates import MAX_REMEMBERED, Buckets, Rate, network_of
from tischle.config import Config
from tischle.refusal import RefusedError, TooSoon
from tischle.table import codes, refusals

Kind: TypeAlias = Literal["tables", "joins", "advice", "reviews", "wrong_codes"]

RATES: dict[Kind, Rate] = {
    "tables": Rate(200, 20),
    "joins": Rate(600, 2),
    "advice": Rate(1000, 0.02),
    "reviews": Rate(600, 1),
    "wrong_codes": Rate(400, 20),
}
MESSAGES = Rate(200, 0.02)
WHAT: dict[Kind, tuple[str, str]] = {
    "tables": ("new tables", "neue Tische"),
    "joins": ("requests to join", "Anfragen zum Mitspielen"),
    "advice": ("requests for advice", "Anfragen nach Tipps"),
    "reviews": ("requests for reviews", "Anfragen nach Rückblicken"),
    "wrong_codes": ("wrong codes", "falsche Codes"),
}
WRONG = (refusals.NO_TABLE, refusals.NO_TRANSFER)


def too_many(kind: Kind, wait: float) -> TooSoon:
    (en, de), seconds = WHAT[kind], math.ceil(wait)
    return TooSoon(
        "limited",
        f"too_many_{kind}",
        f"Too many {en} came from your network. Try again in {seconds} s.",
        f"Aus deinem Netz kamen zu viele {de}. Versuch es in {seconds} s noch mal.",
        retry_after=seconds,
    )


def sender(connection: HTTPConnection) -> str:
    return network_of(connection.client.host if connection.client else "")


class Limits:
    def __init__(self, config: Config, now: Callable[[], float] = time.monotonic) -> None:
        self._on = not config.no_rate_limits
        self._now = now
        scale = config.rate_factor
        self._buckets = {
            kind: Buckets(Rate(math.ceil(rate.burst * scale), rate.every / scale))
            for kind, rate in RATES.items()
        }
        # Pairs of address and code. To use a code again that it has been shown is no guess.
        self._known: OrderedDict[tuple[str, str], None] = OrderedDict()

    def spend(self, kind: Kind, who: str) -> None:
        if self._on and (wait := self._buckets[kind].take(who, self._now())):
            raise RefusedError(too_many(kind, wait))

    def learn(self, who: str, typed_code: str) -> None:
        if self._on and (code := codes.read_code(typed_code)):
            self._known[who, code] = None
            self._known.move_to_end((who, code))
            if len(self._known) > MAX_REMEMBERED:
                self._known.popitem(last=False)

    @contextmanager
    def guess(self, who: str, typed_code: str = "") -> Iterator[None]:
        """Around the use of a table's code or, without one, of a transfer code.

        It is paid for first and refunded if right. So guesses that are sent together all count,
        and an address that has none left gets the same answer for right and wrong.
        """
        pair = who, codes.read_code(typed_code) or ""
        paid, wrong = pair not in self._known, False
        if paid:
            self.spend("wrong_codes", who)
        try:
            yield
            self.learn(who, typed_code)
        except RefusedError as error:
            if wrong := error.refusal in WRONG:
                self._known.pop(pair, None)
            raise
        finally:
            if paid and not wrong:
                self._buckets["wrong_codes"].give_back(who)

    def pacer(self) -> Callable[[], float]:
        """For one socket: counts a message, and gives the seconds to hold it back, if positive."""
        full_at = -math.inf

        def count() -> float:
            nonlocal full_at
            now = self._now()
            start = max(full_at, now)
            full_at = start + MESSAGES.every
            return MESSAGES.wait(start, now)

        return count if self._on else lambda: 0.0

    def counted(self, kind: Kind) -> params.Depends:
        """For a route's `dependencies`."""

        async def count(request: Request) -> None:
            self.spend(kind, sender(request))

        dependency: params.Depends = Depends(count)
        return dependency

    def guessable(self) -> params.Depends:
        """For the `dependencies` of every route that takes a code."""

        async def watch(request: Request) -> AsyncIterator[None]:
            with self.guess(sender(request), request.path_params.get("code", "")):
                yield

        dependency: params.Depends = Depends(watch)
        return dependency
