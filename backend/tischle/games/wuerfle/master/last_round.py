"""What each roll is worth in a match's last round, where only the win counts.

Every seat has one box left. A rival who has written it has a total to beat. A rival still to play
is taken to do all it can to beat this seat's total. A tie counts as half a win against that rival.
The chances against each rival are multiplied, which with two seats is the exact solution.
"""

import numpy as np

from tischle.games.wuerfle import rules
from tischle.games.wuerfle.master import turn
from tischle.games.wuerfle.master.states import EARNED, UPPER_SUMS, Whole, choices, state_of
from tischle.games.wuerfle.rules import ROUNDS_A_GAME, THROWS, OnTurn

# A sure win, in points. Times 7776² it stays below 2⁵³, where the page's numbers are still exact.
SURE = 2**26
_COMMON = 2**16  # Divides both SURE and 2 × 7776³.


def applies(match: OnTurn) -> bool:
    return len(match.blocks) > 1 and match.rounds_done == match.rounds - 1


def of_rolls(match: OnTurn) -> Whole:
    """For each roll, the chance to win out of `SURE`, plus its points to settle equal chances."""
    assert match.seat is not None
    totals = rules.totals(match.blocks)
    earned = _earned(match, match.seat)
    scores, score_of_roll = np.unique(earned, return_inverse=True)
    chance = np.full(len(scores), SURE)
    for rival, total in enumerate(totals):
        if rival != match.seat:
            leads = totals[match.seat] + scores - total
            chance = chance * _chance_to_hold(leads, _earned(match, rival)) // SURE
    worths: Whole = chance[score_of_roll] + earned
    return worths


def _earned(match: OnTurn, seat: int) -> Whole:
    """What each roll earns in a seat's last box; nothing if that is written."""
    for sheet in match.blocks[seat]:
        if len(sheet.boxes) < ROUNDS_A_GAME:
            filling, upper = divmod(state_of(sheet.boxes), UPPER_SUMS)
            earned: Whole = EARNED[choices(match.variant, filling)[0], upper]
            return earned
    return np.zeros(len(turn.ROLLS), np.int64)


def _chance_to_hold(leads: Whole, rival_earns: Whole) -> Whole:
    """For each lead, the chance out of `SURE` that it survives the rival's best try."""
    halves_lost = 1 + np.sign(rival_earns[:, None] - leads)
    all_halves = 2 * turn.OUTCOMES**THROWS
    held = all_halves - turn.whole_turn(halves_lost)
    chance: Whole = held * (SURE // _COMMON) // (all_halves // _COMMON)
    return chance
