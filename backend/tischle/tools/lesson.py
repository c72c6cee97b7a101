"""Stichle's lesson, played by the real rules, so that the page needs none to show it."""

import json
from random import Random
from typing import Any

from tischle.games.base import Outcome, seen_by
from tischle.games.stichle import cards, rules
from tischle.games.stichle.wire import Bid, StichleMove, StichleSettings
from tischle.table.model.people import Device, Member, Seat
from tischle.table.model.presence import Presence
from tischle.table.model.seal import seal_for
from tischle.table.model.table import Change, Table
from tischle.table.rules import matches, play, seating, views

LEARNER = "learner"
# For each round: the hands, the learner's first; the turned card; the bids and cards in turn.
ROUNDS = [
    (["water-12", "water-5", "fire-13"], "jester-4", "1 0 0 water-12 water-5 fire-13"),
    (
        ["earth-3 fire-9", "earth-11 air-13", "earth-6 air-2"],
        "fire-4",
        "2 0 1 earth-11 earth-6 earth-3 air-13 air-2 fire-9",
    ),
    (
        ["wizard-1 jester-1 air-12", "air-8 water-13 earth-10", "air-5 water-2 water-3"],
        "water-7",
        "1 1 2 air-5 jester-1 air-8 water-13 water-2 wizard-1 air-12 earth-10 water-3",
    ),
]


def _deck(number: int) -> list[cards.Card]:
    hands, turned, _ = ROUNDS[number % len(ROUNDS)]
    return [*" ".join(hands).split(), turned]


def _table() -> Table:
    table = Table(id="", code="", created_with="", game="stichle", settings=StichleSettings())
    table = table.with_member(Member(id="p0", name="", seal=seal_for(LEARNER)))
    table = table.with_device(Device(token_hash=LEARNER, member="p0"))
    table = table.but(lobby_seats=[Seat(id="p0")], players_ever=1)
    for _ in range(2):
        added = seating.add_bot(table, "apprentice")
        assert isinstance(added, Change)
        table = added.table
    table = matches.start(table, play.Timing(0), Random(0)).table
    assert table.match is not None
    state = rules.start("open", "full", 3, _deck(0)).state.but(schedule=[1, 2, 3])
    dealt = play.begin(table.match, Outcome(state), play.Timing(0))
    return table.with_match(dealt.match)


def _seen(change: Change) -> dict[str, Any]:
    table, match = change.table, change.table.match
    assert match is not None
    return {
        "type": "state",
        **views.own_fields(table, LEARNER, 0),
        "table": views.table_view(table, Presence(frozenset(["p0"])), 0).model_dump(),
        "match": match.rules.view(match.state).model_dump() | match.rules.own_view(match.state, 0),
        "events": [event.model_dump() for event in seen_by(0, change.events)],
    }


def build() -> bytes:
    """The first state whole; then each move, with the fields of the state that it changes."""
    table = _table()
    first = _seen(Change(table))
    steps = []
    for number, (_, _, moves) in enumerate(ROUNDS):
        for word in moves.split():
            assert table.match is not None
            seat = table.rules.awaited(table.match.state)[0]
            move: StichleMove = Bid(tricks=int(word)) if word.isdigit() else rules.PLAYS[word]
            assert table.rules.check(table.match.state, seat, move) is None, word
            plan = play.Plan(table.match.id, seat, None, move, "player", _deck(number + 1), None)
            change = matches.after(table, play.make(table.match, plan, None, play.Timing(0)))
            table, seen = change.table, _seen(change)
            steps.append(
                {"move": move.model_dump(), "phase": table.phase}
                | {"awaited": [it["awaited"] for it in seen["table"]["seats"]]}
                | {name: seen[name] for name in ("turn", "match", "events")}
            )
    lines = ",\n".join(json.dumps(step, ensure_ascii=False) for step in steps)
    return (
        f'{{"first": {json.dumps(first, ensure_ascii=False)}, "steps": [\n{lines}\n]}}\n'.encode()
    )
