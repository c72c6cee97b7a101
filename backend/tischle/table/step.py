"""What a command does to a table, and who may give it when. Pure."""

from random import Random
from typing import Any, assert_never

from pydantic import ValidationError

from tischle.games.base import NOT_YOUR_TURN, Settings
from tischle.games.registry import AnyGame
from tischle.refusal import Refusal
from tischle.table import commands, play, refusals, seating
from tischle.table.document import Change, Player, Table
from tischle.table.wire import Phase

_FOR_EVERYONE = {"move", "sit", "rename", "leave"}
_NEEDS_PHASE: dict[str, Phase] = {
    "start": "lobby",
    "configure": "lobby",
    "add_bot": "lobby",
    "set_rank": "lobby",
    "reorder": "lobby",
    "sit": "lobby",
    "end": "playing",
    "rematch": "finished",
    "to_lobby": "finished",
}
_WRONG_PHASE: dict[Phase, Refusal] = {
    "lobby": refusals.LOBBY_ONLY,
    "playing": refusals.NOT_PLAYING,
    "finished": refusals.NOT_FINISHED,
}


def read_settings(game: AnyGame, fields: dict[str, Any]) -> Settings | Refusal:
    try:
        settings: Settings = game.settings_type.model_validate(fields)
    except ValidationError as error:
        return refusals.invalid(error, "settings")
    return settings


def step(
    table: Table,
    player: Player,
    command: commands.Command,
    online: frozenset[str],
    moment: play.Moment,
    rng: Random,
) -> Change | play.Plan | Refusal:
    if command.type not in _FOR_EVERYONE and player.id != table.host:
        return refusals.HOST_ONLY
    if (phase := _NEEDS_PHASE.get(command.type)) and phase != table.phase:
        return _WRONG_PHASE[phase]
    match command:
        case commands.Move():
            return _move(table, player, command, rng)
        case commands.Start() | commands.Rematch():
            return play.start(table, moment, rng)
        case commands.End():
            return play.end(table)
        case commands.ToLobby():
            return Change(seating.in_lobby(table))
        case commands.Configure():
            new = read_settings(table.rules, table.settings.model_dump() | command.settings)
            return new if isinstance(new, Refusal) else Change(table.but(settings=new))
        case commands.AddBot():
            return seating.add_bot(table, command.rank)
        case commands.SetRank():
            return seating.set_rank(table, command.player, command.rank)
        case commands.Remove():
            return seating.remove(table, command.player, online)
        case commands.Leave():
            return seating.remove(table, player.id, online)
        case commands.Reorder():
            return seating.reorder(table, command.players)
        case commands.Sit():
            return seating.sit(table, player)
        case commands.Rename():
            return seating.rename(table, player, command.name, command.seal)
        case _:
            assert_never(command)


def _move(table: Table, player: Player, command: commands.Move, rng: Random) -> play.Plan | Refusal:
    if (seat := table.seat_of(player.id)) is None:
        return refusals.NOT_SEATED
    try:
        move = table.rules.moves.validate_python(command.move)
    except ValidationError as error:
        return refusals.invalid(error, "move")
    token = play.turn_token(table, seat)
    if command.turn != token:
        return refusals.STALE_TURN
    if token is None:
        return NOT_YOUR_TURN if table.phase == "playing" else refusals.NOT_PLAYING
    return play.plan(table, seat, move, "player", rng)
