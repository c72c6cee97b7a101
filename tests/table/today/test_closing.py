"""The close of a day and a season, when people, servers or the store change before it."""

import asyncio

import pytest

from tests.table.daily import lobby_of, short_match
from tests.table.harness import FakeClock, House
from tests.table.runtime.test_servers import houses, until
from tests.table.storage.test_restoring import site
from tests.table.stored import house_at
from tests.table.today.playing import finish, today_of
from tischle.store.postgres.move import move
from tischle.store.postgres.store import PostgresStore
from tischle.table.model.table import Change, Webhook
from tischle.table.rules import today

pytestmark = pytest.mark.anyio
__all__ = ["houses", "site"]
DAY = 86_400


async def two_have_played(house):
    for name in ("Ada", "Ben"):
        await (await finish(house, await house.token_for(name), rank=max)).drop()
    await house.tables.settle()
    return (await house.tables.read(house.code)).id


async def a_day_later(house):
    house.clock.time += DAY
    await house.tables.run_due_jobs(0)


async def test_an_attempt_is_followed_from_another_server_and_two_close_the_day_once(houses):
    a, b = houses
    b.code = (await a.create()).code
    ada, ben = await a.token_for("Ada"), await b.token_for("Ben")
    watching, other = await a.attempt(ada), await a.attempt(ben)
    playing = await finish(b, ada, rank=max)
    await until(lambda: watching.table.phase == "finished")
    assert watching.state.match == playing.state.match
    assert len(watching.events("written")) == 13
    assert [it for state in other.states for it in state.events] == []
    await finish(b, ben, rank=min)
    hook = Webhook(url="http://127.0.0.1/", format="json", secret="", since=0, opened_at=0)
    await other.room.inbox.submit(lambda table, _: Change(table.but(webhook=hook)))
    a.clock.time += DAY
    await asyncio.gather(*(house.tables.run_due_jobs(0) for house in houses))
    await until(lambda: watching.table.phase == playing.table.phase == "lobby")
    assert watching.table.finished_matches == playing.table.finished_matches == 1
    assert len(await a.store.matches(watching.room.table.id, 1)) == 1
    assert [it.kind for it in await a.store.posts(watching.room.table.id)] == ["day"]


async def test_a_restored_day_closes_with_nobody_there(site):
    async with site.running() as house:
        table_id = await two_have_played(house)
    await site.back_up()
    async with site.running() as house:
        await a_day_later(house)
    await site.restore()
    async with site.running() as house:
        assert await house.store.matches(table_id, 1) == []
        await a_day_later(house)
        assert len(await house.store.matches(table_id, 1)) == 1


@pytest.mark.parametrize("site", ["sqlite-one"], indirect=True)
async def test_a_restore_does_not_end_a_season_that_the_owner_has_made_manual(site):
    async with site.running() as house:
        ada, ben = await house.join("Ada"), await house.join("Ben")
        for _ in range(5):
            await short_match(house, ada, ben)
        assert ada.table.season_ends_on == "2001-09-30"
        await site.back_up()
        await ada.do("set_seasons", monthly=False)
    await site.restore()
    async with site.running() as house:
        house.clock.time += 40 * DAY
        assert (await house.tables.read(house.code)).season == 1


async def test_a_day_that_was_moved_to_postgresql_closes_with_nobody_there(tmp_path, database):
    async with house_at(tmp_path / "db") as house:
        table_id = await two_have_played(await house.create())
    await move(tmp_path / "db", database)
    store = PostgresStore(database)
    await store.open()
    await a_day_later(House(store=store, clock=FakeClock()))
    assert len(await store.matches(table_id, 1)) == 1
    await store.close()


async def test_one_tables_fault_keeps_no_other_day_open(monkeypatch):
    house, close = House(), today.close_what_is_due
    faulty, sound = [await two_have_played(await house.create()) for _ in range(2)]

    def close_or_fail(table, now):
        if table.id == faulty:
            raise ValueError
        return close(table, now)

    monkeypatch.setattr(today, "close_what_is_due", close_or_fail)
    await a_day_later(house)
    assert len(await house.store.matches(sound, 1)) == 1


@pytest.mark.parametrize("first_moved", [True, False])
async def test_of_two_who_are_merged_the_first_attempt_with_a_move_counts(first_moved):
    house, ada, first, second = await lobby_of("wuerfle", "Ada", "Ben", "Benny")
    await finish(house, ada.token, rank=max)
    one = await finish(house, first.token, rank=min, rounds=None if first_moved else 0)
    other = await finish(house, second.token, rank=max)
    total = (one if first_moved else other).state.match.totals[0]
    for seat in (first, second):
        await seat.drop()
    await ada.do("merge", player="p1", into="p2")
    seen = await today_of(house, first.token)
    assert [(it.name, it.total) for it in seen.players[1:]] == [("Benny", total)]
    assert (await (await house.attempt(first.token)).ask("start")).reason == "one_attempt"
    await a_day_later(house)
    [day] = await house.tables.archive.matches(ada.room.table, None)
    assert [(it.name, it.total) for it in day.seats[1:]] == [("Benny", total)]


async def test_two_who_are_merged_after_the_close_are_listed_once():
    house, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await finish(house, ben.token, rank=min)
    total = (await finish(house, ada.token, rank=max)).state.match.totals[0]
    await a_day_later(house)
    await ben.drop()
    await ada.do("merge", player="p1", into="p0")
    players = (await today_of(house, ada.token)).last_day.players
    assert [(it.id, it.total) for it in players] == [("p0", total)]


async def test_whoever_is_forgotten_during_the_day_is_named_nowhere(team):
    await team.set_up("Ada", "Benedikt")
    for name in team.tokens:
        await team.play(name, rank=max)
    await team.owner_does("forget", player="p1")
    seen = await today_of(team.house, team.tokens["Ada"])
    [post] = await team.posted(seen.closes_at)
    last = (await today_of(team.house, team.tokens["Ada"])).last_day
    assert [it.name for it in (*seen.players, *last.players)] == ["Ada", "?"] * 2
    assert [it["name"] for it in post.json["seats"]] == ["Ada", "?"]


async def test_a_day_without_a_move_posts_nothing_and_leaves_the_last_one_in_the_lobby(team):
    await team.set_up("Ada")
    await team.play("Ada", rank=max)
    await team.posted(team.house.clock.time + DAY)
    await team.play("Ada", rounds=0)
    assert await team.posted(team.house.clock.time + DAY) == []
    assert (await today_of(team.house, team.tokens["Ada"])).last_day.day == "2026-03-02"


async def test_the_last_move_cannot_be_taken_back_once_it_has_shown_the_others_results():
    house, ada = await lobby_of("wuerfle", "Ada")
    done = await finish(house, ada.token, rank=max)
    assert (await done.ask("take_back")).code == "illegal"


async def test_a_season_needs_five_matches_that_count_and_else_runs_on():
    house, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    for counts in (True, True, True, True, False):
        await ada.do("configure", settings={"counts": counts})
        await short_match(house, ada, ben)
    house.clock.time += 40 * DAY
    await a_day_later(house)
    assert (ada.table.season, ada.table.season_ends_on) == (1, None)
    await short_match(house, ada, ben)
    assert ada.table.season_ends_on == "1970-02-28"
