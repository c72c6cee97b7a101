"""What only PostgreSQL has to get right: starts, lost answers, and moving in from SQLite."""

import asyncio
import gzip
import sqlite3
from contextlib import closing
from dataclasses import replace

import psycopg
import pytest
from typer.testing import CliRunner

from tests.programs import ROOT
from tests.store.test_contract import MATCH, ROW
from tests.support.killing import killed
from tests.support.postgres import PASSWORD, sql
from tests.support.server import free_port
from tischle.cli import app
from tischle.store.base import History, NewerDataError, NoteRow, StoreError
from tischle.store.postgres import database as connections
from tischle.store.postgres import peers
from tischle.store.postgres.schema import MIGRATIONS
from tischle.store.postgres.store import STEPS_KEPT, PostgresStore
from tischle.store.sqlite import SqliteStore, connect

pytestmark = pytest.mark.anyio


@pytest.fixture
async def store(database):
    opened = PostgresStore(database)
    await opened.open()
    yield opened
    await opened.close()


async def test_servers_that_start_at_once_migrate_once(database):
    stores = [PostgresStore(database) for _ in range(4)]
    await asyncio.gather(*(store.open() for store in stores))
    await asyncio.gather(*(store.close() for store in stores))
    assert sql(database, "SELECT version FROM schema_version") == [(len(MIGRATIONS),)]


async def test_a_newer_schema_is_refused_and_left_untouched(database):
    sql(database, "CREATE TABLE schema_version AS SELECT 999 AS version")
    with pytest.raises(NewerDataError):
        await PostgresStore(database).open()
    assert sql(database, "SELECT version FROM schema_version") == [(999,)]
    tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
    assert sql(database, tables) == [("schema_version",)]


@pytest.mark.parametrize("password", ["sesame", "ses%zzame", "ses@ame", "ses/ame", "ses ame["])
@pytest.mark.parametrize("listening", [True, False])
async def test_no_error_names_the_password(postgres, password, listening):
    port = postgres.port if listening else free_port()
    url = postgres.url().replace(PASSWORD, password).replace(str(postgres.port), str(port))
    with pytest.raises(StoreError) as refused:
        await PostgresStore(url).open()
    assert not any(piece in str(refused.value) for piece in (password, ":ses", '"ses', "ame@"))
    assert refused.value.__cause__ is None


async def test_a_write_whose_answer_was_lost_is_made_once_and_reported_as_made(store, monkeypatch):
    ask, lose = connections.ask, ["INSERT INTO tables", "UPDATE tables"]

    async def losing(connection, query, values=()):
        answer = await ask(connection, query, values)
        if lose and lose[0] in query:
            del lose[0]
            raise psycopg.OperationalError("the connection is lost")
        return answer

    monkeypatch.setattr(connections, "ask", losing)
    notes = [NoteRow("m", False, b"1")]
    assert await store.create(ROW, None)
    assert await store.swap(replace(ROW, seq=1), 0, History(notes, MATCH))
    assert not lose
    assert await store.notes("a", "m") == notes


async def test_a_database_that_does_not_answer_is_given_up_on(store, database, monkeypatch):
    await store.create(ROW, None)
    with psycopg.connect(database) as blocker, monkeypatch.context() as patch:
        patch.setattr(connections, "ANSWER_WITHIN", 0.2)
        blocker.execute("LOCK TABLE tables")
        with pytest.raises(StoreError):
            await store.by_code("KXPT")
    assert await store.by_code("KXPT") == ROW


async def test_only_the_latest_steps_of_tables_in_use_are_kept(store):
    await store.create(ROW, None)
    for seq in range(STEPS_KEPT + 3):
        await store.swap(replace(ROW, seq=seq + 1), seq, History(events=bytes([seq + 1])))
    steps = (await store.peers.news("a", 0)).steps
    assert [step.events[0] for step in steps] == list(range(4, STEPS_KEPT + 4))
    await store.create(replace(ROW, id="b", code="BBBB"), None)
    await store.peers.tidy()
    # Its `used_at` is decades ago, which says nothing: one of the clocks may be wrong.
    await store.swap(replace(ROW, id="b", seq=1), 0)
    await store.peers.tidy()
    assert [len((await store.peers.news(table, 0)).steps) for table in "ab"] == [0, 1]


