"""A latecomer takes over a bot's seat during a match. Pure."""

from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.events import SeatAsked, SeatDeclined, SeatTaken
from tischle.table.model.people import Seat, Watcher
from tischle.table.model.table import Change, Table
from tischle.table.rules import matches, play, seating


def ask_seat(table: Table, member_id: str, bot_id: str | None) -> Change | Refusal:
    if not isinstance(watcher := table.place_of(member_id), Watcher):
        return refusals.SEATED
    asking = table.with_place(watcher.but(asks_for=bot_id))
    if bot_id is None:
        return Change(asking)
    if (seat := table.seat_of(bot_id)) is None or table.seats[seat].is_person:
        return refusals.NO_BOT_SEAT
    return Change(asking, [SeatAsked(player=member_id, seat=seat)])


def answer_seat(table: Table, member_id: str, accept: bool, now: float) -> Change | Refusal:
    assert table.match is not None
    asker = table.place_of(member_id)
    seat = table.seat_of(asker.asks_for) if isinstance(asker, Watcher) else None
    # The person whose seat it was may have come back to it.
    if asker is None or seat is None or table.seats[seat].is_person:
        return refusals.NOT_ASKED
    if not accept:
        watchers = seating.without_requests(table.watchers, by=member_id)
        return Change(table.but(watchers=watchers), [SeatDeclined(player=member_id)])

    bot = table.seats[seat]
    taken = SeatTaken(player=member_id, seat=seat, bot_name=table.player_at(bot).name)
    step = play.hand_over(table.match, seat, Seat(id=member_id, in_a_row=asker.in_a_row), now)
    watchers = [watcher for watcher in table.watchers if watcher is not asker]
    rivals = sorted(watcher.id for watcher in watchers if watcher.asks_for == bot.id)
    for rival in rivals:
        watchers = seating.without_requests(watchers, by=rival)
    table = matches.after(table.but(watchers=watchers), step).table
    return Change(table, [taken, *(SeatDeclined(player=rival) for rival in rivals)], step)
