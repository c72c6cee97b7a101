"""Playing a match: turn tokens, and the one way in which any move is made. Pure."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal, TypeAlias

from tischle.games.base import (
    NOT_YOUR_TURN,
    Addressed,
    Chance,
    Event,
    Fields,
    KeepsTime,
    Noted,
    Outcome,
    TakesBack,
    Toss,
)
from tischle.games.registry import GAMES
from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.events import StoodIn, Thrown
from tischle.table.model.match import Match, Revocable, Step, Turn, rank_of
from tischle.table.model.people import Seat
from tischle.table.rules import estimate, time_limit

Mover: TypeAlias = Literal["player", "stand_in", "clock"]
# Everyone sees the deadlines, so they must not tell how long a private toss took.
PRIVATE_TOSS = 1.5
# By one seat in a match. Each leaves notes behind, which must not grow without end.
MOST_TAKEN_BACK = 200


@dataclass(frozen=True, slots=True)
class Timing:
    """When a step happens, and the factor on every pause that follows it."""

    now: float
    pace: float = 1.0
    attended_since: float | None = None


@dataclass(frozen=True, slots=True)
class Plan:
    """A checked move with its chance drawn. Only its toss, if any, is still to be simulated."""

    match_id: str
    seat: int
    turn: str | None
    move: Model
    mover: Mover
    chance: Chance
    toss: Toss | None

    def repeats(self, other: "Plan") -> bool:
        """Whether it is the same move in the same turn, so that only its chance may differ."""
        return (self.turn, self.move, self.mover) == (other.turn, other.move, other.mover)


def turn_token(match: Match, seat: int) -> str | None:
    """Counts the seat's own moves only, so that secret bids don't invalidate each other."""
    turn = match.turns[seat]
    if match.paused or match.finished:
        return None
    if turn.since is None and not match.rules.may_move(match.state, seat):
        return None
    return f"{match.number}.{seat}.{turn.moves + turn.interrupted}"


def plan_for_person(
    match: Match, seat: int, turn: str | None, move: Model, rng: Random
) -> Plan | Refusal:
    if match.paused:
        return refusals.PAUSED
    if turn != turn_token(match, seat):
        return refusals.STALE_TURN
    if turn is None:
        return refusals.NOT_PLAYING if match.finished else NOT_YOUR_TURN
    return _plan(match, seat, move, "player", rng)


def plan_for_bot(
    match: Match, seat: int, mover: Mover, rng: Random, thought: Model | None
) -> Plan | Refusal:
    """`thought` is a master's move from a worker. Without one the journeyman answers for it."""
    if thought is not None and isinstance(plan := _plan(match, seat, thought, mover, rng), Plan):
        return plan
    rank, bots = rank_of(match.seats[seat], match.settings), GAMES[match.game].bots
    knowledge = match.rules.knowledge(match.state, seat)
    move = bots.decide(knowledge, "journeyman" if rank == "master" else rank, rng)
    return _plan(match, seat, move, mover, rng)


def _plan(match: Match, seat: int, move: Model, mover: Mover, rng: Random) -> Plan | Refusal:
    rules, state = match.rules, match.state
    if refusal := rules.check(state, seat, move):
        return refusal
    if match.attempt and (daily := GAMES[match.game].daily):
        chance = daily.draw(state, move, match.attempt.luck)
    else:
        chance = rules.draw(state, seat, move, rng)
    toss = rules.toss(state, seat, move, chance)
    return Plan(match.id, seat, turn_token(match, seat), move, mover, chance, toss)


def make(match: Match, plan: Plan, recording: Recording | None, timing: Timing) -> Step:
    seat, before = plan.seat, match.turns[plan.seat]
    own = plan.mover == "player" and match.seats[seat].is_person
    # The bot that plays on for someone who left is a stand-in to the review, too.
    stood_in = plan.mover != "player" or match.seats[seat].left
    outcome = match.rules.apply(match.state, seat, plan.move, plan.chance, stood_in)
    events: list[Event] = [] if plan.mover == "player" else [StoodIn(seat=seat)]
    seconds = outcome.seconds_to_show
    if plan.toss and recording:
        thrown = Thrown(seat=seat, recording=recording)
        events.append(Addressed(thrown, [seat]) if plan.toss.private else thrown)
        seconds += PRIVATE_TOSS if plan.toss.private else recording.frames / recording.hz

    goes_on = outcome.turn != "ended"
    since = before.since if outcome.turn == "adjusted" and not before.late else None
    if outcome.clock_after is not None:
        since = timing.now + outcome.clock_after * timing.pace
    turns = list(match.turns)
    turns[seat] = before.but(
        moves=before.moves + 1,
        own_moves=before.own_moves + own,
        stand_in_moves=before.stand_in_moves + (plan.mover != "player"),
        since=since,
        late=plan.mover == "clock" and goes_on,
        allowance=before.allowance if goes_on else None,
        revocable=_revocable(before, timing.now) if own else None,
    )
    fields = _clocks(match, outcome, turns, seconds, timing)
    if own and before.since is not None:
        # Counted from the table's waking at the earliest, so that no night is taken for thought.
        began = max(match.shown_to(seat), timing.attended_since or timing.now)
        fields["pace"] = estimate.learn(match.pace, timing.now - began, not goes_on)
    daily = GAMES[match.game].daily
    if match.attempt and daily and (scored := daily.scored(match.state, outcome)):
        fields["attempt"] = match.attempt.with_round(scored)
    notes = [Noted(note, stood_in) for note in outcome.notes]
    alone = outcome.shown_to is not None and match.rules.simultaneous
    return Step(match.but(**fields), [*events, *outcome.events], notes, seat if alone else None)


