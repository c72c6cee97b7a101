"""On PostgreSQL a second server follows a table by its steps, and reads it whole after a gap."""

import pytest

from tests.table.daily import another_device, move_sensibly
from tests.table.runtime.test_servers import deafen, houses, until  # noqa: F401
from tischle.store.postgres.store import STEPS_KEPT

pytestmark = pytest.mark.anyio
WITH_SECRETS = {
    "wuerfle": {"turns": "together", "same_dice": True},
    "stichle": {"bidding": "secret"},
}


class Twins:
    """Three people and a big screen, each with a socket on both servers. All act on the first."""

    async def seat(self, both, game):
        self.first, self.second = both
        self.second.code = (await self.first.create(game, **WITH_SECRETS[game])).code
        self.here = [await self.first.join(name) for name in ("Ada", "Ben", "Cem")]
        self.here.append(await self.first.connect())
        self.there = [await self.second.connect(seat.token) for seat in self.here]
        self.began, self.reads = self.here[0].state.seq, 0
        by_code = self.second.store.by_code

        async def counted(code):
            self.reads += 1
            return await by_code(code)

        self.second.store.by_code = counted
        return self

    async def agree(self):
        one, other = self.here[0].room, self.there[0].room
        await until(lambda: one.table.seq == other.table.seq)
        assert one.table == other.table

    async def play(self, moves):
        for _ in range(moves):
            await move_sensibly(next(seat for seat in self.here if seat.state.turn))
            await self.agree()

    def story(self, seat):
        """What it was told with each change."""
        told = {}
        for state in seat.states:
            if state.seq > self.began:
                own = state.me, state.turn, state.token_lost, state.outside
                told.setdefault(state.seq, (*own, state.match, state.events))
        return told


@pytest.mark.parametrize("game", WITH_SECRETS)
async def test_moves_members_and_private_events_arrive_as_on_the_first_server(houses, game):  # noqa: F811
    twins = await Twins().seat(houses, game)
    ada, ben, cem, screen = twins.here
    await ada.do("start")
    await twins.play(12)
    await ben.do("rename", name="Benno")
    await another_device(twins.first, ben)
    late = await twins.first.join("Dora")
    await ada.do("remove", player=cem.state.me)
    for command in ("end", "to_lobby", "renew_invite"):
        await ada.do(command)
    await twins.agree()
    assert not twins.there[0].room.table.matches
    await ada.do("merge", player=late.state.me, into=ben.state.me)
    await twins.agree()

    assert twins.reads == 0
    for here, there in zip(twins.here, twins.there, strict=True):
        assert twins.story(here) == twins.story(there)
    if game == "wuerfle":
        assert {throw.seat for throw in twins.there[0].events("thrown")} == {0}
        assert twins.there[3].events("thrown") == []
    assert (twins.there[2].state.token_lost, screen.state.outside) == ("removed", "shut_out")


@pytest.mark.parametrize("gap", ["too many steps", "erased steps"])
async def test_after_a_gap_it_reads_the_table_once_and_follows_on(houses, monkeypatch, gap):  # noqa: F811
    twins = await Twins().seat(houses, "stichle")
    ada, ben, cem, _ = twins.here
    await ada.do("start")
    await twins.play(2)
    with monkeypatch.context() as patch:
        deafen(twins.second, patch)
        await twins.second.tables.settle()
        for command in ("end", "rematch"):
            await ada.do(command)
        await ada.do("remove" if gap == "too many steps" else "forget", player=cem.state.me)
        for number in range(STEPS_KEPT if gap == "too many steps" else 1):
            await ben.do("rename", name=f"Ben {number}")
    twins.began = ada.state.seq + 1
    await ada.do("set_look", look="wood")
    await twins.agree()
    assert twins.there[1].state.match == ben.state.match
    assert (twins.there[2].state.outside, twins.there[2].state.match) == ("shut_out", None)

    await twins.play(1)
    assert twins.reads == 1
    assert twins.story(twins.there[1]) == twins.story(ben) != {}
