"""The masters' real worker processes, which start late, die and hang."""

import asyncio
import os
import signal
import sys
from dataclasses import replace
from random import Random

import psutil
import pytest

from tests.physics.test_thrower import gone, until
from tests.table.harness import two_playing
from tischle.games.registry import GAMES
from tischle.table.bots.pool import Masters, Waits
from tischle.workers.pool import Timeouts

pytestmark = pytest.mark.anyio
GAME = GAMES["wuerfle"]
KNOWN = (
    GAME.modes["in_order"]
    .start(GAME.settings_type(), 1, ())
    .state.but(dice=[2, 3, 4, 4, 6], throws_left=2)
)
PATIENT = Timeouts(queue=60, answer=60, hang=60, start=60, for_warmth=True)


async def test_a_worker_that_is_cold_hung_or_given_a_bad_job_leaves_it_to_the_journeyman(capfd):
    quick = replace(PATIENT, hang=0.05, for_warmth=False)
    pool, best = (
        Masters(1, Waits(move=quick, hint=PATIENT)),
        GAME.bots.decide(KNOWN, "master", Random()),
    )
    try:
        assert await pool.decide("wuerfle", KNOWN, "seed") is None
        assert await pool.decide("wuerfle", KNOWN, "seed", "hint") == best
        [first] = pool.pids("wuerfle")
        assert psutil.Process(first).nice() == min(19, psutil.Process().nice() + 10)
        # `nice` counts only within a session, and Ctrl-C goes to a process group.
        assert (os.getsid(first), os.getpgid(first)) == (os.getsid(0), first)

        assert await pool.decide("wuerfle", "a secret", "seed", "hint") is None
        assert pool.pids("wuerfle") == [first]
        logged = capfd.readouterr().err
        assert "job failed" in logged
        assert "a secret" not in logged

        os.kill(first, signal.SIGSTOP)
        assert await pool.decide("wuerfle", KNOWN, "seed") is None
        await until(lambda: gone(first))
        assert await pool.decide("wuerfle", KNOWN, "seed", "hint") == best
        [second] = pool.pids("wuerfle")
        assert pool.pids("stichle") == []
    finally:
        await pool.close()
    assert gone(second)
    assert await pool.decide("wuerfle", KNOWN, "seed", "hint") is None


async def test_a_worker_that_is_still_compiling_holds_up_no_move_and_ends_with_the_pool(
    monkeypatch,
):
    monkeypatch.setattr(
        "tischle.table.bots.pool.COMMAND", (sys.executable, "-c", "import time; time.sleep(600)")
    )
    before, pool = set(psutil.Process().children()), Masters(1)
    try:
        pool.warm("wuerfle")
        await until(lambda: set(psutil.Process().children()) - before)
        [cold] = set(psutil.Process().children()) - before
        await asyncio.sleep(0)
        assert await pool.decide("wuerfle", KNOWN, "seed") is None
    finally:
        await pool.close()
    await until(lambda: gone(cold.pid))


async def test_an_attempt_waits_for_an_answer_that_a_move_would_give_up_on():
    pool = Masters(1, Waits(move=replace(PATIENT, answer=0.01), hint=PATIENT))
    try:
        best = await pool.decide("wuerfle", KNOWN, "seed", "hint")
        [worker] = map(psutil.Process, pool.pids("wuerfle"))
        worker.suspend()
        assert await pool.decide("wuerfle", KNOWN, "seed") is None
        asking = asyncio.create_task(pool.decide("wuerfle", KNOWN, "seed", "attempt"))
        await asyncio.sleep(0.05)
        worker.resume()
        assert await asking == best
    finally:
        await pool.close()


async def test_closing_releases_those_who_wait_for_a_cold_worker():
    pool = Masters(1, Waits(hint=Timeouts(queue=3600, for_warmth=True)))
    asks = [asyncio.create_task(pool.decide(GAME.name, KNOWN, "seed", "hint")) for _ in "ab"]
    await asyncio.sleep(0)
    await pool.close()
    assert await asyncio.gather(*asks) == [None, None]


async def test_moves_go_before_hints_and_sixty_reviews_hold_up_neither():
    house, host, _ = await two_playing()
    await host.do("end")
    [match] = house.store.past.values()
    hint = replace(PATIENT, gives_way=Waits().hint.gives_way)
    pool, order = Masters(1, Waits(move=PATIENT, hint=hint, review=PATIENT)), []

    async def ask(kind):
        assert await pool.decide("wuerfle", KNOWN, "seed", kind)
        order.append(kind)

    before = set(psutil.Process().children())
    reviews = [asyncio.create_task(pool.review(match, [])) for _ in range(60)]
    try:
        await until(lambda: set(psutil.Process().children()) - before)
        [reviewer] = set(psutil.Process().children()) - before
        reviewer.suspend()
        await asyncio.gather(*map(ask, ["hint"] * 5 + ["move"] * 7))
        assert order == ["move"] * 7 + ["hint"] * 5
        assert not any(review.done() for review in reviews)
        reviewer.resume()
        assert all(await asyncio.gather(*reviews))
    finally:
        await pool.close()
    assert gone(reviewer.pid)
