"""Players' names: kept as typed, cut only between graphemes, and never blank or confusable."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count, islice

import regex

MAX_GRAPHEMES = 16
# Room for sixteen family emoji, but not for a tower of combining marks.
MAX_CODE_POINTS = 200
FORGOTTEN = "?"
BOT_NAMES = ("Spätzle", "Käpsele", "Knöpfle", "Füchsle", "Brezle", "Bärle", "Igele", "Käuzle")

# Controls, lone surrogates, and direction overrides, which would turn the text around a name.
_UNWANTED = regex.compile(r"[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]")
# Spaces, what Unicode says to ignore, and what it doesn't but fonts draw as nothing: the empty
# Braille cell, the marks for annotations and for an embedded object, a headless note, the
# hieroglyphs' joiners and blanks, the Khitan filler, and the noncharacters.
_INVISIBLE = regex.compile(
    r"[\p{Z}\p{Default_Ignorable_Code_Point}\u2800\ufff9-\ufffc\U0001d159"
    r"\U00013430-\U00013442\U00016fe4\p{Noncharacter_Code_Point}]"
)
# No name by themselves: accents need a letter, and a private character shows on one make of phone.
_NO_NAME = regex.compile(r"[\p{M}\p{Cf}\p{Co}]*")


def _cut(name: str, graphemes: int) -> str:
    ends = (found.end() for found in islice(regex.finditer(r"\X", name), graphemes))
    return name[: max((end for end in ends if end <= MAX_CODE_POINTS), default=0)].rstrip()


def clean(typed: str, graphemes: int = MAX_GRAPHEMES) -> str | None:
    """The name to show, or None if nothing of it would be visible."""
    name = " ".join(_UNWANTED.sub("", " ".join(typed.split())).split())
    name = _cut(unicodedata.normalize("NFC", name), graphemes)
    return None if _NO_NAME.fullmatch(_INVISIBLE.sub("", name)) else name


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    # Composed last, as an invisible character may stand between a letter and its accent.
    visible = _INVISIBLE.sub("", unicodedata.normalize("NFKD", name))
    return unicodedata.normalize("NFC", visible.casefold())


def alike(one: str, other: str) -> bool:
    return _look(one) == _look(other)


class TakenNames:
    """Names that are taken. Adding one costs the same however many there are."""

    def __init__(self, taken: Iterable[str]) -> None:
        self._looks = {_look(name) for name in taken}
        self._numbers: dict[str, Iterator[int]] = {}

    def add(self, name: str) -> str:
        """The name, with a number added if it looks like one that is taken."""
        given, numbers = name, self._numbers.setdefault(_look(name), count(2))
        while _look(given) in self._looks:
            number = str(next(numbers))
            given = f"{_cut(name, MAX_GRAPHEMES - 1 - len(number))} {number}"
        self._looks.add(_look(given))
        return given


def distinct(name: str, taken: Iterable[str]) -> str:
    return TakenNames(taken).add(name)


def for_bot(taken: Iterable[str]) -> str:
    taken = list(taken)
    free = (name for name in BOT_NAMES if distinct(name, taken) == name)
    return next(free, None) or distinct(BOT_NAMES[0], taken)
