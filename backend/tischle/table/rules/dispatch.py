"""What a command does to a table, and who may give it when. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, assert_never

from pydantic import ValidationError

from tischle.games.base import NOT_YOUR_TURN, Game, Settings
from tischle.refusal import Refusal
from tischle.table.model import commands, refusals
from tischle.table.model.document import Change, Lookup, Player, Table
from tischle.table.model.events import SeasonBegun
from tischle.table.model.presence import Attendance
from tischle.table.rules import (
    access,
    amends,
    chat,
    controls,
    door,
    handover,
    lineup,
    match,
    members,
    ownership,
    seating,
)

# A season is read whole.
MATCHES_A_SEASON = 5000
AT_ANY_TIME = {"tempo", "clock"}


@dataclass(frozen=True, slots=True)
class Deletion:
    """The table is to go, with all its data."""


def read_settings(game: Game, fields: dict[str, Any]) -> Settings | Refusal:
    try:
        settings: Settings = game.settings_type.model_validate(fields)
    except ValidationError as error:
        return refusals.invalid(error, "settings")
    return settings


def _barred(table: Table, player: Player, command: commands.Command) -> Refusal | None:
    match command.role_for(player.id):
        case "host" if player.id != table.host:
            return refusals.HOST_ONLY
        case "owner" if player.id != table.owner:
            return refusals.OWNER_ONLY
        case "owner_or_host" if player.id not in (table.owner, table.host):
            return refusals.OWNER_OR_HOST_ONLY
    if command.when and table.phase not in command.when.phases:
        return command.when.otherwise
    return None


def _only_the_owners(table: Table, by: Player, *people: str) -> Refusal | None:
    """A host runs today's match, and cannot touch anyone who has a past at the table."""
    if by.id == table.owner:
        return None
    if table.owner in people:
        return refusals.OWNER_PROTECTED
    has_played = any(p.played and not p.bot for p in table.players if p.id in people)
    return refusals.HAS_PLAYED if has_played else None


