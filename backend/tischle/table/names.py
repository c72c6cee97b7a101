"""Players' names: kept as typed, cut only between graphemes, and never blank or confusable."""

import unicodedata
from collections.abc import Iterable
from itertools import count, islice

import regex

MAX_GRAPHEMES = 16
# Room for sixteen family emoji, but not for a tower of combining marks.
MAX_CODE_POINTS = 200
BOT_NAMES = ("Spätzle", "Käpsele", "Knöpfle", "Füchsle", "Brezle", "Bärle", "Igele", "Käuzle")

# Controls, lone surrogates, and direction overrides, which would turn the text around a name.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
_INVISIBLE = regex.compile(r"[\p{Z}\p{Default_Ignorable_Code_Point}\u2800]")


def _cut(name: str, graphemes: int) -> str:
    ends = (found.end() for found in islice(regex.finditer(r"\X", name), graphemes))
    return name[: max((end for end in ends if end <= MAX_CODE_POINTS), default=0)].rstrip()


def clean(typed: str) -> str | None:
    """The name to show, or None if nothing of it would be visible."""
    name = " ".join(_UNWANTED.sub("", " ".join(typed.split())).split())
    name = _cut(unicodedata.normalize("NFC", name), MAX_GRAPHEMES)
    return name if _INVISIBLE.sub("", name) else None


def _look(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold()


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, with a number added if it looks like one that is taken."""
    looks = {_look(other) for other in taken}
    if _look(name) not in looks:
        return name
    numbered = (f"{_cut(name, MAX_GRAPHEMES - 1 - len(str(n)))} {n}" for n in count(2))
    return next(candidate for candidate in numbered if _look(candidate) not in looks)


def for_bot(taken: Iterable[str]) -> str:
    taken = list(taken)
    free = (name for name in BOT_NAMES if distinct(name, taken) == name)
    return next(free, None) or distinct(BOT_NAMES[0], taken)
