"""A database that Tischle wrote before it had seasons. The fixture is frozen: never remake it."""

import gzip
import json
from pathlib import Path

import pytest

from tests.table.stored import house_at, play
from tischle.table.keeping import DAY

pytestmark = pytest.mark.anyio
FIXTURES = Path(__file__).parents[1] / "fixtures"
TABLES = json.loads((FIXTURES / "schema-2.json").read_text())


@pytest.fixture
async def house(tmp_path):
    path = tmp_path / "old.sqlite3"
    path.write_bytes(gzip.decompress((FIXTURES / "schema-2.sqlite3.gz").read_bytes()))
    async with house_at(path) as opened:
        yield opened


@pytest.mark.parametrize("old", TABLES, ids=lambda old: f"{old['game']}-{old['phase']}")
async def test_it_opens_and_plays_on_and_its_finished_match_is_in_the_season(house, old):
    house.code, archive = old["code"], house.tables.archive
    host, guest = [await house.connect(token) for token in old["tokens"]]
    assert (host.table.phase, host.state.you, guest.state.you) == (old["phase"], 0, 1)
    assert (host.state.match and host.state.match.totals) == old["totals"]
    finished = old["phase"] == "finished"
    season = await archive.season(host.room.table, None)
    assert season.matches == finished
    if finished:
        best = {player.name: player.best for player in season.games[0].players}
        assert [best["Ada"], best["Jürgen"]] == old["totals"][:2]
        past = await archive.match(host.room.table, old["match_id"])
        assert past.match.totals == past.table.result.totals == old["totals"]
    if old["phase"] != "playing":
        await host.do("rematch" if finished else "start")
    await host.do("finish_after_round")
    await play(house, host, guest)
    assert (await archive.season(host.room.table, None)).matches == finished + 1


async def test_only_its_unused_lobbies_go_after_a_day(house):
    house.clock.time += 2 * DAY
    await house.tables.keeper.sweep()
    for old in TABLES:
        assert (await house.store.by_code(old["code"]) is None) == (old["phase"] == "lobby")