def step(
    table: Table,
    player: Player,
    command: commands.Command,
    here: Attendance,
    timing: match.Timing,
    rng: Random,
    token_hash: str | None = None,
    webhook_hosts: Sequence[str] = (),
) -> Change | match.Plan | Deletion | Lookup | Refusal:
    if refusal := _barred(table, player, command):
        return refusal
    match command:
        case commands.Move():
            return _move(table, player, command, rng)
        case commands.TakeBack():
            return match.take_back(table, table.seat_of(player.id), timing)
        case commands.SetLook():
            return Change(table.with_player(player.but(look=command.look)))
        case commands.Start() | commands.Rematch():
            if table.finished_matches - table.before_season >= MATCHES_A_SEASON:
                return refusals.SEASON_FULL
            if command.without_offline:
                here = lineup.only_online(table, here)
            ready = lineup.for_start(table, here, command.without_absent or command.without_offline)
            return ready if isinstance(ready, Refusal) else match.start(ready, timing, rng)
        case commands.Pause():
            return controls.pause(table, timing)
        case commands.Resume():
            return controls.resume(table, timing.now)
        case commands.FinishAfterRound():
            return controls.finish_after_round(table, command.on, timing.now)
        case commands.PlayFor():
            return controls.play_for(table, command.seat, timing)
        case commands.SwitchGame():
            return lineup.switch_game(table, command.game, here)
        case commands.NewSeason():
            season = table.season + 1
            begun = table.but(season=season, before_season=table.finished_matches)
            return Change(begun, [SeasonBegun(season=season)])
        case commands.DeleteTable():
            return Deletion()
        case commands.End():
            return match.end(table)
        case commands.ToLobby():
            return Change(lineup.lobby(table, here))
        case commands.Configure():
            return _configure(table, command.settings, here, timing.now)
        case commands.AddBot():
            return seating.add_bot(table, command.rank)
        case commands.SetRank():
            return seating.set_rank(table, command.player, command.rank)
        case commands.Remove():
            if refusal := _only_the_owners(table, player, command.player):
                return refusal
            return members.remove(table, command.player, here.online, left=False)
        case commands.Leave():
            return members.remove(table, player.id, here.online, left=True)
        case commands.Reorder():
            return seating.reorder(table, command.players)
        case commands.Sit():
            return lineup.sit(table, player, here, command.wait)
        case commands.SitOut():
            if command.player == table.owner != player.id and table.owner in here.online:
                return refusals.OWNER_PROTECTED
            return lineup.sit_out(table, command.player or player.id, here)
        case commands.AskSeat():
            return handover.ask_seat(table, player, command.player)
        case commands.AnswerSeat():
            return handover.answer_seat(table, command.player, command.accept, timing.now)
        case commands.GiveSeat():
            if refusal := _only_the_owners(table, player, command.player, command.to):
                return refusal
            if members.seat_in_use(table, command.player, player.id, here.online):
                return refusals.SEAT_IN_USE
            return handover.give_seat(table, command.player, command.to)
        case commands.Rename():
            return seating.rename(table, player, command.name, command.seal)
        case commands.LeaveForToday():
            return members.leave_for_today(table, player, here.online)
        case commands.SignOut():
            return members.sign_out(table, player, command.device, token_hash)
        case commands.SetDoor():
            return door.set_door(table, command.door, timing.now)
        case commands.Admit():
            return door.admit(
                table, player, command.player, command.accept, here.online, timing.now
            )
        case commands.RenewScreenLink():
            return access.renew_screen_link(table)
        case commands.RenewInvite():
            return access.renew_invite(table, rng)
        case commands.UseInvite():
            # Someone else has let them in meanwhile.
            return Change(table)
        case commands.Merge():
            return amends.merge(table, command.player, command.into, here, token_hash)
        case commands.Forget():
            return amends.forget(table, command.player or player.id, here.online)
        case commands.PassHost():
            return ownership.pass_host(table, command.player, here.online)
        case commands.PassOwner():
            return ownership.pass_owner(table, command.player, here.online)
        case commands.ClaimOwner():
            return ownership.claim(table, player.id, command.key)
        case commands.NameTable():
            return chat.name_table(table, command.name)
        case commands.SetLanguage():
            return Change(table.but(language=command.language))
        case commands.SetWebhook():
            return chat.set_webhook(table, command, webhook_hosts, timing.now, rng)
        case commands.TryWebhook():
            return chat.send_test(table, timing.now)
        case _:
            assert_never(command)


def settled(change: Change, here: Attendance, now: float) -> Change:
    """What follows any step but a move."""
    change = replace(change, table=door.without_old_knocks(change.table, now))
    return members.tidied(ownership.with_an_owner(change, here.online), here, now)


def _configure(
    table: Table, fields: dict[str, Any], here: Attendance, now: float
) -> Change | Refusal:
    if table.phase != "lobby" and not (fields and fields.keys() <= AT_ANY_TIME):
        return refusals.LOBBY_ONLY
    new = read_settings(table.described, table.settings.model_dump() | fields)
    if isinstance(new, Refusal):
        return new
    clock_changes, table = new.clock != table.settings.clock, table.but(settings=new)
    if table.phase == "playing" and clock_changes:
        return controls.clock_set(table, now)
    return Change(lineup.fitted(table, here) if table.phase == "lobby" else table)


def _move(
    table: Table, player: Player, command: commands.Move, rng: Random
) -> match.Plan | Refusal:
    if (seat := table.seat_of(player.id)) is None:
        return refusals.NOT_SEATED
    try:
        move = table.described.moves.validate_python(command.move)
    except ValidationError as error:
        return refusals.invalid(error, "move")
    if table.paused:
        return refusals.PAUSED
    token = match.turn_token(table, seat)
    if command.turn != token:
        return refusals.STALE_TURN
    if token is None:
        return NOT_YOUR_TURN if table.phase == "playing" else refusals.NOT_PLAYING
    return match.plan(table, seat, move, "player", rng)
