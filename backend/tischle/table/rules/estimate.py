"""How long a match will take, and the table's own pace that the estimate learns from. Pure."""

from collections.abc import Sequence
from statistics import fmean

from tischle.games.base import AnyRules, Settings, Speed
from tischle.table.model.match import ThinkingTime
from tischle.table.model.table import Table
from tischle.table.model.views import Estimate

# A bot's thinking times, taken in turn so that it doesn't tick like a metronome.
THINKING = (0.7, 0.5, 0.95, 0.6, 0.8, 0.45, 1.05)
BOT_PAUSE = fmean(THINKING)
KNOWN_AFTER_TURNS = 12
REMEMBERED_TURNS = 400
# Whoever takes longer over one move was doing something else.
LONGEST_THOUGHT = 90.0


def learn(pace: ThinkingTime, seconds: float, ended_turn: bool) -> ThinkingTime:
    """Enters a person's move. `seconds` is negative if the last was still being shown."""
    total, turns = pace.seconds + min(seconds, LONGEST_THOUGHT), pace.turns + ended_turn
    kept = REMEMBERED_TURNS / max(turns, REMEMBERED_TURNS)
    return ThinkingTime(seconds=total * kept, turns=turns * kept)


def speed_of(
    rules: AnyRules, settings: Settings, pace: ThinkingTime, people: Sequence[bool], factor: float
) -> Speed:
    if pace.turns >= KNOWN_AFTER_TURNS:
        return Speed(people, max(0.0, pace.seconds / pace.turns), BOT_PAUSE, factor)
    return Speed(people, rules.duration(settings, len(people)).person_turn, BOT_PAUSE, factor)


def _pace(table: Table) -> ThinkingTime:
    return table.paces.get(table.game, ThinkingTime())


def seconds_for(table: Table, people: int, bots: int) -> int:
    """A whole match with the table's settings, for as many of these as it seats."""
    rules, settings = table.rules, table.settings
    people = min(max(1, people), rules.max_seats)
    seats = rules.seats_needed(min(people + bots, rules.max_seats))
    who = [seat < people for seat in range(seats)]
    speed = speed_of(rules, settings, _pace(table), who, settings.tempo_factor)
    return round(rules.duration(settings, seats).seconds(speed))


def estimate(table: Table, absent: frozenset[str]) -> Estimate:
    playing = [seat for seat in table.seats if seat.id not in absent and not seat.is_filler]
    people = sum(seat.is_person for seat in playing)
    seconds = seconds_for(table, people, len(playing) - people)
    return Estimate(seconds=seconds, own_pace=_pace(table).turns >= KNOWN_AFTER_TURNS)
