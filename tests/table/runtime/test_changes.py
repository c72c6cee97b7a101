"""Protocol 2: the changes add up to the whole state."""

import msgpack
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.client import Client
from tests.support.patches import Whole, patched
from tests.table.harness import House, LeanWire
from tischle.table.model.patch import Differ
from tischle.table.runtime.room import CROWD, CROWD_HEARS_AFTER

VALUES = st.recursive(
    st.none() | st.integers(2, 5) | st.booleans() | st.sampled_from(["a", "0", b"x"]),
    lambda inner: st.lists(inner, max_size=8) | st.dictionaries(st.sampled_from("ab01"), inner),
    max_leaves=30,
)


@given(st.lists(VALUES, min_size=2, max_size=6))
def test_any_value_is_patched_into_any_other(values):
    have = before = {"value": values[0]}
    for value in values[1:]:
        after = {"value": value}
        patch = msgpack.unpackb(msgpack.packb(Differ().patch(before, after)))
        have, before = patched(have, patch), after
        assert have == after


def test_only_what_differs_is_sent():
    old = {"seats": [{"name": "Ada", "total": 1}, {"name": "Ben", "total": 1}], "round": 1}
    new = {"seats": [old["seats"][0], {"name": "Ben", "total": 2}, {"name": "Cem"}], "round": 1}
    assert Differ().patch(old, new) == {"seats": {"1": {"total": 2}, "2": [{"name": "Cem"}]}}


@pytest.mark.anyio
async def test_a_crowd_hears_of_many_comings_at_once():
    house = await House().create()
    host = await house.connect(await house.token_for("Host"), LeanWire)
    tokens = [await house.token_for(f"W{number}") for number in range(2 * CROWD)]
    before, whole = len(host.frames), Whole()
    for token in tokens:
        assert (await house.connect(token)).state.me
    await house.wait(CROWD_HEARS_AFTER)
    assert len(host.frames) - before == CROWD
    table = [whole(msgpack.unpackb(frame)) for frame in host.frames][-1]["table"]
    assert all(person["online"] for person in table["seats"] + table["watchers"])


@pytest.mark.anyio
async def test_whoever_joins_a_crowd_gets_the_present_table_and_time_and_then_all_presence():
    house = await House().create()
    for number in range(CROWD + 2):
        await house.connect(await house.token_for(f"W{number}"))
    token = await house.token_for("Late")
    await house.connect(None)
    await house.wait(CROWD_HEARS_AFTER / 2)
    late, whole = await house.connect(token, LeanWire), Whole()
    await house.wait(CROWD_HEARS_AFTER)
    first, *_, last = [whole(msgpack.unpackb(frame)) for frame in late.frames]
    assert first["me"] == first["table"]["watchers"][-1]["id"]
    assert last["now"] - first["now"] == pytest.approx(CROWD_HEARS_AFTER / 2)
    assert last["table"]["watchers"][-1]["online"]


def test_a_socket_gets_a_whole_state_first_and_whenever_it_asks(server):
    code = server.create()
    with Client(server, code, server.join(code, "Host"), protocol=2) as host:
        host.command("start")
        host.send({"type": "watch", "seats": [0]})
        host.send({"type": "sync"})
        host.move(kind="throw")
        states = [(sent["type"], sent["n"]) for sent in host.frames if "n" in sent]
        assert states == [("state", 1), ("change", 2), ("state", 3), ("change", 4)]
        with Client(server, code, host.token) as whole:
            assert (whole.state["match"], whole.state["turn"]) == (
                host.state["match"],
                host.state["turn"],
            )
            whole.send({"type": "sync"})
            assert whole.receive()["code"] == "malformed"
