"""Each seat's luck and mistakes in a match, with the same figures as the page's review. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tischle.games.base import Insight, MoveCount
from tischle.games.wuerfle import rules
from tischle.games.wuerfle.master import bot, last_round, turn
from tischle.games.wuerfle.master.outlook import Outlook
from tischle.games.wuerfle.master.tables import STEPS_A_POINT
from tischle.games.wuerfle.rules import DICE, THROWS, Progress, Sheet, WuerfleState
from tischle.games.wuerfle.wire import Keep, Logged, LoggedThrow, Option, Write, WuerfleReview

# The tables' rounding can part two equal moves by 1/32 point.
AS_GOOD = 0.05 * STEPS_A_POINT


@dataclass(frozen=True, slots=True)
class _Throw:
    """A throw, and what was made of it."""

    blocks: list[list[Sheet]]
    """Every seat's, as the thrower could see them."""
    dice: list[int]
    kept: list[bool]
    """The dice that stayed for the next throw; all five if they were written."""
    own: bool
    """The seat's player made that decision."""


@dataclass(frozen=True, slots=True)
class _Turn:
    match: WuerfleState
    """With this seat alone, just before its entry."""
    entry: Option
    throws: list[_Throw]
    total: int


def _own_from(review: WuerfleReview, seat: int) -> int:
    return max((it.at for it in review.takeovers if it.seat == seat), default=0)


def count_moves(block: Sequence[Sheet], review: WuerfleReview, seat: int) -> MoveCount | None:
    entries = sum(it.seat == seat and isinstance(it.move, Write) for it in review.log)
    if entries < sum(len(sheet.boxes) for sheet in block):
        return None
    moves = [it for it in review.log[_own_from(review, seat) :] if it.seat == seat]
    # A keep is noted with every further throw, whether or not a die was touched.
    stood_in = [it.stood_in for it in moves if not isinstance(it.move, Keep)]
    return MoveCount(own=stood_in.count(False), stand_in=stood_in.count(True))


def _turns(end: Progress, review: WuerfleReview, hidden: bool) -> list[list[_Turn]]:
    """Each seat's finished turns. With `hidden`, entries show only when their round closes."""
    seats = range(len(end.blocks))
    blocks = seen = [[Sheet()] * len(block) for block in end.blocks]
    own_from = [_own_from(review, seat) for seat in seats]
    turns: list[list[_Turn]] = [[] for _ in seats]
    under_way: list[list[tuple[Logged, bool, list[list[Sheet]]]]] = [[] for _ in seats]
    for at, logged in enumerate(review.log):
        seat = logged.seat
        under_way[seat].append((logged, at >= own_from[seat] and not logged.stood_in, seen))
        if not isinstance(logged.move, Write):
            continue
        match = WuerfleState(
            variant=end.variant,
            any_column=end.any_column,
            blocks=[blocks[seat]],
            turns_done=len(turns[seat]),
            dice=logged.dice,
        )
        if (entry := rules.option_for(match, logged.move)) is None:
            raise ValueError("The log has a gap.")
        block = [s.with_entry(entry) if n == entry.column else s for n, s in enumerate(match.block)]
        blocks = [block if other == seat else blocks[other] for other in seats]
        throws, under_way[seat] = list(_throws(under_way[seat])), []
        turns[seat].append(_Turn(match, entry, throws, sum(sheet.total for sheet in block)))
        if not hidden or len({len(its) for its in turns}) == 1:
            seen = blocks
    return turns


def _throws(moves: Sequence[tuple[Logged, bool, list[list[Sheet]]]]) -> Iterator[_Throw]:
    for (thrown, _, blocks), (decision, own, _) in pairwise(moves):
        if isinstance(thrown.move, LoggedThrow):
            kept = decision.move.kept if isinstance(decision.move, Keep) else [True] * DICE
            yield _Throw(blocks, thrown.dice, kept, own)


def _faces_kept(throw: _Throw) -> turn.Faces:
    return tuple(sorted(face for face, kept in zip(throw.dice, throw.kept, strict=True) if kept))


def _best_for_the_win(played: _Turn, throw: _Throw, left: int, seat: int) -> bool:
    """In the last round it can be right to give up points for the chance to win."""
    seats = len(throw.blocks)
    turns_done = played.match.turns_done * seats + (seat - played.match.game) % seats
    match = played.match.but(
        blocks=throw.blocks, turns_done=turns_done, dice=throw.dice, throws_left=left
    )
    if not left or not last_round.applies(match):
        return False
    promised = bot.promises(match)
    return promised[_faces_kept(throw)] == max(promised.values())


def _judged(played: _Turn, seat: int) -> tuple[float, float]:
    """The luck of one turn and its player's own mistakes, in points."""
    outlook = Outlook(played.match)
    rolls, gained = outlook.of_rolls(), outlook.of_option(played.entry)
    lost = mistakes = 0.0
    for number, throw in enumerate(played.throws, 1):
        left, dice = THROWS - number, throw.dice
        scale = turn.OUTCOMES**left
        worths = turn.worths_of_keeps(dice, rolls, left) if left else {}
        best = max(worths.values(), default=int(rolls[turn.ROW[tuple(sorted(dice))]])) / scale
        made = gained if number == len(played.throws) else worths[_faces_kept(throw)] / scale
        if best - made > AS_GOOD:
            lost += best - made
            if throw.own and not _best_for_the_win(played, throw, left, seat):
                mistakes += best - made
    expected = int(turn.whole_turn(rolls)) / turn.OUTCOMES**THROWS
    return (gained + lost - expected) / STEPS_A_POINT, mistakes / STEPS_A_POINT


def _thrown(played: _Turn) -> Iterator[int]:
    kept = rules.NONE_KEPT
    for throw in played.throws:
        yield from (face for face, stays in zip(throw.dice, kept, strict=True) if not stays)
        kept = throw.kept


def _insight(turns: Sequence[_Turn], seat: int) -> Insight:
    faces, own_turns, luck, match_luck, mistakes = [0] * len(turn.FACES), 0, 0.0, 0.0, 0.0
    for played in turns:
        lucky, lost = _judged(played, seat)
        match_luck += lucky
        if any(throw.own for throw in played.throws):
            own_turns, luck, mistakes = own_turns + 1, luck + lucky, mistakes + lost
            for face in _thrown(played):
                faces[face - 1] += 1
    return Insight(
        course=[played.total for played in turns],
        turns=own_turns,
        luck=luck,
        match_luck=match_luck,
        mistakes=mistakes,
        faces=faces,
    )


def insights(end: Progress, review: WuerfleReview, hidden: bool) -> list[Insight]:
    return [_insight(turns, seat) for seat, turns in enumerate(_turns(end, review, hidden))]
