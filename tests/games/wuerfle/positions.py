"""Würfle positions for tests, and a way to move in them."""

from tests.games.wuerfle import oracle
from tischle.games.wuerfle.game import WUERFLE as GAME
from tischle.games.wuerfle.rules import Sheet, WuerfleState
from tischle.games.wuerfle.wire import WuerfleSettings

RULES = GAME.modes["in_order"]
VARIANTS = ["championship", "basic", "joker"]


def start(seats=1, **settings):
    return RULES.start(WuerfleSettings(**settings), seats, ()).state


def review_of(match, notes):
    return GAME.reviews.review(RULES, match, notes)


def position(dice, *columns, variant="championship", throws_left=0):
    """One player with these dice. Several columns are all open."""
    block = [Sheet(boxes=boxes) for boxes in columns or [{}]]
    return WuerfleState(
        variant=variant,
        any_column=len(block) > 1,
        blocks=[block],
        turns_done=sum(len(sheet.boxes) for sheet in block),
        throws_left=throws_left,
        dice=dice,
    )


def only_open(*boxes):
    return {box: 0 for box in oracle.BOXES if box not in boxes}


def offered(match):
    return {(o.column, o.box): (o.points, o.extra) for o in RULES.view(match).options}


def play(match, move, rng):
    assert RULES.check(match, match.seat, move) is None
    return RULES.apply(match, match.seat, move, RULES.draw(match, match.seat, move, rng)).state


def lucky_dice(rng):
    """Five alike a third of the time, as most of the rules' corners need them."""
    return [rng.randint(1, 6)] * 5 if rng.random() < 1 / 3 else rng.choices(range(1, 7), k=5)


def random_column(rng):
    """A column with at least one open box."""
    written = rng.sample(oracle.BOXES, rng.randint(0, 12))
    return {box: rng.choice([0, oracle.HIGHEST[box]]) for box in written}
