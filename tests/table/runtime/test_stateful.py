"""Joins, drops, retries, clocks, faults and restarts in any order, held against a simple ledger."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from itertools import count
from random import Random

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.games.world import seen
from tests.table.daily import each_game, play_out
from tests.table.harness import House, Seat
from tischle.games.registry import GAMES
from tischle.table.model import codes
from tischle.table.model.people import Device
from tischle.table.rules import views
from tischle.table.rules.devices import MOST_FOR_A_MEMBER
from tischle.table.rules.timers import STAND_IN_AFTER
from tischle.table.runtime import transfers
from tischle.table.storage import repository

ANY = st.integers(0, 11)


@dataclass(eq=False)
class Person:
    token: str
    id: str | None = None
    line: Seat | None = None
    gone_at: float = 0.0
    seen: int = 0
    last: dict | None = None
    """The last command that was acknowledged."""
    other_tokens: list[str] = field(default_factory=list)
    """Of their devices that are put away."""


def pick(among, which):
    return among[which % len(among)]


class Evening(RuleBasedStateMachine):
    def __init__(self, game, happened):
        super().__init__()
        self.game, self.happened = game, happened
        self.runner = asyncio.Runner()
        self.run = self.runner.run
        self.house, self.people, self.ids = House(), [], count()
        self._read = None, None
        self.made = Counter()
        """For each match and seat, the moves that are not a stand-in's."""
        self.spent = {}
        """Each turn token that a move was accepted with, and that move."""
        self.grace_from = self.now

    @property
    def now(self):
        return self.house.clock.time

    @property
    def row(self):
        return self.house.store.rows[self.house.code]

    @property
    def stored(self):
        if self._read[0] is not self.row:
            self._read = self.row, repository.from_row(self.row)[0]
        return self._read[1]

    @property
    def online(self):
        return [person for person in self.people if person.line]

    @property
    def on_turn(self):
        return [person for person in self.online if person.line.state.turn]

    @property
    def host(self):
        return next((p for p in self.online if p.id == p.line.table.host_id), None)

    def send(self, person, kind, **fields):
        """Returns the refusal, if any. One must change nothing."""
        command, before = {"kind": kind, "id": f"s{next(self.ids)}"} | fields, self.row
        if refusal := self.run(person.line.ask(**command)):
            assert self.row is before
        else:
            assert self.row.seq == before.seq + 1
            person.last = command
        return refusal

    def sensible_move(self, person):
        table, state = self.stored, person.line.state
        move = GAMES[table.game].bots.decide(
            table.rules.knowledge(table.match.state, state.you), "apprentice", Random(0)
        )
        return {"turn": state.turn, "move": move.model_dump(exclude_none=True)}

    def connect(self, person):
        lingering, person.line = person.line, self.run(self.house.connect(person.token))
        person.id = person.id or person.line.state.me
        if lingering:
            self.run(lingering.drop())

    def disconnect(self, person):
        self.run(person.line.drop())
        person.line, person.gone_at = None, self.now

    @initialize(clock=st.sampled_from([None, 25]), secret=st.booleans(), start=st.booleans())
    def sit_down(self, clock, secret, start):
        more = {"bidding": "secret"} if secret and self.game == "stichle" else {}
        self.run(self.house.create(self.game, clock=clock, bot_rank="apprentice", **more))
        self.join()
        self.join()
        assert self.send(self.host, "add_bot") is None
        if start:
            assert self.send(self.host, "start") is None

    @precondition(lambda self: len(self.people) < 5)
    @rule()
    def join(self):
        name, key = f"P{len(self.people)}", f"key{len(self.people)}"
        token, row = self.run(self.house.token_for(name, key)), self.row
        assert (self.run(self.house.token_for(name, key)), self.row) == (token, row)
        self.people.append(Person(token))
        self.connect(self.people[-1])

    @rule(which=ANY)
    def come_back_or_reload(self, which):
        self.connect(pick([p for p in self.people if not p.line] or self.people, which))

    @precondition(lambda self: self.online)
    @rule(which=ANY)
    def drop(self, which):
        self.disconnect(pick(self.online, which))

    @precondition(lambda self: self.on_turn and len(self.online) > 1)
    @rule()
    def walk_away_on_turn(self):
        self.disconnect(self.on_turn[0])
        self.wait(STAND_IN_AFTER + 8)

    @precondition(lambda self: self.on_turn)
    @rule(which=ANY, times=st.integers(1, 6))
    def move(self, which, times):
        for _ in range(times):
            if self.on_turn:
                person = pick(self.on_turn, which)
                move = self.sensible_move(person)
                assert move["turn"] not in self.spent
                assert self.send(person, "move", **move) is None
                self.spent[move["turn"]] = move
                self.made[person.line.table.match_id, person.line.state.you] += 1
                self.happened["move"] += 1

    @precondition(lambda self: any(person.last for person in self.online))
    @rule(which=ANY)
    def retry(self, which):
        person, before = pick([p for p in self.online if p.last], which), self.row
        assert self.run(person.line.ask(**person.last)) is None
        assert self.row is before
        self.happened["retry"] += 1

    @precondition(lambda self: self.online and self.spent)
    @rule(which=ANY, old=ANY)
    def send_an_old_move_anew(self, which, old):
        assert self.send(pick(self.online, which), "move", **pick([*self.spent.values()], -old))

    @precondition(lambda self: self.on_turn)
    @rule()
    def move_on_a_full_disk(self):
        person, self.house.store.broken = self.on_turn[0], True
        assert self.send(person, "move", **self.sensible_move(person)).code == "unavailable"
        self.house.store.broken = False

    @precondition(lambda self: self.host)
    @rule(end=st.booleans())
    def run_the_table(self, end):
        table = self.stored
        going = "resume" if table.match and table.match.paused else "end" if end else "pause"
        kind = {"lobby": "start", "playing": going, "finished": "rematch"}[table.phase]
        assert self.send(self.host, kind) is None
        if kind == "resume":
            self.grace_from = self.now
        self.happened[kind] += 1

    @precondition(lambda self: self.host and self.host.line.table.phase == "playing")
    @rule()
    def take_over_from_a_bot(self):
        if len(self.people) < 5:
            self.join()
        table = self.stored
        watchers = [person for person in self.online if person.line.state.you is None]
        bots = [player for player in table.seats if player.bot]
        if watchers and bots:
            assert self.send(watchers[0], "ask_seat", player=bots[0].id) is None
            assert self.send(self.host, "answer_seat", player=watchers[0].id, accept=True) is None
            seat = table.seat_of(bots[0].id)
            assert watchers[0].line.state.you == seat
            self.made[table.match_id, seat] = table.match.turns[seat].moves
            self.happened["takeover"] += 1

    @precondition(lambda self: self.online)
    @rule(which=ANY)
    def change_device(self, which):
        person = pick(self.online, which)
        old, seat = person.line, person.line.state.you
        code = self.run(transfers.offer(old.room, person.token))
        _, person.token = self.run(transfers.redeem(self.house.tables, code, None))
        assert (old.state.me, old.state.turn, old.state.token_lost) == (None, None, "transferred")
        assert self.run(old.ask("rename", name="Ghost")).code == "forbidden"
        person.last = None
        self.connect(person)
        assert person.line.state.you == seat
        self.happened["transfer"] += 1

    @precondition(lambda self: self.online)
    @rule(which=ANY)
    def add_a_device(self, which):
        person = pick(self.online, which)
        code = self.run(transfers.offer(person.line.room, person.token, adds=True))
        tokens = [
            *person.other_tokens,
            self.run(transfers.redeem(self.house.tables, code, None))[1],
        ]
        person.other_tokens = [it for it in tokens if self.stored.member_with(codes.digest(it))]
        assert len(person.other_tokens) == min(len(tokens), MOST_FOR_A_MEMBER - 1)

    @precondition(lambda self: any(person.other_tokens for person in self.online))
    @rule(which=ANY, signs_out=st.booleans())
    def pick_up_another_device(self, which, signs_out):
        person = pick([p for p in self.online if p.other_tokens], which)
        old, before = person.token, person.line.state
        person.token, person.last = person.other_tokens.pop(0), None
        self.connect(person)
        assert (person.line.state.turn, person.line.state.match) == (before.turn, before.match)
        if signs_out:
            device = Device(token_hash=codes.digest(old))
            assert self.send(person, "sign_out", device=device.id) is None
            assert self.stored.member_with(device.token_hash) is None
        else:
            person.other_tokens.append(old)
        self.happened["device"] += 1

    @rule(outage=st.sampled_from([0, 20, 3600]), first=ANY, back=st.integers(1, 3))
    def restart(self, outage, first, back):
        before = self.row
        for person in self.online:
            self.disconnect(person)
        self.house = self.house.another_server()
        self.house.clock.time += outage
        self.grace_from = self.now
        for which in range(first, first + back):
            self.connect(pick(self.people, which))
        assert self.row is before
        self.wait(1)

    @rule(seconds=st.sampled_from([2, 11, 13, 24, 40]))
    def wait(self, seconds):
        before = self.stored
        self.run(self.house.wait(seconds))
        after = self.stored
        if not self.online:
            assert after == before, "a table that nobody watches sleeps"
        if before.match and before.match.paused:
            assert after.match == before.match
        for person in self.people:
            if before.match and (seat := before.seat_of(person.id)) is not None:
                was, now = before.match.turns[seat], after.match.turns[seat]
                if now.stand_in_moves > was.stand_in_moves and not was.late:
                    self.a_stand_in_had_cause(person, before.settings.clock)

    def a_stand_in_had_cause(self, person, clock):
        gone = 0 if person.line else self.now - max(person.gone_at, self.grace_from)
        assert gone >= STAND_IN_AFTER or (clock and self.now - self.grace_from >= clock)
        assert any(other.line.state.you is not None for other in self.online), "nobody waits"
        self.happened["clock" if person.line else "stand-in"] += 1

    @invariant()
    def no_move_is_lost_or_made_twice(self):
        table = self.stored
        for seat, turn in enumerate(table.match.turns if table.match else []):
            if not table.seats[seat].bot:
                assert turn.moves - turn.stand_in_moves == self.made[table.match_id, seat]
        assert len(self.house.store.past) == table.finished_matches

    @invariant()
    def everyone_sees_what_is_stored_from_their_own_place(self):
        table, online = self.stored, {person.id for person in self.online}
        assert set(table.people) == {p.id for p in self.people}
        for person in self.online:
            state, seat = person.line.state, table.seat_of(person.id)
            assert person.seen <= state.seq == table.seq
            person.seen = state.seq
            assert (state.me, state.you) == (person.id, seat)
            assert state.match == (table.match and seen(table.rules, table.match.state, seat))
            presence = person.line.room.live.presence
            assert state.table.seats == views.table_view(table, presence, state.now).seats
            people = [*(s for s in state.table.seats if not s.bot), *state.table.watchers]
            assert {shown.id for shown in people if shown.online} == online

    def teardown(self):
        """Whatever went before, the match can be played to an end."""
        with self.runner:
            for person in self.people:
                self.connect(person)
            if self.people and self.stored.phase == "playing":
                self.send(self.host, "resume")
                assert self.send(self.host, "finish_after_round") is None
                self.run(play_out(self.house, *(person.line for person in self.people)))
            for person in self.online:
                self.disconnect(person)


@each_game
def test_any_evening_at_a_table(game):
    happened = Counter()
    run_state_machine_as_test(
        lambda: Evening(game, happened), settings=settings(max_examples=40, stateful_step_count=40)
    )
    wanted = {"move", "retry", "resume", "rematch", "takeover", "transfer", "clock", "stand-in"}
    assert wanted | {"device"} <= set(happened)
