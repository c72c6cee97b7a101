import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tischle.store.base import Expiry, NewerDataError, Row, StoreError
from tischle.store.sqlite import SqliteStore

pytestmark = pytest.mark.anyio
ROW = Row(id="a", code="KXPT", seq=0, used_at=1.0, document=b"{}")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "new folder" / "tables.sqlite3"


@pytest.fixture
async def store(path):
    opened = SqliteStore(path)
    await opened.open()
    yield opened
    await opened.close()


async def test_a_cancelled_writer_holds_up_no_other_in_its_commit(store):
    other = replace(ROW, id="b", code="BBBB")
    first, second = (asyncio.create_task(store.create(row, None)) for row in (ROW, other))
    await asyncio.sleep(0)
    first.cancel()
    assert await second
    assert await store.count() == 2


async def test_only_the_servers_user_can_read_the_hands(store, path):
    await store.create(ROW, None)
    modes = {file.suffix: file.stat().st_mode & 0o777 for file in path.parent.iterdir()}
    assert modes == dict.fromkeys(
        (f".sqlite3{end}" for end in ("", "-wal", "-shm", "-lock")), 0o600
    )


async def test_a_write_is_in_the_file_when_its_call_returns(store, path):
    await store.create(ROW, None)
    await store.swap(replace(ROW, seq=1), 0)
    with closing(sqlite3.connect(path)) as other:
        assert other.execute("SELECT seq FROM tables").fetchall() == [(1,)]
        assert other.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_a_newer_file_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / "newer.sqlite3"
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(NewerDataError):
        await SqliteStore(path).open()
    assert path.read_bytes() == before


async def test_a_sqlite_that_is_too_old_is_refused_with_the_version_needed(path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StoreError, match=r"needs SQLite 3\.35 or later.* has 3\.34\.1"):
        await SqliteStore(path).open()
    assert not path.exists()


async def test_the_check_fails_while_there_is_no_room_for_a_move_and_recovers(store):
    def allow(pages):
        return store._committer.read(
            lambda db: db.execute(f"PRAGMA max_page_count = {pages}").fetchall()
        )

    await store.create(ROW, None)
    await allow(1)
    with pytest.raises(StoreError):
        await store.swap(replace(ROW, seq=1, document=bytes(20_000)), 0)
    for _ in range(2):
        with pytest.raises(StoreError):
            await store.check()
    await allow(10_000)
    await store.check()


async def test_a_write_too_large_for_the_disk_fails_alone(store):
    await store._committer.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    rows = [replace(ROW, id=str(n), code=str(n), document=bytes(n)) for n in (1, 99_000, 2)]
    made = await asyncio.gather(*(store.create(row, None) for row in rows), return_exceptions=True)
    assert [type(result) for result in made] == [bool, StoreError, bool]
    assert await store.count() == 2


async def test_a_locked_file_is_waited_for_once_not_once_for_each_write(store, path):
    statements = []
    await store._committer.read(lambda db: db.execute("PRAGMA busy_timeout = 0").fetchall())
    await store._committer.read(lambda db: db.set_trace_callback(statements.append))
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        made = await asyncio.gather(*(store.check() for _ in "abc"), return_exceptions=True)
    assert all(isinstance(result, StoreError) for result in made)
    assert statements == ["BEGIN IMMEDIATE"]


async def test_a_commit_asks_for_the_drives_cache_to_be_flushed(store):
    assert await store._all("PRAGMA fullfsync", ()) == [(1,)]


async def test_a_deletion_that_has_begun_is_not_refused_and_the_sweep_ends_it(store, monkeypatch):
    await store.create(ROW, None)
    with monkeypatch.context() as broken:
        broken.setattr("tischle.store.eraser._PURGES", ["DELETE FROM no_such_table"])
        assert await store.delete(ROW.id)
    assert await store.by_code(ROW.code) is None
    expiry = Expiry(played=0, unused=0)
    assert await store.expired(expiry) == [ROW.id]
    assert await store.expire(ROW.id, expiry)
    assert await store.count() == 0
