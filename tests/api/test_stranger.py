"""Someone who has only the code of a table that was played at learns no name and changes nothing.

The routes come from the OpenAPI document and the commands from their union, so new ones are tried.
"""

import json
from dataclasses import dataclass
from typing import get_args

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.server import Server
from tests.table.harness import two_playing
from tischle.table.model.commands import Command

# It is in the name of every person, and of the table.
MARK = "Qzx"
GUESS = "B" * 16
COMMANDS = {
    get_args(model.model_fields["type"].annotation)[0]: model.model_fields
    for model in get_args(get_args(Command)[0])
}
FIELDS = {
    **{"player": "p1", "to": "p0", "into": "p0", "players": ["p1", "p0"], "seat": 0},
    **{"accept": True, "door": "open", "game": "wuerfle", "settings": {"tempo": "brisk"}},
    **{"name": "Eve", "look": "wood", "rank": None, "language": "de", "url": None},
    **{"time_zone": "Europe/Berlin", "monthly": False},
    **{"device": GUESS, "invite": GUESS, "key": GUESS, "move": {"kind": "bid", "tricks": 0}},
}
KNOCKS = ("/api/tables/{code}/players", "/api/tables/{code}/screens")
WITHDRAW = ("leave", "leave_for_today")
# The owner's routes and fields that show the table, but for its knocks.
ROUTES = ("/links", "/season", "/matches", "/fame", "/members", "/me", "/webhook")
OF_KNOCKS = {"knocking": None, "claiming": None}


def bodies(code, token):
    """What a stranger would send to each route that takes a body. Others are sent an empty one."""
    return {
        "/api/tables": {"game": "wuerfle"},
        "/api/tables/{code}/players": {"name": "Eve", "invite": GUESS, "owner_key": GUESS},
        "/api/tables/{code}/session": {"token": token, "invite": token},
        "/api/tables/{code}/transfers": {"token": token or ""},
        "/api/tables/{code}/owner-link": {"key": token},
        "/api/transfers/redeem": {"transfer_code": f"{code}-BBBB-BBBB"},
    }


@dataclass
class UsedTable:
    server: Server
    code: str
    people: list
    past_match: str

    @property
    def owner(self):
        return self.people[0]

    def knock(self, route="players", **body):
        answer = self.server.http.post(f"/api/tables/{self.code}/{route}", json=body)
        assert answer.status_code == 201, answer.text
        return answer.json()["token"]

    def what_strangers_can_show(self):
        knocks = [
            self.knock(name="Eve"),
            self.knock(name=f"Ada {MARK}", if_known="claim"),
            self.knock("screens"),
        ]
        return [None, self.code, GUESS, *knocks]

    def as_members_see_it(self):
        headers = {"Authorization": f"Bearer {self.owner.token}"}
        here, state = f"/api/tables/{self.code}", self.owner.catch_up()
        answers = [self.server.http.get(here + it, headers=headers).json() for it in ROUTES]
        return answers, state["table"] | OF_KNOCKS, state["match"], state["turn"]

    def told_in(self, *texts):
        """The secrets that are in these texts."""
        links = self.server.made[self.code]
        keys = [
            links[it].split("#")[-1].split("=")[-1] for it in ("url", "screen_url", "owner_url")
        ]
        secrets = [MARK, *keys, *(person.token for person in self.people)]
        return [secret for secret in secrets if secret in str(texts)]


@pytest.fixture
def used(server):
    """One match is over and another under way. It has no bots, so nothing happens by itself."""
    code = server.create("stichle")
    ada, *_ = people = [Client.join(server, code, f"{it} {MARK}") for it in ("Ada", "Ben", "Cem")]
    ada.do("name_table", name=f"Table {MARK}")
    ada.do("start")
    ada.do("end")
    past_match = ada.state["table"]["match_id"]
    ada.do("rematch")
    yield UsedTable(server, code, people, past_match)
    for person in people:
        person.close()
    assert "Traceback" not in server.log


def test_no_route_tells_a_stranger_anything_or_lets_them_do_more_than_knock(server, used):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    routes = [(path, method) for path in paths for method in paths[path]]
    shown, before = used.what_strangers_can_show(), used.as_members_see_it()
    answered = set()
    for token in shown:
        headers = dict.fromkeys(["Tischle-Token", "Idempotency-Key"], token) if token else {}
        headers |= {"Authorization": f"Bearer {token}", "Cookie": f"tischle={token}"}
        for path, method in routes:
            seq = used.owner.catch_up()["seq"]
            answer = server.http.request(
                method,
                path.format(code=used.code, match_id=used.past_match),
                params={"player": "p1", "into": "p2"},
                json=None if method == "get" else bodies(used.code, token).get(path, {}),
                headers=headers,
            )
            assert used.told_in(answer.text, answer.headers.items()) == [], path
            assert used.owner.catch_up()["seq"] == seq + (path in KNOCKS), path
            if "{code}" in path:
                # With 422 the route was not reached: it needs an entry in `bodies`.
                assert answer.status_code in (200, 201, 403), (path, answer.text)
                answered |= {path} if answer.is_success else set()
    assert answered == {*KNOCKS, "/api/tables/{code}/session", "/api/tables/{code}/me"}
    assert used.as_members_see_it() == before


