"""Why something was not done, in words for programs and for people."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Code: TypeAlias = Literal[
    "malformed", "illegal", "stale", "forbidden", "not_found", "conflict", "limited", "unavailable"
]


@dataclass(frozen=True, slots=True)
class Refusal:
    """`code` is the kind of fault and `reason` the exact one. Neither text may hold a secret."""

    code: Code
    reason: str
    en: str
    de: str


@dataclass(frozen=True, slots=True)
class TooSoon(Refusal):
    """It will be allowed again in `retry_after` seconds."""

    retry_after: int


class RefusedError(Exception):
    """Carries a refusal out of code that does I/O; pure code returns it instead."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.en)
        self.refusal = refusal
