"""The quick ways to copy and pack a model give what pydantic's own would."""

import msgpack
import pytest

from tests.table.harness import House
from tests.table.stored import play
from tischle.api.packing import packed
from tischle.games.stichle.wire import StichleSettings

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("game", "settings"), [("wuerfle", {}), ("stichle", {"bidding": "secret", "length": "short"})]
)
async def test_each_socket_is_sent_its_own_state_and_no_more(game, settings):
    house = await House().create(game, **settings)
    seats = [await house.join(name) for name in ("Ada", "Ben", "Cem")]
    watcher = await house.connect()
    await seats[0].do("start")
    await play(house, *seats)
    assert watcher.table.phase == "finished"
    # In the order of sending, in which one socket's parts are used again for the next.
    states = [state for seat in (*seats, watcher) for state in seat.states]
    for state in sorted(states, key=lambda state: state.seq):
        assert msgpack.unpackb(packed(state)) == state.model_dump()
    # Views are built without validation, so that is done here.
    for state in states:
        for view in filter(None, (state.table, state.match)):
            fields = view.model_dump() | (
                {"settings": view.settings} if view is state.table else {}
            )
            assert type(view).model_validate(fields, strict=True) == view


def test_a_copy_is_what_model_copy_makes():
    settings = StichleSettings(length="half")
    ours, theirs = settings.but(bidding="secret"), settings.model_copy(update={"bidding": "secret"})
    assert ours.__getstate__() == theirs.__getstate__()
    assert ours == theirs
    assert settings == StichleSettings(length="half")
