"""Every route of a table, for everyone who could ask, behind each door; and the cookie."""

import re
from contextlib import ExitStack

import httpx
import pytest

from tests.support.client import Client
from tests.support.forked import ForkedServer

MEMBERS = {"owner", "host", "member"}
SCREENS = {"screen's key", "admitted screen"}
ALL = MEMBERS | SCREENS | {"invited", "knocker", "removed", "stranger"}
INSIDE = {
    "open": ALL,
    "link": MEMBERS | SCREENS | {"invited"},
    "knock": MEMBERS | SCREENS,
    "closed": MEMBERS | SCREENS,
}
NAME_NOBODY = {"/links", "/qr.svg"}
FOR_MEMBERS = {"/members", "/merge", "/today"}


def bearing(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def screen_key(server, code):
    return server.screen_link(code).split("#")[1]


def with_all_kinds_of_people(server, door):
    """The code of a table that has been played at, its match's id, and what each can show."""
    code = server.create()
    with ExitStack() as stack:
        roles = ("owner", "host", "member", "removed")
        clients = [stack.enter_context(Client.join(server, code, f"Name {r}")) for r in roles]
        tokens = {role: client.token for role, client in zip(roles, clients, strict=True)}
        owner = clients[0]

        def answer_the_knock(accept):
            [knock] = owner.catch_up()["table"]["knocking"]
            owner.do("admit", player=knock["id"], accept=accept)

        for command in ("start", "end"):
            owner.do(command)
        owner.do("remove", player="p3")
        owner.do("name_table", name="Name of the table")
        owner.do("pass_host", player="p1")
        owner.do("set_door", door="knock")
        tokens["admitted screen"] = server.http.post(f"/api/tables/{code}/screens").json()["token"]
        answer_the_knock(accept=True)
        tokens["knocker"] = server.join(code, "Knocker")
        if door == "open":
            answer_the_knock(accept=False)
        owner.do("set_door", door=door)
    others = {"invited": server.invite(code), "screen's key": screen_key(server, code)}
    return code, owner.state["table"]["match_id"], tokens | others | {"stranger": None}


def may_read(route, door):
    if route == "/me" or (route in NAME_NOBODY and door != "link"):
        return ALL
    return {"owner"} if route == "/webhook" else MEMBERS if route in FOR_MEMBERS else INSIDE[door]


@pytest.mark.parametrize("door", INSIDE)
def test_each_route_names_people_only_to_those_inside(server, door):
    code, match_id, tokens = with_all_kinds_of_people(server, door)
    here, secrets = f"/api/tables/{code}", ("Name ", server.invite(code), screen_key(server, code))
    paths = server.http.get("/api/openapi.json").json()["paths"]
    routes = {
        p.removeprefix("/api/tables/{code}") for p in paths if "get" in paths[p] and "{code}" in p
    }
    for route in routes:
        url = here + route.format(match_id=match_id) + "?player=p1&into=p2"
        answers = {who: server.http.get(url, headers=bearing(it)) for who, it in tokens.items()}
        served = {who for who, answer in answers.items() if answer.status_code == 200}
        assert served == may_read(route, door), route
        assert {answers[who].status_code for who in ALL - served} <= {403}
        for who in ALL - INSIDE[door]:
            assert not any(secret in answers[who].text for secret in secrets), (route, who)
        assert not any("owner=" in answer.text for answer in answers.values())

    assert ("Name of" in server.http.get(f"/{code}").text) == (door == "open")
    for invite, who in ((None, "stranger"), (server.invite(code), "invited")):
        session = server.http.post(f"{here}/session", json={"invite": invite}).json()
        assert bool(session["name"]) == (who in INSIDE[door]) != session["knocks"]
    for who, token in tokens.items():
        with Client(server, code, token) as client:
            assert ("Name " in str(client.state)) == (who in INSIDE[door]), who
        offer = server.http.post(f"{here}/transfers", json={"token": token or ""})
        assert offer.status_code == (201 if who in MEMBERS else 403)
        link = server.http.post(f"{here}/owner-link", json={}, headers=bearing(token))
        assert link.status_code == (200 if who == "owner" else 403)
        screen = server.http.post(f"{here}/screens", headers=bearing(token))
        joined = server.http.post(f"{here}/players", json={"name": "New"}, headers=bearing(token))
        assert screen.status_code == joined.status_code == (403 if door == "closed" else 201)
        if door != "closed":
            walk_in = {"open": ALL - {"removed"}, "link": MEMBERS | {"invited"}, "knock": ()}
            me = server.http.get(f"{here}/me", headers=bearing(joined.json()["token"])).json()
            assert (me["id"] is not None) == (who in walk_in[door]), who


def test_the_code_alone_opens_a_link_door_until_the_first_match_has_ended(server):
    def as_a_stranger():
        gets = [server.http.get(here + route) for route in ("", "/season", "/links", "/qr.svg")]
        token = server.http.post(f"{here}/players", json={"name": "Ben"}).json()["token"]
        with Client(server, code, token) as ben:
            return {it.status_code for it in gets}, ben.state["outside"], bare.catch_up()["outside"]

    code = server.create()
    here = f"/api/tables/{code}"
    with Client.join(server, code, "Ada") as ada, Client(server, code) as bare:
        ada.do("start")
        assert as_a_stranger() == ({200}, None, None)
        ada.do("end")
        assert as_a_stranger() == ({403}, "knocking", "shut_out")


def test_a_token_in_tischles_own_header_leaves_authorization_to_a_proxy(server):
    code, _, tokens = with_all_kinds_of_people(server, "link")
    for who, token in tokens.items():
        headers = {"Authorization": "Basic cHJveHk6bG9naW4=", "Tischle-Token": token or ""}
        for route in ("/season", "/members", "/webhook"):
            answer = server.http.get(f"/api/tables/{code}{route}", headers=headers)
            assert answer.status_code == (200 if who in may_read(route, "link") else 403), who


def test_a_renewed_invitation_ends_the_old_links_and_no_member(server):
    code, _, tokens = with_all_kinds_of_people(server, "link")

    def links(token):
        return server.http.get(f"/api/tables/{code}/links", headers=bearing(token))

    with Client(server, code, tokens["owner"]) as owner:
        owner.do("renew_invite")
    assert {who for who, token in tokens.items() if links(token).is_success} == MEMBERS
    new = links(tokens["member"]).json()
    assert links(new["invite"]).json() == links(new["screen_url"].split("#")[1]).json() == new
    with Client.join(server, code, "With the old link") as late:
        assert late.command("use_invite", invite=server.invite(code))["code"] == "forbidden"
        late.do("use_invite", invite=new["invite"])
        assert late.state["me"]


def test_the_owner_gets_the_link_that_still_works_or_one_that_replaces_it(server):
    code = server.create()
    first = server.made[code]["owner_url"].split("owner=")[1]

    def ask(key, **query):
        url, headers = f"/api/tables/{code}/owner-link", bearing(ada.token)
        return server.http.post(url, json={"key": key}, headers=headers, params=query)

    with Client.join(server, code, "Ada") as ada, Client.join(server, code, "Ben") as ben:
        assert ask("dead", replace=False).status_code == 403
        assert ask(first).json()["owner_url"] == f"{server.url}/{code}#owner={first}"
        second = ask(None)
        assert second.headers["Cache-Control"] == "no-store"
        assert ben.command("claim_owner", key=first)["code"] == "forbidden"
        ben.do("claim_owner", key=second.json()["owner_url"].split("owner=")[1])
        assert ask(None).status_code == 403


def test_a_screen_knocks_with_the_code_and_once_it_is_let_in_only_watches(server):
    code, _, tokens = with_all_kinds_of_people(server, "link")
    token = server.http.post(f"/api/tables/{code}/screens").json()["token"]
    with Client(server, code, token) as screen, Client(server, code, tokens["member"]) as member:
        [knock] = [it for it in member.state["table"]["knocking"] if it["screen"]]
        assert (screen.state["outside"], screen.state["knock_seal"]) == ("knocking", knock["seal"])
        member.do("admit", player=knock["id"], accept=True)
        assert (screen.catch_up()["outside"], screen.state["me"]) == (None, None)
        assert screen.state["table"]["seats"] == member.state["table"]["seats"]
        assert screen.command("rename", name="Screen")["code"] == "forbidden"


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


def test_the_cookie_is_secure_under_an_https_address_also_if_the_proxy_is_not_trusted(
    server, tmp_path
):
    def is_secure(asked, **headers):
        code = asked.create()
        body = {"token": asked.join(code, "Ada")}
        answer = asked.http.post(f"/api/tables/{code}/session", json=body, headers=headers)
        return "Secure" in answer.headers["Set-Cookie"].split("; ")

    assert not is_secure(server, **{"X-Forwarded-Proto": "https"})
    with ForkedServer(tmp_path, workers=0, public_url="https://games.test") as proxied:
        assert is_secure(proxied)
        assert is_secure(proxied, Origin="https://games.test")
        # A browser that came past the proxy over plain http would drop a secure cookie.
        assert not is_secure(proxied, Origin=proxied.url)
