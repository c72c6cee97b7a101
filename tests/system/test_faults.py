"""What goes wrong around a real server process. tests/soak kills it under play."""

import socket
import sqlite3
import time
from contextlib import closing

import msgpack
import psutil
import pytest
from websockets.client import ClientProtocol
from websockets.exceptions import ConnectionClosed
from websockets.uri import parse_uri

from tests.support.client import Client
from tests.support.forked import ForkedServer, all_end, eventually
from tischle.table.runtime.watchdog import STALL


def playing(server, game="wuerfle"):
    host = Client.join(server, code := server.create(game), "Host")
    host.command("start")
    return code, host


def sql(server, statement, *values):
    with closing(sqlite3.connect(server.data / "tischle.sqlite3")) as db, db:
        return db.execute(statement, values).fetchall()


def source_of_a_throw(host):
    host.command("end")
    host.command("rematch")
    assert host.move(kind="throw")["type"] == "ack"
    [thrown] = [event for event in host.state["events"] if event["type"] == "thrown"]
    return thrown["recording"]["source"]


def test_a_killed_and_a_hung_worker_are_replaced_and_none_outlives_the_server(tmp_path):
    with ForkedServer(tmp_path) as server:
        main, (_, host) = psutil.Process(server.process.pid), playing(server)
        with host:
            for harm in (psutil.Process.kill, psutil.Process.suspend):
                [worker] = main.children()
                harm(worker)
                assert source_of_a_throw(host) == "bank"
                all_end([worker])
                eventually(lambda: source_of_a_throw(host) == "live")
                assert server.http.get("/healthz").status_code == 200
        [worker] = main.children()
        worker.suspend()
        server.kill()
        all_end([worker])
    assert "Traceback" not in server.log


def test_a_server_that_was_stopped_gives_the_clock_its_time_again(tmp_path):
    with ForkedServer(tmp_path, workers=0) as server:
        main, code = psutil.Process(server.process.pid), server.create(clock=25)
        with Client.join(server, code, "Host") as host:
            host.command("start")
            first = host.state["table"]["seats"][0]["deadline"]
            main.suspend()
            time.sleep(STALL + 0.5)
            main.resume()
            host.until(lambda state: state["table"]["seats"][0]["deadline"] > first + 1)


def test_a_full_disk_refuses_the_move_changes_nothing_shows_in_healthz_and_heals(tmp_path):
    with ForkedServer(tmp_path, workers=0) as server:
        main, (code, host) = psutil.Process(server.process.pid), playing(server)
        with host:
            before, rows = host.catch_up(), sql(server, "SELECT * FROM tables")
            roomy = main.rlimit(psutil.RLIMIT_FSIZE)
            # Room for a part of the next commit.
            size = (server.data / "tischle.sqlite3-wal").stat().st_size + 1000
            main.rlimit(psutil.RLIMIT_FSIZE, (size, roomy[1]))
            throw = {"type": "move", "id": "t", "turn": before["turn"], "move": {"kind": "throw"}}
            host.send(throw)
            refused = host.answer()
            assert (refused["code"], refused["reason"]) == ("unavailable", "not_stored")
            assert server.http.post("/api/tables", json={"game": "stichle"}).status_code == 503
            eventually(lambda: server.http.get("/healthz").status_code == 503)
            assert host.catch_up() == before
            assert sql(server, "SELECT * FROM tables") == rows
            with Client(server, code) as watcher:
                assert watcher.state["match"] == before["match"]

            main.rlimit(psutil.RLIMIT_FSIZE, roomy)
            eventually(lambda: server.http.get("/healthz").status_code == 200)
            host.send(throw)
            assert host.answer() == {"type": "ack", "id": "t", "seq": before["seq"] + 1}
        assert sql(server, "PRAGMA integrity_check") == [("ok",)]
    assert "Traceback" not in server.log


def say_hello_and_stop_reading(server, code, token):
    line = socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    # Small segments keep the server's send buffer small, too.
    line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    line.connect(("127.0.0.1", server.port))
    protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/tables/{code}/ws"))
    protocol.send_request(protocol.connect())
    line.sendall(b"".join(protocol.data_to_send()))
    while not protocol.events_received():
        protocol.receive_data(line.recv(4096))
    protocol.send_binary(msgpack.packb({"type": "hello", "protocol": 1, "token": token}))
    line.sendall(b"".join(protocol.data_to_send()))
    return line


