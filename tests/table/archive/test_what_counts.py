"""Who is in the standings, who can be champion, and who earns records and awards."""

import csv
import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.table.archive.test_rating import by_name, entries_of
from tests.table.archive.test_season import match, season_of
from tests.table.daily import arrive, lobby_of, move_sensibly, play_out, play_until
from tests.table.stored import house_at
from tischle.games.base import Insight
from tischle.table.archive import csv_files, fame, people
from tischle.table.archive.awards import awards
from tischle.table.archive.rating import Ratings

BOT = {"rank": "master"}
LOST_TO_A_BOT = match({"Bot": 3, "Ben": 2, "Ada": 1}, Bot=BOT)


def ranks(*matches):
    return [(player.name, player.rank) for player in season_of(*matches).players]


def champions(*matches, first_fair_season=1):
    found = fame.fame({1: entries_of(*matches)}, 2, {}, first_fair_season)
    return [(it.player.name, it.player.rating) for it in found.champions]


def records(*matches):
    return [(it.kind, it.player.name) for it in fame.fame({1: entries_of(*matches)}, 1, {}).records]


def test_the_file_the_chat_and_the_crown_have_the_screens_ranking():
    rng, names = Random(0), [f"P{chr(97 + number)}" for number in range(25)]
    matches = [
        match(
            {name: rng.randrange(99) for name in rng.sample(names, 9)},
            rng.choice(["wuerfle", "stichle"]),
        )
        for _ in range(40)
    ]
    season, entries = season_of(*matches), entries_of(*matches)
    rows = csv.DictReader(csv_files.standings(season, "en").decode("utf-8-sig").splitlines())
    parts = zip(["All games", "Würfle", "Stichle"], [season, *season.games], strict=True)
    assert [(row["Game"], row["Place"], row["Player"]) for row in rows] == [
        (title, str(player.rank), player.name) for title, part in parts for player in part.players
    ]
    assert season.players == sorted(season.players, key=lambda p: (not p.qualified, -p.rating))
    assert [p.rank for p in season.players] == sorted(p.place for p in season.players)
    top = fame.report({1: entries}, entries[-1], [], {}).top
    assert [(it.name, it.rank) for it in top] == [(p.name, p.rank) for p in season.players[:3]]
    assert champions(*matches) == [(top[0].name, top[0].rating)]


@pytest.mark.parametrize(
    "alone",
    [
        match({"Cem": 9}),
        match({"Cem": 9, "Bot": 1}, Bot=BOT),
        match({"Cem": 9, "Ada": 1}, absent=["Ada"]),
    ],
)
def test_matches_without_another_person_give_no_win_rank_award_or_crown(alone):
    matches = [LOST_TO_A_BOT, *[alone] * 5]
    assert ranks(*matches) == [("Ben", 1), ("Ada", 2), ("Bot", 3), ("Cem", None)]
    assert by_name(season_of(*matches))["Cem"].wins == 0
    assert [name for name, _ in champions(*matches)] == ["Ben"]
    assert champions(alone) == []
    [played] = entries_of(alone)
    insights = [Insight(course=[1, 2, 9], bids=3, bids_met=3)] * len(played.listed.seats)
    report = fame.report({1: [played]}, played, insights, {})
    assert (report.awards, report.top, any(report.gains)) == ([], [], False)


def test_a_guest_is_listed_after_the_regulars_until_they_have_played_a_third():
    regulars = [match({"Ada": n % 2, "Ben": 1 - n % 2}) for n in range(4)]
    visit = match({"Guest": 3, "Ada": 2, "Ben": 1})
    guest, *others = sorted(season_of(*regulars, visit).players, key=lambda p: -p.rating)
    assert (guest.name, guest.rank, guest.qualified) == ("Guest", 3, False)
    assert champions(*regulars, visit) == [(others[0].name, others[0].rating)]
    assert [name for name, _ in champions(*regulars, visit, visit)] == ["Guest"]


def test_nobody_is_champion_if_nobody_played_a_third():
    assert champions(*[match({f"A{n}": 2, f"B{n}": 1}) for n in range(4)]) == []


