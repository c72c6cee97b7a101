"""More people than seats, or than there is time for."""

from collections import Counter

import pytest

from tests.table.harness import House, names

pytestmark = pytest.mark.anyio


async def crowd(game, people, **settings):
    house = await House().create(game, **settings)
    return [await house.join(f"P{number}") for number in range(people)]


@pytest.mark.parametrize(("game", "people"), [("wuerfle", 9), ("stichle", 7), ("stichle", 14)])
async def test_rematches_rotate_so_that_everyone_plays_about_as_often(game, people):
    host, *_ = await crowd(game, people)
    await host.do("start")
    played = Counter(names(host))
    for _ in range(2 * people):
        await host.do("end")
        promised = host.table.next_seats
        await host.do("rematch")
        assert [seat.id for seat in host.table.seats] == promised
        played.update(names(host))
    assert len(played) == people
    assert max(played.values()) - min(played.values()) <= 2


async def test_whoever_chose_to_sit_out_is_not_rotated_in():
    host, *_, last = await crowd("stichle", 7)
    await last.do("sit_out")
    for command in ("start", "end", "rematch"):
        await host.do(command)
    assert "P6" not in names(host)
    await host.do("end")
    await last.do("sit")
    await host.do("rematch")
    assert "P6" in names(host)


async def test_one_can_wait_for_a_seat_at_a_full_table():
    host, *_, last = await crowd("stichle", 7)
    await last.do("sit_out")
    assert (await last.ask("sit")).reason == "table_full"
    await last.do("sit", wait=True)
    assert [watcher.plays_next for watcher in host.table.watchers] == [True]


async def test_a_dozen_default_seals_differ_at_a_glance():
    host, *_ = await crowd("wuerfle", 12)
    seals = [person.seal for person in host.table.seats + host.table.watchers]
    assert len({(seal.field, seal.charge) for seal in seals}) == 12
    assert len({seal.field for seal in seals}) >= 6


async def test_nothing_is_proposed_to_a_table_that_fits():
    host, _ = await crowd("wuerfle", 2)
    assert host.table.proposal is None