@pytest.mark.parametrize("protocol", [1, 2])
def test_no_command_and_no_socket_does_either(server, used, protocol):
    strangers = [Client(server, used.code, it, protocol) for it in used.what_strangers_can_show()]
    mover = next(person for person in used.people if person.catch_up()["turn"])
    known, before = FIELDS | {"turn": mover.state["turn"]}, used.as_members_see_it()
    seq = used.owner.state["seq"]
    for stranger in strangers:
        for kind, fields in COMMANDS.items():
            if not (kind in WITHDRAW and stranger.state["outside"] == "knocking"):
                answer = stranger.command(kind, **{it: known[it] for it in fields if it in known})
                assert answer.get("code") == "forbidden", (kind, answer)
        for knock in used.owner.state["table"]["knocking"] + used.owner.state["table"]["claiming"]:
            assert stranger.command("admit", player=knock["id"], accept=True)["code"] == "forbidden"
        assert stranger.command("hint", turn=known["turn"])["code"] == "forbidden"
        if protocol == 2:
            stranger.send({"type": "watch", "seats": [0, 1, 2]})
            stranger.send({"type": "sync"})
    assert (used.as_members_see_it(), used.owner.state["seq"]) == (before, seq)

    mover.do("move", turn=known["turn"], move=mover.state["match"]["legal"][0])
    used.owner.do("remove", player="p2")
    for kind in ("end", "new_season", "to_lobby"):
        used.owner.do(kind)
    for stranger in strangers:
        stranger.command("leave")
        stranger.close()
        assert used.told_in(stranger.frames) == []
        for state in (it for it in stranger.received if it["type"] == "state"):
            table = state["table"]
            assert state["outside"]
            assert not any([state["me"], state["match"], state["events"], table["result"]])
            assert not any(
                [table["seats"], table["watchers"], table["knocking"], table["claiming"]]
            )
    assert used.owner.catch_up()["table"]["knocking"] == []


@pytest.mark.parametrize("protocol", [1, 2])
def test_the_socket_of_todays_game_turns_a_stranger_away(server, used, protocol):
    shown, before = used.what_strangers_can_show(), used.as_members_see_it()
    for token in shown:
        with Client(server, used.code, token, protocol, route="today/ws") as stranger:
            assert [frame.get("code") for frame in stranger.frames] == ["forbidden"]
            with pytest.raises(ConnectionClosed):
                stranger.receive()
    assert used.as_members_see_it() == before


@pytest.mark.parametrize("if_known", ["new", "ask", "claim"])
def test_trying_a_name_does_not_tell_whether_a_member_has_it(server, used, if_known):
    def after_trying(table):
        token = table.knock(name=f"Ben {MARK}", if_known=if_known)
        session = server.http.post(f"/api/tables/{table.code}/session", json={"token": token})
        with Client(server, table.code, token) as stranger:
            errors = [stranger.command("use_invite", invite=GUESS), stranger.command("sit")]
            state = stranger.state | {"seq": 0, "now": 0}
        told = json.dumps([session.json(), state, [error["reason"] for error in errors]])
        return told.replace(token, "").replace(table.code, "")

    code = server.create("stichle")
    with Client.join(server, code, "Somebody else") as other:
        other.do("start")
        other.do("end")
    assert after_trying(used) == after_trying(UsedTable(server, code, [], ""))


def test_the_page_its_preview_and_the_cookie_give_nothing_away(server, used):
    here = f"/api/tables/{used.code}"
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        token = browser.post(f"{here}/players", json={"name": "Eve"}).json()["token"]
        browser.post(f"{here}/session", json={"token": token})
        assert [cookie.value for cookie in browser.cookies.jar] == [token]
        session = browser.post(f"{here}/session", json={}).json()
        assert (session["me"], session["name"], session["knocks"]) == (None, None, True)
        assert browser.get(here).status_code == 403
        for route in ("", "/screen", "/season"):
            page = browser.get(f"/{used.code}{route}", headers={"Accept": "text/html"})
            assert "<html" in page.text
            assert used.told_in(page.text, page.headers.items()) == []
        assert f'content="Table {used.code}"' in browser.get(f"/{used.code}").text


def test_the_invitation_is_in_no_line_of_the_log_however_it_is_sent(server, used):
    here, invite = f"/api/tables/{used.code}", server.invite(used.code)
    for given in (invite, [invite], invite * 20):
        for route in ("players", "session"):
            server.http.post(f"{here}/{route}", json={"name": "Dora", "invite": given})
        Client(server, used.code, given).close()
        with Client(server, used.code, used.knock(name="Eve")) as knocker:
            knocker.command("use_invite", invite=given)
    for header in ("Authorization", "Tischle-Token", "Referer"):
        value = {"Authorization": f"Bearer {invite}"}.get(header, invite)
        for route in ("", "/links", "/qr.svg", f"/{invite}", f"?invite={invite}"):
            server.http.get(here + route, headers={header: value})
    used.owner.do("remove", player="p1")
    used.owner.do("renew_invite")
    assert f"Table {used.code}" in server.log
    assert used.told_in(server.log) == []


@pytest.mark.anyio
async def test_a_stranger_who_waits_at_an_empty_table_gets_no_role_and_sets_nothing_going():
    house, *people = await two_playing(clock=25, minutes=10)
    for kind in ("end", "rematch"):
        await people[0].do(kind)
    for person in people:
        await person.drop()
    knocker, bare = await house.join("Eve", invited=False), await house.connect(None)
    before = knocker.room.table
    await house.wait(3 * 3600)
    after = knocker.room.table
    assert (knocker.state.me, bare.state.outside) == (None, "shut_out")
    assert (after.host, after.owner, after.members) == (before.host, before.owner, before.members)
    assert after.match == before.match
