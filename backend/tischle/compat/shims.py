"""What only programs written for version 0.1 need."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from tischle.api.guards import limits
from tischle.store.peers import Peers
from tischle.table.runtime.room import Room
from tischle.table.services import Services

A = TypeVar("A")
R = TypeVar("R")
REVIEWS_KEPT, SEASONS_KEPT = 32, 16


def unchecked(constructor: Any) -> Any:
    return constructor.model_construct


def remembers_last(function: Callable[[A], R]) -> Callable[[A], R]:
    last: list[tuple[A, R]] = []

    def remembering(value: A) -> R:
        if not last or last[0][0] is not value:
            last[:] = [(value, function(value))]
        return last[0][1]

    return remembering


class Limits(limits.Limits):
    pacer = limits.Limits.throttle


class SharedRoom(Room):
    def __init__(
        self, code: str, world: Services, peers: Peers, on_unused: Callable[[], object]
    ) -> None:
        super().__init__(code, replace(world, peers=peers), on_unused)

    def nudge(self, seq: int | None) -> None:
        self._sync.notify(seq)  # type: ignore[attr-defined]
