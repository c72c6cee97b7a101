"""Each seat's luck and mistakes in a match, as the page's review reckons them. Pure."""

from collections.abc import Iterator, Sequence

from tischle.games.base import Insight
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.master import turn
from tischle.games.wuerfle.master.outlook import Outlook
from tischle.games.wuerfle.master.tables import STEPS_A_POINT
from tischle.games.wuerfle.rules import DICE, THROWS, Progress, Sheet, WuerfleState
from tischle.games.wuerfle.wire import Keep, Logged, Option, Write, WuerfleReview

# The tables' rounding can part two equal moves by 1/32 point.
AS_GOOD = 0.05 * STEPS_A_POINT


def _turns(review: WuerfleReview, seat: int) -> Iterator[tuple[list[Logged], bool]]:
    """The seat's finished turns, each with whether its player made all of it."""
    own_from = max((it.at for it in review.takeovers if it.seat == seat), default=0)
    moves: list[Logged] = []
    own = True
    for at, logged in enumerate(review.log):
        if logged.seat == seat:
            moves.append(logged)
            own = own and at >= own_from and not logged.stood_in
            if isinstance(logged.move, Write):
                yield moves, own
                moves, own = [], True


def _thrown(moves: Sequence[Logged]) -> Iterator[int]:
    kept = rules.NONE_KEPT
    for logged in moves[:-1]:
        if isinstance(logged.move, Keep):
            kept = logged.move.kept
        else:
            yield from (face for face, stays in zip(logged.dice, kept, strict=True) if not stays)


def _judged(match: WuerfleState, moves: Sequence[Logged], entry: Option) -> tuple[float, float]:
    """The luck and the mistakes of one turn, in points."""
    outlook = Outlook(match)
    rolls, gained = outlook.of_rolls(), outlook.of_option(entry)
    decisions = [logged for logged in moves if isinstance(logged.move, Keep | Write)]
    lost = 0.0
    for throws, decision in enumerate(decisions, 1):
        left, dice = THROWS - throws, decision.dice
        scale = turn.OUTCOMES**left
        worths = turn.worths_of_keeps(dice, rolls, left) if left else {}
        best = max(worths.values(), default=int(rolls[turn.ROW[tuple(sorted(dice))]])) / scale
        made: float = gained
        if isinstance(move := decision.move, Keep):
            made = worths[tuple(sorted(dice[die] for die in range(DICE) if move.kept[die]))] / scale
        lost += best - made if best - made > AS_GOOD else 0
    expected = int(turn.whole_turn(rolls)) / turn.OUTCOMES**THROWS
    return (gained + lost - expected) / STEPS_A_POINT, lost / STEPS_A_POINT


def insight(end: Progress, review: WuerfleReview, seat: int) -> Insight:
    block = [Sheet()] * len(end.blocks[seat])
    course, faces, turns, luck, mistakes = [], [0] * len(turn.FACES), 0, 0.0, 0.0
    for done, (moves, own) in enumerate(_turns(review, seat)):
        write = moves[-1].move
        assert isinstance(write, Write)
        match = WuerfleState(
            variant=end.variant,
            any_column=end.any_column,
            blocks=[block],
            turns_done=done,
            dice=moves[-1].dice,
        )
        if (entry := rules.option_for(match, write)) is None:
            raise ValueError("The log has a gap.")
        if own:
            lucky, lost = _judged(match, moves, entry)
            turns, luck = turns + 1, luck + lucky
            # In the last round it can be right to give up points for the chance to win.
            mistakes += lost if done + 1 < end.round else 0
            for face in _thrown(moves):
                faces[face - 1] += 1
        block = [s.with_entry(entry) if at == entry.column else s for at, s in enumerate(block)]
        course.append(sum(sheet.total for sheet in block))
    return Insight(course=course, turns=turns, luck=luck, mistakes=mistakes, faces=faces)
