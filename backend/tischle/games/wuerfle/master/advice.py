"""Every legal move in a position of one column, with what perfect play expects of it."""

from typing import Annotated, Literal

from pydantic import AfterValidator, ConfigDict, Field
from pydantic_core import PydanticCustomError

from tischle.games.wuerfle import rules
from tischle.games.wuerfle.master import turn
from tischle.games.wuerfle.master.outlook import Outlook, value
from tischle.games.wuerfle.master.states import ENTRIES
from tischle.games.wuerfle.master.tables import STEPS_A_POINT
from tischle.games.wuerfle.rules import DICE, THROWS, Sheet, WuerfleState
from tischle.games.wuerfle.scoring import BOXES
from tischle.games.wuerfle.wire import Box, Variant
from tischle.model import Input, Model

# Every box may hold 0, `chance` too: on paper people cross it out.
CAN_HOLD = {(entry.box, entry.points) for entry in ENTRIES} | {(box, 0) for box in BOXES}
EXPECTED = Field(description="The points still to come with perfect play, this move included.")


def _possible(column: dict[Box, int]) -> dict[Box, int]:
    for box, points in column.items():
        if (box, points) not in CAN_HOLD:
            raise PydanticCustomError("impossible_points", f"{box} cannot hold these points")
    if len(column) == len(BOXES):
        raise PydanticCustomError("column_full", "Every box is written, so there is no move")
    return column


class Position(Input):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {
                    "variant": "championship",
                    "column": {"sixes": 18},
                    "dice": [2, 3, 4, 4, 6],
                    "throws_left": 2,
                }
            ]
        }
    )

    variant: Variant
    column: Annotated[dict[Box, int], AfterValidator(_possible)] = Field(
        description="The points in each written box. At least one box must be open."
    )
    dice: list[Annotated[int, Field(ge=1, le=6)]] = Field(min_length=DICE, max_length=DICE)
    throws_left: int = Field(ge=0, lt=THROWS)


class WriteAdvice(Model):
    kind: Literal["write"] = "write"
    box: Box
    points: int
    extra: int
    expected: float = EXPECTED


class KeepAdvice(Model):
    kind: Literal["keep"] = "keep"
    faces: list[int] = Field(description="The 0 to 4 faces to keep, rising.")
    expected: float = EXPECTED


class Advice(Model):
    options: list[WriteAdvice | KeepAdvice] = Field(description="The best comes first.")


def advise(position: Position) -> Advice:
    """Every legal move in a position of one column, with what perfect play expects of it."""
    match = WuerfleState(
        variant=position.variant,
        any_column=False,
        blocks=[[Sheet(boxes=position.column)]],
        dice=position.dice,
        throws_left=position.throws_left,
    )
    outlook, before = Outlook(match), value(position.variant, position.column)

    def expected(gain: float) -> float:
        return (before + gain) / STEPS_A_POINT

    options: list[WriteAdvice | KeepAdvice] = [
        WriteAdvice(
            box=o.box, points=o.points, extra=o.extra, expected=expected(outlook.of_option(o))
        )
        for o in rules.options(match)
    ]
    if match.throws_left:
        worths = turn.worths_of_keeps(match.dice, outlook.of_rolls(), match.throws_left)
        outcomes = turn.OUTCOMES**match.throws_left
        options += [
            KeepAdvice(faces=list(kept), expected=expected(worths[kept] / outcomes))
            for kept in reversed(worths)
            if len(kept) < DICE
        ]
    # The sort is stable, so equals stay in the order in which the master prefers them.
    return Advice(options=sorted(options, key=lambda option: -option.expected))
