"""What each way to end a turn is worth to someone who plays for the mean, in whole steps."""

from collections.abc import Mapping

import numpy as np

from tischle.games.wuerfle.master.states import (
    EARNED,
    LEADS_TO,
    NUMBER,
    UPPER_SUMS,
    Whole,
    legal_choices,
    state_of,
)
from tischle.games.wuerfle.master.tables import STEPS_A_POINT, table
from tischle.games.wuerfle.rules import OnTurn
from tischle.games.wuerfle.scoring import Entry
from tischle.games.wuerfle.wire import Box, Option, Variant


def value(variant: Variant, written: Mapping[Box, int]) -> int:
    """The steps still to come in a column, before a turn's first throw."""
    return int(table(variant)[state_of(written)])


class Outlook:
    """The gains open to the seat on turn. A gain is what a box earns, extra and bonus included,
    plus the change in its column's value. So the best gain makes the best sum of the columns."""

    def __init__(self, match: OnTurn) -> None:
        self._variant = match.variant
        self._states = {column: state_of(match.block[column].boxes) for column in match.columns}

    def of_option(self, option: Option) -> int:
        entry = Entry(option.box, option.points, option.extra)
        return int(self._gains(self._states[option.column], NUMBER[entry]))

    def of_rolls(self) -> Whole:
        """For each roll, the gain of its best legal box."""
        states = set(self._states.values())
        columns = legal_choices(self._variant, [state // UPPER_SUMS for state in states])
        gains = [self._gains(s).take(choices) for s, choices in zip(states, columns, strict=True)]
        best: Whole = np.concatenate(gains).max(axis=0)
        return best

    def _gains(self, state: int, entries: int | slice = slice(None)) -> Whole:
        values, upper = table(self._variant), state % UPPER_SUMS
        later = values.take(state - upper + LEADS_TO[entries, upper], mode="clip")
        gains: Whole = STEPS_A_POINT * EARNED[entries, upper] + later - int(values[state])
        return gains
