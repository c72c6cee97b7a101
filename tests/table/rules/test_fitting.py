"""The start that fits the people who are here and their time."""

from statistics import median

import pytest

from tests.table.daily import each_game, lobby_of
from tests.table.meetings import meeting

pytestmark = pytest.mark.anyio
AS_THE_PAGE = {"fit": True, "without_offline": True}


async def crowd(game, people, **settings):
    return await lobby_of(game, *(f"P{number}" for number in range(people)), **settings)


@pytest.mark.parametrize(
    ("game", "people", "seats", "mode"),
    [
        ("wuerfle", 2, 2, "in_order"),
        ("wuerfle", 5, 5, "together"),
        ("wuerfle", 9, 9, "together"),
        ("wuerfle", 24, 24, "together"),
        ("stichle", 2, 3, "one_table"),
        ("stichle", 5, 5, "one_table"),
        ("stichle", 9, 10, "groups"),
        ("stichle", 24, 24, "groups"),
    ],
)
async def test_it_seats_everyone_for_about_ten_minutes_as_it_said(game, people, seats, mode):
    _, host, *guests = await crowd(game, people)
    said = host.table.lineup
    assert (host.table.settings.minutes, host.table.chosen) == (None, [])
    assert (len(said.seats), said.bots, said.no_seat, said.fix) == (
        people,
        seats - people,
        [],
        None,
    )
    assert 7 * 60 <= said.seconds <= 10 * 60
    await host.do("start", **AS_THE_PAGE)
    assert all(guest.state.you is not None for guest in guests)
    assert (len(host.table.seats), host.room.table.match.mode) == (seats, mode)
    assert (host.table.settings.minutes, host.table.settings) == (10, said.settings)


@each_game
async def test_a_rematch_fits_those_who_are_here_now(game):
    house, host, resting, *gone = await crowd(game, 9)
    await host.do("start", **AS_THE_PAGE)
    late = await house.join("Late")
    await host.do("end")
    await resting.do("sit_out")
    for guest in gone:
        await guest.drop()
    await host.do("rematch", **AS_THE_PAGE)
    assert (late.state.you is None, resting.state.you is None) == (False, True)
    assert len(host.table.seats) == host.table.min_seats + (game == "wuerfle")
    assert host.room.table.match.mode in ("in_order", "one_table")


async def test_what_was_set_on_purpose_is_kept_and_the_fix_is_offered():
    _, host, *_, ninth = await crowd("wuerfle", 9, turns="in_order")
    said = host.table.lineup
    assert (said.no_seat, said.settings.minutes) == ([ninth.state.me], None)
    assert said.seconds > 25 * 60
    assert (said.fix.why, said.fix.settings) == ("seats", {"turns": "together", "minutes": 10})
    await host.do("configure", settings=said.fix.settings)
    assert (host.table.lineup.no_seat, host.table.lineup.fix) == ([], None)


async def test_the_usual_ten_minutes_do_not_cut_a_length_that_was_asked_for():
    _, host, *_ = await crowd("wuerfle", 5, games=3, any_column=True)
    said = host.table.lineup
    assert (said.settings.games, said.settings.minutes, said.fix.why) == (3, None, "time")
    await host.do("configure", settings=said.fix.settings)
    assert host.table.lineup.seconds <= 10 * 60


async def test_the_whole_game_has_no_limit_and_a_choice_can_be_left_to_the_table_again():
    _, host, *_ = await crowd("wuerfle", 3)
    await host.do("configure", settings={"minutes": None, "turns": "together"})
    assert (host.table.lineup.settings.minutes, host.table.lineup.fix) == (None, None)
    await host.do("configure", settings={}, automatic=["turns"])
    assert (host.table.chosen, host.table.lineup.settings.turns) == (["minutes"], "in_order")


@pytest.mark.parametrize("people", [4, 12])
async def test_the_time_shown_is_what_a_usual_table_takes(people):
    _, host, *_ = await crowd("wuerfle", people)
    taken = median(meeting("wuerfle", people, seed).seconds for seed in range(15))
    assert host.table.lineup.seconds == pytest.approx(taken, rel=0.1)


async def test_how_long_survives_a_switch_of_game_if_that_is_asked_for():
    _, host, *_ = await crowd("wuerfle", 3)
    for game in ("stichle", "wuerfle"):
        await host.do("switch_game", game=game)
    for game, minutes in (("stichle", 5), ("wuerfle", None), ("stichle", 20)):
        await host.do("configure", settings={"minutes": minutes})
        await host.do("switch_game", game=game, keep_minutes=True)
        assert (host.table.lineup.settings.minutes, host.table.chosen) == (minutes, ["minutes"])
    await host.do("configure", settings={"minutes": 5})
    await host.do("switch_game", game="wuerfle")
    assert host.table.settings.minutes == 20
