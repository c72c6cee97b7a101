"""Ten-minute matches on a fake clock, among people whose thinking times vary widely."""

from dataclasses import dataclass
from math import exp, inf, log
from random import Random

from tischle.games.registry import GAMES
from tischle.games.wuerfle.wire import Throw, Write
from tischle.physics.recording import Recording
from tischle.table.model.people import Bot, Member, Seat
from tischle.table.model.presence import Presence
from tischle.table.model.seal import Seal
from tischle.table.model.table import Table
from tischle.table.rules import controls, matches, play, timers

MODES = {"wuerfle": {"turns": "together"}, "stichle": {"groups": True}}
# A table's usual seconds for a move: a card, or a quarter of a turn with the dice.
QUICKEST, SLOWEST = {"wuerfle": 1.5, "stichle": 1}, {"wuerfle": 6, "stichle": 4}
START = 1000.0
THROW = Recording.model_construct(hz=60, frames=90)


@dataclass
class Played:
    seconds: float
    table: Table
    late_deals: int
    """How many rounds of Stichle began after the time was up."""

    @property
    def view(self):
        return self.table.rules.view(self.table.match.state)

    @property
    def stood_in(self):
        """The share of all moves."""
        turns = self.table.match.turns
        return sum(turn.stand_in_moves for turn in turns) / sum(turn.moves for turn in turns)


def _habits(rng, game, people):
    """Tables differ fourfold, and so do the people at one."""
    usual = exp(rng.uniform(log(QUICKEST[game]), log(SLOWEST[game])))
    return [usual * rng.lognormvariate(0, 0.5) for _ in range(people)]


def _thought(rng, usual, kind):
    """A bid takes twice as long, and at one move in fifty the person is looking elsewhere."""
    away = rng.uniform(10, 40) if rng.random() < 0.02 else 0
    return usual * (2 if kind in ("bid", "trump") else 1) * rng.lognormvariate(0, 0.7) + away


def _any_move(rng, table, seat):
    if table.game == "stichle":
        return rng.choice(table.rules.legal(table.match.state, seat))
    own = table.rules.own_view(table.match.state, seat)
    if own["throws_left"]:
        return Throw()
    option = rng.choice(own["options"])
    return Write(column=option["column"], box=option["box"])


def _table(game, people):
    settings, seal = GAMES[game].settings_type(minutes=10, **MODES[game]), Seal.model_construct()
    members = {f"p{n}": Member(id=f"p{n}", name=f"P{n}", seal=seal) for n in range(people)}
    seats = [Seat(id=who) for who in members] + [
        Seat(id=f"b{n}", bot=Bot(name=f"B{n}", seal=seal, rank="apprentice"))
        for n in range(people, GAMES[game].rules_for(settings).seats_needed(people))
    ]
    table = Table(id="t", code="T", created_with="", game=game, settings=settings)
    return table.but(members=members, lobby_seats=seats)


def _deals(change):
    return sum(getattr(event, "event", event).type == "dealt" for event in change.events)


def meeting(game, people, seed, pace=None):
    """One match at a table that has never played, so that its pace is not known.

    In Stichle, `pace(group, seconds_played)` may give the seconds that a move takes.
    """
    rng, now, meant, late_deals = Random(f"{seed}/{people}"), START, {}, 0
    usual, table = _habits(rng, game, people), _table(game, people)
    presence = Presence().seeing(table, frozenset(player.id for player in table.seats), now)
    table = matches.start(table, play.Timing(now, 1, START), rng).table
    while table.phase == "playing":
        for seat in set(table.rules.awaited(table.match.state)) - meant.keys():
            move = _any_move(rng, table, seat)
            if table.seats[seat].bot:
                thought = inf
            elif pace:
                state = table.match.state
                thought = pace(state.groups.index(state.find(seat)[0]), now - START)
            else:
                thought = _thought(rng, usual[seat], move.kind)
            meant[seat] = table.match.shown_to(seat) + thought, move
        seat, mover = min(meant, key=lambda seat: meant[seat][0]), "player"
        at, due = meant[seat][0], timers.next_due(table, presence, 1, now)
        if due and due.at < at:
            if isinstance(due, timers.OutOfTime):
                table = table.with_match(controls.time_up(table.match, now).match)
                continue
            at, seat, mover = due.at, due.seat, due.mover
        now, move = max(now, at), meant.pop(seat)[1]
        if mover == "player":
            plan = play.plan_for_person(
                table.match, seat, play.turn_token(table.match, seat), move, rng
            )
        else:
            plan = play.plan_for_bot(table.match, seat, mover, rng, None)
        change = matches.after(
            table, play.make(table.match, plan, THROW, play.Timing(now, 1, START))
        )
        table = change.table
        late_deals += _deals(change) if table.match.time.up else 0
    return Played(now - START, table, late_deals)
