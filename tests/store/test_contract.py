"""What every store must do."""

import asyncio
from dataclasses import replace

import pytest

from tischle.store.base import (
    Expiry,
    History,
    JobRow,
    MatchRow,
    NoteRow,
    PartRow,
    PostRow,
    Row,
    StoreError,
)
from tischle.store.postgres.store import PostgresStore
from tischle.store.sqlite import SqliteStore

pytestmark = pytest.mark.anyio
ROW = Row(id="a", code="KXPT", seq=0, used_at=1.0, document=b"{}", parts=[])
MATCH = MatchRow("m", "game", 1.0, 2.0, b"{}")
ADA, PHONE = PartRow("members", "1", b"Ada"), PartRow("devices", "1", bytes(range(256)))
JOB = JobRow("a", "j", "audit", "Jürgen’s line", 5.0)


@pytest.fixture(params=["sqlite", "postgres"])
def new_store(request, tmp_path):
    """Each call gives a store on the same data."""
    if request.param == "sqlite":
        return lambda: SqliteStore(tmp_path / "tables.sqlite3")
    url = request.getfixturevalue("database")
    return lambda: PostgresStore(url)


@pytest.fixture
async def store(new_store):
    opened = new_store()
    await opened.open()
    yield opened
    await opened.close()


async def parts_of(store, code="KXPT"):
    return set((await store.by_code(code)).parts)


async def test_codes_and_keys_are_taken_once(store):
    assert await store.create(ROW, "key")
    assert not await store.create(replace(ROW, id="b"), None)
    assert not await store.create(replace(ROW, id="b", code="BBBB"), "key")
    assert await store.by_code("KXPT") == await store.by_key("key") == ROW
    assert await store.by_code("BBBB") is None
    assert await store.count() == 1


async def test_of_many_swaps_from_one_seq_exactly_one_wins(store):
    await store.create(ROW, None)
    rows = [replace(ROW, seq=1, document=bytes([n])) for n in range(20)]
    won = await asyncio.gather(*(store.swap(row, 0) for row in rows))
    assert won.count(True) == 1
    assert await store.by_code("KXPT") == rows[won.index(True)]


async def test_of_tables_that_are_swapped_at_once_only_the_one_that_lost_stays_as_it_was(store):
    def swap(name, expected):
        row = Row(name, name, expected + 1, 1.0, b"new", parts=[ADA])
        history = History(
            [NoteRow("m", False, b"1")],
            MATCH,
            posts=[PostRow(name, "result", "m", 1.0, 2.0)],
            jobs=[replace(JOB, table_id=name, id=name)],
        )
        return store.swap(row, expected, history)

    await asyncio.gather(*(store.create(replace(ROW, id=it, code=it), None) for it in "abcde"))
    won = await asyncio.gather(*(swap(name, 7 if name == "b" else 0) for name in "abcde"))
    assert won == [True, False, True, True, True]
    for name, made in zip("abcde", won, strict=True):
        row = await store.by_code(name)
        assert (row.seq, row.document, row.parts) == (
            (1, b"new", [ADA]) if made else (0, b"{}", [])
        )
        beside = await store.notes(name, "m"), await store.matches(name, 1), await store.posts(name)
        assert [len(rows) for rows in beside] == [made] * 3
    assert sorted(job.table_id for job in await store.jobs(9)) == list("acde")


async def test_a_failed_write_changes_nothing_and_the_next_one_works(store):
    await store.create(ROW, None)
    with pytest.raises(StoreError):
        await store.swap(replace(ROW, seq=1, in_match=None, parts=[ADA]), 0)
    assert await store.by_code("KXPT") == ROW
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


async def test_another_store_reads_each_byte_and_digit_once_the_write_returns(store, new_store):
    row = Row("a", "KXPT", 2**40, 1_800_000_000.123456, bytes(range(256)), True, [PHONE])
    await store.create(ROW, None)
    await store.swap(row, 0)
    other = new_store()
    await other.open()
    assert await other.by_code("KXPT") == row
    await other.close()


async def test_matches_come_by_season_in_the_order_in_which_they_ended(store):
    await store.create(ROW, None)
    ended = [replace(MATCH, id=name, season=1 + (name == "b")) for name in "zbma"]
    for seq, match in enumerate(ended):
        await store.swap(replace(ROW, seq=seq + 1), seq, History(finished=match))
    assert [match.id for match in await store.matches("a", 1)] == list("zma")
    assert await store.matches("a", 2) == [ended[1]]
    assert await store.match("a", "odd\0id") is None


async def test_a_deleted_table_takes_its_history_along_and_frees_its_code_and_key(store):
    await store.create(ROW, "key")
    await store.swap(replace(ROW, seq=1), 0, History([NoteRow("m", False, b"1")], MATCH))
    assert await store.delete("a")
    assert not await store.delete("a")
    assert not await store.swap(replace(ROW, seq=2), 1)
    assert await store.notes("a", "m") == await store.matches("a", 1) == []
    assert await store.create(replace(ROW, id="b"), "key")


async def test_tables_expire_by_their_kind_unless_they_were_used_meanwhile(store):
    for name, used_at in {"old": 1, "unused": 500, "playing": 500, "played": 500}.items():
        await store.create(Row(name, name, 0, used_at, b"{}", name in ("old", "playing")), None)
    await store.swap(Row("played", "played", 1, 500, b"{}"), 0, History(finished=MATCH))
    expiry = Expiry(played=100, unused=1000)
    assert sorted(await store.expired(expiry)) == ["old", "unused"]
    await store.touch("unused", 2000)
    assert [await store.expire(name, expiry) for name in ("old", "unused")] == [True, False]
    assert await store.by_code("old") is None
    assert (await store.by_code("unused")).used_at == 2000


