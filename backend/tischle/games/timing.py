"""How long a match takes, and how a mode keeps to the time that there is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

StateT = TypeVar("StateT")


@dataclass(frozen=True, slots=True)
class Duration:
    """What a whole match's length is made of, in seconds at the normal tempo."""

    turns: int
    """For each seat: its moves whose outcome is `ended`."""
    showing: float
    """All `seconds_to_show` and tosses together."""
    person_turn: float
    """A guess at what a person thinks in a turn, until the table's own pace is known."""
    moves_a_turn: float = 1.0
    """A bot pauses before each."""

    def seconds(self, speed: "Speed") -> float:
        """The whole match. Seats that take turns add up; another mode overrides this."""
        people = sum(speed.people)
        bots = (len(speed.people) - people) * self.turns * self.moves_a_turn * speed.bot_pause
        return people * self.turns * speed.person_turn + (bots + self.showing) * speed.factor


@dataclass(frozen=True, slots=True)
class Speed:
    """How fast one table plays."""

    people: Sequence[bool]
    """For each seat, whether a person has it."""
    person_turn: float
    """What its people think in a turn: learnt, or else `Duration`'s guess."""
    bot_pause: float
    """Before each move of a bot or stand-in, on average, at the normal tempo."""
    factor: float
    """On bots' pauses and on all showing."""


@dataclass(frozen=True, slots=True)
class TimeLeft:
    """Of a match with `minutes`, once its last move has been shown. Pauses don't count."""

    seconds: float
    """Negative once the time is up."""
    used: float
    speed: Speed


class KeepsTime(Generic[StateT]):
    """A further base class for `Rules` that help the table to finish within `minutes`."""

    def keep_time(self, state: StateT, time: TimeLeft) -> StateT:
        """After the start and each move: the match, with the rest of it fitted to the time."""
        return state

    def allowance(self, state: StateT, seat: int, time: TimeLeft) -> float | None:
        """The seconds for this seat's new turn, after which a stand-in ends it."""
        return None
