"""The start that fits the people who are here and their time. Pure.

It chooses the mode and the time limit, unless a host or a script has set them on purpose.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress

from pydantic import ValidationError

from tischle.games.base import Fields, Settings
from tischle.games.registry import GAMES
from tischle.table.model.presence import Attendance
from tischle.table.model.table import Table
from tischle.table.model.views import Lineup, Proposal
from tischle.table.rules import estimate, lineup, seating
from tischle.table.rules.proposal import LEEWAY, USUAL_MINUTES

# A whole game that would take longer with taking turns is played at once.
LONGEST_MINUTES = 20


def fitted(table: Table, here: Attendance) -> Table:
    """The lobby with the settings that fit, and everyone who is here waiting for a seat."""
    table = seating.in_lobby(table)
    watchers = [
        it.but(changes_place=True) if it.id in here.online and not it.rests else it
        for it in table.watchers
    ]
    table = table.but(watchers=watchers)
    table = table.but(settings=_best(table, here, table.chosen.get(table.game, ())))
    # The absent give up their seats first, so that nobody who is here has to.
    return lineup.fitted(lineup.without_absent(table, here), here)


def preview(table: Table, here: Attendance) -> Lineup:
    """What a start with `fit` and `without_offline` would do."""
    here = lineup.only_online(table, here)
    ready = lineup.lined_up(fitted(table, here), here, leave_absent=True, rotate=bool(table.match))
    people, seconds = _needs(ready, here, ready.settings)
    limit = ready.settings.minutes
    return Lineup(
        seats=[seat.id for seat in ready.seats],
        not_here=[it.id for it in table.seats if it.id in here.absent and not it.changes_place],
        no_seat=[watcher.id for watcher in lineup.waiting(ready, here)],
        bots=max(0, seating.seats_needed(ready) - len(ready.seats)),
        settings=ready.settings,
        seconds=min(seconds, 60 * limit) if limit else seconds,
        fix=_fix(ready, here, people, seconds),
    )


def _fix(table: Table, here: Attendance, people: int, seconds: int) -> Proposal | None:
    """If what was set on purpose leaves someone out or takes too long: what would not."""
    chosen, settings = table.chosen.get(table.game, ()), table.settings
    minutes = settings.minutes if "minutes" in chosen else USUAL_MINUTES
    lacks_seats = people > table.rules.max_seats
    if not lacks_seats and (minutes is None or seconds <= 60 * minutes * LEEWAY):
        return None
    best = _best(table, here, {"minutes"}.intersection(chosen))
    max_seats, shorter = GAMES[table.game].rules_for(best).max_seats, _needs(table, here, best)[1]
    if max_seats <= table.rules.max_seats if lacks_seats else shorter >= seconds:
        return None
    return Proposal(
        why="seats" if lacks_seats else "time",
        settings={name: value for name, value in best if value != getattr(settings, name)},
        people=people,
        max_seats=max_seats,
        seconds=shorter,
    )


def _needs(table: Table, here: Attendance, settings: Settings) -> tuple[int, int]:
    """How many people want to play, and the seconds that they would take with these settings."""
    staying = [seat for seat in table.seats if seat.id not in here.absent]
    people = sum(seat.is_person for seat in staying) + len(lineup.waiting(table, here))
    bots = sum(not seat.is_person and not seat.is_filler for seat in staying)
    return people, estimate.seconds_for(table.but(settings=settings), people, bots)


def _best(table: Table, here: Attendance, chosen: Collection[str]) -> Settings:
    game = GAMES[table.game]
    minutes = table.settings.minutes if "minutes" in chosen else USUAL_MINUTES
    enough = 60 * (minutes or LONGEST_MINUTES) * LEEWAY

    def shortfall(settings: Settings) -> tuple[int, float]:
        people, seconds = _needs(table, here, settings)
        return max(0, people - game.rules_for(settings).max_seats), max(enough, seconds)

    # The first of those that fit, or else the one that comes nearest.
    best = min(_candidates(table, chosen, minutes), key=shortfall)
    too_long = shortfall(best)[1] > enough or any(name in chosen for name in game.length_settings)
    # The usual ten minutes must not cut short what was asked for.
    return best.but(minutes=None) if too_long and "minutes" not in chosen else best


def _candidates(table: Table, chosen: Collection[str], minutes: int | None) -> Iterator[Settings]:
    """The game's usual settings for all that was not set on purpose, then each remedy."""
    game, now = GAMES[table.game], table.settings.but(minutes=minutes)
    usual = game.settings_type()
    free = {name for it in (usual, now) for remedy in game.remedies(it) for name in remedy}
    plain: Fields = {name: getattr(usual, name) for name in free.difference(chosen)}
    for remedy in ({}, *game.remedies(usual)):
        if not any(name in chosen for name in remedy):
            # One setting may need another, as the same dice need everyone at once.
            with suppress(ValidationError):
                yield game.settings_type.model_validate(dict(now) | plain | remedy)
    yield now
