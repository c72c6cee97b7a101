"""The thrower with real worker processes, which die, hang and lose their server."""

import asyncio
import os
import signal
import sys
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from importlib.util import find_spec

import psutil
import pytest

from tests.physics.reader import Playback
from tischle.physics import pool
from tischle.physics.thrower import Thrower
from tischle.workers.pool import Timeouts

needs_pybullet = pytest.mark.skipif(
    find_spec("pybullet") is None, reason="pybullet is not installed: there are no workers"
)
# Long enough that only the wait which a test shortens can run out, however busy the machine.
PATIENT = Timeouts(queue=60, answer=60, hang=60, start=60)


@pytest.fixture(params=["asyncio", "uvloop"])
def run(request):
    return pytest.importorskip(request.param).run


@asynccontextmanager
async def started(workers=1, **patience):
    thrower = Thrower(workers, replace(PATIENT, **patience))
    assert not thrower.ready
    await thrower.start()
    try:
        assert thrower.ready
        yield thrower
    finally:
        pids = thrower.pids
        await thrower.close()
    assert not thrower.ready
    assert all(map(gone, pids))


async def source(thrower, faces=(2, 6, 4)):
    """Throws, checks the throw, and tells where it came from."""
    recording = await thrower.throw([0, 2, 3], faces, None)
    assert recording.dice == [0, 2, 3]
    assert Playback(recording).faults(faces) == []
    return recording.source


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110 - another process sets no event here
            await asyncio.sleep(0.01)


def gone(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_without_workers_throws_come_from_the_bank():
    async def scenario():
        async with started(0) as thrower:
            assert await source(thrower) == "bank"
        assert await source(thrower) == "bank"

    asyncio.run(scenario())


def test_without_pybullet_no_worker_starts(monkeypatch):
    async def scenario():
        async with started(2) as thrower:
            assert (thrower.live, thrower.pids, await source(thrower)) == (False, [], "bank")

    monkeypatch.setitem(sys.modules, "pybullet", None)
    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("dice", "faces"), [([], []), ([0], [7]), ([0, 1], [3]), (range(6), [1] * 6)]
)
def test_a_throw_that_cannot_exist_is_the_callers_fault(dice, faces):
    with pytest.raises(ValueError, match="Request"):
        asyncio.run(Thrower(0).throw(dice, faces, None))


@needs_pybullet
@pytest.mark.parametrize("command", [(sys.executable, "-c", "pass"), ("/no/such/python",)])
def test_a_worker_that_cannot_start_leaves_the_bank(monkeypatch, caplog, command):
    async def scenario():
        async with started() as thrower:
            assert await source(thrower) == "bank"

    monkeypatch.setattr(pool, "COMMAND", command)
    asyncio.run(scenario())
    assert "did not start" in caplog.text


@needs_pybullet
def test_workers_answer_each_their_own_throw_silently_and_ignore_ctrl_c(run, capfd):
    async def scenario():
        async with started(2) as thrower:
            pids = thrower.pids
            assert len(pids) == 2
            for pid in pids:
                os.kill(pid, signal.SIGINT)
            throws = [source(thrower, (face, 7 - face, 1)) for face in range(1, 7)]
            assert await asyncio.gather(*throws) == ["live"] * 6
            assert thrower.pids == pids

    run(scenario())
    assert capfd.readouterr() == ("", "")


@needs_pybullet
def test_a_worker_that_dies_in_a_throw_is_replaced(run):
    async def scenario():
        async with started() as thrower:
            [pid] = thrower.pids
            os.kill(pid, signal.SIGSTOP)
            throw = asyncio.create_task(source(thrower))
            await asyncio.sleep(0.01)
            os.kill(pid, signal.SIGKILL)
            assert await throw == "bank"
            await until(lambda: thrower.pids not in ([], [pid]))
            assert await source(thrower) == "live"

    run(scenario())


@needs_pybullet
def test_a_worker_that_dies_idle_is_replaced_without_a_throw():
    async def scenario():
        async with started() as thrower:
            [pid] = thrower.pids
            os.kill(pid, signal.SIGKILL)
            await until(lambda: thrower.pids not in ([], [pid]))
            assert await source(thrower) == "live"

    asyncio.run(scenario())


@needs_pybullet
def test_a_hung_worker_is_covered_by_the_bank_and_replaced():
    async def scenario():
        async with started(queue=0.06, answer=0.05, hang=0.3) as thrower:
            [pid] = thrower.pids
            os.kill(pid, signal.SIGSTOP)
            assert await asyncio.gather(source(thrower), source(thrower)) == ["bank", "bank"]
            await until(lambda: gone(pid) and thrower.pids not in ([], [pid]))

    asyncio.run(scenario())


@needs_pybullet
def test_the_bank_answers_until_a_dead_worker_is_replaced():
    async def scenario():
        async with started(restart=60) as thrower:
            assert await source(thrower) == "live"
            os.kill(*thrower.pids, signal.SIGKILL)
            # Before the pool has noticed, and after.
            assert await source(thrower) == "bank"
            await until(lambda: not thrower.pids)
            assert await source(thrower) == "bank"

    asyncio.run(scenario())


@needs_pybullet
def test_a_queue_that_is_60_ms_behind_goes_to_the_bank():
    assert Timeouts().queue == 0.06

    async def scenario():
        async with started(queue=Timeouts().queue) as thrower:
            [pid] = thrower.pids
            os.kill(pid, signal.SIGSTOP)
            first = asyncio.create_task(source(thrower))
            await asyncio.sleep(0)
            assert await source(thrower) == "bank"
            os.kill(pid, signal.SIGCONT)
            assert await first == "live"

    asyncio.run(scenario())


@needs_pybullet
def test_a_throw_for_which_a_worker_is_free_does_not_count_as_queued(run):
    async def scenario():
        async with started(queue=0) as thrower:
            assert [await source(thrower) for _ in range(3)] == ["live"] * 3

    run(scenario())


@needs_pybullet
def test_the_answer_to_a_cancelled_throw_is_not_given_to_the_next():
    async def scenario():
        async with started() as thrower:
            [pid] = thrower.pids
            os.kill(pid, signal.SIGSTOP)
            abandoned = asyncio.create_task(source(thrower, (1, 1, 1)))
            await asyncio.sleep(0.01)
            abandoned.cancel()
            os.kill(pid, signal.SIGCONT)
            assert await source(thrower, (5, 5, 5)) == "live"

    asyncio.run(scenario())


SERVER = """
import asyncio
from tischle.physics.thrower import Thrower

async def main():
    thrower = Thrower(2)
    await thrower.start()
    print(*thrower.pids, flush=True)
    await asyncio.sleep(120)

asyncio.run(main())
"""


@needs_pybullet
def test_workers_die_with_a_server_that_is_killed():
    async def scenario():
        server = await asyncio.create_subprocess_exec(
            sys.executable, "-c", SERVER, stdout=asyncio.subprocess.PIPE
        )
        try:
            idle, hung = map(int, (await server.stdout.readline()).split())
            if sys.platform == "linux":
                os.kill(hung, signal.SIGSTOP)
        finally:
            server.kill()
        await until(lambda: gone(idle) and gone(hung))
        assert await server.wait() == -signal.SIGKILL

    asyncio.run(scenario())
