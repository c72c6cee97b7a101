"""Two servers in this process, on one real PostgreSQL and one fake clock."""

import asyncio
from random import Random

import pytest

from tests.table.harness import FakeClock, House, StillDice
from tischle.games.registry import GAMES
from tischle.refusal import RefusedError
from tischle.store.postgres import peers
from tischle.store.postgres.store import PostgresStore
from tischle.table.rules.timers import STAND_IN_AFTER
from tischle.table.runtime.registry import Tables
from tischle.table.services import Services

pytestmark = pytest.mark.anyio
THROW = {"kind": "throw"}


@pytest.fixture
async def houses(database, monkeypatch):
    monkeypatch.setattr(peers, "BEAT_EVERY", 0.05)
    clock = FakeClock()
    both = [House(store=PostgresStore(database), clock=clock) for _ in "ab"]
    for seed, house in enumerate(both):
        await house.store.open()
        world = Services(
            house.store, StillDice(), house.masters, clock, Random(seed), peers=house.store.peers
        )
        house.tables = Tables(world)
    yield both
    for house in both:
        await house.store.peers.stop()
        await house.tables.settle()
        await house.store.close()


async def until(wanted):
    async with asyncio.timeout(30):
        while not wanted():  # noqa: ASYNC110
            await asyncio.sleep(0.002)


def online(seat):
    return [player.online for player in seat.table.seats]


async def playing(houses, game="wuerfle", **settings):
    """The host is on the first server, and the guest on the second."""
    a, b = houses
    b.code = (await a.create(game, **settings)).code
    host, guest = await a.join("Host"), await b.join("Guest")
    await until(lambda: online(host) == online(guest) == [True, True])
    await host.do("start")
    await until(lambda: guest.state.match)
    return host, guest


async def wait(houses, seconds):
    """Moves the clock on. Alarms that are due together ring together, so the servers race."""
    clock = houses[0].clock
    end = clock.time + seconds
    while due := [alarm.when for alarm in clock.alarms if alarm.when <= end]:
        clock.time = max(clock.time, min(due))
        for alarm in [alarm for alarm in clock.alarms if alarm.when <= clock.time]:
            alarm.cancel()
            alarm.callback()
        for house in houses:
            await house.tables.settle()
    clock.time = end


def deafen(house, monkeypatch):
    """No notice and no poll reaches its rooms."""
    monkeypatch.setattr(house.store.peers, "_nudge", lambda *notice: None)


def told(seat, since):
    return [
        (state.seq, state.events) for state in seat.states if state.seq > since and state.events
    ]


@pytest.mark.parametrize("game", GAMES)
async def test_each_timeout_and_bot_move_is_made_once_and_told_on_both_servers(houses, game):
    host, guest = await playing(houses, game, clock=25)
    began = host.state.seq
    await wait(houses, 250)
    await until(lambda: host.state.seq == guest.state.seq)
    assert told(host, began) == told(guest, began)
    seqs = sorted({state.seq for state in guest.states if state.seq > began})
    assert seqs == list(range(began + 1, host.state.seq + 1))
    stood_in = [event.seat for event in guest.events("stood_in")]
    counted = [seat.stand_in_moves for seat in guest.table.seats[:2]]
    assert counted == [stood_in.count(0), stood_in.count(1)]
    assert min(counted) > 2


async def test_a_stale_server_neither_refuses_nor_answers_from_its_copy(houses, monkeypatch):
    a, b = houses
    host, guest = await playing(houses)
    host_on_b = await b.connect(host.token)
    deafen(b, monkeypatch)

    await host.move(**THROW)
    await host.move(**THROW)
    write = {"kind": "write", "column": 0, "box": "chance"}
    await host_on_b.do("move", turn=host.state.turn, move=write)
    assert len(guest.events("thrown")) == 2

    assert (await b.connect(await a.token_for("Late"))).state.me is not None
    await a.token_for("Later")
    assert len((await b.tables.read(b.code)).watchers) == 2

    await host.do("delete_table")
    with pytest.raises(RefusedError) as refused:
        await b.tables.read(b.code)
    assert refused.value.refusal.code == guest.dismissed.code == "not_found"


async def test_a_deletion_reaches_the_other_server_by_itself(houses):
    host, guest = await playing(houses)
    await host.do("delete_table")
    await until(lambda: guest.dismissed)
    assert guest.dismissed == host.dismissed


async def test_the_poll_makes_up_for_a_notice_that_never_came(houses, monkeypatch):
    host, guest = await playing(houses)
    with monkeypatch.context() as patch:
        deafen(houses[1], patch)
        await host.move(**THROW)
        # Notices come in order, and this one after that of the throw.
        heard = []
        patch.setattr(houses[1].store.peers, "_nudge", lambda _, seq: heard.append(seq))
        await host.move(**THROW)
        await until(lambda: host.state.seq in heard)
    monkeypatch.setattr(peers, "POLL_EVERY", 0)
    await until(lambda: len(guest.events("thrown")) == 2)


async def test_a_dead_servers_players_become_gone_and_get_their_full_grace(houses):
    a, b = houses
    _, guest = await playing(houses)
    await wait(houses, 100)
    assert not guest.events("stood_in")

    for task in a.store.peers._tasks:
        task.cancel()
    await asyncio.wait(a.store.peers._tasks)

    def gone():
        later = b.store.peers._pulses.clock() + peers.LIVES_FOR
        b.store.peers._pulses.clock = lambda: later
        return online(guest) == [False, True]

    await until(gone)
    await wait([b], STAND_IN_AFTER - 1)
    assert not guest.events("stood_in")
    await wait([b], 1)
    assert len(guest.events("stood_in")) == 1


async def test_after_an_outage_grace_and_clocks_start_afresh(houses, postgres):
    host, guest = await playing(houses, clock=25)
    await host.drop()
    await until(lambda: online(guest) == [False, True])
    await houses[0].tables.settle()
    postgres.stop()
    try:
        houses[0].clock.time += 600
    finally:
        postgres.start()
    await until(lambda: guest.table.seats[0].deadline == houses[0].clock.time + 25)
    await wait(houses, STAND_IN_AFTER - 1)
    assert not guest.events("stood_in")
    await wait(houses, 1)
    assert len(guest.events("stood_in")) == 1


async def test_a_server_that_comes_to_the_table_later_shows_the_same_deadline(houses):
    a, b = houses
    b.code = (await a.create(clock=25)).code
    host = await a.join("Host")
    await host.do("start")
    await wait(houses, 10)
    screen = await b.connect()
    await until(lambda: online(screen)[0])
    assert screen.table.seats[0].deadline == host.table.seats[0].deadline
