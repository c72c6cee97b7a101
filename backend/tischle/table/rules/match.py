"""A match at the table: turn tokens, and the one way in which any move is made. Pure."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal, TypeAlias

from tischle.games.base import Addressed, Event, KeepsTime, Noted, Outcome, TakesBack, Toss
from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.document import Change, Revocable, Table, TableMatch, TimeUsed, Turn
from tischle.table.model.events import Started, StoodIn, Thrown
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

    seat: int
    move: Model
    mover: Mover
    chance: Any
    toss: Toss | None


def turn_token(table: Table, seat: int | None) -> str | None:
    """Counts the seat's own moves only, so that secret bids don't invalidate each other."""
    match = table.match
    if seat is None or match is None or match.paused:
        return None
    turn = match.turns[seat]
    if turn.since is None and not (
        table.rules.may_move(match.state, seat) and table.phase == "playing"
    ):
        return None
    return f"{table.matches_ever}.{seat}.{turn.moves + turn.interrupted}"


def start(table: Table, timing: Timing, rng: Random) -> Change:
    seats = len(table.seats)
    chance = table.rules.draw_start(table.settings, seats, rng)
    outcome = table.rules.start(table.settings, seats, chance)
    time = None if table.settings.minutes is None else TimeUsed(counted_at=timing.now)
    match = TableMatch(state=outcome.state, turns=[Turn()] * seats, shown_at=timing.now, time=time)
    table = table.but(match=match, matches_ever=table.matches_ever + 1, started_at=timing.now)
    table = _after(table, outcome, list(match.turns), outcome.seconds_to_show, timing)
    return Change(table, [Started(), *outcome.events], [Noted(n) for n in outcome.notes])


def end(table: Table) -> Change:
    assert table.match is not None
    turns = [turn.resting() for turn in table.match.turns]
    state = table.rules.stop(table.match.state)
    match = table.match.but(state=state, turns=turns, cut_short=True, paused=False)
    return Change(_finished(table.but(match=match)))


def _finished(table: Table) -> Table:
    return table.but(
        finished_matches=table.finished_matches + 1,
        seats=[player.but(in_a_row=player.in_a_row + 1, played=True) for player in table.seats],
        watchers=[watcher.but(asks_for=None, in_a_row=0) for watcher in table.watchers],
    )


def plan(table: Table, seat: int, move: Model, mover: Mover, rng: Random) -> Plan | Refusal:
    assert table.match is not None
    game, state = table.rules, table.match.state
    if refusal := game.check(state, seat, move):
        return refusal
    chance = game.draw(state, seat, move, rng)
    return Plan(seat, move, mover, chance, game.toss(state, seat, move, chance))


def knowledge(table: Table, seat: int) -> object:
    assert table.match is not None
    return table.rules.knowledge(table.match.state, seat)


def plan_for_bot(
    table: Table, seat: int, mover: Mover, rng: Random, thought: Model | None = None
) -> Plan | Refusal:
    """`thought` is a master's move from a worker. Without one the journeyman answers for it."""
    if thought is not None and isinstance(planned := plan(table, seat, thought, mover, rng), Plan):
        return planned
    rank = table.rank_of(table.seats[seat])
    move = table.described.bots.decide(
        knowledge(table, seat), "journeyman" if rank == "master" else rank, rng
    )
    return plan(table, seat, move, mover, rng)


def make(table: Table, plan: Plan, recording: Recording | None, timing: Timing) -> Change:
    assert table.match is not None
    # The bot that plays on for someone who left is a stand-in to the review, too.
    stood_in = plan.mover != "player" or table.seats[plan.seat].left
    outcome = table.rules.apply(table.match.state, plan.seat, plan.move, plan.chance, stood_in)
    events: list[Event] = [] if plan.mover == "player" else [StoodIn(seat=plan.seat)]
    seconds = outcome.seconds_to_show
    if recording is not None:
        thrown = Thrown(seat=plan.seat, recording=recording)
        public = not (plan.toss and plan.toss.private)
        events.append(thrown if public else Addressed(thrown, [plan.seat]))
        seconds += recording.frames / recording.hz if public else PRIVATE_TOSS

    turns = list(table.match.turns)
    before, goes_on = turns[plan.seat], outcome.turn != "ended"
    since = before.since if outcome.turn == "adjusted" and not before.late else None
    if outcome.clock_after is not None:
        since = timing.now + outcome.clock_after * timing.pace
    turns[plan.seat] = before.but(
        moves=before.moves + 1,
        own_moves=before.own_moves + (not stood_in and not table.seats[plan.seat].bot),
        stand_in_moves=before.stand_in_moves + (plan.mover != "player"),
        since=since,
        late=plan.mover == "clock" and goes_on,
        allowance=before.allowance if goes_on else None,
        revocable=_revocable(table, plan, outcome, timing.now),
    )
    after = _after(table, outcome, turns, seconds, timing)
    if plan.mover == "player" and not table.seats[plan.seat].bot and before.since is not None:
        # Counted from the table's waking at the earliest, so that no night is taken for thought.
        began = max(table.match.shown_to(plan.seat), timing.attended_since or timing.now)
        after = estimate.learn(after, timing.now - began, not goes_on)
    if after.phase == "finished":
        after = _finished(after)
    notes = [Noted(note, stood_in) for note in outcome.notes]
    apart = outcome.shown_to is not None and table.rules.simultaneous
    return Change(after, [*events, *outcome.events], notes, apart=plan.seat if apart else None)


