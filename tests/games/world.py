from typing import Any, NamedTuple


class World(NamedTuple):
    """A position, and the move that comes next in it."""

    state: Any
    mover: int
    move: Any
    chance: Any


def seen(rules, state, seat):
    """The whole view of a seat or a watcher, as a model."""
    public = rules.view(state)
    if seat is None:
        return public
    return type(public).model_validate(public.model_dump() | rules.own_view(state, seat))
