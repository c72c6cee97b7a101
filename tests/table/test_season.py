"""Standings from matches with known scores, and their CSV."""

import csv
import io

import pytest

from tests.table.stored import house_at, play
from tischle.games.base import Measure, places
from tischle.games.registry import GAMES
from tischle.store.base import MatchRow
from tischle.table.history import Outline, PastSeat
from tischle.table.seal import seal_for
from tischle.table.season import sheets, standings
from tischle.table.wire import Result


def match(totals, game="wuerfle", units=1, cut_short=False, **seats):
    """`seats` changes a player's `PastSeat`."""
    plain = {"rank": None, "left": False, "stand_in_moves": 0}
    scores = list(totals.values())
    return game, Outline(
        seats=[
            PastSeat(**plain | {"id": n, "name": n, "seal": seal_for(n)} | seats.get(n, {}))
            for n in totals
        ],
        result=Result(totals=scores, places=places(scores), cut_short=cut_short, shortened=False),
        measure=Measure(units=units, bests=[round(score / units) for score in scores]),
    )


def season_of(*matches):
    rows = [MatchRow("m", game, 0, 60, past.model_dump_json().encode()) for game, past in matches]
    return standings.season([standings.entry(row, n) for n, row in enumerate(rows, 1)], [], 1, 1)


def figures(part):
    return [(p.name, p.place, p.matches, p.wins, p.average, p.best) for p in part.players]


def test_standings_for_each_game_and_together():
    season = season_of(
        match({"Ada": 200, "Ben": 100}),
        match({"Ada": 720, "Ben": 720}, units=3),
        match({"Ada": 0, "Ben": 999}, cut_short=True),
        match({"Ada": -20, "Ben": 50, "Cem": 90}, "stichle", units=10),
        match({"Ben": 300}),
    )
    assert (season.matches, season.broken_off) == (4, 1)
    assert figures(season) == [
        ("Ada", 1, 3, 2, 1.7, 1),
        ("Cem", 2, 1, 1, 1.0, 1),
        ("Ben", 2, 4, 1, 1.7, 1),
    ]
    wuerfle, stichle = season.games
    assert figures(wuerfle) == [("Ada", 1, 2, 2, 230.0, 240), ("Ben", 2, 3, 1, 224.0, 300)]
    assert [player.average for player in stichle.players] == [9.0, 5.0, -2.0]
    ada = season.players[0]
    duels = [(duel.id, duel.ahead, duel.behind, duel.level) for duel in ada.against]
    assert duels == [("Cem", 0, 1, 0), ("Ben", 1, 1, 1)]
    assert ada.form == [0, 1, 2, 2, 2]


def test_a_bot_is_one_row_and_a_seat_that_changed_hands_has_a_place_but_no_points():
    season = season_of(
        match({"Ada": 250, "Bot": 100}, Ada={"took_over": True}, Bot={"rank": "master"}),
        match({"Ada": 50, "Bot": 200}, Ada={"left": True}, Bot={"rank": "master", "id": "new"}),
    )
    assert figures(season.games[0]) == [("Ada", 1, 2, 1, None, None), ("Bot", 1, 2, 1, 150, 200)]


def test_two_players_with_one_name_stay_apart():
    season = season_of(match({"Ada": 1}), match({"Ada": 2}, Ada={"id": "another"}))
    assert [player.name for player in season.players] == ["Ada", "Ada 2"]


@pytest.mark.parametrize("name", ["=1+1", "+49", "-x", "@A", "007", "1/2", "Jan 2", "WAHR", "#N/A"])
def test_a_name_that_a_spreadsheet_would_read_is_marked_as_text(name):
    assert sheets.as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    ("language", "separator", "mean"), [("en", ",", "2.0"), ("de", ";", "2,0")]
)
def test_csv_keeps_names_whole_in_cells_and_headers(language, separator, mean):
    season = season_of(match({"=A": 3, 'Jü "ß", Ö': 2, "a;=b": 1}))
    content = sheets.standings(season, language)
    assert content.startswith(b"\xef\xbb\xbf")
    header, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=separator)
    assert [row[2] for row in rows[:3]] == ["'=A", 'Jü "ß", Ö', "a;'=b"]
    assert rows[1][3:] == ["0", "1", "0", mean, "2", "0", "", "1"]
    assert header[-3].endswith(" =A")
    assert all(cell[0].isalpha() for cell in header)


@pytest.mark.anyio
@pytest.mark.parametrize(("game", "units"), [("wuerfle", 1 / 13), ("stichle", 1)])
async def test_a_shortened_match_counts_and_opens_again_in_a_later_season(tmp_path, game, units):
    async with house_at(tmp_path / "db") as house:
        await house.create(game)
        host, guest, archive = await house.join("A"), await house.join("B"), house.tables.archive
        watcher = await house.connect()
        await host.do("start")
        await host.do("finish_after_round")
        await play(house, host, guest)
        seen = watcher.state
        await host.do("new_season")
        await host.do("switch_game", game=next(other for other in GAMES if other != game))
        await host.do("rename", name="Ada")
        assert (await archive.season(host.room.table, None)).players == []
        [own] = (await archive.season(host.room.table, 1)).games
        ada = next(player for player in own.players if player.name == "Ada")
        total = seen.match.totals[0]
        assert ada.average == round(total / units, 1)
        assert ada.best == (total if game == "stichle" else None)
        past = await archive.match(host.room.table, seen.table.match_id)
        assert (past.match, past.table.result) == (seen.match, seen.table.result)
        assert (past.table.game, past.table.seats[0].name) == (game, "A")
