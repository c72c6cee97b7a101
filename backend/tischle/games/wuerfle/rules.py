"""A match of Würfle: whose turn it is, what may be done, and what follows."""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property
from typing import Any, Protocol, Self

from pydantic import Field

from tischle.games.base import Outcome
from tischle.games.wuerfle import scoring
from tischle.games.wuerfle.wire import (
    Box,
    Column,
    EntryTakenBack,
    Keep,
    Kept,
    Logged,
    LoggedThrow,
    Option,
    StruckOut,
    Throw,
    Variant,
    Write,
    Written,
)
from tischle.model import Model
from tischle.refusal import Refusal

DICE = 5
THROWS = 3
ROUNDS_A_GAME = len(scoring.BOXES)
NONE_KEPT = [False] * DICE
_A_THROW = LoggedThrow()
# How long pages take to show each of these, in seconds.
SHOWING_THE_START = 1.0
SHOWING_A_THROW = 0.3
SHOWING_A_KEEP = 0.4
SHOWING_AN_ENTRY = 0.9

THROW_FIRST = Refusal("illegal", "throw_first")
NO_THROWS_LEFT = Refusal("illegal", "no_throws_left")
ALL_KEPT = Refusal("illegal", "all_kept")
COLUMN_CLOSED = Refusal("illegal", "column_closed")
BOX_WRITTEN = Refusal("illegal", "box_written")
MUST_FIT = Refusal("illegal", "must_fit")
JOKER_ORDER = Refusal("illegal", "joker_order")


class Sheet(Model):
    """One column of one player's block."""

    boxes: dict[Box, int] = Field(default_factory=dict)
    extra: int = 0

    @property
    def total(self) -> int:
        return sum(self.boxes.values()) + scoring.bonus(self.boxes) + self.extra

    @cached_property
    def column(self) -> Column:
        """As pages see it. A move changes one sheet at most, and every move shows them all."""
        upper, bonus = scoring.upper_sum(self.boxes), scoring.bonus(self.boxes)
        lower = sum(self.boxes.values()) - upper
        return Column(
            boxes=self.boxes,
            upper=upper,
            bonus=bonus,
            lower=lower,
            extra=self.extra,
            total=self.total,
        )

    def but(self, **changes: Any) -> Self:
        changed = super().but(**changes)
        vars(changed).pop("column", None)
        return changed

    def with_entry(self, entry: Option) -> "Sheet":
        return Sheet(boxes=self.boxes | {entry.box: entry.points}, extra=self.extra + entry.extra)


class BeforeEntry(Model):
    """What an entry changed, for as long as it may be taken back."""

    seat: int
    column: int
    sheet: Sheet
    throws_left: int
    dice: list[int]
    kept: list[bool]


class Progress(Model):
    """How far a match has come, in whichever way its seats take their turns."""

    variant: Variant
    any_column: bool
    blocks: list[list[Any]]
    """For each seat, a sheet for each game."""
    turns_done: int = 0
    stopped: bool = False
    last_round: int | None = None
    """Set if the match is to finish early. Bots still play for the whole block."""

    @property
    def rounds(self) -> int:
        return ROUNDS_A_GAME * len(self.blocks[0])

    @property
    def rounds_done(self) -> int:
        return self.turns_done // len(self.blocks)

    @property
    def round(self) -> int:
        """The round under way, from 1; the last one once it is over."""
        return min(self.rounds_done + 1, self.last_round or self.rounds)

    @property
    def game(self) -> int:
        return (self.round - 1) // ROUNDS_A_GAME

    @property
    def rounds_left(self) -> int:
        """With the one under way; none once it is over."""
        return 0 if self.stopped else (self.last_round or self.rounds) - self.rounds_done

    @property
    def columns(self) -> Sequence[int]:
        """The columns that may be written now."""
        return range(len(self.blocks[0])) if self.any_column else [self.game]


class Dice(Protocol):
    """One seat's dice. There are none before its first throw."""

    @property
    def dice(self) -> list[int]: ...
    @property
    def kept(self) -> list[bool]: ...
    @property
    def throws_left(self) -> int: ...


class OnTurn(Dice, Protocol):
    """What the rules of a single turn and the bots need to know, in either mode."""

    @property
    def variant(self) -> Variant: ...
    @property
    def seat(self) -> int | None: ...
    @property
    def blocks(self) -> Sequence[Sequence[Sheet]]: ...
    @property
    def block(self) -> Sequence[Sheet]: ...
    @property
    def columns(self) -> Sequence[int]: ...
    @property
    def rounds(self) -> int: ...
    @property
    def rounds_done(self) -> int: ...


