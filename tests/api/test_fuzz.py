"""Seeded bad input for the socket and the REST API: no 500, no traceback, no dead table."""

import json
from typing import get_args

import msgpack
import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

from tests.support.client import Client
from tischle.table.model.commands import Command

ODD = st.sampled_from(
    [
        None,
        True,
        0,
        1,
        -1,
        2**31,
        2**63,
        2**64 - 1,
        -(2**63),
        0.5,
        1e308,
        -1e308,
        5e-324,
        float("nan"),
        float("inf"),
        "",
        "\x00",
        "p0",
        "p1",
        "x" * 3000,
        "\u202e",
        [],
        {},
        [[]],
    ]
)
PACKED = ODD | st.sampled_from([b"\xff", msgpack.ExtType(5, b"x"), msgpack.Timestamp(2**62)])
VALUES = st.recursive(
    PACKED | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=5)
        | st.dictionaries(st.text(max_size=3) | st.binary(max_size=2), inner, max_size=2)
    ),
    max_leaves=4,
)
MOVES = [
    {"kind": "throw", "flick": {"x": 0.0, "y": 0.0, "vx": 3.0, "vy": 9.0}},
    {"kind": "keep", "kept": [True, False, True, False, False]},
    {"kind": "write", "column": 0, "box": "chance"},
    {"kind": "trump", "element": "fire"},
    {"kind": "bid", "tricks": 0},
    {"kind": "play", "card": "fire-7"},
]
FIELDS = {"player": "p1", "to": "p1", "players": ["p1", "p0"], "name": "Bo", "seal": None}
FIELDS |= {"rank": "apprentice", "game": "stichle", "on": True, "accept": True, "invite": "BCDF"}
COMMANDS = {
    get_args(model.model_fields["type"].annotation)[0]: model.model_fields
    for model in get_args(get_args(Command)[0])
}
# These two end the test's own seat, and have no field to spoil.
del COMMANDS["leave"], COMMANDS["delete_table"]
QUICK = settings(suppress_health_check=list(HealthCheck), phases=[Phase.generate])


def spoil(draw, value, odd):
    """The value with one part of it, at any depth, replaced."""
    if not value or not isinstance(value, dict | list):
        return draw(odd)
    key = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    copy = value.copy()
    copy[key] = spoil(draw, value[key], odd) if draw(st.integers(0, 4)) < 4 else draw(odd)
    return copy


def near_valid(draw, state):
    head = {"id": draw(st.uuids()).hex, "turn": state["turn"]}
    if draw(st.booleans()):
        move = draw(st.sampled_from(MOVES))
        return head | {"type": "move", "move": spoil(draw, move, VALUES)}
    kind = draw(st.sampled_from(sorted(COMMANDS)))
    known = FIELDS | head | {"settings": state["table"]["settings"], "move": MOVES[0]}
    fields = {name: known.get(name) for name in COMMANDS[kind] if name != "type"}
    return spoil(draw, fields, VALUES) | {"type": kind}


def at_table(server, game, phase):
    client = Client.join(server, server.create(game, bot_rank="apprentice"), "Ada")
    steps = ["add_bot", "start", "end"][: ["lobby", "playing", "finished"].index(phase) + 1]
    for step in steps:
        assert client.command(step)["type"] == "ack"
    if phase == "playing":
        client.until(lambda state: state["turn"])
    return client


@pytest.mark.parametrize("phase", ["lobby", "playing", "finished"])
@pytest.mark.parametrize("game", ["wuerfle", "stichle"])
def test_every_frame_is_answered_and_the_table_lives(server, game, phase):
    @settings(QUICK, max_examples=8)
    @given(st.data())
    def fuzz(data):
        # Drawn before a table is made: what is drawn must not depend on its cards.
        junk = data.draw(st.lists(st.binary() | st.text() | VALUES.map(msgpack.packb), max_size=6))
        with at_table(server, game, phase) as client:
            before = client.state["seq"]
            for frame in junk:
                client.socket.send(frame)
                assert client.answer()["code"] == "malformed"
            assert client.catch_up()["seq"] == before
            for round_ in range(20):
                if round_ % 3 == 2 and client.state["turn"]:
                    # A proper move now and then, so that the odd ones meet each step of a turn.
                    client.move(**(client.state["match"].get("legal") or MOVES)[0])
                shape = client.state | {"table": {"settings": usual}}
                client.send(near_valid(data.draw, shape))
                answer = client.answer()
                assert answer["type"] == "ack" or answer["code"] != "unavailable", answer
            if client.catch_up()["me"]:
                assert client.command("rename", name="Alive")["type"] == "ack"
            server.join(client.state["table"]["code"], "Next")

    usual = server.table(server.create(game))["settings"]
    fuzz()
    assert "Traceback" not in server.log


def test_schemathesis_finds_no_server_error(server):
    schema = schemathesis.openapi.from_dict(server.http.get("/api/openapi.json").json())
    with at_table(server, "wuerfle", "finished") as client:
        table, inside = client.state["table"], {"Tischle-Token": client.token}

    def fuzz(operation):
        @settings(QUICK, max_examples=6)
        @given(
            st.one_of(operation.as_strategy(generation_mode=mode) for mode in modes),
            st.integers(0, 3),
        )
        def call(case, real):
            if real < 3 and "code" in (case.path_parameters or {}):
                case.path_parameters["code"] = table["code"]
            case.call_and_validate(
                base_url=server.url, headers=inside if real % 2 else {}, checks=[not_a_server_error]
            )

        call()

    for found in schema.get_all_operations():
        operation = found.ok()
        modes = list(schemathesis.GenerationMode)
        if operation.path.startswith("/api/"):
            fuzz(operation)
    assert server.table(table["code"])["phase"] == "finished"
    assert "Traceback" not in server.log


def test_json_that_few_libraries_would_write_is_no_server_error(server):
    code = server.create()
    question = {"variant": "basic", "column": {"ones": 3}, "dice": [1] * 5, "throws_left": 1}
    bodies = {
        "/api/tables": {"game": "wuerfle", "settings": {"games": 1, "clock": 25}},
        f"/api/tables/{code}/players": {"name": "Ada", "seal": server_seal(server, code)},
        f"/api/tables/{code}/transfers": {"token": "t"},
        "/api/transfers/redeem": {"transfer_code": f"{code}-BBBB-BBBB"},
        "/api/wuerfle/advice": question,
    }
    odd = ODD | st.sampled_from(["\ud800", "a\udfff", {"\ud800": 1}, {"\0": 1}, 10**400])

    @settings(QUICK, max_examples=200)
    @given(st.sampled_from(list(bodies)), st.data())
    def post(path, data):
        content = json.dumps(spoil(data.draw, bodies[path], odd))
        answer = server.http.post(path, content=content, headers=headers)
        assert answer.is_success or (answer.is_client_error and answer.json()["text"]["de"])

    headers = {"Content-Type": "application/json"}
    post()
    for content in (b"\xff\xfe{", b'{"game":' + b"9" * 9000 + b"}", b'{"game":"\xed\xa0\x80"}'):
        assert server.http.post("/api/tables", content=content, headers=headers).is_client_error
    for path in (f"season?season={2**64}", f"matches?before={2**64}", "matches/%00", "matches/%ff"):
        assert server.http.get(f"/api/tables/{code}/{path}").is_client_error
    assert server.table(code)["seats"]
    assert "Traceback" not in server.log


def server_seal(server, code):
    server.join(code, "First")
    return server.table(code)["seats"][0]["seal"]
