"""Every game that a table can play. A new game is added here."""

from tischle.games.base import Game
from tischle.games.stichle.game import STICHLE
from tischle.games.wuerfle.game import WUERFLE

GAMES: dict[str, Game] = {game.name: game for game in (WUERFLE, STICHLE)}
