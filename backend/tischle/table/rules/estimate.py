"""How long a match will take, and the table's own pace that the estimate learns from. Pure."""

from statistics import fmean

from tischle.table.model.document import Table, ThinkingTime
from tischle.table.model.views import Estimate

# A bot's thinking times, taken in turn so that it doesn't tick like a metronome.
THINKING = (0.7, 0.5, 0.95, 0.6, 0.8, 0.45, 1.05)
KNOWN_AFTER_TURNS = 12
REMEMBERED_TURNS = 400
# Whoever takes longer over one move was doing something else.
LONGEST_THOUGHT = 90.0


def learn(table: Table, seconds: float, ended_turn: bool) -> Table:
    """Enters a person's move. `seconds` is negative if the last was still being shown."""
    pace = table.paces.get(table.game) or ThinkingTime()
    total, turns = pace.seconds + min(seconds, LONGEST_THOUGHT), pace.turns + ended_turn
    kept = REMEMBERED_TURNS / max(turns, REMEMBERED_TURNS)
    pace = ThinkingTime(seconds=total * kept, turns=turns * kept)
    return table.but(paces={**table.paces, table.game: pace})


def estimate(table: Table, absent: frozenset[str]) -> Estimate:
    playing = [player for player in table.seats if player.id not in absent]
    people = max(1, sum(not player.bot for player in playing))
    seats = max(len(playing), table.min_seats)
    usual, pace = (
        table.rules.duration(table.settings, seats),
        table.paces.get(table.game) or ThinkingTime(),
    )
    known = pace.turns >= KNOWN_AFTER_TURNS
    thought = max(0.0, pace.seconds / pace.turns) if known else usual.person_turn
    bots = (seats - people) * usual.turns * usual.moves_a_turn * fmean(THINKING)
    seconds = people * usual.turns * thought + (bots + usual.showing) * table.settings.tempo_factor
    return Estimate(seconds=round(seconds), own_pace=known)
