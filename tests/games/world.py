from typing import Any, NamedTuple


class World(NamedTuple):
    """A position, and the move that comes next in it."""

    state: Any
    mover: int
    move: Any
    chance: Any
