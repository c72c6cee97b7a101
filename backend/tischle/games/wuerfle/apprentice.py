"""The apprentice keeps the commonest face that it still needs, and writes the most points."""

from collections.abc import Sequence

from tischle.games.wuerfle import rules, scoring
from tischle.games.wuerfle.wire import Option


def keep(match: rules.OnTurn) -> Sequence[int]:
    """The faces to keep; all five to stop and write."""
    options = rules.options(match)
    if any(option.points and option.box in scoring.FIXED for option in options):
        return match.dice
    columns = [match.block[column].boxes for column in match.columns]

    def liking(face: int) -> tuple[bool, int, int]:
        needed = any(scoring.UPPER[face - 1] not in written for written in columns)
        return needed, match.dice.count(face), face

    face = max(match.dice, key=liking)
    return [face] * match.dice.count(face)


def write(match: rules.OnTurn) -> Option:
    """The most points; among equals, the first column and then the topmost box."""
    return max(rules.options(match), key=lambda option: option.points + option.extra)
