"""Nothing reaches a socket but what pydantic itself would dump."""

import msgpack
import pytest
from pydantic import Field

from tests.support.patches import Whole
from tests.table.harness import House, LeanSeat, Seat
from tests.table.stored import play
from tischle.games.stichle.wire import StichleSettings
from tischle.games.wuerfle.in_order import InOrder
from tischle.model import Model
from tischle.packing import packed

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("game", "settings"), [("wuerfle", {}), ("stichle", {"bidding": "secret", "length": "short"})]
)
async def test_each_socket_is_sent_its_own_state_and_no_more(game, settings):
    house = await House().create(game, **settings)
    seats = [await house.join(name) for name in ("Ada", "Ben", "Cem")]
    everyone = [*seats, await house.connect()]
    lean = [await house.connect(seat.token, LeanSeat) for seat in everyone]
    await seats[0].do("start")
    await play(house, *seats)
    assert seats[0].table.phase == "finished"
    for seat, socket in zip(everyone, lean, strict=True):
        sent = list(map(msgpack.unpackb, seat.frames))
        assert sent == [state.model_dump() for state in seat.states]
        assert (
            list(map(Whole(), map(msgpack.unpackb, socket.frames))) == sent[-len(socket.frames) :]
        )


class Envelope(Model):
    shown: int = 1
    secret: str = Field(default="a hand of cards", exclude=True)


class Parcel(Envelope):
    inside: list[Envelope] = Field(default_factory=lambda: [Envelope()])


async def test_an_excluded_field_is_not_sent(monkeypatch):
    monkeypatch.setattr(InOrder, "view", lambda *_: Parcel())
    house = await House().create()
    host, screen = await house.join("Ada"), await house.connect(None, Seat)
    await host.do("start")
    expected = {"shown": 1, "inside": [{"shown": 1}]}
    assert msgpack.unpackb(screen.frames[-1])["match"] == expected
    assert msgpack.unpackb(packed(Parcel())) == expected


def test_a_copy_is_what_model_copy_makes_and_has_no_misspelt_field():
    settings = StichleSettings(length="half")
    assert settings.but(bidding="secret") == settings.model_copy(update={"bidding": "secret"})
    assert settings == StichleSettings(length="half")
    with pytest.raises(TypeError, match="no field biding"):
        settings.but(biding="secret")