def _allows_taking_back(table: Table, state: Model, seat: int) -> bool:
    rules = table.rules
    return isinstance(rules, TakesBack) and rules.can_take_back(state, seat)


def _revocable(table: Table, plan: Plan, outcome: Outcome[Any], now: float) -> Revocable | None:
    assert table.match is not None
    turn = table.match.turns[plan.seat]
    if plan.mover != "player" or table.seats[plan.seat].bot or turn.since is None:
        return None
    if turn.taken_back >= MOST_TAKEN_BACK or not _allows_taking_back(
        table, outcome.state, plan.seat
    ):
        return None
    return Revocable(
        made_at=now, since=turn.since, late=turn.late, began=turn.began, allowance=turn.allowance
    )


def can_take_back(table: Table, seat: int | None) -> bool:
    match = table.match
    if seat is None or match is None or match.turns[seat].revocable is None or match.paused:
        return False
    return _allows_taking_back(table, match.state, seat)


def take_back(table: Table, seat: int | None, timing: Timing) -> Change | Refusal:
    """The seat's clock has been running all along, so that this buys no time."""
    if seat is None or table.match is None or not can_take_back(table, seat):
        return refusals.NOTHING_TO_TAKE_BACK
    assert isinstance(table.rules, TakesBack)
    outcome = table.rules.take_back(table.match.state, seat)
    awaited = table.rules.awaited(outcome.state)
    # A move that is on its way answers what is no longer there, so its token must never return.
    turns = [
        it.but(interrupted=it.interrupted + 1) if it.since is not None and of not in awaited else it
        for of, it in enumerate(table.match.turns)
    ]
    turn = turns[seat]
    assert turn.revocable is not None
    turns[seat] = turn.but(
        **turn.revocable.model_dump(exclude={"made_at"}),
        moves=turn.moves + 1,
        taken_back=turn.taken_back + 1,
        revocable=None,
    )
    after = _after(table, outcome, turns, outcome.seconds_to_show, timing)
    return Change(after, outcome.events, [Noted(note) for note in outcome.notes])


def _after(
    table: Table, outcome: Outcome[Any], turns: list[Turn], seconds: float, timing: Timing
) -> Table:
    """Starts the clock of each seat that is newly awaited, and stops those of the others."""
    game, state, match = table.rules, outcome.state, table.match
    assert match is not None
    shown_at, left = timing.now + seconds * timing.pace, None
    if time := time_limit.counted(match.time, timing.now, timing.attended_since):
        left = time_limit.time_left(table, time.seconds + shown_at - timing.now, timing.pace)
        state = game.keep_time(state, left) if isinstance(game, KeepsTime) else state
    awaited = game.awaited(state)
    for seat, turn in enumerate(turns):
        if seat in awaited and turn.since is None:
            turn = turn.but(since=shown_at)
            if left and turn.allowance is None:
                share = game.allowance(state, seat, left) if isinstance(game, KeepsTime) else None
                turn = turn.but(began=shown_at, allowance=share)
        elif seat not in awaited and turn.since is not None:
            turn = turn.resting()
        if turn.revocable and not _allows_taking_back(table, state, seat):
            turn = turn.but(revocable=None)
        waits = outcome.shown_to is None or seat in outcome.shown_to
        own = None if waits else match.shown_to(seat)
        turns[seat] = turn if own == turn.shown_at else turn.but(shown_at=own)
    return table.but(match=match.but(state=state, turns=turns, shown_at=shown_at, time=time))