def test_a_season_that_version_0_2_closed_keeps_its_champion():
    assert champions(
        LOST_TO_A_BOT,
        LOST_TO_A_BOT,
        match({"Ben": 1, "Bot": 2}, Bot=BOT),
        match({"Cem": 9}),
        first_fair_season=2,
    ) == [("Cem", 1000)]
    away = match({"Ada": 9, "Ben": 1}, absent=["Ada"])
    assert champions(away, first_fair_season=2) == champions(match({"Ada": 9, "Ben": 1}))


def test_an_absent_persons_seat_is_an_opponent_without_a_row():
    away = match({"Ada": 300, "Ben": 200, "Cem": 100}, absent=["Ada"])
    as_a_bot = match({"Ada": 300, "Ben": 200, "Cem": 100}, Ada=BOT)
    figures = [
        [(p.name, p.rating, p.wins) for p in season_of(it).players] for it in (away, as_a_bot)
    ]
    assert figures[0] == figures[1][:2]
    assert records(away) == [("best", "Ben")]


def test_a_win_that_was_mostly_a_stand_ins_keeps_its_place_and_earns_nothing_else():
    helped = match({"Ada": 300, "Ben": 200}, stood_in=["Ada"])
    season = season_of(helped, helped)
    for ada in (season.players[0], season.games[0].players[0]):
        assert (ada.name, ada.wins, ada.best, ada.best_streak) == ("Ada", 2, None, 0)
    assert {name for _, name in records(helped, helped)} == {"Ben"}
    insights = [Insight(course=[1, 2, 300], bids_met=3), Insight(course=[9, 99, 200], bids_met=1)]
    assert {award.seat for award in awards(entries_of(helped)[0], insights)} == {1}


def test_a_tie_shares_the_place_the_awards_the_records_and_the_crown():
    level = match(dict.fromkeys(["Ada", "Ben", "Cem", "Dora"], 90) | {"Eva": 10})
    assert ranks(level) == [("Ada", 1), ("Ben", 1), ("Cem", 1), ("Dora", 1), ("Eva", 5)]
    assert len(champions(level)) == 4
    assert records(level) == [("best", name) for name in ("Ada", "Ben", "Cem", "Dora")]
    insights = [Insight(course=[30, 60, 90], bids_met=met) for met in (3, 2, 3, 1, 0)]
    given = awards(entries_of(level)[0], insights)
    assert [award.seat for award in given if award.kind == "sharpest"] == [0, 2]


def test_equal_players_who_tie_stay_equal_and_a_tie_narrows_a_gap():
    rng, ratings = Random(0), Ratings()
    for _ in range(200):
        places = {f"P{number}": rng.randint(1, 4) for number in range(5)}
        places |= dict.fromkeys(["Ada", "Ben"], rng.randint(1, 4))
        ratings.rate(dict(rng.sample(list(places.items()), len(places))))
        assert ratings.of("Ada") == ratings.of("Ben")
    for _ in range(9):
        ratings.rate({"Ada": 1, "Ben": 2})
    gap = ratings.of("Ada") - ratings.of("Ben")
    ratings.rate({"Ada": 1, "Ben": 1})
    assert ratings.of("Ada") - ratings.of("Ben") < gap


def test_of_two_merged_seats_the_one_that_was_played_counts():
    merged = match({"Old": 9, "New": 5, "Ben": 1}, absent=["Old"], New={"id": "Old+"})
    assert [(p.id, p.matches, p.best) for p in season_of(merged).games[0].players] == [
        ("Old", 1, 5),
        ("Ben", 1, 1),
    ]


@pytest.mark.anyio
async def test_a_members_count_of_matches_is_the_seasons():
    _, *seats = await lobby_of("wuerfle", "Ada", "Ben", "Cem")
    ada, ben, cem = (seat.state.me for seat in seats)
    matches = [
        match({ada: 1, ben: 2}),
        match({ada: 1, cem: 2}, cut_short=True),
        match({ada: 1, ben: 2, cem: 3}, absent=[ben, cem]),
    ]
    listed = [played.listed for played in entries_of(*matches)]
    everyone = people.member_list(seats[0].room.table, listed)
    counts = {member.id: (member.matches, member.wins) for member in everyone.members}
    in_season = {p.id: (p.matches, p.wins) for p in season_of(*matches).players}
    assert counts == in_season | {cem: (0, 0)}
    merged = people.preview(everyone, listed, ada, ben).merged
    assert (merged.matches, merged.wins) == (2, 0)