class WuerfleState(Progress):
    """A match in which one seat is on turn."""

    blocks: list[list[Sheet]]
    throws_left: int = THROWS
    dice: list[int] = Field(default_factory=list)
    kept: list[bool] = Field(default_factory=NONE_KEPT.copy)
    before_entry: BeforeEntry | None = None

    @property
    def revocable(self) -> list[int]:
        """The seat that may take its entry back, if any."""
        return [self.before_entry.seat] if self.before_entry and self.rounds_left else []

    @property
    def seat(self) -> int | None:
        """The seat on turn. Each game starts one seat further on."""
        done, blocks = self.turns_done, self.blocks
        rounds_done = done // len(blocks)
        if self.stopped or rounds_done == (self.last_round or ROUNDS_A_GAME * len(blocks[0])):
            return None
        return (done + rounds_done // ROUNDS_A_GAME) % len(blocks)

    @property
    def block(self) -> Sequence[Sheet]:
        """The block of the seat on turn."""
        seat = self.seat
        assert seat is not None
        return self.blocks[seat]


def start(variant: Variant, games: int, any_column: bool, seats: int) -> WuerfleState:
    blocks = [[Sheet()] * games] * seats
    return WuerfleState(variant=variant, any_column=any_column, blocks=blocks)


@cache
def _as_option(column: int, box: Box, points: int, extra: int) -> Option:
    return Option(column=column, box=box, points=points, extra=extra)


@cache
def _in_an_empty_column(column: int, *dice: int) -> dict[Box, Option]:
    return {box: _as_option(column, box, points, 0) for box, points in scoring.points(dice).items()}


def _in_column(
    variant: Variant, column: int, written: Mapping[Box, int], dice: Sequence[int]
) -> list[Option]:
    faces = sorted(dice)
    if faces[0] == faces[-1]:
        return [_as_option(column, *entry) for entry in scoring.entries(variant, written, dice)]
    # Only with five alike does a box's worth depend on the others.
    return [it for box, it in _in_an_empty_column(column, *faces).items() if box not in written]


def options(match: OnTurn) -> list[Option]:
    """What the seat on turn may write now."""
    if not match.dice or match.seat is None:
        return []
    block = match.block
    return options_in(match.variant, {at: block[at].boxes for at in match.columns}, match.dice)


def options_in(
    variant: Variant, columns: Mapping[int, Mapping[Box, int]], dice: Sequence[int]
) -> list[Option]:
    """What these dice may be written as, in the columns that are open."""
    if not dice:
        return []
    found = [it for at, boxes in columns.items() for it in _in_column(variant, at, boxes, dice)]
    if variant == "basic":
        return [option for option in found if option.points] or found
    return found


def option_for(match: OnTurn, move: Write) -> Option | None:
    return next((o for o in options(match) if o.box == move.box and o.column == move.column), None)


def check(match: OnTurn, move: Throw | Keep | Write) -> Refusal | None:
    if move.kind != "throw" and not match.dice:
        return THROW_FIRST
    if move.kind != "write":
        if not match.throws_left:
            return NO_THROWS_LEFT
        return ALL_KEPT if move.kind == "throw" and all(match.kept) else None
    if move.column not in match.columns:
        return COLUMN_CLOSED
    if move.box in match.block[move.column].boxes:
        return BOX_WRITTEN
    if option_for(match, move) is None:
        return MUST_FIT if match.variant == "basic" else JOKER_ORDER
    return None


def loose(match: Dice) -> list[int]:
    """The dice that the next throw takes."""
    return [die for die, kept in enumerate(match.kept) if not kept]


def landed(match: Dice, faces: Sequence[int]) -> list[int]:
    """All five, once the loose dice have landed on `faces`, in order."""
    dice = list(match.dice) or [0] * DICE
    for die, face in zip(loose(match), faces, strict=True):
        dice[die] = face
    return dice


def throw_notes(before: Dice, seat: int, dice: list[int]) -> list[Logged]:
    thrown = Logged(seat=seat, move=_A_THROW, dice=dice)
    if not before.dice:
        return [thrown]
    # Dice may be kept and freed without end, so only the keep that stands is noted.
    return [Logged(seat=seat, move=Keep(kept=before.kept), dice=before.dice), thrown]


def throw(match: WuerfleState, seat: int, faces: Sequence[int]) -> Outcome[WuerfleState]:
    dice = landed(match, faces)
    notes = throw_notes(match, seat, dice)
    after = match.but(dice=dice, throws_left=match.throws_left - 1, before_entry=None)
    return Outcome(after, (), "continued", SHOWING_A_THROW, notes)


def keep(match: WuerfleState, seat: int, move: Keep) -> Outcome[WuerfleState]:
    after = match.but(kept=move.kept)
    return Outcome(after, [Kept(seat=seat, kept=move.kept)], "adjusted", SHOWING_A_KEEP)


def written(seat: int, before: Sheet, entry: Option, dice: list[int]) -> Written:
    earned = scoring.bonus(before.boxes | {entry.box: entry.points}) - scoring.bonus(before.boxes)
    return Written(seat=seat, bonus=earned, dice=dice, **vars(entry))


def _with_sheet(match: WuerfleState, seat: int, column: int, sheet: Sheet) -> list[list[Sheet]]:
    blocks = [list(block) for block in match.blocks]
    blocks[seat][column] = sheet
    return blocks


def write(match: WuerfleState, seat: int, move: Write) -> Outcome[WuerfleState]:
    option = option_for(match, move)
    assert option is not None
    before = match.blocks[seat][move.column]
    after = WuerfleState(
        variant=match.variant,
        any_column=match.any_column,
        blocks=_with_sheet(match, seat, move.column, before.with_entry(option)),
        turns_done=match.turns_done + 1,
        last_round=match.last_round,
        before_entry=BeforeEntry(
            seat=seat,
            column=move.column,
            sheet=before,
            throws_left=match.throws_left,
            dice=match.dice,
            kept=match.kept,
        ),
    )
    event = written(seat, before, option, match.dice)
    note = Logged(seat=seat, move=move, dice=match.dice)
    return Outcome(after, [event], seconds_to_show=SHOWING_AN_ENTRY, notes=[note])


def take_back(match: WuerfleState) -> Outcome[WuerfleState]:
    then = match.before_entry
    assert then is not None
    before = match.but(
        blocks=_with_sheet(match, then.seat, then.column, then.sheet),
        turns_done=match.turns_done - 1,
        throws_left=then.throws_left,
        dice=then.dice,
        kept=then.kept,
        before_entry=None,
    )
    event, note = EntryTakenBack(seat=then.seat), StruckOut(struck_out=then.seat)
    return Outcome(before, [event], seconds_to_show=SHOWING_AN_ENTRY, notes=[note])


def totals(blocks: Sequence[Sequence[Sheet]]) -> list[int]:
    return [sum(sheet.total for sheet in block) for block in blocks]
