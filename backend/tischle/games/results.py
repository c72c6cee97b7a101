"""What a finished match leaves for its review and for the season."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeAlias, TypeVar

from pydantic import Field

from tischle.model import Model

Unit: TypeAlias = Literal["game", "round"]
NoteT = TypeVar("NoteT", bound=Model, covariant=True)


class Scores(Model):
    """The review of a game that has none of its own."""

    totals: list[int]


class Measure(Model):
    """What lets a season compare matches of different lengths."""

    units: float
    """How many of the game's `unit` each seat has played."""
    bests: list[int | None]
    """What each seat has scored that could be its best of the season."""


class Insight(Model):
    """How one seat played a finished match. Unless a field says so, only own moves count."""

    course: list[int]
    """Its total after each round, whoever played it."""
    turns: int = 0
    luck: float = 0.0
    """The points that the dice gave beyond what was to be expected."""
    match_luck: float = 0.0
    """The same with a stand-in's turns too, as the review shows it."""
    mistakes: float = 0.0
    """The points given away against perfect play."""
    faces: list[int] = Field(default_factory=list)
    """How often each was thrown."""
    bids: int = 0
    bids_met: int = 0


@dataclass(frozen=True, slots=True)
class MoveCount:
    """The moves in a person's seat since they took it."""

    own: int
    stand_in: int


@dataclass(frozen=True, slots=True)
class Noted(Generic[NoteT]):
    """A note as `Reviews` gets it back."""

    note: NoteT
    stand_in: bool = False
    """The move that left it was made in place of a person who was away or out of time."""


def places(totals: Sequence[int]) -> list[int]:
    """Each seat's place; equal scores share one (1, 1, 3)."""
    return [1 + sum(other > total for other in totals) for total in totals]
