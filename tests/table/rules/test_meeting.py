"""Fitting a match into a meeting: the estimate, the tempo, a pause, an early finish."""

import pytest

from tests.table.daily import (
    A_NIGHT,
    arrive,
    each_game,
    lobby_of,
    move_sensibly,
    next_day,
    play_out,
    play_until,
    with_a_bot,
)
from tests.table.harness import two_playing
from tischle.table.model.match import ThinkingTime
from tischle.table.rules import estimate

pytestmark = pytest.mark.anyio
SHORT = {"wuerfle": {}, "stichle": {"length": "short"}}


@each_game
async def test_a_paused_match_stands_still_and_resumes_with_fresh_clocks(game):
    house, host, guest = await with_a_bot(game, clock=25, hints=True)
    await play_until(lambda: host.table.seats[2].awaited, house, host, guest)
    assert (await host.ask("resume")).reason == "not_paused"
    await host.do("pause")
    await guest.drop()
    before = host.state.match
    await house.wait(A_NIGHT)
    assert (host.state.match, host.table.phase, host.table.paused) == (before, "playing", True)
    assert not any(seat.deadline or seat.stand_in for seat in host.table.seats)

    await host.do("resume")
    await house.wait(11.9)
    assert host.state.match != before
    assert host.events("stood_in") == []


@each_game
async def test_nobody_moves_during_a_pause_which_outlasts_a_restart(game):
    house, host, guest = await with_a_bot(game, clock=25)
    await play_until(lambda: host.state.turn, house, guest)
    turn = host.state.turn
    move = {"kind": "throw"} if game == "wuerfle" else {"kind": "bid", "tricks": 0}
    await host.do("pause")
    assert (await host.ask("pause")).reason == "paused"
    house = await next_day(house, host, guest)
    host = await arrive(house, host)
    assert host.state.turn is None
    assert (await host.ask("move", turn=turn, move=move)).reason == "paused"
    await host.do("resume")
    assert (host.state.turn, host.table.seats[0].deadline) == (turn, house.clock.now() + 25)


@each_game
async def test_a_paused_match_can_be_ended(game):
    _, host, _ = await two_playing(game)
    await host.do("pause")
    await host.do("end")
    assert (host.table.phase, host.table.paused) == ("finished", False)


@each_game
async def test_finishing_after_the_round_gives_everyone_as_many_turns(game):
    house, host, guest = await with_a_bot(game)
    await play_until(lambda: host.state.match.round == 3, house, host, guest)
    await play_until(lambda: guest.state.turn, house, host)
    await host.do("finish_after_round")
    assert (guest.table.last_round, guest.events("last_round_set")[0].round) == (3, 3)
    await play_out(house, host, guest)

    match, result = guest.state.match, guest.table.result
    assert (match.round, result.cut_short, result.shortened) == (3, False, True)
    assert (guest.table.finished_matches, len(house.store.past)) == (1, 1)
    if game == "wuerfle":
        assert [len(block.columns[0].boxes) for block in match.blocks] == [3, 3, 3]
    else:
        assert (len(match.pad), match.hand, match.feats.played) == (3, [], True)
        assert guest.events("dealt")[-1].round == 3
        assert not {"last_bid", "every_bid"} & set(match.feats.earned)
    assert await house.tables.review(house.code, host.table.match_id)


@each_game
async def test_finishing_early_can_be_taken_back_and_in_the_last_round_shortens_nothing(game):
    house, host, guest = await two_playing(game, **SHORT[game])
    await host.do("finish_after_round")
    await host.do("finish_after_round", on=False)
    assert guest.table.last_round is None
    last = {"wuerfle": 13, "stichle": 10}[game]
    await play_until(lambda: host.state.match.round == last, house, host, guest)
    await host.do("finish_after_round")
    await play_out(house, host, guest)
    assert not host.table.result.shortened


async def test_finishing_at_the_end_of_a_column_stays_in_that_column():
    house, host = await lobby_of("wuerfle", "Host", games=2)
    await host.do("start")
    await play_until(lambda: host.state.match.round == 13, house, host)
    await host.do("finish_after_round")
    await play_out(house, host)
    assert (host.state.match.column, host.table.result.shortened) == (0, True)


@each_game
async def test_the_brisk_tempo_shortens_a_bots_turn_by_its_factor(game):
    waits = {}
    for tempo in ("normal", "brisk"):
        house, host, guest = await with_a_bot(game)
        await host.do("configure", settings={"tempo": tempo})
        await play_until(lambda: host.table.seats[2].awaited, house, host, guest)  # noqa: B023
        if guest.state.can_take_back or host.state.can_take_back:
            # The time to take a move back is the same at any tempo, so the pause counts from here.
            await host.do("pause")
            await house.wait(5)
            await host.do("resume")
        seen = len(host.states)
        await house.wait(10)
        waits[host.table.tempo_factor] = host.states[seen].now - host.states[seen - 1].now
    assert waits[0.6] == pytest.approx(0.6 * waits[1])
    assert (await host.ask("configure", settings={"hints": True})).reason == "lobby_only"


@each_game
async def test_the_estimate_follows_seats_and_settings(game):
    house, host, *_ = await lobby_of(game, "A", "B", "C")
    first = host.table.estimate
    assert not first.own_pace
    await house.token_for("Absent")
    assert host.table.estimate == first
    await house.join("D")
    seconds = [host.table.estimate.seconds]
    assert seconds != [first.seconds]
    for settings in ({"tempo": "brisk"}, {"games": 2} if game == "wuerfle" else {"length": "half"}):
        await host.do("configure", settings=settings)
        seconds.append(host.table.estimate.seconds)
    assert seconds[1] < seconds[0]
    assert seconds[2] / seconds[1] == pytest.approx(2 if game == "wuerfle" else 0.53, rel=0.05)


@each_game
@pytest.mark.parametrize("thinking", [2, 9])
async def test_after_one_match_the_estimate_is_close_to_what_that_took(game, thinking):
    house, host, guest = await with_a_bot(game, **SHORT[game])
    began = house.clock.now()
    await play_out(house, host, guest, thinking=thinking)
    await host.do("to_lobby")
    assert host.table.estimate.own_pace
    assert host.table.estimate.seconds == pytest.approx(house.clock.now() - began, rel=0.15)
    await host.do("switch_game", game=next(name for name in SHORT if name != game))
    assert not host.table.estimate.own_pace


@each_game
@pytest.mark.parametrize("rest", ["pause", "sleep"])
async def test_neither_a_pause_nor_a_night_counts_as_thinking(game, rest):
    house, host = await lobby_of(game, "Host")
    await host.do("start")
    await play_until(lambda: host.state.turn, house)
    if rest == "pause":
        await host.do("pause")
        await house.wait(A_NIGHT)
        await host.do("resume")
    else:
        house = await next_day(house, host)
        host = await arrive(house, host)
    await house.wait(4)
    await move_sensibly(host)
    assert host.room.table.match.pace.seconds == pytest.approx(4)


def test_the_pace_forgets_old_turns_and_long_breaks():
    learnt = ThinkingTime()
    for seconds in [A_NIGHT] * 400 + [5] * 3000:
        learnt = estimate.learn(learnt, seconds, ended_turn=True)
    assert (learnt.turns, learnt.seconds / learnt.turns) == pytest.approx((400, 5), rel=0.02)
