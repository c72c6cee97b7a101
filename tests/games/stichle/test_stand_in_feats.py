"""The table tells the game which moves were a stand-in's."""

import pytest

from tests.table.harness import two_playing
from tischle.games.stichle.wire import Feats

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("absence", ["gone", "clock"])
async def test_a_game_left_to_a_stand_in_earns_nothing(absence):
    clock = 25 if absence == "clock" else None
    house, host, guest = await two_playing("stichle", length="short", clock=clock)
    if absence == "gone":
        await guest.drop()
    while host.table.phase == "playing":
        if host.state.turn:
            await host.move(**host.state.match.legal[0].model_dump())
        else:
            await house.wait(5)
    back = await house.another_server().connect(guest.token)
    assert any(row.bids[1] == row.taken[1] for row in back.state.match.pad)
    assert back.state.match.feats == Feats()
    assert host.state.match.feats.played
