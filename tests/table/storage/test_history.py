"""Notes and finished matches beside the document, and the reviews made from them."""

import asyncio

import pytest

from tests.table.harness import two_playing
from tischle.games.registry import GAMES
from tischle.refusal import RefusedError
from tischle.table.model import refusals
from tischle.table.storage import history

pytestmark = pytest.mark.anyio


async def refusal_of(house, match_id):
    with pytest.raises(RefusedError) as refused:
        await house.tables.review(house.code, match_id)
    return refused.value.refusal


async def ended(game="wuerfle"):
    house, host, _ = await two_playing(game)
    await host.do("end")
    return house, host, host.table.match_id


@pytest.mark.parametrize("game", GAMES)
async def test_a_review_opens_when_its_match_is_over_and_outlives_a_rematch_and_a_restart(game):
    house, host, _ = await two_playing(game, clock=25)
    first = host.table.match_id
    await house.wait(200)
    assert await refusal_of(house, first) == await refusal_of(house, "none") == refusals.NO_REVIEW
    await host.do("end")
    review = await house.tables.review(house.code, first)
    await host.do("rematch")
    await house.wait(200)
    assert await house.another_server().tables.review(house.code, first) == review
    assert await refusal_of(house, host.table.match_id) == refusals.NO_REVIEW
    await house.create(game)
    assert await refusal_of(house, first) == refusals.NO_REVIEW


async def test_a_finished_match_is_kept_with_its_seats_result_and_times_but_no_name_or_token():
    house, host, guest = await two_playing(games=2)
    began = house.clock.now()
    await guest.do("leave")
    await house.wait(5)
    await host.do("end")
    await host.do("rename", name="Another")
    [row] = house.store.past.values()
    past = history.load_match(row)
    assert (row.id, row.started_at, row.ended_at) == (host.table.match_id, began, began + 5)
    named = history.load_outline(row, host.room.table.members)
    assert [(s.name, s.rank, s.left) for s in named.seats] == [
        ("Another", None, False),
        ("Guest", None, True),
    ]
    assert (past.settings, past.result) == (host.table.settings, host.table.result)
    assert past.state == host.room.table.match.state
    assert not any(it.encode() in row.document for it in (host.token_hash, "Host", "Guest"))


async def test_notes_say_whether_a_stand_in_moved():
    house, host, _ = await two_playing(clock=25)
    await host.move(kind="throw")
    own = len(house.store.noted)
    await house.wait(40)
    stood_in = [note.stand_in for _, note in house.store.noted]
    assert 0 < own < len(stood_in)
    assert stood_in == [False] * own + [True] * (len(stood_in) - own)


async def test_a_review_is_worked_out_once_for_all_but_a_failure_is_not_kept():
    house, _, match_id = await ended("stichle")
    house.masters.down = True
    assert await refusal_of(house, match_id) == refusals.REVIEW_NOT_READY
    house.masters.down = False
    asked = [house.tables.review(house.code, match_id) for _ in range(5)]
    assert (
        len({*await asyncio.gather(*asked), await house.tables.review(house.code, match_id)}) == 1
    )
    assert house.masters.asked == 2


async def test_a_review_that_needs_no_master_waits_for_none():
    house, _, match_id = await ended("wuerfle")
    house.masters.down = True
    assert await house.tables.review(house.code, match_id)
    assert house.masters.asked == 0
