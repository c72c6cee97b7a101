"""Steering a match that is under way: pausing, shortening and hurrying it."""

from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.document import Change, Table
from tischle.table.model.events import ClockSet, LastRoundSet, Paused, PlayingFor, Resumed, TimeUp
from tischle.table.rules import time_limit
from tischle.table.rules.match import Timing

# For a player who was just about to move when the host asked for a stand-in.
LAST_CHANCE = 2.0


def pause(table: Table, timing: Timing | None = None) -> Change | Refusal:
    match = table.match
    assert match is not None
    if match.paused:
        return refusals.PAUSED
    if timing:
        match = match.but(time=time_limit.counted(match.time, timing.now, timing.attended_since))
    turns = [turn.but(late=False) for turn in match.turns]
    return Change(table.but(match=match.but(paused=True, turns=turns)), [Paused()])


def _clocks_restarted(table: Table, now: float) -> Table:
    assert table.match is not None
    turns = [turn if turn.since is None else turn.but(since=now) for turn in table.match.turns]
    turns = [
        it.but(revocable=it.revocable.but(since=now, late=False)) if it.revocable else it
        for it in turns
    ]
    return table.but(match=table.match.but(turns=turns))


def resume(table: Table, now: float) -> Change | Refusal:
    if not table.paused:
        return refusals.NOT_PAUSED
    match = _clocks_restarted(table, now).match
    assert match is not None
    time = time_limit.counted(match.time, now, attended_since=None)
    match = match.but(paused=False, shown_at=now, resumed_at=now, time=time)
    return Change(table.but(match=match), [Resumed()])


def clock_set(table: Table, now: float) -> Change:
    """After the `clock` setting has changed. Time before that counts against nobody."""
    return Change(_clocks_restarted(table, now), [ClockSet(clock=table.settings.clock)])


def finish_after_round(table: Table, on: bool, now: float = 0.0) -> Change:
    assert table.match is not None
    game, match = table.rules, table.match
    last = game.rounds(match.state)[0] if on else None
    match = match.but(state=game.finish_after(match.state, last), last_round=last)
    # Seats that play apart may have finished already, and now have a round to play again.
    woken = {seat for seat in game.awaited(match.state) if match.turns[seat].since is None}
    turns = [
        it.but(since=now, shown_at=now) if s in woken else it for s, it in enumerate(match.turns)
    ]
    match = match.but(turns=turns)
    if not on and match.time and match.time.up:
        # The host plays on although the time is up, so nobody is hurried any more.
        turns = [
            it.but(allowance=None, revocable=it.revocable and it.revocable.but(allowance=None))
            for it in match.turns
        ]
        match = match.but(time=None, turns=turns)
    return Change(table.but(match=match), [LastRoundSet(round=last)])


def time_up(table: Table) -> Change:
    match = finish_after_round(table, on=True).table.match
    assert match is not None
    assert match.time is not None
    last = TimeUp(round=table.rules.rounds(match.state)[0])
    return Change(table.but(match=match.but(time=match.time.but(up=True))), [last])


def play_for(table: Table, seat: int, timing: Timing) -> Change | Refusal:
    match = table.match
    assert match is not None
    if match.paused:
        return refusals.PAUSED
    if seat not in range(len(table.seats)):
        return refusals.NO_PLAYER
    if table.seats[seat].bot:
        return refusals.NOT_A_PERSON
    turns = list(match.turns)
    if turns[seat].since is None:
        return refusals.NOT_AWAITED
    if not turns[seat].late:
        ready = max(match.shown_to(seat), timing.now + LAST_CHANCE * timing.pace)
        turns[seat] = turns[seat].but(late=True, shown_at=ready)
    return Change(table.but(match=match.but(turns=turns)), [PlayingFor(seat=seat)])
