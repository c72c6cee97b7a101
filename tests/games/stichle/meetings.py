"""Matches with `minutes` on a fake clock, among people whose thinking times vary widely.

`python -m tests.games.stichle.meetings` prints the figures that the docs give.
"""

from dataclasses import dataclass
from math import exp, log
from random import Random
from statistics import median

from tests.games.stichle.positions import GAME
from tischle.games.stichle.wire import StichleSettings
from tischle.table.model.document import Player, Table
from tischle.table.model.seal import Seal
from tischle.table.rules import controls, match, time_limit
from tischle.table.rules.estimate import BOT_PAUSE


@dataclass
class Played:
    seconds: float
    sizes: list[int]


def habits(rng, people):
    """Each person's usual seconds for a card: tables range from 1 to 4, and people round that."""
    usual = exp(rng.uniform(log(1), log(4)))
    return [usual * rng.lognormvariate(0, 0.5) for _ in range(people)]


def thought(rng, usual, kind):
    """A bid takes twice as long, and at one move in fifty the person is looking elsewhere."""
    away = rng.uniform(10, 40) if rng.random() < 0.02 else 0
    return usual * (1 if kind == "play" else 2) * rng.lognormvariate(0, 0.7) + away


def table_of(people, bots, **settings):
    seal = Seal.model_construct()
    seats = [
        Player(id=f"p{n}", name=f"P{n}", seal=seal, token_hash=f"t{n}" if n < people else None)
        for n in range(people + bots)
    ]
    fields = {"minutes": 10, "groups": len(seats) > GAME.max_seats} | settings
    return Table(
        id="t",
        code="T",
        created_with="",
        game="stichle",
        settings=StichleSettings(**fields),
        seats=seats,
    )


def meeting(seed, people, bots=0, usual=None, **settings):
    """One match at a table that has never played, so that its pace is not known."""
    rng, now, due = Random(f"{seed}/{people}"), 0.0, {}
    usual = [usual] * people if usual else habits(rng, people)
    table = match.start(table_of(people, bots, **settings), match.Timing(now, 1, 0.0), rng).table
    while table.phase == "playing":
        for seat in set(GAME.awaited(table.match.state)) - due.keys():
            move = rng.choice(match.knowledge(table, seat).view.legal)
            pause = thought(rng, usual[seat], move.kind) if seat < people else BOT_PAUSE
            due[seat] = table.match.shown_to(seat) + pause, move
        seat = min(due, key=lambda seat: due[seat][0])
        now, move = due.pop(seat)
        if now >= (time_limit.ends_at(table, 0.0) or now + 1):
            table = controls.time_up(table).table
        plan = match.plan(table, seat, move, "player", rng)
        table = match.make(table, plan, None, match.Timing(now, 1, 0.0)).table
    return Played(now, GAME.view(table.match.state, None).schedule)


if __name__ == "__main__":
    for people, bots in ((4, 0), (6, 0), (9, 1), (12, 0), (24, 0), (3, 9)):
        played = [meeting(seed, people, bots) for seed in range(200)]
        minutes = sorted(it.seconds / 60 for it in played)
        biggest = sorted(max(it.sizes) for it in played)
        print(
            f"{people} people, {bots} bots: {sum(it <= 11 for it in minutes) / 2}% in time;",
            f"minutes {minutes[9]:.1f}, {median(minutes):.1f}, {minutes[189]:.1f};",
            f"biggest hand {biggest[9]}, {median(biggest)}, {biggest[189]};",
            f"{median(len(it.sizes) for it in played)} rounds, such as {played[0].sizes}",
        )
