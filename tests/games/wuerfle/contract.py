"""Würfle, for the contract suite."""

from tests.games.wuerfle.positions import GAME

__all__ = ["GAME", "MODES"]

MODES = [{}, {"variant": "joker", "games": 2, "any_column": True}]
