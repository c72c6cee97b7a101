"""What every store must do."""

import asyncio
from dataclasses import replace

import pytest

from tischle.store.base import Expiry, History, MatchRow, MemberRow, NoteRow, Row, StoreError
from tischle.store.postgres.store import PostgresStore
from tischle.store.sqlite import SqliteStore

pytestmark = pytest.mark.anyio
ROW = Row(id="a", code="KXPT", seq=0, used_at=1.0, document=b"{}")
MATCH = MatchRow("m", "game", 1.0, 2.0, b"{}")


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


async def test_writers_that_gather_first_all_get_through(store):
    async def count_to_five(name):
        await store.create(row := replace(ROW, id=name, code=name), None)
        for seq in range(5):
            await store.gather()
            assert await store.swap(replace(row, seq=seq + 1), seq)
        await store.gather()
        return (await store.by_code(name)).seq

    assert await asyncio.gather(*map(count_to_five, "abc")) == [5] * 3
    assert await count_to_five("alone") == 5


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


async def test_another_store_reads_each_byte_and_digit_once_the_write_returns(store, new_store):
    row = Row("a", "KXPT", 2**40, 1_800_000_000.123456, bytes(range(256)), in_match=True)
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


async def test_members_come_and_go_with_a_swap_and_are_found_by_whole_words(store):
    ada, ben = MemberRow("p1", " p1 ada ", b"a"), MemberRow("p11", " p11 ben ", b"b")
    await store.create(ROW, None)
    assert not await store.swap(replace(ROW, seq=2), 1, History(members=[ada]))
    assert await store.members("a") == []
    await store.swap(replace(ROW, seq=1), 0, History(members=[ada, ben]))
    assert (await store.members("a", "p1"), await store.members("b", "p1")) == ([ada], [])
    ben = replace(ben, keys=" p11 ")
    await store.swap(replace(ROW, seq=2), 1, History(members=[ben], members_dropped=["p1"]))
    assert (await store.members("a"), await store.members("a", "ben")) == ([ben], [])
    await store.delete("a")
    assert await store.members("a") == []


async def test_matches_are_found_by_their_text_and_rewritten_in_their_places(store):
    await store.create(ROW, None)
    rows = [
        replace(MATCH, id=i, document=d) for i, d in zip("cba", [b"x", b"y", b"axe"], strict=True)
    ]
    for seq, row in enumerate(rows):
        await store.swap(replace(ROW, seq=seq + 1), seq, History(finished=row))
    assert await store.matches_with("a", b"x", "", 5) == [rows[2], rows[0]]
    assert await store.matches_with("a", b"x", "", 1) == [rows[2]]
    assert await store.matches_with("a", b"x", "a", 1) == [rows[0]]
    rows[0] = replace(rows[0], document=b"z")
    await store.swap(replace(ROW, seq=4), 3, History(rewritten=rows[:1]))
    await store.scrub("a")
    assert await store.matches("a", 1) == rows
