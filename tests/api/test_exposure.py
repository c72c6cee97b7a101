"""What a server on the internet shows and whom it believes: headers, origins, logs, metrics."""

import json
import logging
import socket
import sys
from contextlib import suppress

import httpx
import pytest
from fastapi import FastAPI
from prometheus_client.parser import text_string_to_metric_families
from pydantic import ValidationError
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.programs import ROOT
from tests.support.client import Client
from tests.support.forked import ForkedServer
from tests.table.harness import House
from tischle.api.guards.headers import HEADERS
from tischle.api.metrics import serve_metrics
from tischle.config import Config
from tischle.logs import JsonLines

FRIEND = "https://friend.test"
STRANGER = "https://stranger.test"


@pytest.fixture(scope="module")
def configured(tmp_path_factory):
    settings = {"allowed_origins": f"{FRIEND}/, http://b.test", "trusted_proxies": "127.0.0.0/8"}
    with ForkedServer(tmp_path_factory.mktemp("configured"), workers=0, **settings) as running:
        yield running


def admits(server, origin):
    url = f"ws://127.0.0.1:{server.port}/api/tables/{server.create()}/ws"
    try:
        with connect(url, proxy=None, origin=origin):
            return True
    except InvalidStatus:
        return False


def metrics(server):
    families = text_string_to_metric_families(server.http.get("/metrics").text)
    return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}


@pytest.mark.parametrize("path", ["/", "/worker.js", "/api/docs", "/api/tables/0", "/no/page"])
def test_every_answer_has_the_headers(server, path):
    headers = server.http.get(path).headers
    assert {name: headers[name] for name in HEADERS} == HEADERS
    assert "script-src 'self';" in headers["Content-Security-Policy"]


def test_a_socket_is_for_programs_the_own_page_and_allowed_origins(server, configured):
    assert admits(server, None)
    assert admits(server, server.url)
    assert admits(configured, FRIEND)
    for origin in (STRANGER, f"{FRIEND}.stranger.test", "null", "http://127.0.0.1:1"):
        assert not admits(configured, origin)
    assert not admits(server, FRIEND)
    assert configured.log.count("TISCHLE_ALLOWED_ORIGINS") == 1


def test_only_allowed_origins_may_read_the_api(server, configured):
    def allowed(asked, origin):
        answer = asked.http.get("/api/tables/0", headers={"Origin": origin})
        return answer.headers.get("Access-Control-Allow-Origin")

    assert allowed(configured, FRIEND) == FRIEND
    assert allowed(configured, STRANGER) is None
    assert allowed(server, FRIEND) is None


def test_proxy_headers_count_only_from_configured_addresses(server, configured):
    def link(asked):
        headers = {"Host": "box.test", "X-Forwarded-Proto": "https"}
        return asked.http.post("/api/tables", json={"game": "wuerfle"}, headers=headers).json()

    assert link(configured)["url"].startswith("https://box.test/")
    assert link(server)["url"].startswith("http://box.test/")


@pytest.mark.parametrize("setting", ["allowed_origins", "trusted_proxies", "page_url"])
def test_a_setting_that_is_no_address_is_refused(setting):
    with pytest.raises(ValidationError, match=setting):
        Config(**{setting: "example.org"})


