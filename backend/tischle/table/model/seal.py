"""A player's emblem. The page draws it; the server only checks and keeps it."""

from collections.abc import Collection
from typing import Literal, TypeAlias, get_args
from zlib import crc32

from tischle.model import Input

Tincture: TypeAlias = Literal[
    "red", "blue", "green", "purple", "black", "orange", "teal", "gold", "silver"
]
Division: TypeAlias = Literal[
    "plain", "pale", "fess", "bend", "quarterly", "chevron", "saltire", "waves"
]
Charge: TypeAlias = Literal[
    "star",
    "moon",
    "sun",
    "heart",
    "crown",
    "tower",
    "key",
    "anchor",
    "tree",
    "fish",
    "bird",
    "cat",
    "pretzel",
    "bolt",
    "cup",
    "cog",
]

TRIES = 32


class Seal(Input):
    field: Tincture
    second: Tincture
    division: Division
    charge: Charge


BLANK = Seal(field="black", second="black", division="plain", charge="moon")


def seal_for(name: str, taken: Collection[Seal] = ()) -> Seal:
    """For someone who brought none: by their name, but unlike those that are `taken`."""

    def likeness(seal: Seal) -> tuple[int, int]:
        # At a glance a seal is its field's colour and its charge.
        same = [(other.field == seal.field) + (other.charge == seal.charge) for other in taken]
        return same.count(2), same.count(1)

    return min((_seal_of(name + "+" * n) for n in range(TRIES if taken else 1)), key=likeness)


def _seal_of(name: str) -> Seal:
    number = crc32(name.encode())
    colours = get_args(Tincture)[:7]
    number, field = divmod(number, len(colours))
    number, step = divmod(number, len(colours) - 1)
    number, division = divmod(number, len(get_args(Division)))
    return Seal(
        field=colours[field],
        second=colours[(field + 1 + step) % len(colours)],
        division=get_args(Division)[division],
        # The last charge, the cog, marks bots.
        charge=get_args(Charge)[number % (len(get_args(Charge)) - 1)],
    )
