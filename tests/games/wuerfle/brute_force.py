"""Perfect play of a nearly full column, by plain recursion over the oracle's rules."""

from collections import Counter
from functools import cache
from itertools import combinations, product

from tests.games.wuerfle import oracle


@cache
def outcomes(kept):
    """[(dice, chance)] after throwing the dice that are not kept."""
    throws = list(product(range(1, 7), repeat=5 - len(kept)))
    counts = Counter(tuple(sorted(kept + throw)) for throw in throws)
    return [(dice, count / len(throws)) for dice, count in counts.items()]


@cache
def keeps(dice):
    return {kept for size in range(5) for kept in combinations(sorted(dice), size)}


def turn(ending):
    """Gives `keep(kept, throws_left)`, a worth, where stopping is worth `ending(dice)`."""
    ending = cache(ending)

    @cache
    def keep(kept, throws_left):
        return sum(chance * best(dice, throws_left - 1) for dice, chance in outcomes(kept))

    @cache
    def best(dice, throws_left):
        throws = [keep(kept, throws_left) for kept in keeps(dice)] if throws_left else []
        return max([ending(dice), *throws])

    return keep


def writes(variant, column, dice, later):
    """{(box, points, extra): expected}, where `later(variant, column)` is a column's value."""
    found = {}
    for (_, box), (points, extra) in oracle.legal(variant, {0: column}, dice).items():
        after = column | {box: points}
        bonus = oracle.bonus(after) - oracle.bonus(column)
        found[box, points, extra] = points + extra + bonus + later(variant, after)
    return found


def turn_in(variant, column, later):
    return turn(lambda dice: max(writes(variant, column, dice, later).values()))


def value(variant, column):
    # What a lower box holds has no bearing on the future, `wuerfle` apart.
    matters = [*oracle.UPPER, "wuerfle"]
    return _value(variant, frozenset((b, p * (b in matters)) for b, p in column.items()))


@cache
def _value(variant, written):
    return 0 if len(written) == 13 else turn_in(variant, dict(written), value)((), 3)