def turn_of(viewer, seat):
    return viewer.room.table.match.turns[seat]


def as_version_0_2_stored_it(path):
    with closing(sqlite3.connect(path)) as db, db:
        past = json.loads(db.execute("SELECT document FROM matches").fetchone()[0])
        del past["result"]["absent"], past["result"]["stood_in"], past["result"]["uncontested"]
        for seat in past["seats"]:
            del seat["own_moves"]
        db.execute("UPDATE matches SET document = ?", (json.dumps(past).encode(),))
        db.execute("UPDATE insights SET document = ?", (b"[]",))


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("game", "settings", "others"),
    [
        ("wuerfle", {}, 0),
        ("wuerfle", {"turns": "together"}, 0),
        ("stichle", {}, 0),
        ("stichle", {"groups": True}, 3),
    ],
)
async def test_stand_ins_are_told_apart_live_and_in_a_stored_match(
    tmp_path, game, settings, others
):
    async def read(house, table):
        archive = house.tables.archive
        past = await archive.match(table, table.match_id)
        report = await archive.report(table, table.match_id)
        return past.table.result, report, await archive.season(table, None)

    async with house_at(tmp_path / "db") as house:
        await house.create(game, **settings)
        ada, never, once, late = [await house.join(n) for n in ("Ada", "Never", "Once", "Late")]
        stay = [ada, *[await house.join(f"P{number}") for number in range(others)]]
        seats = [[it.state.you] for it in (never, once)]
        await ada.do("start")
        await never.drop()
        await play_until(lambda: once.state.turn, house, *stay, late)
        await move_sensibly(once)
        await once.drop()
        late_seat = late.state.you
        await play_until(lambda: turn_of(ada, late_seat).own_moves > 12, house, *stay, late)
        await late.drop()
        await play_until(lambda: turn_of(ada, late_seat).stand_in_moves, house, *stay)
        late = await arrive(house, late)
        await ada.do("finish_after_round")
        await play_out(house, *stay, late)
        table = ada.room.table
        result, report, season = live = await read(house, table)
    assert [result.absent, result.stood_in] == seats
    assert result == ada.table.result
    assert not {award.seat for award in report.awards} & {*result.absent, *result.stood_in}
    bests = {player.name: player.best for player in season.players}
    assert ("Never" in bests, bests["Once"], bests["Late"] is None) == (False, None, False)

    as_version_0_2_stored_it(tmp_path / "db")
    async with house_at(tmp_path / "db") as house:
        assert await read(house, table) == live


@pytest.mark.anyio
async def test_a_match_that_the_only_other_person_missed_is_uncontested():
    house, ada, ben = await lobby_of("wuerfle", "Ada", "Ben")
    await ada.do("start")
    await ben.drop()
    await ada.do("finish_after_round")
    await play_out(house, ada)
    assert (ada.table.result.absent, ada.table.result.uncontested) == ([1], True)


@pytest.mark.anyio
@pytest.mark.parametrize("game", ["wuerfle", "stichle"])
async def test_a_match_that_is_set_not_to_count_is_kept_and_earns_nothing(tmp_path, game):
    other = "stichle" if game == "wuerfle" else "wuerfle"
    async with house_at(tmp_path / "db") as house:
        await house.create(other, counts=False)
        ada, ben = [await house.join(name) for name in ("Ada", "Ben")]
        archive = house.tables.archive
        await ada.do("switch_game", game=game)
        for start, counts in (("start", False), ("rematch", True)):
            await ada.do(start)
            assert ada.table.settings.counts is counts
            await ada.do("finish_after_round")
            await play_out(house, ada, ben)
            table = ada.room.table
            past = await archive.match(table, table.match_id)
            report = await archive.report(table, table.match_id)
            season = await archive.season(table, None)
            assert (past.table.result.counts, past.table.result.cut_short) == (counts, False)
            assert (report.match.counts, report.match.cut_short) == (counts, False)
            assert (season.matches, season.broken_off, bool(season.players)) == (counts, 1, counts)
            if not counts:
                assert (report.awards, report.top, any(report.gains)) == ([], [], False)
                assert not any(seat.won for seat in report.match.seats)
