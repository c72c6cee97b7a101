"""A seat changes hands: from a bot to a latecomer, to another device, or to a new token. Pure."""

from tischle.games.base import Noted
from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.document import Change, Device, Offer, Player, Table
from tischle.table.model.events import (
    Admitted,
    SeatAsked,
    SeatDeclined,
    SeatGiven,
    SeatTaken,
    Transferred,
)
from tischle.table.rules import members

TRANSFER_WITHIN = 300


def ask_seat(table: Table, player: Player, bot_id: str | None) -> Change | Refusal:
    if table.seat_of(player.id) is not None:
        return refusals.SEATED
    asking = table.with_player(player.but(asks_for=bot_id))
    if bot_id is None:
        return Change(asking)
    if (seat := table.seat_of(bot_id)) is None or not table.seats[seat].bot:
        return refusals.NO_BOT_SEAT
    return Change(asking, [SeatAsked(player=player.id, seat=seat)])


def answer_seat(table: Table, player_id: str, accept: bool, now: float) -> Change | Refusal:
    assert table.match is not None
    asker = table.player(player_id)
    if asker is None or (seat := table.seat_of(asker.asks_for)) is None:
        return refusals.NOT_ASKED
    asker = asker.but(asks_for=None)
    if not accept:
        return Change(table.with_player(asker), [SeatDeclined(player=asker.id)])

    bot, match = table.seats[seat], table.match
    turns = list(match.turns)
    if turns[seat].since is not None:
        since = max(now, match.shown_to(seat))
        turns[seat] = turns[seat].but(since=since, began=since, late=False)
    turns[seat] = turns[seat].but(own_moves=0, stand_in_moves=0, revocable=None)
    handed = table.rules.hand_over(match.state, seat)
    match = match.but(
        state=handed.state,
        turns=turns,
        latecomers=sorted({*match.latecomers, seat}) if turns[seat].moves else match.latecomers,
    )
    rivals = {watcher.id for watcher in table.watchers if watcher.asks_for == bot.id} - {asker.id}
    table = table.but(
        match=match,
        seats=[asker.but(changes_place=False) if p.id == bot.id else p for p in table.seats],
        watchers=[
            watcher.but(asks_for=None) if watcher.id in rivals else watcher
            for watcher in table.watchers
            if watcher.id != asker.id
        ],
    )
    taken = SeatTaken(player=asker.id, seat=seat, bot_name=bot.name)
    declined = [SeatDeclined(player=rival) for rival in sorted(rivals)]
    return Change(table, [taken, *declined], [Noted(note) for note in handed.notes])


def give_seat(table: Table, player_id: str, to: str) -> Change | Refusal:
    player, holder = table.player(player_id), table.player(to)
    if player is None or holder is None:
        return refusals.NO_PLAYER
    if player.bot or holder.bot:
        return refusals.NOT_A_PERSON
    holder_sits = table.seat_of(to) is not None
    if player_id == to or (holder_sits and table.phase != "lobby"):
        return refusals.NOT_A_WATCHER
    table = members.with_dead(table, player.tokens, "given_away")
    player = player.on(holder.signed_in).but(
        gone_home=False,
        last_command=holder.last_command,
        recent_commands=holder.recent_commands,
        joined_with=holder.joined_with,
    )
    if holder_sits and table.seat_of(player_id) is None:
        # They were sitting out, and keep the seat that joining again has just brought them.
        seats = [player.but(changes_place=False) if p.id == to else p for p in table.seats]
        table = table.but(seats=seats, watchers=[p for p in table.watchers if p.id != player_id])
    else:
        table = table.with_player(player)
    table = table.but(
        seats=[p for p in table.seats if p.id != to],
        watchers=[p for p in table.watchers if p.id != to],
        host=player_id if table.host == to else table.host,
        owner=player_id if table.owner == to else table.owner,
    )
    given = SeatGiven(player=player_id, name=player.name, joined_as=holder.name)
    # If that was a wrong pick, they can be let in again as who they were.
    return Change(table, [given], shelved=[holder.on([])])


def offer_transfer(
    table: Table, token_hash: str, code_hash: str, now: float, adds: bool = False
) -> Change | Refusal:
    if (player := table.holder_of(token_hash)) is None:
        return refusals.NOT_JOINED
    offer = Offer(code_hash=code_hash, until=now + TRANSFER_WITHIN, adds=adds, asked_by=token_hash)
    return Change(table.with_player(player.but(offer=offer)))


def transfer(
    table: Table, code_hash: str, token_hash: str, now: float, label: str = ""
) -> Change | Refusal:
    device = Device(token_hash=token_hash, label=label, since=now)
    for player in table.players:
        offer = player.offer
        # A code that was made while the clock ran ahead does not last the longer for it.
        if (
            not offer
            or offer.code_hash != code_hash
            or not 0 < offer.until - now < 2 * TRANSFER_WITHIN
        ):
            continue
        if offer.adds:
            table, player = members.with_devices(table, player, [device], offer.asked_by)
            table = table.with_player(player)
            return Change(members.revised(table), [Admitted(player=player.id, new=False)])
        old = offer.asked_by or player.token_hash
        devices = [*(it for it in player.signed_in if it.token_hash != old), device]
        table = members.with_dead(table.with_player(player.on(devices)), [old or ""], "transferred")
        return Change(members.revised(table), [Transferred(player=player.id)])
    return refusals.NO_TRANSFER
