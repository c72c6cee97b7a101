"""A match at the table: turn tokens, and the one way in which any move is made. Pure."""

from dataclasses import dataclass
from random import Random
from typing import Any, Literal, TypeAlias

from tischle.games.base import Noted, Outcome, Toss
from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.refusal import Refusal
from tischle.table import seating
from tischle.table.document import Change, Match, Table, Turn
from tischle.table.wire import Started, StoodIn, Thrown

Mover: TypeAlias = Literal["player", "stand_in", "clock"]


@dataclass(frozen=True, slots=True)
class Moment:
    """When a step happens, and the factor on every pause that follows it."""

    now: float
    pace: float = 1.0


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
    if seat is None or table.match is None or table.match.turns[seat].since is None:
        return None
    return f"{table.matches_ever}.{seat}.{table.match.turns[seat].moves}"


def start(table: Table, moment: Moment, rng: Random) -> Change:
    table = seating.filled(seating.in_lobby(table))
    seats = len(table.seats)
    outcome = table.rules.start(table.settings, seats, table.rules.draw_start(rng))
    shown_at = moment.now + outcome.seconds_to_show * moment.pace
    match = _awaiting(table, outcome, [Turn()] * seats, shown_at)
    table = table.but(match=match, matches_ever=table.matches_ever + 1, started_at=moment.now)
    return Change(table, [Started(), *outcome.events], [Noted(n) for n in outcome.notes])


def end(table: Table) -> Change:
    assert table.match is not None
    turns = [turn.resting() for turn in table.match.turns]
    state = table.rules.stop(table.match.state)
    return Change(table.but(match=table.match.but(state=state, turns=turns, cut_short=True)))


def plan(table: Table, seat: int, move: Model, mover: Mover, rng: Random) -> Plan | Refusal:
    assert table.match is not None
    game, state = table.rules, table.match.state
    if refusal := game.check(state, seat, move):
        return refusal
    chance = game.draw(state, move, rng)
    return Plan(seat, move, mover, chance, game.toss(state, move, chance))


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
    move = table.rules.decide(
        knowledge(table, seat), "journeyman" if rank == "master" else rank, rng
    )
    return plan(table, seat, move, mover, rng)


def make(table: Table, plan: Plan, recording: Recording | None, moment: Moment) -> Change:
    assert table.match is not None
    apply = table.rules.apply if plan.mover == "player" else table.rules.stand_in
    outcome = apply(table.match.state, plan.seat, plan.move, plan.chance)
    events: list[Model] = [] if plan.mover == "player" else [StoodIn(seat=plan.seat)]
    seconds = outcome.seconds_to_show
    if recording is not None:
        events.append(Thrown(seat=plan.seat, recording=recording))
        seconds += recording.frames / recording.hz

    turns = list(table.match.turns)
    before = turns[plan.seat]
    runs_on = outcome.turn == "adjusted" and not before.late
    turns[plan.seat] = Turn(
        moves=before.moves + 1,
        stand_in_moves=before.stand_in_moves + (plan.mover != "player"),
        since=before.since if runs_on else None,
        late=plan.mover == "clock" and outcome.turn != "ended",
    )
    match = _awaiting(table, outcome, turns, moment.now + seconds * moment.pace)
    # The bot that plays on for someone who left is a stand-in to the review, too.
    stood_in = plan.mover != "player" or table.seats[plan.seat].left
    notes = [Noted(note, stood_in) for note in outcome.notes]
    return Change(table.but(match=match), [*events, *outcome.events], notes)


def _awaiting(table: Table, outcome: Outcome[Any], turns: list[Turn], shown_at: float) -> Match:
    """Starts the clock of each seat that is newly awaited, and stops those of the others."""
    awaited = table.rules.awaited(outcome.state)
    for seat, turn in enumerate(turns):
        if seat in awaited and turn.since is None:
            turns[seat] = turn.but(since=shown_at)
        elif seat not in awaited and turn.since is not None:
            turns[seat] = turn.resting()
    return Match(state=outcome.state, turns=turns, shown_at=shown_at)
