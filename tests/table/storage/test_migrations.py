"""The way from a release's database to today's: killed, taken by two at once, and what it keeps."""

import asyncio
import itertools
import subprocess
from contextlib import asynccontextmanager

import pytest

from tests.support.killing import migration_killed
from tests.support.marks import cases
from tests.support.releases import ALL, Sample
from tests.table.harness import FakeClock, House
from tischle.table.model import refusals
from tischle.table.storage import repository

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def house_of(sample):
    async with sample.store() as store:
        house = House(store=store, clock=FakeClock(sample.old["written_at"]))
        house.code = sample.code
        yield house


@pytest.fixture
def copy_of(request, tmp_path):
    numbers = itertools.count()
    return lambda name: Sample(name, tmp_path / str(next(numbers)), request)


@pytest.mark.parametrize("name", cases(ALL, telling=["0.2-sqlite", "0.2-postgres"]))
def test_a_migration_that_is_killed_at_each_write_ends_as_one_that_was_not(copy_of, name):
    undisturbed, sample = copy_of(name), copy_of(name)
    table = asyncio.run(undisturbed.migrate())
    stages, moment, kills = [sample.rows()], 0, 0
    while migration_killed(sample, moment):
        moment, kills = moment + 1, kills + 1
        if (rows := sample.rows()) != stages[-1]:
            # Something was committed, so the next start has less to do and counts anew.
            stages.append(rows)
            moment = 0
    assert kills > 5
    # It was killed with the schema done and the table still to do, too.
    assert any("outbox" in rows and rows != undisturbed.rows() for rows in stages)
    assert sample.rows() == undisturbed.rows()
    assert asyncio.run(sample.migrate()) == table


@pytest.mark.parametrize("name", ["0.2-sqlite", "0.2-postgres"])
async def test_servers_that_open_one_old_table_at_once_upgrade_it_once(copy_of, name):
    undisturbed, sample = copy_of(name), copy_of(name)
    table = await undisturbed.migrate()
    all_have_read, first_has_written = asyncio.Barrier(4), asyncio.Event()

    def held(call, until_the_first_has_written):
        async def once_all_have_read(*arguments):
            if not first_has_written.is_set():
                await all_have_read.wait()
                if until_the_first_has_written:
                    await first_has_written.wait()
            return await call(*arguments)

        return once_all_have_read

    async def server(waits_before, late):
        async with sample.store() as store:
            setattr(store, waits_before, held(getattr(store, waits_before), late))
            found = await repository.read(store, sample.code)
            first_has_written.set()
            return found

    # Two write at once and one later. The last finds an old table, but its matches upgraded.
    ways = [("swap", False), ("swap", False), ("swap", True), ("matches", True)]
    assert await asyncio.gather(*(server(*way) for way in ways)) == [table] * 4
    assert sample.rows() == undisturbed.rows()


@pytest.mark.parametrize("name", ["0.1-sqlite", "0.1-postgres"])
async def test_forgetting_someone_whom_only_past_matches_know_leaves_no_byte(copy_of, name):
    def is_stored():
        if sample.url:
            return "Dora" in str(sample.rows(without=()))
        # Closing a file of its own would drop this process's locks, so another one reads.
        return b"Dora" in subprocess.check_output(["cat", *sample.file.parent.iterdir()])

    sample = copy_of(name)
    regulars = sample.old["regulars"]
    async with house_of(sample) as house:
        ada = await house.connect(regulars["tokens"]["Ada"][0])
        assert is_stored()
        await ada.do("forget", player=regulars["ids"]["Dora"])
        assert not is_stored()
        [past] = await house.tables.archive.matches(ada.room.table, 1)
        assert {it.name: it.total for it in past.seats} == {"Ada": 134, "Jürgen": 151, "?": 272}


@pytest.mark.parametrize("name", ALL)
async def test_a_host_cannot_remove_an_old_member_who_has_finished_a_match(copy_of, name):
    sample = copy_of(name)
    regulars, under_way = sample.old["regulars"], sample.old["playing"]["stichle"]
    async with house_of(sample) as house:
        members = (await house.tables.read(house.code)).members
        assert all(members[who].played for who in regulars["ids"].values())
        ada, new = await house.connect(regulars["tokens"]["Ada"][0]), await house.join("New")
        await ada.do("pass_host", player=new.state.me)
        assert await new.ask("remove", player=regulars["ids"]["Jürgen"]) == refusals.HAS_PLAYED

        house.code = under_way["code"]
        first_match = await house.connect(under_way["seats"][0]["token"])
        assert [seat.played for seat in first_match.table.seats] == [False] * 3
