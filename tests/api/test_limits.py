"""Limits: rates on a fake clock, and what a client of a real server meets."""

import asyncio
import json
import weakref
from collections import Counter
from contextlib import ExitStack
from types import SimpleNamespace

import httpx
import msgpack
import pytest
from fastapi import WebSocket
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.forked import ForkedServer
from tests.table.harness import House
from tischle.api.guards.body_limits import MAX_BODY_BYTES, MAX_DEPTH
from tischle.api.guards.limits import MAX_OPEN_SOCKETS, MESSAGES, OUTFLOW, RATES, Limits
from tischle.api.guards.rates import MAX_REMEMBERED, Buckets, Rate, network_of
from tischle.api.ws import handler
from tischle.api.ws.socket_limits import MAX_ANONYMOUS, MAX_FOR_A_TOKEN, SocketLimits
from tischle.config import Config
from tischle.refusal import RefusedError
from tischle.table.model import codes, refusals
from tischle.table.rules import dispatch, seating
from tischle.table.rules.seating import MAX_WATCHERS

OFFICE = "192.0.2.1"
JSON = {"Content-Type": "application/json"}


class Time:
    seconds = 1000.0

    def limits(self, **settings):
        return Limits(Config(**{"no_rate_limits": False} | settings), lambda: self.seconds)


def mistype(limits):
    """The code of the refusal that a wrong table code gets."""
    with pytest.raises(RefusedError) as refused, limits.guess(OFFICE, "ZZZZ"):
        raise RefusedError(refusals.NO_TABLE)
    return refused.value.refusal.code


def test_an_office_of_100_meets_no_limit_all_day():
    time = Time()
    limits = time.limits()
    for hour in range(8):
        table_codes = [f"B{codes.CODE_LETTERS[hour]}{a}{b}" for a in "BCDFG" for b in "BCDFGHJKLM"]
        # In the same instant everyone opens a table, mistypes, and joins twice.
        for code in table_codes * 2:
            limits.spend("tables", OFFICE)
            assert {mistype(limits) for _ in range(1 if hour else 3)} == {"not_found"}
            for _ in range(2):
                with limits.guess(OFFICE, code):
                    limits.spend("joins", OFFICE)
        if hour == 4:
            limits = time.limits()
            with ExitStack() as all_at_once:
                for code in table_codes * 3:
                    all_at_once.enter_context(limits.guess(OFFICE, code))
        for second in range(0, 3600, 5):
            time.seconds += 5
            for _ in range(100):
                limits.spend("advice", OFFICE)
                if second % 600 == 0:
                    limits.spend("reviews", OFFICE)


def test_guessing_gets_three_tries_a_minute():
    time = Time()
    limits = time.limits()
    assert [mistype(limits) for _ in range(500)].count("not_found") == RATES["wrong_codes"].burst
    answers = []
    for _ in range(600):
        time.seconds += 1
        answers.append(mistype(limits))
    assert answers.count("not_found") == 30


@pytest.mark.anyio
async def test_500_right_codes_at_once_all_get_in_and_wrong_ones_among_them_stay_limited():
    async def guess(limits, right):
        await limits.before_guess(OFFICE, "KXPT" if right else "ZZZZ")
        try:
            with limits.guess(OFFICE, "KXPT" if right else "ZZZZ"):
                await asyncio.sleep(0)
                if not right:
                    raise RefusedError(refusals.NO_TABLE)
        except RefusedError as error:
            return error.refusal.code
        return "in"

    async def all_at_once(*rights):
        limits = Time().limits()
        return Counter(await asyncio.gather(*(guess(limits, right) for right in rights)))

    assert await all_at_once(*[True] * 500) == {"in": 500}
    assert await all_at_once(*[True, False] * 300) == {"in": 300, "not_found": 300}
    # The right one at the end is as limited as the wrong ones before it.
    assert await all_at_once(*[False] * 999, True) == {"not_found": 400, "limited": 600}


