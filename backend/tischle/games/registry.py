"""Every game that a table can play. A new game needs one line here."""

from typing import Any, TypeAlias

from tischle.games.base import Game
from tischle.games.stichle.game import Stichle
from tischle.games.wuerfle.game import Wuerfle

AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any]

GAMES: dict[str, AnyGame] = {
    "wuerfle": Wuerfle(),
    "stichle": Stichle(),
}
