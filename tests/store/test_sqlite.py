import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tischle.store.base import History, MatchRow, NewerDataError, NoteRow, Row, StoreError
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


async def test_codes_and_keys_are_taken_once(store):
    assert await store.create(ROW, "key")
    assert not await store.create(replace(ROW, id="b"), None)
    assert not await store.create(replace(ROW, id="b", code="BBBB"), "key")
    assert await store.by_code("KXPT") == await store.by_key("key") == ROW
    assert await store.by_code("BBBB") is None


async def test_of_many_swaps_from_one_seq_exactly_one_wins(store):
    await store.create(ROW, None)
    rows = [replace(ROW, seq=1, document=bytes([n])) for n in range(20)]
    won = await asyncio.gather(*(store.swap(row, 0) for row in rows))
    assert won.count(True) == 1
    assert await store.by_code("KXPT") == rows[won.index(True)]


async def test_a_write_is_in_the_file_when_its_call_returns(store, path):
    await store.create(ROW, None)
    await store.swap(replace(ROW, seq=1), 0)
    with closing(sqlite3.connect(path)) as other:
        assert other.execute("SELECT seq FROM tables").fetchall() == [(1,)]
        assert other.execute("PRAGMA journal_mode").fetchone() == ("wal",)


async def test_a_failed_write_changes_nothing_and_the_next_one_works(store):
    await store.create(ROW, None)
    with pytest.raises(StoreError):
        await store.swap(replace(ROW, seq=1, document=None), 0)
    assert await store.swap(replace(ROW, seq=1), 0)


async def test_history_is_appended_with_its_swap_or_not_at_all(store):
    await store.create(ROW, None)
    notes = [NoteRow("m", n % 2 == 0, bytes([9 - n])) for n in range(3)]
    match = MatchRow("m", "game", 1.0, 2.0, b"{}")
    assert await store.swap(replace(ROW, seq=1), 0, History(notes[:2]))
    assert not await store.swap(replace(ROW, seq=1), 0, History(notes, match))
    with pytest.raises(StoreError):
        await store.swap(replace(ROW, seq=2), 1, History(notes, replace(match, document=None)))
    assert await store.match("a", "m") is None
    assert await store.swap(replace(ROW, seq=2), 1, History(notes[2:], match))
    assert (await store.notes("a", "m"), await store.match("a", "m")) == (notes, match)
    assert await store.notes("a", "other") == await store.notes("b", "m") == []
    assert await store.match("b", "m") is None


async def test_a_newer_file_is_refused_and_left_untouched(tmp_path):
    path = tmp_path / "newer.sqlite3"
    with closing(sqlite3.connect(path)) as newer:
        newer.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(NewerDataError):
        await SqliteStore(path).open()
    assert path.read_bytes() == before