async def test_a_move_under_a_clock_in_the_past_does_not_age_the_table(store):
    await store.create(replace(ROW, used_at=500), None)
    assert await store.swap(replace(ROW, seq=1, used_at=1), 0)
    assert (await store.by_code("KXPT")).used_at == 500


async def test_a_write_that_fails_takes_no_other_with_it(store):
    rows = [replace(ROW, id=name, code=name) for name in "abcde"]
    await asyncio.gather(*(store.create(row, None) for row in rows))
    broken = History([NoteRow("m", False, b"1")], replace(MATCH, document=None))
    swaps = (store.swap(replace(row, seq=1), 0, broken if row.id == "c" else None) for row in rows)
    results = await asyncio.gather(*swaps, return_exceptions=True)
    assert isinstance(results.pop(2), StoreError)
    assert results == [True] * 4
    assert [(await store.by_code(name)).seq for name in "abcde"] == [1, 1, 0, 1, 1]
    assert await store.notes("c", "m") == []


async def test_more_than_half_of_the_tables_were_used_since_the_median_use(store):
    medians = [await store.median_use()]
    for used_at in (30, 10, 40, 20):
        await store.create(Row(str(used_at), str(used_at), 0, used_at, b"{}"), None)
        medians.append(await store.median_use())
    assert medians == [None, 30, 10, 30, 20]


async def test_the_check_passes_and_leaves_no_table(store):
    await asyncio.gather(store.check(), store.check())
    assert await store.count() == 0


async def test_insights_are_kept_for_a_stored_match_and_go_with_it(store):
    await store.create(ROW, None)
    await store.swap(replace(ROW, seq=1), 0, History(finished=MATCH))
    for match_id, document in (("m", b"first"), ("m", b"second"), ("no such match", b"")):
        await store.keep_insights("a", match_id, document)
    assert await store.insights("a", 1) == {"m": b"second"}
    assert await store.insights("a", 2) == await store.insights("b", 1) == {}
    await store.delete("a")
    await store.keep_insights("a", "m", b"late")
    assert await store.insights("a", 1) == {}


async def test_a_table_is_read_with_all_its_parts_and_with_none_of_another(store):
    many = [PartRow("members", f"p{number}", b"%d" % number) for number in range(1200)]
    await store.create(ROW, "key")
    await store.create(other := replace(ROW, id="b", code="BBBB"), None)
    await store.swap(replace(ROW, seq=1, parts=[*many, ADA]), 0)
    await store.swap(replace(ROW, seq=2, parts=[PHONE]), 1)
    await store.swap(replace(other, seq=1, parts=[ADA]), 0)
    assert await parts_of(store) == set((await store.by_key("key")).parts) == {*many, ADA, PHONE}
    gone = [replace(part, document=None) for part in [*many, ADA]]
    await store.swap(replace(ROW, seq=3, parts=gone), 2)
    assert (await parts_of(store), await parts_of(store, "BBBB")) == ({PHONE}, {ADA})
    await store.delete("a")
    await store.create(replace(ROW, id="c"), None)
    assert await parts_of(store) == set()


async def test_parts_are_put_and_dropped_with_their_swap_or_not_at_all(store):
    await store.create(ROW, None)
    await store.swap(replace(ROW, seq=1, parts=[ADA, PHONE]), 0)
    renamed, new = replace(ADA, document=b"Adelheid"), PartRow("matches", "m", b"")
    changed = replace(ROW, seq=2, parts=[renamed, new, replace(PHONE, document=None)])
    assert not await store.swap(changed, 0)
    with pytest.raises(StoreError):
        await store.swap(changed, 1, History(finished=replace(MATCH, document=None)))
    assert await parts_of(store) == {ADA, PHONE}
    assert await store.swap(changed, 1)
    assert await parts_of(store) == {renamed, new}


async def test_a_swap_without_a_document_keeps_the_stored_one(store):
    await store.create(ROW, None)
    moved = replace(ROW, seq=1, used_at=2.0, in_match=True, parts=[ADA])
    assert await store.swap(replace(moved, document=None), 0)
    assert await store.by_code("KXPT") == moved


async def test_a_job_is_stored_with_its_swap_and_stays_until_it_or_its_table_is_done(store):
    earlier = replace(JOB, id="k", kind="scrub", text="", due_at=4.0)
    await store.create(ROW, None)
    assert not await store.swap(replace(ROW, seq=2), 1, History(jobs=[JOB]))
    assert await store.jobs(9) == []
    await store.swap(replace(ROW, seq=1), 0, History(jobs=[JOB, earlier]))
    assert (await store.jobs(9), await store.jobs(earlier.due_at)) == ([earlier, JOB], [earlier])
    # Two servers may both have done it.
    for _ in range(2):
        await store.finish_job(earlier.id)
    assert await store.jobs(9) == [JOB]
    await store.delete("a")
    assert await store.jobs(9) == []


async def test_matches_are_rewritten_in_their_places_with_a_swap_or_not_at_all(store):
    other = replace(ROW, id="b", code="BBBB")
    rows = [replace(MATCH, id=name) for name in "cba"]
    for table in (ROW, other):
        await store.create(table, None)
        for seq, row in enumerate(rows):
            await store.swap(replace(table, seq=seq + 1), seq, History(finished=row))
    history = History(rewritten=[replace(rows[0], document=b"z")])
    assert not await store.swap(replace(ROW, seq=3), 2, history)
    assert await store.matches("a", 1) == rows
    assert await store.swap(replace(ROW, seq=4), 3, history)
    await store.scrub("a")
    assert await store.matches("a", 1) == [*history.rewritten, *rows[1:]]
    assert await store.matches("b", 1) == rows
