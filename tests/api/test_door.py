"""Every route of a table, for everyone who could ask, behind each door; and the cookie."""

import re
from contextlib import ExitStack

import httpx
import pytest

from tests.support.client import Client

MEMBERS = {"owner", "host", "member"}
ALL = MEMBERS | {"knocker", "removed", "stranger"}
NAME_NOBODY = {"/links", "/qr.svg"}
FOR_MEMBERS = {"/members", "/merge"}


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


@pytest.mark.parametrize("door", ["open", "knock", "closed"])
def test_each_route_names_people_only_to_those_inside(server, door):
    code = server.create()
    here = f"/api/tables/{code}"
    with ExitStack() as stack:
        roles = ("owner", "host", "member", "removed")
        clients = [stack.enter_context(Client.join(server, code, f"Name {r}")) for r in roles]
        owner = clients[0]
        for command in ("start", "end"):
            owner.command(command)
        match_id = owner.state["table"]["match_id"]
        owner.command("remove", player="p3")
        owner.command("name_table", name="Name of the table")
        owner.command("pass_host", player="p1")
        owner.command("set_door", door="knock")
        tokens = {role: client.token for role, client in zip(roles, clients, strict=True)}
        tokens |= {"knocker": server.join(code, "Knocker"), "stranger": None}
        if door == "open":
            owner.command(
                "admit", player=owner.catch_up()["table"]["knocking"][0]["id"], accept=False
            )
        owner.command("set_door", door=door)

    paths = server.http.get("/api/openapi.json").json()["paths"]
    routes = {
        p.removeprefix("/api/tables/{code}") for p in paths if "get" in paths[p] and "{code}" in p
    }
    for route in routes:
        url = here + route.format(match_id=match_id) + "?player=p1&into=p2"
        answers = {who: server.http.get(url, headers=bearing(it)) for who, it in tokens.items()}
        served = {who for who, answer in answers.items() if answer.status_code == 200}
        public = route in NAME_NOBODY | {"/me"} or (door == "open" and route not in FOR_MEMBERS)
        assert served == ({"owner"} if route == "/webhook" else ALL if public else MEMBERS), route
        assert {answers[who].status_code for who in ALL - served} <= {403}
        if door != "open":
            assert not any("Name " in answers[who].text for who in ALL - MEMBERS), route
            assert not any("screen#" in answers[who].text for who in ALL - MEMBERS), route
        assert not any("owner=" in answer.text for answer in answers.values())

    assert ("Name of" in server.http.get(f"/{code}").text) == (door == "open")
    assert ("Name of" in server.http.post(f"{here}/session", json={}).text) == (door == "open")
    for who, token in tokens.items():
        offer = server.http.post(f"{here}/transfers", json={"token": token or ""})
        assert offer.status_code == (201 if who in MEMBERS else 403)
        joined = server.http.post(f"{here}/players", json={"name": "New"}, headers=bearing(token))
        assert joined.status_code == (403 if door == "closed" else 201)
        if door != "closed":
            me = server.http.get(f"{here}/me", headers=bearing(joined.json()["token"])).json()
            assert (me["id"] is not None) == (door == "open" and who != "removed"), who


def test_the_cookie_gives_the_token_back_and_opens_nothing_else(server):
    code = server.create()
    here = f"{server.url}/api/tables/{code}"
    with Client.join(server, code, "Ada") as ada, httpx.Client(trust_env=False) as browser:
        ada.command("set_door", door="closed")
        kept = browser.post(f"{here}/session", json={"token": ada.token}).headers["Set-Cookie"]
        assert re.search("HttpOnly.*SameSite=strict", kept)
        assert browser.post(f"{here}/session", json={}).json()["token"] == ada.token
        assert browser.get(here).status_code == 403
        assert browser.get(f"{here}/me").json()["id"] is None
        # As a form on another site would send it.
        plain = browser.post(
            f"{here}/session", content="{}", headers={"Content-Type": "text/plain"}
        )
        assert plain.status_code == 422
        ada.command("leave")
        assert browser.post(f"{here}/session", json={}).json()["token"] is None


def test_the_screens_key_shows_the_table_and_never_a_hand(server):
    code = server.create("stichle")
    with Client.join(server, code, "Ada") as ada:
        ada.command("set_door", door="closed")
        ada.command("start")
        links = server.http.get(f"/api/tables/{code}/links", headers=bearing(ada.token)).json()
        with Client(server, code, links["screen_url"].split("#")[1]) as screen:
            assert (screen.state["table"]["seats"][0]["name"], screen.state["me"]) == ("Ada", None)
            assert screen.state["match"]["hand"] == []
            ada.command("renew_screen_link")
            assert (screen.catch_up()["outside"], screen.state["match"]) == ("shut_out", None)
