"""Transfers and deletion over real sockets. tests/table/ has their rules."""

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client


def post(server, path, body, **headers):
    url = f"http://127.0.0.1:{server.port}/api{path}"
    return httpx.post(url, json=body, headers=headers, trust_env=False)


def test_a_transfer_link_carries_a_hand_to_another_device(server):
    code = post(server, "/tables", {"game": "stichle"}).json()["code"]
    with Client.join(server, code, "Sam") as old:
        old.command("start")
        hand = old.state["match"]["hand"]
        assert post(server, f"/tables/{code}/transfers", {"token": "wrong"}).status_code == 403
        offer = post(server, f"/tables/{code}/transfers", {"token": old.token}).json()
        assert offer["url"].endswith(f"/{code}#transfer={offer['transfer_code']}")
        assert "<svg" in offer["qr_svg"]

        body, key = {"transfer_code": offer["url"]}, {"Idempotency-Key": "once"}
        first, retry = (post(server, "/transfers/redeem", body, **key) for _ in range(2))
        assert (first.status_code, first.json()["code"], first.json()) == (201, code, retry.json())
        assert post(server, "/transfers/redeem", body).json()["reason"] == "no_transfer"
        assert (old.catch_up()["token_lost"], old.state["match"]["hand"]) == ("transferred", [])
        with Client(server, code, first.json()["token"]) as new:
            assert new.state["match"]["hand"] == hand
    assert offer["transfer_code"] not in server.log


@pytest.mark.parametrize("typed", ["", "KXPT", "ÄÖÜß-BCDF-GHJK", "KXPT-BCDF-GHJ1", "B" * 600, 7])
def test_what_cannot_be_a_transfer_code_is_malformed(server, typed):
    assert post(server, "/transfers/redeem", {"transfer_code": typed}).status_code == 422


def test_deleting_a_table_is_acknowledged_and_closes_every_socket(server):
    code = server.create()
    with Client.join(server, code, "Host") as host, Client(server, code) as screen:
        assert host.command("delete_table")["type"] == "ack"
        for client in (host, screen):
            told = client.answer()
            assert (told["id"], told["reason"]) == (None, "table_deleted")
            with pytest.raises(ConnectionClosed) as closed:
                client.receive()
            assert closed.value.rcvd.code == 4404
    assert post(server, f"/tables/{code}/players", {"name": "Late"}).status_code == 404