@pytest.mark.anyio
async def test_more_screens_than_guesses_reconnect_at_once_after_a_restart(tmp_path):
    async def screen(code):
        async with connect(
            f"ws://127.0.0.1:{server.port}/api/tables/{code}/ws", proxy=None
        ) as line:
            await everyone.wait()
            await line.send(msgpack.packb({"type": "hello", "protocol": 1}))
            return msgpack.unpackb(await line.recv())["type"]

    async def look(http, code):
        return (await http.get(f"/api/tables/{code}")).status_code

    with ForkedServer(tmp_path, workers=0) as server:
        tables = [server.create() for _ in range(40)]
        server.stop()
        # Four guesses, and fifty sockets.
        server.start(no_rate_limits=False, rate_factor=0.01)
        everyone = asyncio.Barrier(40)
        assert set(await asyncio.gather(*map(screen, tables[:20] * 2))) == {"state"}
        async with httpx.AsyncClient(base_url=server.url, timeout=30, trust_env=False) as http:
            assert set(await asyncio.gather(*(look(http, code) for code in tables[20:]))) == {200}


def test_every_request_counts_and_visitors_cannot_use_up_the_monitors(tmp_path):
    with ForkedServer(tmp_path, workers=0, no_rate_limits=False, rate_factor=0.001) as server:
        code = server.create()
        seasons = [server.http.get(f"/api/tables/{code}/season").json() for _ in range(3)]
        assert [season.get("reason") for season in seasons] == [None, None, "too_many_seasons"]
        *_, last = (server.http.get("/api/nothing") for _ in range(60))
        assert last.json()["reason"] == "too_many_requests"
        assert last.headers["Retry-After"] in last.json()["message"]
        assert server.http.get("/healthz").status_code == 200


def test_an_address_holds_only_so_many_sockets():
    limits = Time().limits()
    with ExitStack() as held:
        for _ in range(MAX_OPEN_SOCKETS):
            held.enter_context(limits.open_socket(OFFICE))
        with pytest.raises(RefusedError, match="Too many connections"):
            held.enter_context(limits.open_socket(OFFICE))
        held.enter_context(limits.open_socket("192.0.2.2"))
    with limits.open_socket(OFFICE):
        pass


@pytest.mark.anyio
async def test_a_table_that_has_sent_too_much_waits_and_no_other_does():
    time = Time()
    limits, house = time.limits(), await House().create()
    crowds, line = SocketLimits(lambda: limits.meter(OUTFLOW)), SimpleNamespace(token_hash=None)
    table = await house.tables.read(house.code)
    with (
        crowds.place(table, line) as crowd,
        crowds.place(table.but(id="other"), SimpleNamespace(token_hash=None)) as other,
    ):
        line.on_sent(OUTFLOW.burst + round(300 / OUTFLOW.every))
        assert crowd.outflow.wait() == pytest.approx(300)
        coming = asyncio.create_task(crowd.let_in())
        for _ in range(5):
            await other.let_in()
        assert coming.cancel()
        time.seconds += 301
        await crowd.let_in()


def test_a_quick_socket_is_held_to_its_rate_unless_rates_are_off():
    pace = Time().limits().throttle()
    waits = [pace() for _ in range(MESSAGES.burst + 50)]
    assert max(waits[: MESSAGES.burst - 1]) <= 0
    assert waits[-1] == pytest.approx(1, abs=0.001)
    free = Time().limits(no_rate_limits=True)
    pace = free.throttle()
    assert {(pace(), mistype(free)) for _ in range(1000)} == {(0, "not_found")}


def test_addresses_count_by_network_and_memory_is_bounded():
    assert network_of("2001:db8::1") == network_of("2001:db8::f:2") != network_of("2001:db8:0:1::1")
    assert network_of("::ffff:192.0.2.1") == network_of(OFFICE) != network_of("192.0.2.2")
    buckets = Buckets(Rate(1, 10))
    for number in range(MAX_REMEMBERED + 100):
        buckets.take(str(number), 0)
    assert len(buckets) == MAX_REMEMBERED


