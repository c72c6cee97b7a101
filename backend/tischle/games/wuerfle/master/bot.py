"""The master looks over every keep and outcome of the turn, with the tables' values at the end.

All worths are whole numbers below 2⁵³, so that any language comes to the same decisions.
"""

from collections.abc import Sequence

from tischle.games.wuerfle import rules
from tischle.games.wuerfle.master import last_round, turn
from tischle.games.wuerfle.master.outlook import Outlook
from tischle.games.wuerfle.master.states import Whole
from tischle.games.wuerfle.rules import OnTurn
from tischle.games.wuerfle.wire import Option


def keep(match: OnTurn) -> Sequence[int]:
    """The faces that promise most; all five to stop and write."""
    promised = promises(match)
    # Among equals: more dice, then higher faces.
    return max(promised, key=lambda kept: (promised[kept], len(kept), kept))


def write(match: OnTurn) -> Option:
    """The greatest gain. Among equals: the first column, then the topmost box."""
    return max(rules.options(match), key=Outlook(match).of_option)


def promises(match: OnTurn) -> dict[turn.Faces, int]:
    """What each keep of the dice on the table is worth."""
    return turn.worths_of_keeps(match.dice, endings(match), match.throws_left)


def endings(match: OnTurn) -> Whole:
    """What it is worth to end this turn on each roll."""
    return last_round.of_rolls(match) if last_round.applies(match) else Outlook(match).of_rolls()
