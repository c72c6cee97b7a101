"""People come and go around a match: the table says so, and loses nothing."""

import pytest

from tests.table.harness import House, names, two_playing
from tischle.table.storage import history

pytestmark = pytest.mark.anyio


def named(seat, ids):
    people = {person.id: person.name for person in seat.table.seats + seat.table.watchers}
    return [people[one] for one in ids]


async def test_everyone_is_told_who_was_removed_and_who_left():
    house, host, _ = await two_playing()
    screen, late = await house.connect(), await house.join("Late")
    await host.do("remove", player=host.table.seats[1].id)
    await late.do("leave")
    told = [(event.name, event.left) for event in screen.events("removed")]
    assert told == [("Guest", False), ("Late", True)]


async def test_whoever_joins_a_finished_match_plays_the_next():
    house, host, _ = await two_playing()
    await host.do("end")
    new = await house.join("New")
    assert named(new, new.table.next_seats) == ["Host", "Guest", "New"]
    await host.do("rematch")
    assert names(new) == ["Host", "Guest", "New"]
    assert new.table.next_seats is None


async def test_of_eight_who_want_the_next_match_only_those_who_will_play_are_named():
    house, host, _ = await two_playing("stichle")
    await host.do("end")
    for name in "ABCDEF":
        await house.join(name)
    promised = named(host, host.table.next_seats)
    await host.do("rematch", without_absent=True)
    assert promised == names(host) == list("ABCDEF")


@pytest.mark.parametrize("paused", [False, True])
async def test_a_match_that_its_last_person_leaves_is_kept_as_ended_early(paused):
    house = await House().create()
    host, screen = await house.join("Host"), await house.connect()
    await host.do("add_bot")
    await host.do("start")
    await host.move(kind="throw")
    await host.move(kind="write", column=0, box="chance")
    totals, match_id = host.state.match.totals, host.table.match_id
    if paused:
        await host.do("pause")
    await host.do("leave")
    assert (screen.table.phase, screen.table.finished_matches) == ("lobby", 1)
    [row] = house.store.past.values()
    past = history.load_match(row)
    assert (row.id, past.result.cut_short, past.result.totals) == (match_id, True, totals)
    assert b"chance" in await house.tables.review(house.code, match_id)
