"""States share their unchanged parts, so what was made from a part can be used again."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_REMEMBERED = 64


def remember_by_identity(make: Callable[[T], R]) -> Callable[[T], R]:
    """Like `lru_cache`, for a value that never changes but holds lists and so has no hash."""
    # Each value is kept with its result, so that no other can take its id.
    known: dict[int, tuple[T, R]] = {}

    def remembered(value: T) -> R:
        if (found := known.get(id(value))) is None:
            if len(known) >= MOST_REMEMBERED:
                known.clear()
            found = known[id(value)] = value, make(value)
        return found[1]

    return remembered