def test_offers_to_move_count_as_joins(tmp_path):
    with ForkedServer(tmp_path, workers=0, no_rate_limits=False, rate_factor=0.005) as server:
        code = server.create()
        body = {"token": server.join(code, "Ada")}
        offers = [server.http.post(f"/api/tables/{code}/transfers", json=body) for _ in range(3)]
    assert [offer.status_code for offer in offers] == [201, 201, 429]


@pytest.mark.anyio
async def test_a_full_season_takes_no_match_until_a_new_one_begins(monkeypatch):
    monkeypatch.setattr(dispatch, "MATCHES_A_SEASON", 2)
    house = await House().create()
    host = await house.join("Host")
    for command in ("start", "end", "rematch", "end"):
        await host.do(command)
    assert await host.ask("rematch") == refusals.SEASON_FULL
    await host.do("new_season")
    await host.do("rematch")


def test_a_limited_address_learns_nothing_and_tokens_keep_playing(tmp_path):
    settings = {"workers": 0, "no_rate_limits": False, "rate_factor": 0.01, "max_tables": 3}
    with ForkedServer(tmp_path, **settings) as server:
        mine, other = server.create(), server.create()
        token = server.join(mine, "Ada")
        assert server.http.post("/api/tables", json={"game": "wuerfle"}).status_code == 429
        server.stop()
        server.start()
        server.create()
        full = server.http.post("/api/tables", json={"game": "wuerfle"})
        assert (full.status_code, full.json()["reason"]) == (503, "no_free_code")

        def redeem(code):
            body = {"transfer_code": f"{code}-BBBB-BBBB"}
            return server.http.post("/api/transfers/redeem", json=body)

        assert redeem(other).status_code == 404
        assert server.http.get("/api/tables/AAAA/season").status_code == 404
        assert server.http.get("/api/tables/AAAA").status_code == 404
        with Client(server, "AAAA") as guesser:
            assert guesser.received[0]["code"] == "not_found"

        paths = server.http.get("/api/openapi.json").json()["paths"]
        for code in (other, "AAAA"):
            answers = [redeem(code)] + [
                server.http.request(method, path.format(code=code, match_id="m"), json={})
                for path, methods in paths.items()
                for method in methods
                if "{code}" in path
            ]
            for answer in answers:
                assert (answer.status_code, answer.json()["code"]) == (429, "limited"), answer.url
                assert answer.headers["Retry-After"] in answer.json()["text"]["de"]
            for shown in (None, token):
                with Client(server, code, shown) as guesser:
                    assert guesser.received[0]["reason"] == "too_many_wrong_codes"

        with Client(server, mine, token) as ada:
            for _ in range(MESSAGES.burst + 10):
                assert ada.catch_up()["you"] == 0
            assert ada.command("start")["type"] == "ack"
            assert server.http.get(f"/api/tables/{mine}/qr.svg").status_code == 200
        advice = [server.http.post("/api/wuerfle/advice", json={}).status_code for _ in range(30)]
        assert set(advice) == {422, 429}
    assert "Traceback" not in server.log


def test_large_and_deep_bodies_are_refused(server):
    large = json.dumps({"game": "wuerfle", "pad": "x" * MAX_BODY_BYTES}).encode()
    for content in (large, iter([large[:9000], large[9000:]])):
        answer = server.http.post("/api/tables", content=content, headers=JSON)
        assert (answer.status_code, answer.json()["reason"]) == (413, "too_large")
    for depth in (MAX_DEPTH + 1, 8000):
        answer = server.http.post("/api/tables", content="[" * depth + "]" * depth, headers=JSON)
        assert (answer.status_code, answer.json()["reason"]) == (422, "too_deep")
    chunks = iter([b'{"game":', b'"wuerfle"}'])
    assert server.http.post("/api/tables", content=chunks, headers=JSON).status_code == 201


def test_large_and_deep_frames_are_refused(server):
    with Client(server, server.create()) as client:
        for depth in (MAX_DEPTH, 8000):
            client.socket.send(b"\x82\xa4type\xa4ping\xa1x" + b"\x91" * depth + b"\x00")
            assert client.answer()["reason"] == "too_deep"
        for pad in ([0] * 257, [{str(key): 0 for key in range(257)}]):
            client.send({"type": "start", "id": "wide", "pad": pad})
            error = client.answer()
            assert (error["code"], error["id"]) == ("malformed", "wide")
            assert "more than 256 items" in error["message"]
        client.send({"type": "ping", "pad": "x" * MAX_BODY_BYTES})
        with pytest.raises(ConnectionClosed) as closed:
            client.answer()
        assert closed.value.rcvd.code == 1009