def _revocable(turn: Turn, now: float) -> Revocable | None:
    """`_clocks` drops it again unless the game's rules let this move be taken back."""
    if turn.since is None or turn.taken_back >= MOST_TAKEN_BACK:
        return None
    return Revocable(
        made_at=now, since=turn.since, late=turn.late, began=turn.began, allowance=turn.allowance
    )


def can_take_back(match: Match, seat: int) -> bool:
    if match.turns[seat].revocable is None or match.paused:
        return False
    return isinstance(rules := match.rules, TakesBack) and rules.can_take_back(match.state, seat)


def take_back(match: Match, seat: int, timing: Timing) -> Step | Refusal:
    """The seat's clock has been running all along, so that this buys no time."""
    rules, then = match.rules, match.turns[seat].revocable
    if not (then and isinstance(rules, TakesBack) and can_take_back(match, seat)):
        return refusals.NOTHING_TO_TAKE_BACK
    outcome = rules.take_back(match.state, seat)
    awaited = rules.awaited(outcome.state)
    # A move that is on its way answers what is no longer there, so its token must never return.
    turns = [
        it.but(interrupted=it.interrupted + 1) if it.since is not None and of not in awaited else it
        for of, it in enumerate(match.turns)
    ]
    turns[seat] = turns[seat].but(
        **then.model_dump(exclude={"made_at"}),
        moves=turns[seat].moves + 1,
        taken_back=turns[seat].taken_back + 1,
        revocable=None,
    )
    return begin(match.but(turns=turns), outcome, timing)


def begin(match: Match, outcome: Outcome[Any], timing: Timing) -> Step:
    """Play goes on from an outcome that is no move."""
    fields = _clocks(match, outcome, list(match.turns), outcome.seconds_to_show, timing)
    return Step(match.but(**fields), outcome.events, [Noted(note) for note in outcome.notes])


def hand_over(match: Match, seat: int, to: Seat, now: float) -> Step:
    seats, turns = list(match.seats), list(match.turns)
    turn = turns[seat].but(own_moves=0, stand_in_moves=0, revocable=None)
    if turn.since is not None:
        since = max(now, match.shown_to(seat))
        turn = turn.but(since=since, began=since, late=False)
    seats[seat], turns[seat] = to, turn
    handed = match.rules.hand_over(match.state, seat)
    latecomers = sorted({*match.latecomers, seat}) if turn.moves else match.latecomers
    match = match.but(state=handed.state, seats=seats, turns=turns, latecomers=latecomers)
    return Step(match, notes=[Noted(note) for note in handed.notes])


def end(match: Match) -> Step:
    state, turns = match.rules.stop(match.state), [turn.resting() for turn in match.turns]
    return Step(match.but(state=state, turns=turns, finished=True, cut_short=True, paused=False))


def _clocks(
    match: Match, outcome: Outcome[Any], turns: list[Turn], seconds: float, timing: Timing
) -> Fields:
    """The match's new fields. Each seat that is newly awaited has its clock started."""
    rules, state = match.rules, outcome.state
    shown_at, left = timing.now + seconds * timing.pace, None
    time = time_limit.counted(match.time, timing.now, timing.attended_since)
    if time and isinstance(rules, KeepsTime):
        left = time_limit.time_left(match, time.seconds + shown_at - timing.now, timing.pace)
        state = rules.keep_time(state, left)
    awaited, undo = rules.awaited(state), rules if isinstance(rules, TakesBack) else None
    for seat, turn in enumerate(turns):
        changes: Fields = {}
        if seat in awaited and turn.since is None:
            changes["since"] = shown_at
            if left and turn.allowance is None and isinstance(rules, KeepsTime):
                changes |= {"began": shown_at, "allowance": rules.allowance(state, seat, left)}
        elif seat not in awaited and turn.since is not None:
            turn = turn.resting()
        if turn.revocable and not (undo and undo.can_take_back(state, seat)):
            changes["revocable"] = None
        waits = outcome.shown_to is None or seat in outcome.shown_to
        if (own := None if waits else match.shown_to(seat)) != turn.shown_at:
            changes["shown_at"] = own
        turns[seat] = turn.but(**changes) if changes else turn
    finished = not awaited
    return {
        "state": state,
        "turns": turns,
        "shown_at": shown_at,
        "time": time,
        "finished": finished,
    }
