import msgpack
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.client import Client, open_socket
from tests.support.forked import ForkedServer


def test_two_programs_and_a_bot_play_a_match_and_see_the_same_throws(server):
    code = server.create()
    with Client.join(server, code, "Host") as host, Client.join(server, code, "Guest") as guest:
        host.command("add_bot", rank="apprentice")
        host.command("start")
        for _ in range(13):
            for player in (host, guest):
                player.until(lambda state: state["turn"])
                ack = player.move(kind="throw", flick={"x": 0, "y": -2.5, "vx": 1e30, "vy": 12})
                assert (ack["type"], ack["seq"]) == ("ack", player.state["seq"])
                option = player.state["match"]["options"][0]
                player.move(kind="write", column=option["column"], box=option["box"])
        for player in (host, guest):
            player.until(lambda state: state["table"]["phase"] == "finished")

    def throws(client):
        events = (event for m in client.received for event in m.get("events", []))
        return [event for event in events if event["type"] == "thrown"]

    assert throws(host) == throws(guest)
    assert len(throws(host)) >= 39
    assert "live" in {throw["recording"]["source"] for throw in throws(host)}
    assert host.state["match"]["totals"] == guest.state["table"]["result"]["totals"]


@pytest.mark.parametrize(
    "frame",
    [
        "text",
        b"",
        b"\xc1",
        b"\x91" * 5000,
        b"\x81\x90\x00",
        b"\xa2\xff\xfe",
        msgpack.packb([1]),
        msgpack.packb({"type": "dance", "id": "x"}),
        msgpack.packb({"type": ["start"]}),
        msgpack.packb({"type": "start"}),
        msgpack.packb({"type": "start", "id": b"x"}),
        msgpack.packb({"type": "hello", "protocol": 1}),
    ],
    ids=lambda frame: repr(frame[:24]),
)
def test_a_malformed_frame_gets_an_error_and_the_line_stays_up(server, frame):
    with Client.join(server, server.create(), "Host") as host:
        host.socket.send(frame)
        assert host.answer()["code"] == "malformed"
        assert host.command("start")["type"] == "ack"


@pytest.mark.parametrize("speed", [float("nan"), float("inf"), "fast", None])
def test_a_flick_that_is_no_finite_number_is_refused(server, speed):
    with Client.join(server, server.create(), "Host") as host:
        host.command("start")
        error = host.move(kind="throw", flick={"x": 0, "y": 0, "vx": speed, "vy": 1})
        assert (error["code"], "vx" in error["message"]) == ("malformed", True)
        assert host.catch_up()["match"]["throws_left"] == 3


@pytest.mark.parametrize(
    ("code", "first", "error", "close"),
    [
        (None, {"type": "ping"}, "malformed", 4422),
        (None, {"type": "hello", "protocol": 99, "token": None}, "malformed", 4422),
        ("AAAA", {"type": "hello", "protocol": 1, "token": None}, "not_found", 4404),
    ],
)
def test_a_failed_greeting_says_why_and_closes(server, code, first, error, close):
    with open_socket(server, code or server.create()) as socket:
        socket.send(msgpack.packb(first))
        assert msgpack.unpackb(socket.recv(30))["code"] == error
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(30)
    assert closed.value.rcvd.code == close


def test_all_that_is_public_about_a_player_gives_only_a_watchers_view(server):
    code = server.create()
    with Client.join(server, code, "Host") as host:
        host.command("start")
        for guess in ("Host", host.state["me"], host.state["turn"], ""):
            with Client(server, code, guess) as other:
                assert (other.state["you"], other.state["turn"]) == (None, None)
                move = {"turn": host.state["turn"], "move": {"kind": "throw"}}
                assert other.command("move", **move)["code"] == "forbidden"


@pytest.mark.parametrize("end", [ForkedServer.kill, ForkedServer.stop])
def test_a_restart_ends_no_game(tmp_path, end):
    with ForkedServer(tmp_path, workers=0) as server:
        code = server.create()
        with Client.join(server, code, "Host") as host:
            host.command("start")
            host.move(kind="throw")
            host.move(kind="keep", kept=[True, False, True, False, False])
            end(server)
        server.start()
        with Client(server, code, host.token) as back:
            assert all(back.state[key] == host.state[key] for key in ("seq", "turn", "match"))
            assert back.move(kind="throw")["type"] == "ack"
    assert "Traceback" not in server.log


@pytest.mark.parametrize("path", ["/", "/api/tables/ws", "/api/tables/KXPT/ws/", "/healthz"])
def test_no_other_path_takes_a_socket(server, path):
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://127.0.0.1:{server.port}{path}", proxy=None)