def test_a_client_that_stops_reading_is_dropped_and_its_table_goes_on(server):
    code = server.create()
    with (
        Client.join(server, code, "Host") as host,
        say_hello_and_stop_reading(server, code, server.join(code, "Deaf")) as deaf,
    ):
        host.until(lambda state: state["table"]["seats"][-1]["name"] == "Deaf")
        host.until(lambda state: state["table"]["seats"][1]["online"])
        for number in range(5000):
            assert host.command("rename", name=f"Host {number}")["type"] == "ack"
            if not host.state["table"]["seats"][1]["online"]:
                break
        assert not host.state["table"]["seats"][1]["online"]
        main, address = psutil.Process(server.process.pid), deaf.getsockname()
        eventually(lambda: address not in [line.raddr for line in main.net_connections()])


def test_damaged_and_newer_tables_stop_no_other_table_no_season_and_no_sweep(tmp_path):
    with ForkedServer(tmp_path, workers=0) as server:
        (sound, host), (newer, other) = playing(server), playing(server, "stichle")
        with host, other:
            first = host.state["table"]["match_id"]
            for kind in ("end", "rematch", "end", "rematch"):
                host.command(kind)
        wrecks = [b"", b"\xff\x00", b"[]", b'{"version":2,"game":"wuerfle"}', b"[" * 100_000]
        damaged, expired = [server.create() for _ in wrecks], server.create()
        server.stop()
        for code, wreck in zip([*damaged, expired], [*wrecks, b"x"], strict=True):
            sql(server, "UPDATE tables SET document = ? WHERE code = ?", wreck, code)
        sql(server, "UPDATE tables SET used_at = 0 WHERE code = ?", expired)
        sql(server, "UPDATE tables SET document = ? WHERE code = ?", b'{"version":99}', newer)
        sql(server, "UPDATE matches SET document = x'7b' WHERE id = ?", first)
        unreadable = "SELECT seq, document FROM tables WHERE code NOT IN (?, ?) ORDER BY code"
        rows = sql(server, unreadable, sound, expired)

        server.start()
        reasons = dict.fromkeys(damaged, "table_damaged") | {newer: "table_newer"}
        for code, reason in reasons.items():
            assert server.table(code)["reason"] == reason
            assert server.http.get(f"/api/tables/{code}/season").json()["reason"] == reason
            with Client(server, code) as visitor:
                assert visitor.received[0]["reason"] == reason
        eventually(lambda: server.table(expired)["code"] == "not_found")
        with Client(server, sound, host.token) as back:
            assert back.move(kind="throw")["type"] == "ack"
        assert server.get(sound, "/season").status_code == 200
        assert [match["number"] for match in server.get(sound, "/matches").json()["matches"]] == [2]
        assert server.get(sound, f"/matches/{first}").json()["reason"] == "table_damaged"
        assert server.http.get("/healthz").status_code == 200
        eventually(lambda: sql(server, unreadable, sound, expired) == rows)
    assert "Traceback" not in server.log


@pytest.mark.parametrize("end", [ForkedServer.stop, ForkedServer.kill])
def test_a_newer_versions_database_is_refused_and_left_byte_for_byte(tmp_path, end):
    with ForkedServer(tmp_path, workers=0) as server:
        server.create()
        sql(server, "PRAGMA user_version = 99")
        end(server)
        # The -shm file is only an index, which every reader rebuilds.
        files = [path for path in server.data.iterdir() if not path.name.endswith("-shm")]
        assert len(files) == (3 if end is ForkedServer.kill else 2)
        before = [path.read_bytes() for path in files]
        server.launch()
        server.process.join(60)
        assert server.process.exitcode == 1
        assert "newer version" in server.log
        assert [path.read_bytes() for path in files] == before
    assert "Traceback" not in server.log


def test_sigterm_tells_the_sockets_commits_what_is_under_way_and_ends_the_workers(tmp_path):
    with ForkedServer(tmp_path) as server:
        [worker], (code, host) = psutil.Process(server.process.pid).children(), playing(server)
        with host, Client(server, code) as watcher:
            # The throw waits for its worker, and so is under way when the signal comes.
            worker.suspend()
            turn, seq = host.state["turn"], host.state["seq"]
            host.send({"type": "move", "id": "t", "turn": turn, "move": {"kind": "throw"}})
            watcher.catch_up()
            watcher.catch_up()
            server.stop()
            for client in (host, watcher):
                with pytest.raises(ConnectionClosed) as closed:
                    client.until(lambda state: False)
                assert closed.value.rcvd.code == 1012  # "service restart"
        assert not worker.is_running()
        left = {path.name for path in server.data.iterdir()}
        assert left == {"tischle.sqlite3", "tischle.sqlite3-lock"}
        assert sql(server, "SELECT seq FROM tables") == [(seq + 1,)]
    assert "Traceback" not in server.log
    assert "ERROR" not in server.log.upper()
