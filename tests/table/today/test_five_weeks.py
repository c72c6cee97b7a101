"""Five weeks of a team in three time zones, with all that can come between."""

import json
from collections import Counter

import pytest

from tests.table.today.playing import today_of
from tests.table.today.team import BERLIN, at
from tischle.table.archive.rating import Ratings
from tischle.table.chat.delivery import PostSender
from tischle.table.chat.links import Site
from tischle.table.model import days

pytestmark = pytest.mark.anyio
LONDON = "Europe/London"
# Each plays at noon where they live, and Cem's noon is before the others' morning.
HOMES = {"Cem": "Asia/Tokyo", "Ada": BERLIN, "Ben": "America/Los_Angeles"}
# Who plays, for each day from Monday on. A small letter gives up after two rounds.
WEEKS = [
    "CAB AB  A  CA  AB  -  -",
    "CA  AB  Ac CA  A   -  C",
    "AB  CAb CA A   AB  -  -",
    "A   CA  AB A   CA  AB AB",
    "AB  CA  AB -   CA  -  -",
]
DAYS = {days.after("2026-03-02", n): it for n, it in enumerate(" ".join(WEEKS).split())}
KILLED_ON, DOWN_ON, MOVED_ON = "2026-03-05", "2026-03-10", "2026-03-31"


def restart(team):
    """Nothing is shut down, and all that was in memory is gone."""
    team.house = house = team.house.another_server()
    team.sender = PostSender(house.services, house.tables.archive, Site("http://a.b"))


async def play_the_day(team, day):
    """Returns who finished or gave up, with their totals, in the order of beginning."""
    played = {}
    for name, home in HOMES.items():
        finishes, gives_up = name[0] in DAYS[day], name[0].lower() in DAYS[day]
        if not (finishes or gives_up):
            continue
        team.house.clock.time = at(f"{day} 12:00", home)
        assert (await today_of(team.house, team.tokens[name])).day == day
        rank = min if name == "Ben" else max
        if day == KILLED_ON:
            await team.play(name, rank=rank, rounds=6)
            restart(team)
        played[name] = finishes, await team.play(name, rank=rank, rounds=None if finishes else 2)
    return played


def places_of(played):
    return {who: 1 + sum(it > own for it in played.values()) for who, own in played.items()}


def standings_after(results):
    """For each name: matches, wins and rating."""
    ratings, matches, wins = Ratings(), Counter(), Counter()
    for places in results:
        ratings.rate(places)
        matches.update(places.keys())
        wins.update(who for who, place in places.items() if place == 1)
    return {who: (matches[who], wins[who], ratings.of(who)) for who in matches}


@pytest.mark.parametrize("team", ["sqlite", "postgres"], indirect=True)
async def test_standings_runs_posts_and_the_champion_are_right(team):
    team.house.clock.time = at("2026-03-02 01:00")
    await team.set_up("Ada", "Ben", "Cem")
    counted, runs, crowned = {}, {}, []
    for day in DAYS:
        played = await play_the_day(team, day)
        midnight = at(f"{days.after(day)} 00:00", LONDON if day > MOVED_ON else BERLIN)
        assert await team.posted(midnight - 60) == []
        if day == MOVED_ON:
            await team.owner_does("set_time_zone", time_zone=LONDON)
        seen = {name: await today_of(team.house, token) for name, token in team.tokens.items()}
        assert {(it.day, it.closes_at) for it in seen.values()} == {(day, midnight)}
        runs[day] = [it.run for it in seen.values()]
        if day == DOWN_ON:
            restart(team)
        posts = [it.json for it in await team.posted(midnight + 3 * 3600 * (day == DOWN_ON))]
        assert team.house.tables.awake == 0
        if day == "2026-03-31":
            crowned = posts.pop()["champions"]
        counts = sum(finished for finished, _ in played.values()) > 1
        kinds = ["match_finished" if counts else "day_closed"] * bool(played)
        assert [(it["type"], it["day"]) for it in posts] == [(kind, day) for kind in kinds]
        for post in posts:
            rows = {it["name"]: it for it in post["seats" if counts else "players"]}
            assert {who: it["place"] for who, it in rows.items()} == places_of(played)
            assert [it["total"] for it in rows.values()] == [it[1] for it in played.values()]
        if counts:
            counted[day] = places_of(played)

    # Ada, Ben and Cem. A weekend breaks no run, a missed weekday does, and so does giving up.
    assert runs["2026-03-09"] == [6, 1, 1]
    assert runs["2026-03-11"] == [8, 1, 0]
    assert runs["2026-03-30"] == [23, 3, 1]
    assert runs["2026-04-05"] == [1, 0, 1]

    table, archive = await team.table(), team.house.tables.archive
    assert (table.season, table.season_ends_on, table.finished_matches) == (2, None, len(counted))
    expected = {}
    for number, month in ((1, "2026-03"), (2, "2026-04")):
        own = [day for day in counted if day.startswith(month)]
        assert [it.day for it in await archive.matches(table, number)] == own
        expected[number] = standings_after(counted[day] for day in own)
        players = (await archive.season(table, number)).players
        assert {it.name: (it.matches, it.wins, it.rating) for it in players} == expected[number]
    best = max(rating for *_, rating in expected[1].values())
    champions = {who for who, it in expected[1].items() if it[2] == best}
    fame = json.loads(await archive.fame_json(table))["champions"]
    assert {it["name"] for it in crowned} == {it["player"]["name"] for it in fame} == champions
    assert await team.house.store.jobs(at("2030-01-01 00:00")) == []