@pytest.mark.parametrize("jump", ["-2 hours", "2 hours"])
async def test_who_is_present_does_not_depend_on_the_databases_clock(store, database, jump):
    async def present():
        return (await store.peers.news("a", 0)).presence

    async def after(seconds, other_beats):
        later = store.peers._pulses.clock() + seconds
        store.peers._pulses.clock = lambda: later
        if other_beats:
            # To a clock that has jumped, the other's stamp is as far off the other way.
            sql(database, f"UPDATE servers SET alive_until = now() + interval '{jump}'")
        store.peers._pulses.take(sql(database, peers._BEATS))
        await store.peers.tidy()

    await store.create(ROW, None)
    # This test takes the pulses itself.
    store.peers._tasks[0].cancel()
    await asyncio.wait(store.peers._tasks[:1])
    sql(database, "INSERT INTO servers VALUES (gen_random_uuid(), now() + interval '1 minute')")
    sql(database, "INSERT INTO presence SELECT 'a', id, 'Ada' FROM servers")
    await after(0, other_beats=False)
    await after(peers.LIVES_FOR, other_beats=True)
    assert await present() == [b"Ada"]
    await after(peers.LIVES_FOR + 1, other_beats=False)
    assert await present() == []
    await after(0, other_beats=True)
    assert await present() == [b"Ada"]
    await after(peers.BURIED_AFTER + 1, other_beats=False)
    assert sql(database, "SELECT * FROM presence") == []


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "tischle.sqlite3"
    path.write_bytes(gzip.decompress((ROOT / "tests/fixtures/schema-3.sqlite3.gz").read_bytes()))
    return path


def move(file, url):
    options = ["--data", str(file.parent), "--database", url]
    return CliRunner().invoke(app, ["move-to-postgres", *options], catch_exceptions=False)


def in_sqlite(file, query):
    with closing(sqlite3.connect(file)) as db, db:
        return db.execute(query).fetchall()


def test_a_move_takes_everything_leaves_the_file_alone_and_can_be_repeated(file, database):
    before = file.read_bytes()
    assert move(file, database).exit_code == 0
    assert file.read_bytes() == before
    # What was moved is the file as this version reads it.
    connect(file).close()
    for name in ("tables", "notes", "matches"):
        columns = ", ".join(row[1] for row in in_sqlite(file, f"PRAGMA table_info({name})"))
        query = f"SELECT {columns} FROM {name}"
        assert set(sql(database, query)) == set(in_sqlite(file, query)) != set()
    order = "SELECT id FROM matches ORDER BY"
    assert sql(database, f"{order} number") == in_sqlite(file, f"{order} rowid")

    sql(database, "DELETE FROM tables WHERE id = (SELECT min(id) FROM tables)")
    sql(database, "UPDATE tables SET seq = seq + 1")
    played_on = sql(database, "SELECT * FROM tables ORDER BY id")
    assert "Tables moved: 0." in move(file, database).output
    assert sql(database, "SELECT * FROM tables ORDER BY id") == played_on


def test_a_killed_move_moves_nothing_and_its_repeat_clears_up(file, database):
    options = ["move-to-postgres", "--data", file.parent, "--database", database]
    assert killed(options, "tischle.store.postgres.move._transfer")
    assert sql(database, "SELECT 1 FROM pg_tables WHERE schemaname = current_schema()") == []
    assert list(file.parent.glob(".*"))
    assert move(file, database).exit_code == 0
    assert list(file.parent.iterdir()) == [file]


def test_a_move_is_refused_with_its_reason_and_changes_nothing(file, database):
    def refusal(source=file):
        done = move(source, database)
        assert done.exit_code == 1
        return done.output

    assert "There is no database" in refusal(file / "elsewhere" / file.name)
    running = SqliteStore(file)
    asyncio.run(running.open())
    assert "Stop the server first" in refusal()
    asyncio.run(running.close())

    assert move(file, database).exit_code == 0
    [(code,)] = in_sqlite(file, "SELECT min(code) FROM tables")
    there = sql(database, "SELECT * FROM tables ORDER BY id")
    in_sqlite(file, f"UPDATE tables SET seq = seq + 1 WHERE code = '{code}'")
    assert f"since they were moved: {code}." in refusal()
    in_sqlite(file, f"UPDATE tables SET id = 'another' WHERE code = '{code}'")
    assert f"in PostgreSQL has too: {code}." in refusal()
    in_sqlite(file, "PRAGMA user_version = 999")
    assert f"{file} was written by a newer version" in refusal()
    assert sql(database, "SELECT * FROM tables ORDER BY id") == there
