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
    turns: Literal["in_order", "together"] = Field(
        default="in_order", description="With `together`, up to 30 seats play each round at once."
    )
    same_dice: bool = Field(
        default=False, description="Seats that keep alike throw alike. Needs `together`."
    )

    @model_validator(mode="after")
    def _any_column_needs_columns(self) -> Self:
        if self.any_column and self.games < 2:
            raise ValueError("any_column needs two games or more")
        return self

    @model_validator(mode="after")
    def _same_dice_needs_together(self) -> Self:
        if self.same_dice and self.turns != "together":
            raise ValueError("same_dice needs turns to be together")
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


class OpenTurn(Model):
    """A seat's dice in the round under way."""

    throws_left: int
    dice: list[int] = Field(description="Five faces; empty before the first throw.")
    kept: list[bool]
    entry: Option | None = Field(description="What it has written in this round.")


class SeatTurn(Model):
    """Where a seat stands in the round under way."""

    moves: int = Field(description="How many it has made in this round.")
    written: bool
    open: OpenTurn | None = Field(description="Null with `same_dice`.")


class ClosedTurn(Model):
    """What one seat made of a round. Five alike show in `dice`."""

    column: int
    box: Box
    points: int
    extra: int
    bonus: int = Field(description="35 if this box earned the upper half's bonus, else 0.")
    dice: list[int]
    keeps: list[list[bool]] = Field(description="The dice kept for its second and third throw.")
    total: int
    place: int
    place_before: int


class ClosedRound(Model):
    round: int
    turns: list[ClosedTurn]
    rows: list[list[int]] | None = Field(description="With `same_dice`: the round's three rows.")


class TogetherView(WuerfleView):
    """With `turns: together`. The dice, `kept`, `throws_left` and `options` are the receiver's own.

    With `same_dice`, others' `blocks` and `totals` stay as they were when the round began.
    """

    seat: int | None = Field(description="The receiver's seat until it has written; else null.")
    entry: Option | None = Field(description="What the receiver has written in this round.")
    turns: list[SeatTurn]
    closed: ClosedRound | None = Field(description="The round that closed last.")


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


class EntryTakenBack(Model):
    """The seat's turn is as it was before its entry."""

    type: Literal["entry_taken_back"] = "entry_taken_back"
    seat: int


class RoundClosed(Model):
    """With `turns: together`, the last seat has written. The view's `closed` has the round."""

    type: Literal["round_closed"] = "round_closed"
    round: int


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


class StruckOut(Model):
    """The note that this seat took its latest entry back."""

    struck_out: int


class Takeover(Model):
    """A person took this seat from a bot. Its earlier moves are not theirs."""

    seat: int
    at: int = Field(description="How many moves of the log, of all seats, came before.")


class WuerfleReview(Model):
    """Every move of a finished match. The page works out luck and mistakes from it."""

    log: list[Logged]
    takeovers: list[Takeover] = Field(description="In the order in which they happened.")
