"""What a restore takes back and what it does not: of one table and of all, on both stores."""

import asyncio
import json
from contextlib import asynccontextmanager

import pytest

from tests.cli.test_backup import tischle
from tests.table.harness import FakeClock, House
from tests.table.stored import play
from tischle.store.postgres.store import PostgresStore
from tischle.store.sqlite import SqliteStore
from tischle.table.model import codes
from tischle.table.model.table import Table
from tischle.table.rules import access, ownership
from tischle.table.runtime import transfers
from tischle.table.storage import restoring

pytestmark = pytest.mark.anyio
WARNING = "may be back"


class Site:
    """A server that can be stopped and started, and its operator."""

    def __init__(self, folder, database, whole):
        self.folder, self.database, self.whole, self.code = folder, database, whole, None

    @asynccontextmanager
    async def running(self):
        file = self.folder / "data/tischle.sqlite3"
        store = PostgresStore(self.database) if self.database else SqliteStore(file)
        await store.open()
        house = House(store=store, clock=FakeClock(1e9), hosts=["127.0.0.1"])
        house.code = self.code or (await house.create()).code
        self.code = house.code
        try:
            yield house
        finally:
            await store.close()

    async def run(self, *words):
        place = ["--data", self.folder / "data"]
        place += ["--database", self.database] if self.database else []
        result = await asyncio.to_thread(tischle, *words, *place)
        assert result.exit_code == 0, result.output
        return result.output

    async def back_up(self, name="backup"):
        await self.run("backup", self.folder / name)

    async def restore(self, name="backup"):
        only = [] if self.whole else ["--table", self.code]
        return await self.run("restore", self.folder / name, *only)


@pytest.fixture(params=["sqlite-all", "sqlite-one", "postgres-all", "postgres-one"])
def site(request, tmp_path):
    database = request.getfixturevalue("database") if "postgres" in request.param else None
    return Site(tmp_path, database, whole="all" in request.param)


only_sqlite = pytest.mark.parametrize("site", ["sqlite-all"], indirect=True)


async def one_round(house, *seats, start="start"):
    await seats[0].do(start)
    await seats[0].do("finish_after_round")
    await play(house, *seats)


async def another_device(house, seat, keep):
    offered = await transfers.offer(seat.room, seat.token, keep)
    return (await transfers.redeem(house.tables, offered, None))[1]


async def whose(house, *tokens):
    table = await house.tables.read(house.code)
    found = [table.member_with(codes.digest(it)) for it in tokens]
    return [person and person.name for person in found]


async def test_matches_go_back_and_all_that_was_revoked_or_erased_holds(site):
    names = ["Ada", "Ben", "Cem", "Dagobert", "Eva", "Finn"]
    async with site.running() as house:
        ada, ben, cem, dagobert, eva, finn = seats = [await house.join(it) for it in names]
        await ada.do("set_webhook", url="http://127.0.0.1/s3cr3t", format="json")
        await one_round(house, *seats)
        await ada.do("rematch")
        await ada.move(kind="throw")
        double = await house.join("Benjamin")
        lost = await another_device(house, ada, keep=True)
        await site.back_up()
        then = ada.state

        await ada.do("end")
        await ada.do("to_lobby")
        await ada.do("sign_out", device=ada.room.table.devices[codes.digest(lost)].id)
        moved = await another_device(house, cem, keep=False)
        await ada.do("forget", player=dagobert.state.me)
        await ada.do("remove", player=eva.state.me)
        await finn.do("leave")
        await ada.do("merge", player=ben.state.me, into=double.state.me)
        late = await house.join("Gus")
        await ada.do("set_webhook", url=None)
        await ada.do("renew_invite")
        await ada.do("set_door", door="closed")
        await ada.do("pass_owner", player=late.state.me)
        key = (await site.run("tables", "owner-link", site.code)).split("#owner=")[1].strip()
        now = ada.room.table

    assert WARNING not in await site.restore()

    async with site.running() as house:
        dead = [lost, cem.token, dagobert.token, eva.token, finn.token]
        assert await whose(house, *dead) == [None] * len(dead)
        live = [ada.token, moved, ben.token, double.token, late.token]
        assert await whose(house, *live) == ["Ada", "Cem", "Benjamin", "Benjamin", "Gus"]
        back, gus = await house.connect(ada.token), await house.connect(late.token)
        table = back.room.table
        assert (table.door, table.webhook, table.owner) == ("closed", None, gus.state.me)
        assert access.invite(table) == access.invite(now)
        assert access.screen_key(table) == access.screen_key(now)
        assert ownership.opens(table, key)
        assert (back.state.match.dice, table.finished_matches) == (then.match.dice, 1)
        seated = ["Ada", "Benjamin", "Cem", "?", "Eva", "Finn"]
        assert [seat.name for seat in back.table.seats] == seated
        [past] = await house.tables.archive.matches(table, None)
        assert sorted(seat.name for seat in past.seats) == sorted(seated)
        assert table.match_id != then.table.match_id
        assert back.state.turn != then.turn

        await gus.do("finish_after_round")
        await play(house, back, await house.connect(ben.token), await house.connect(moved))
        assert json.loads(await house.tables.review(house.code, table.match_id))
        assert await house.store.notes(table.id, then.table.match_id) == []
    if site.whole and not site.database:
        stored = (site.folder / "data/tischle.sqlite3").read_bytes()
        assert [it for it in (b"Dagobert", b"s3cr3t") if it in stored] == []