@pytest.mark.parametrize(
    ("listed", "peer", "headers", "status"),
    [
        ("", "127.0.0.1", {}, 200),
        ("", "::1", {"Host": "[::1]:8000"}, 200),
        ("", "::ffff:127.0.0.1", {"Host": "127.0.0.1:8000"}, 200),
        ("", "10.1.2.3", {}, 403),
        ("", "127.0.0.1", {"Host": "games.test"}, 403),
        ("", "127.0.0.1", {"Host": "["}, 403),
        ("", "127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, 403),
        ("", "127.0.0.1", {"X-Forwarded-Proto": "https"}, 403),
        ("", "127.0.0.1", {"Forwarded": "for=10.1.2.3"}, 403),
        ("", "127.0.0.1", {"X-Real-IP": "10.1.2.3"}, 403),
        ("", "unknown", {}, 403),
        ("10.0.0.0/8", "::ffff:10.1.2.3", {"Host": "server-1:8000"}, 200),
        ("10.0.0.0/8", "127.0.0.1", {}, 200),
        ("10.0.0.0/8", "192.168.1.2", {}, 403),
        ("10.0.0.0/8", "10.1.2.3", {"Via": "1.1 proxy"}, 403),
    ],
)
@pytest.mark.anyio
async def test_metrics_are_for_this_machine_and_listed_ones_but_never_a_proxys_visitors(
    listed, peer, headers, status
):
    app = FastAPI()
    serve_metrics(app, House().tables, Config(metrics_from=listed).metrics_from)
    in_process = httpx.ASGITransport(app, client=(peer, 1))
    async with httpx.AsyncClient(transport=in_process) as client:
        answer = await client.get("http://localhost:8000/metrics", headers=headers)
    assert (answer.status_code, "tischle_tables" in answer.text) == (status, status == 200)


def test_a_proxy_on_loopback_does_not_open_the_metrics(server, configured):
    for asked in (server, configured):
        answer = asked.http.get("/metrics", headers={"X-Forwarded-For": "10.1.2.3"})
        assert answer.status_code == 403
        assert "TISCHLE_METRICS_FROM" in answer.json()["message"]


def test_requests_sent_ahead_leave_no_traceback_however_the_line_ends(configured):
    get = b"GET /healthz HTTP/1.1\r\nHost: here\r\n"
    one, many_headers = get + b"\r\n", get + b"X: x\r\n" * 300 + b"\r\n"
    for sent in (one * 34, many_headers, one * 2 + b"nonsense\r\n\r\n"):
        with socket.create_connection(("127.0.0.1", configured.port)) as line:
            line.sendall(sent)
            with suppress(ConnectionError):
                while line.recv(2**16):
                    pass
    assert configured.http.get("/healthz").is_success
    assert "Traceback" not in configured.log


def test_metrics_follow_play_and_name_no_table(configured):
    code, before = configured.create(), metrics(configured)
    with Client.join(configured, code, "Adalbert") as ada:
        assert ada.command("start")["type"] == "ack"
        ada.catch_up()
        assert ada.move(kind="throw")["type"] == "ack"
        now = metrics(configured)
    assert now["tischle_tables",] >= 1
    assert now["tischle_sockets",] >= 1
    assert before["tischle_sockets",] < now["tischle_sockets",]
    assert now["tischle_move_seconds_count",] == before["tischle_move_seconds_count",] + 2
    assert now["tischle_throw_seconds_count", "bank"] == 1
    assert now["tischle_throw_seconds_count", "live"] == 0
    assert not [key for key in now if code in key or "Adalbert" in key]


def test_the_log_is_json_and_no_token_reaches_it(configured):
    code = configured.create()
    with Client.join(configured, code, "Ada") as ada:
        token = ada.token
        ada.send({"type": "hello", "protocol": token, "token": [token]})
        assert ada.answer()["type"] == "error"
        ada.socket.send(token)
        assert ada.answer()["type"] == "error"
    Client(configured, configured.create(), token).close()
    for body in ({"token": token}, {"token": [token]}):
        configured.http.post(f"/api/tables/{code}/transfers?token={token}", json=body)
    with pytest.raises(httpx.HTTPStatusError):
        configured.http.get(f"/{token}", headers={"Authorization": token}).raise_for_status()
    assert token not in configured.log
    lines = [json.loads(line) for line in configured.log.splitlines() if line.startswith("{")]
    assert (lines[0]["level"], lines[0]["message"]) == ("info", "The server has started.")


def test_an_exception_stays_on_one_line():
    try:
        raise ValueError("two\nlines")
    except ValueError:
        record = logging.makeLogRecord(
            {"msg": "a\nb", "levelname": "ERROR", "exc_info": sys.exc_info()}
        )
    (line,) = JsonLines().format(record).splitlines()
    assert json.loads(line)["exception"].endswith("ValueError: two\nlines")


def test_the_docs_list_every_setting():
    docs = (ROOT / "docs/hosting/setup.md").read_text()
    assert [name for name in Config.model_fields if f"| `TISCHLE_{name.upper()}`" not in docs] == []
