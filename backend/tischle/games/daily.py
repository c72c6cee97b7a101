"""What a game needs for today's game, in which everyone meets the same luck."""

from abc import ABC, abstractmethod
from random import Random
from typing import TYPE_CHECKING, Any

from pydantic import Field

from tischle.model import Model

if TYPE_CHECKING:
    from tischle.games.base import Chance, Outcome, Settings


class RoundScore(Model):
    """What the member did in one round of an attempt."""

    round: int
    points: int
    detail: dict[str, Any] = Field(
        description="Würfle: `box` and `dice`. Stichle: `cards`, `bid` and `tricks`."
    )


def drawn_for(luck: str, purpose: object) -> Random:
    """The same in every attempt of a day, whatever has happened in it before."""
    return Random(f"{luck}/{purpose}")


class Daily(ABC):
    """The member has seat 0, and masters have the others. `luck` is the day's secret."""

    seats = 1

    @abstractmethod
    def settings(self, usual: Any) -> "Settings":
        """Those of an attempt, at a table that has these."""

    @abstractmethod
    def start(self, settings: Any, luck: str) -> "Outcome[Any]": ...

    @abstractmethod
    def draw(self, state: Any, move: Any, luck: str) -> "Chance":
        """In place of the rules' own `draw`."""

    @abstractmethod
    def scored(self, before: Any, outcome: "Outcome[Any]") -> RoundScore | None:
        """The member's round, if this move has ended it."""
