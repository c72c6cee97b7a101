"""Stichle in groups, at a table."""

import pytest

from tests.table.harness import House

pytestmark = pytest.mark.anyio


async def playing(people, **settings):
    house = await House().create("stichle", groups=True, **settings)
    seats = [await house.join(f"P{n}") for n in range(people)]
    await seats[0].do("start")
    return house, seats


async def play(seats, done):
    while not done():
        seat = next(seat for seat in seats if seat.state.turn)
        await seat.move(**seat.state.match.legal[0].model_dump())


def split(seats):
    ours = [seat for seat in seats if seat.state.you in seats[0].state.match.group]
    return ours, [seat for seat in seats if seat not in ours]


@pytest.mark.parametrize(
    ("people", "sizes"),
    [(1, [3]), (6, [6]), (7, [4, 4]), (9, [5, 5]), (13, [5, 5, 5]), (24, [6] * 4)],
)
async def test_the_fewest_groups_of_one_size_are_drawn_and_bots_fill_them(people, sizes):
    _, (host, *_) = await playing(people)
    groups = [group.seats for group in host.state.match.groups]
    assert [len(group) for group in groups] == sizes
    assert sorted(seat for group in groups for seat in group) == list(range(sum(sizes)))
    assert sum(seat.bot for seat in host.table.seats) == sum(sizes) - people


async def test_no_group_waits_and_all_finish_after_the_furthest_round():
    _, seats = await playing(8)
    (ours, theirs), host = split(seats), seats[0]
    await play(ours, lambda: host.state.match.round == 3)
    assert theirs[0].state.match.round == 1
    assert theirs[0].events("played") == []

    await host.do("finish_after_round")
    await play(ours, lambda: host.state.match.step == "done")
    assert host.table.phase == "playing"
    await play(theirs, lambda: host.table.result)
    assert len(theirs[0].state.match.pad) == 3
    totals = host.table.result.totals
    assert host.table.result.places == [1 + sum(t > own for t in totals) for own in totals]
    watched = [it.event for it in host.events("in_group") if it.event.type == "played"]
    assert watched == theirs[0].events("played")


async def test_a_group_that_has_finished_plays_on_if_the_host_takes_that_back():
    _, seats = await playing(8)
    (ours, _), host = split(seats), seats[0]
    await host.do("finish_after_round")
    await play(ours, lambda: host.state.match.step == "done")
    await host.do("finish_after_round", on=False)
    assert (host.state.match.round, len(host.state.match.hand)) == (2, 2)
    assert any(seat.state.turn for seat in ours)
