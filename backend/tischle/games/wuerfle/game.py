"""The description of Würfle."""

from pydantic import TypeAdapter

from tischle.games.base import Calculator, Fields, Game, Upgrade
from tischle.games.wuerfle import wire
from tischle.games.wuerfle.bots import DiceBots
from tischle.games.wuerfle.daily import DailyDice
from tischle.games.wuerfle.in_order import InOrder
from tischle.games.wuerfle.master.advice import Advice, Position, advise
from tischle.games.wuerfle.review import DiceReviews, Note
from tischle.games.wuerfle.together import packing
from tischle.games.wuerfle.together.rules import Together


def _remedies(settings: wire.WuerfleSettings) -> list[Fields]:
    together = {"turns": "together"} if settings.turns == "in_order" else {}
    one_game = {"games": 1, "any_column": False} if settings.games > 1 else {}
    if together and one_game:
        return [one_game, together, together | one_game]
    return [remedy for remedy in (together, one_game) if remedy]


WUERFLE = Game(
    name="wuerfle",
    title="Würfle",
    settings_type=wire.WuerfleSettings,
    moves=TypeAdapter(wire.WuerfleMove),
    view_type=wire.WuerfleView | wire.TogetherView,
    event_types=(wire.Kept, wire.Written, wire.EntryTakenBack, wire.RoundClosed),
    note_type=Note,
    modes={"in_order": InOrder(), "together": Together()},
    mode_of=lambda settings: settings.turns,
    remedies=_remedies,
    length_settings=("games",),
    daily=DailyDice(),
    bots=DiceBots(),
    reviews=DiceReviews(),
    calculators=(Calculator("advice", Position, Advice, advise),),
    unit="game",
    upgrades=(Upgrade(state=packing.upgrade),),
)
