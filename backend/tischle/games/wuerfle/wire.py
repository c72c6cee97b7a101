"""Würfle on the wire: settings, moves, the view and events."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from tischle.flick import Flick
from tischle.games.base import Settings
from tischle.model import Input, Model

Variant: TypeAlias = Literal["championship", "basic", "joker"]
Box: TypeAlias = Literal[
    "ones",
    "twos",
    "threes",
    "fours",
    "fives",
    "sixes",
    "three_of_a_kind",
    "four_of_a_kind",
    "full_house",
    "small_straight",
    "large_straight",
    "wuerfle",
    "chance",
]


class WuerfleSettings(Settings):
    games: int = Field(default=1, ge=1, le=6)
    variant: Variant = "championship"
    any_column: bool = Field(default=False, description="Needs two games or more.")

    @model_validator(mode="after")
    def _any_column_needs_columns(self) -> Self:
        if self.any_column and self.games < 2:
            raise ValueError("any_column needs two games or more")
        return self


class Throw(Input):
    kind: Literal["throw"] = "throw"
    flick: Flick | None = None


class Keep(Input):
    kind: Literal["keep"] = "keep"
    kept: list[bool] = Field(min_length=5, max_length=5)


class Write(Input):
    kind: Literal["write"] = "write"
    column: int
    box: Box


WuerfleMove: TypeAlias = Annotated[Throw | Keep | Write, Field(discriminator="kind")]


class Option(Model):
    """A box that may be written now, and what it would get."""

    column: int
    box: Box
    points: int
    extra: int


class Column(Model):
    """One game of a block. `total` is `upper` + `bonus` + `lower` + `extra`."""

    boxes: dict[Box, int] = Field(description="The points in each written box.")
    upper: int
    bonus: int
    lower: int
    extra: int = Field(description="All extra points for further five alike.")
    total: int


class Block(Model):
    columns: list[Column]


class WuerfleView(Model):
    seat: int | None = Field(description="The seat on turn; null once the match is over.")
    throws_left: int
    dice: list[int] = Field(description="Five faces; empty before a turn's first throw.")
    kept: list[bool]
    options: list[Option]
    totals: list[int]
    blocks: list[Block]
    column: int | None = Field(description="The column being played; null with `any_column`.")
    round: int = Field(description="Counts from 1 through the whole match.")
    rounds: int


class Kept(Model):
    type: Literal["kept"] = "kept"
    seat: int
    kept: list[bool]


class Written(Model):
    type: Literal["written"] = "written"
    seat: int
    column: int
    box: Box
    points: int
    extra: int
    bonus: int = Field(description="35 if this box earned the upper half's bonus, else 0.")
    dice: list[int]


class LoggedThrow(Model):
    """A throw without its flick."""

    kind: Literal["throw"] = "throw"


class Logged(Model):
    """One move of a match."""

    seat: int
    move: LoggedThrow | Keep | Write
    dice: list[int] = Field(
        description="All five: as a throw left them, or as they lay for a keep or an entry."
    )
    stood_in: bool = Field(default=False, description="Made in place of a person.")


class HandedOver(Model):
    """The note that a person took this seat from a bot."""

    handed_over: int


class Takeover(Model):
    """A person took this seat from a bot. Its earlier moves are not theirs."""

    seat: int
    at: int = Field(description="How many moves of the log, of all seats, came before.")


class WuerfleReview(Model):
    """Every move of a finished match. The page works out luck and mistakes from it."""

    log: list[Logged]
    takeovers: list[Takeover] = Field(description="In the order in which they happened.")
