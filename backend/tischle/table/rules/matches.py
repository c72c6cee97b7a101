"""What a match means to its table: its start, and what remains when it ends. Pure."""

from random import Random

from tischle.games.registry import GAMES
from tischle.games.stored import version_of
from tischle.table.model import codes
from tischle.table.model.events import Started
from tischle.table.model.match import Match, Step, ThinkingTime, TimeUsed, Turn
from tischle.table.model.table import Change, Table
from tischle.table.rules import attempts, calendar, credit, play


def start(table: Table, timing: play.Timing, rng: Random) -> Change:
    game, settings, number = GAMES[table.game], table.settings, table.matches_ever + 1
    seats = len(table.seats)
    outcome = table.rules.start(settings, seats, table.rules.draw_start(settings, seats, rng))
    match = Match(
        id=codes.match_id(table.id, number),
        number=number,
        game=table.game,
        game_version=version_of(game),
        mode=game.mode_of(settings),
        settings=settings,
        state=outcome.state,
        seats=table.seats,
        turns=[Turn()] * seats,
        started_at=timing.now,
        shown_at=timing.now,
        pace=table.paces.get(table.game, ThinkingTime()),
        time=None if settings.minutes is None else TimeUsed(counted_at=timing.now),
    )
    step = play.begin(match, outcome, timing)
    table = table.but(match_id=match.id, matches_ever=number, lobby_seats=[])
    return Change(table.with_match(step.match), [Started(), *step.events], step)


def after(table: Table, step: Step) -> Change:
    match = step.match
    if match.attempt:
        return attempts.after(table, step)
    if not match.finished:
        return Change(table.with_match(match), step.events, step)
    for seat in match.seats:
        if seat.bot is None and not table.members[seat.id].played:
            table = table.with_member(table.members[seat.id].but(played=True))
    seats = [seat.but(in_a_row=seat.in_a_row + 1) for seat in match.seats]
    table = table.with_match(match.but(seats=seats)).but(
        paces=table.paces | {match.game: match.pace},
        watchers=[watcher.but(asks_for=None, in_a_row=0) for watcher in table.watchers],
    )
    day = calendar.today(table, match.shown_at).date
    return Change(
        calendar.with_finished_match(table, match.game, _is_rated(match), day), step.events, step
    )


def _is_rated(match: Match) -> bool:
    people = sum(it is not None and it.own > 0 for it in credit.move_counts(match))
    return people >= 2 and match.settings.counts and not match.cut_short