async def test_a_deleted_table_comes_back_only_when_it_is_named_and_with_a_warning(site):
    async with site.running() as house:
        ada = await house.join("Ada")
        await site.back_up()
        ben = await house.join("Ben")
        await ada.do("delete_table")
    if site.whole:
        for _ in range(2):
            assert f"left out: {site.code}" in await site.restore()
            assert site.code not in await site.run("tables", "list")
    assert WARNING in await site.run("restore", site.folder / "backup", "--table", site.code)
    assert "left out" not in await site.restore()
    async with site.running() as house:
        assert await whose(house, ada.token) == ["Ada"]
        assert (await house.join("Cem")).state.me not in (None, ben.states[0].me)


@only_sqlite
async def test_after_a_loss_it_warns_and_a_newer_backup_still_brings_its_people(site):
    async with site.running() as house:
        await house.join("Ada")
        await site.back_up("older")
        ben = await house.join("Ben")
        await site.back_up("newer")
    (site.folder / "data/tischle.sqlite3").write_text("What a bad disk left.")
    for name in ("older", "older", "newer"):
        said = await site.restore(name)
        assert WARNING in said
        assert site.code in said
    async with site.running() as house:
        assert await whose(house, ben.token) == ["Ben"]


@only_sqlite
async def test_a_match_whose_people_have_all_gone_ends(site):
    async with site.running() as house:
        ada = await house.join("Adelheid")
        await ada.do("start")
        await site.back_up()
        await ada.do("end")
        ben = await house.join("Ben")
        await ada.do("forget")
    await site.restore()
    async with site.running() as house:
        back = await house.connect(ben.token)
        assert (back.table.phase, back.table.owner_id) == ("lobby", back.state.me)
        [past] = await house.tables.archive.matches(back.room.table, None)
        assert [seat.name for seat in past.seats] == ["?"]
        await back.do("start")


@only_sqlite
async def test_a_backup_from_before_the_first_match_does_not_let_the_code_in_again(site):
    async with site.running() as house:
        ada = await house.join("Ada")
        await site.back_up()
        await one_round(house, ada)
    await site.restore()
    async with site.running() as house:
        table = await house.tables.read(house.code)
        assert (table.finished_matches, access.is_new(table, house.clock.now())) == (0, False)


def test_it_has_been_decided_for_each_field_whether_a_restore_takes_it_back():
    stays = """version id code seq created_with new_since host host_seen_at host_chosen seen_at
    players_ever matches_ever owner owner_link shared revision past_edits gaps members devices door
    invite_seed knocks screen_seed name language webhook
    monthly_seasons time_zone zone_changed_in"""
    assert sorted(Table.model_fields) == sorted([*restoring.GOES_BACK, *stays.split()])
