"""What every registered game must do at a table."""

from itertools import pairwise
from random import Random

import msgpack
import pytest

from tests.table.harness import House
from tischle.games.base import places
from tischle.games.registry import GAMES
from tischle.table import document
from tischle.table.timing import NOTE_HOST_EVERY

pytestmark = pytest.mark.anyio
SIZES = [(name, n) for name, game in GAMES.items() for n in (game.min_seats, game.max_seats)]
A_DAY = 24 * 3600


@pytest.mark.parametrize(
    ("name", "seats", "rank"),
    [(*size, rank) for size in SIZES for rank in ("apprentice", "journeyman")]
    + [(name, game.min_seats, "master") for name, game in GAMES.items()],
)
async def test_bots_and_the_clock_play_a_whole_match(name, seats, rank):
    house = await House(seed=seats).create(name, clock=25, bot_rank=rank)
    host, watcher = await house.join("Host"), await house.connect()
    for _ in range(seats - 1):
        await host.do("add_bot")
    await host.do("start")
    await house.wait(A_DAY)

    result = host.table.result
    assert host.table.phase == "finished"
    assert not result.cut_short
    assert len(result.totals) == seats
    assert result.totals == host.state.match.totals
    assert result.places == places(result.totals)
    # All that is left to do is to note, now and then, that the host is still there.
    assert [alarm.when for alarm in house.clock.alarms] == [host.state.now + NOTE_HOST_EVERY]
    assert (house.masters.asked > 0) == (rank == "master")
    if rank == "master":
        review = await house.tables.review(house.code, host.table.match_id)
        assert (
            GAMES[name].review_type.model_validate_json(review).model_dump_json() == review.decode()
        )

    playing = [state for state in host.states if state.match]
    assert all(after.seq == before.seq + 1 for before, after in pairwise(playing))
    assert all((state.turn is not None) == state.table.seats[0].awaited for state in playing)
    assert all(state.turn is None and state.you is None for state in watcher.states)
    assert msgpack.unpackb(msgpack.packb(host.state.model_dump()))["match"]["totals"]

    # A seat's token changes with its own moves, with nothing else, and never comes back.
    tokens = [None]
    for state in playing:
        if any(event.type == "stood_in" for event in state.events):
            assert state.turn not in tokens[1:]
            tokens.append(state.turn or object())
        elif state.turn and state.turn != tokens[-1]:
            assert not isinstance(tokens[-1], str)
            assert state.turn not in tokens
            tokens[-1] = state.turn


@pytest.mark.parametrize("name", GAMES)
async def test_every_state_of_a_match_comes_back_whole_from_the_store(name):
    house = await House().create(name, clock=25)
    host = await house.join("Host")
    await host.do("start")
    while host.table.phase == "playing":
        assert document.load(house.store.rows[house.code].document) == host.room.table
        await house.wait(20)


@pytest.mark.parametrize("name", GAMES)
def test_rules_change_nothing_that_they_are_given(name):
    game, rng = GAMES[name], Random(3)
    state = game.start(game.settings_type(), game.min_seats, game.draw_start(rng)).state
    while awaited := game.awaited(state):
        seat, before = awaited[0], state.model_dump_json()
        move = game.decide(game.knowledge(state, seat), "journeyman", rng)
        assert game.moves.validate_python(move.model_dump()) == move
        assert game.check(state, seat, move) is None
        assert all(game.check(state, s, move) for s in range(game.min_seats) if s not in awaited)
        chance = game.draw(state, move, rng)
        outcome = game.apply(state, seat, move, chance)
        assert game.apply(state, seat, move, chance) == outcome
        assert all(isinstance(event, tuple(game.event_types)) for event in outcome.events)
        assert not game.awaited(game.stop(state))
        assert game.totals(game.stop(state)) == game.totals(state)
        assert state.model_dump_json() == before
        state = outcome.state


def test_equal_scores_share_a_place():
    assert places([200, 150, 200, 90]) == [1, 3, 1, 4]