@pytest.mark.anyio
async def test_a_socket_that_says_no_hello_is_told_and_closed(monkeypatch):
    monkeypatch.setattr(handler, "HELLO_WITHIN", 0.01)
    sockets = handler.TableSockets(House().tables, Time().limits())
    heard, sent = asyncio.Queue(), asyncio.Queue()
    heard.put_nowait({"type": "websocket.connect"})
    await sockets.serve(WebSocket({"type": "websocket"}, heard.get, sent.put), "KXPT")
    _, told, closed = (sent.get_nowait() for _ in range(3))
    assert "`hello`" in msgpack.unpackb(told["bytes"])["message"]
    assert closed["code"] == 4422


def test_a_tokens_newest_socket_always_gets_in(server):
    code = server.create()
    token = server.join(code, "Ada")
    with ExitStack() as stack:
        tabs = [
            stack.enter_context(Client(server, code, token)) for _ in range(MAX_FOR_A_TOKEN + 1)
        ]
        assert tabs[0].answer()["reason"] == "too_many_sockets"
        assert {tab.catch_up()["you"] for tab in tabs[1:]} == {0}


@pytest.mark.anyio
async def test_a_table_full_of_watchers_still_takes_its_players():
    house = House()
    await house.create()
    token = await house.token_for("Ada")
    for number in range(MAX_WATCHERS + 20):
        await house.token_for(f"W{number}")
    table, crowds = await house.tables.read(house.code), SocketLimits()
    assert len(table.watchers) == MAX_WATCHERS

    def place(shown):
        return crowds.place(table, SimpleNamespace(token_hash=codes.digest(shown)))

    with ExitStack() as crowd:
        for number in range(MAX_ANONYMOUS):
            crowd.enter_context(place(f"made up {number}"))
        with pytest.raises(RefusedError, match="Too many screens"):
            crowd.enter_context(place("one more"))
        crowd.enter_context(place(token))
    with place("after they have left"):
        pass


@pytest.mark.anyio
async def test_sitting_out_makes_no_room_for_more_people_than_a_table_takes(monkeypatch):
    monkeypatch.setattr(seating, "MAX_WATCHERS", 2)
    house = await House().create("stichle")
    for number in range(2 + 6):
        await (await house.join(f"P{number}")).do("sit_out")
    with pytest.raises(RefusedError, match="no room for more people"):
        await house.token_for("One more")


@pytest.mark.anyio
async def test_the_sockets_of_those_who_have_left_count_as_screens(monkeypatch):
    monkeypatch.setattr("tischle.api.ws.socket_limits.MAX_ANONYMOUS", 2)
    house, crowds, gone = await House().create(), SocketLimits(), []
    with ExitStack() as crowd:
        for number in range(5):
            seat = await house.join(f"P{number}")
            crowd.enter_context(crowds.place(seat.room.table, seat))
            await seat.do("leave")
            gone.append(seat)
        with pytest.raises(RefusedError, match="Too many screens"):
            crowd.enter_context(crowds.place(seat.room.table, await house.connect()))
    assert [bool(seat.dismissed) for seat in gone] == [False, False, True, True, True]


@pytest.mark.anyio
async def test_a_socket_does_not_keep_the_table_as_it_was_when_it_came():
    house = await House().create()
    then = weakref.ref(table := (await house.tables.read(house.code)).but())
    with SocketLimits().place(table, SimpleNamespace(token_hash=None)):
        del table
        assert then() is None


def test_a_host_name_too_long_for_a_qr_code_is_refused(server):
    answer = server.http.get(f"/api/tables/{server.create()}/qr.svg", headers={"Host": "a" * 3000})
    assert (answer.status_code, answer.json()["code"]) == (422, "malformed")
