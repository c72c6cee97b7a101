"""How long a match will take, and the table's own pace that the estimate learns from. Pure."""

from collections.abc import Sequence
from statistics import fmean

from tischle.games.base import Speed
from tischle.table.model.document import Table, ThinkingTime
from tischle.table.model.views import Estimate

# A bot's thinking times, taken in turn so that it doesn't tick like a metronome.
THINKING = (0.7, 0.5, 0.95, 0.6, 0.8, 0.45, 1.05)
BOT_PAUSE = fmean(THINKING)
KNOWN_AFTER_TURNS = 12
REMEMBERED_TURNS = 400
# Whoever takes longer over one move was doing something else.
LONGEST_THOUGHT = 90.0


def learn(table: Table, seconds: float, ended_turn: bool) -> Table:
    """Enters a person's move. `seconds` is negative if the last was still being shown."""
    thinking = table.paces.get(table.game) or ThinkingTime()
    total, turns = thinking.seconds + min(seconds, LONGEST_THOUGHT), thinking.turns + ended_turn
    kept = REMEMBERED_TURNS / max(turns, REMEMBERED_TURNS)
    thinking = ThinkingTime(seconds=total * kept, turns=turns * kept)
    return table.but(paces={**table.paces, table.game: thinking})


def _learnt(table: Table) -> float | None:
    thinking = table.paces.get(table.game)
    if thinking is None or thinking.turns < KNOWN_AFTER_TURNS:
        return None
    return max(0.0, thinking.seconds / thinking.turns)


def speed_of(table: Table, people: Sequence[bool], factor: float) -> Speed:
    if (thought := _learnt(table)) is None:
        thought = table.rules.duration(table.settings, len(people)).person_turn
    return Speed(people, thought, BOT_PAUSE, factor)


def seconds_for(table: Table, people: int, bots: int) -> int:
    """A whole match with the table's settings, for as many of these as it seats."""
    people = min(max(1, people), table.max_seats)
    seats = table.rules.seats_needed(min(people + bots, table.max_seats))
    speed = speed_of(table, [seat < people for seat in range(seats)], table.settings.tempo_factor)
    return round(table.rules.duration(table.settings, seats).seconds(speed))


def estimate(table: Table, absent: frozenset[str]) -> Estimate:
    playing = [player for player in table.seats if player.id not in absent and not player.filler]
    people = sum(not player.bot for player in playing)
    seconds = seconds_for(table, people, len(playing) - people)
    return Estimate(seconds=seconds, own_pace=_learnt(table) is not None)
