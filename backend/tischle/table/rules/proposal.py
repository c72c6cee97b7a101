"""What the lobby proposes when the people who are here don't fit the seats or the time."""

from typing import Literal

from tischle.games.base import Fields
from tischle.games.registry import GAMES
from tischle.table.model.presence import Attendance
from tischle.table.model.table import Table
from tischle.table.model.views import Proposal
from tischle.table.rules import estimate, lineup

# What a table that has set no time is measured against, and by how much an estimate may be over.
USUAL_MINUTES = 10
LEEWAY = 1.1


def propose(table: Table, here: Attendance) -> Proposal | None:
    staying = [p for p in table.seats if not (p.id in here.absent or p.changes_place or p.left)]
    people = sum(not p.bot for p in staying) + len(lineup.waiting(table, here))
    bots = sum(p.bot is not None and not p.is_filler for p in staying)
    minutes = table.settings.minutes or USUAL_MINUTES
    seconds = estimate.seconds_for(table, people, bots)
    why: Literal["seats", "time"] = "seats" if people > table.rules.max_seats else "time"
    if why == "time" and (table.match or seconds <= 60 * minutes * LEEWAY):
        return None

    def with_changes(changes: Fields) -> Proposal:
        changed = table.but(settings=table.settings.but(**changes))
        seconds = estimate.seconds_for(changed, people, bots)
        return Proposal(
            why=why,
            settings=changes,
            people=people,
            max_seats=changed.rules.max_seats,
            seconds=seconds,
        )

    def shortfall(offer: Proposal) -> tuple[int, float]:
        return max(0, people - offer.max_seats), max(60 * minutes * LEEWAY, offer.seconds)

    timed = {} if table.settings.minutes else {"minutes": minutes}
    remedies = [{}, *GAMES[table.game].remedies(table.settings)]
    # The first of those that fit, or else the one that comes nearest.
    best = min((with_changes(remedy | timed) for remedy in remedies), key=shortfall)
    helps = best.max_seats > table.rules.max_seats if why == "seats" else bool(best.settings)
    return best if helps else None
