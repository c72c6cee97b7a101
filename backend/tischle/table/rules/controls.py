"""Steering a match that is under way: pausing, shortening and hurrying it. Pure."""

from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.events import ClockSet, LastRoundSet, Paused, PlayingFor, Resumed, TimeUp
from tischle.table.model.match import Match, Step, Turn
from tischle.table.rules import time_limit
from tischle.table.rules.play import Timing

# For a player who was just about to move when the host asked for a stand-in.
LAST_CHANCE = 2.0


def pause(match: Match, timing: Timing) -> Step | Refusal:
    if match.paused:
        return refusals.PAUSED
    time = time_limit.counted(match.time, timing.now, timing.attended_since)
    turns = [turn.but(late=False) for turn in match.turns]
    return Step(match.but(paused=True, turns=turns, time=time), [Paused()])


def _restarted(turn: Turn, now: float) -> Turn:
    return turn.but(
        since=None if turn.since is None else now,
        revocable=turn.revocable and turn.revocable.but(since=now, late=False),
    )


def resume(match: Match, now: float) -> Step | Refusal:
    if not match.paused:
        return refusals.NOT_PAUSED
    turns = [_restarted(turn, now) for turn in match.turns]
    time = time_limit.counted(match.time, now, attended_since=None)
    match = match.but(paused=False, turns=turns, shown_at=now, resumed_at=now, time=time)
    return Step(match, [Resumed()])


def clock_set(match: Match, now: float) -> Step:
    """After the `clock` setting has changed. Time before that counts against nobody."""
    turns = [_restarted(turn, now) for turn in match.turns]
    return Step(match.but(turns=turns), [ClockSet(clock=match.settings.clock)])


def finish_after_round(match: Match, on: bool, now: float) -> Step:
    rules = match.rules
    last = rules.rounds(match.state)[0] if on else None
    match = match.but(state=rules.finish_after(match.state, last), last_round=last)
    # A group that had finished already may now have a round to play again.
    woken = {seat for seat in rules.awaited(match.state) if match.turns[seat].since is None}
    turns = [
        it.but(since=now, shown_at=now) if s in woken else it for s, it in enumerate(match.turns)
    ]
    if not on and match.time and match.time.up:
        # The host plays on although the time is up, so nobody is hurried any more.
        turns = [
            it.but(allowance=None, revocable=it.revocable and it.revocable.but(allowance=None))
            for it in turns
        ]
        match = match.but(time=None)
    return Step(match.but(turns=turns), [LastRoundSet(round=last)])


def time_up(match: Match, now: float) -> Step:
    match = finish_after_round(match, True, now).match
    assert match.time is not None
    last = TimeUp(round=match.rules.rounds(match.state)[0])
    return Step(match.but(time=match.time.but(up=True)), [last])


def play_for(match: Match, seat: int, timing: Timing) -> Step | Refusal:
    if match.paused:
        return refusals.PAUSED
    if seat not in range(len(match.seats)):
        return refusals.NO_PLAYER
    if not match.seats[seat].is_person:
        return refusals.NOT_A_PERSON
    turns = list(match.turns)
    if turns[seat].since is None:
        return refusals.NOT_AWAITED
    if not turns[seat].late:
        ready = max(match.shown_to(seat), timing.now + LAST_CHANCE * timing.pace)
        turns[seat] = turns[seat].but(late=True, shown_at=ready)
    return Step(match.but(turns=turns), [PlayingFor(seat=seat)])
