"""The link is the key: each way to a table, for people and for big screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.seats import quiet_phone
from tests.browser.support.shell import (
    button,
    enter_name,
    expect_phase,
    expect_seats,
    leave,
    start_button,
)
from tests.browser.table.test_season import one_round
from tests.support.client import Client
from tests.support.nginx import in_front_of, nginx
from tests.support.server import free_port

BLOCK_STORAGE = """
Object.defineProperty(window, 'localStorage', {
  get() { throw new DOMException('Blocked.', 'SecurityError'); },
});
"""
NOTE_PERSIST = "if (navigator.storage) navigator.storage.persist = async () => (persisted = true)"


@pytest.fixture
def phone(devices):
    devices.expect_error("409")
    return lambda: quiet_phone(devices)


@pytest.fixture
def code(server):
    return server.create()


@pytest.fixture
def ada(server, code):
    """The owner of a table at which a match has been played."""
    with Client.join(server, code, "Ada") as owner:
        one_round(owner)
        owner.command("to_lobby")
        yield owner


def heading(page):
    return page.get_by_role("heading", level=1)


def give_name(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")


def knock(page, server, code, name):
    page.goto(f"{server.url}/{code}")
    page.get_by_label("Your name").fill(name)
    button(page, "Knock").click()
    expect(heading(page)).to_have_text("You’ve knocked")
    return page


def paste(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def answer(member, accept=True):
    """Answers the one who is knocking."""
    member.catch_up()
    [knocker] = member.until(lambda state: state["table"]["knocking"])["table"]["knocking"]
    assert member.command("admit", player=knocker["id"], accept=accept)["type"] == "ack"
    return knocker


def names(server, code):
    table = server.table(code)
    return sorted(person["name"] for person in table["seats"] + table["watchers"])


def test_the_code_at_a_new_table_the_link_and_an_old_bookmark_walk_in(server, code, phone):
    link = server.url + server.link(code)
    with Client.join(server, code, "Ada") as ada:
        with_code = phone()
        with_code.goto(server.url)
        paste(with_code, "Got a table code?", code.lower())
        enter_name(with_code, "Ben")
        expect(with_code).to_have_url(link)
        leave(with_code, "Leave for today")
        expect(with_code).to_have_url(f"{server.url}/")
        one_round(ada)
        ada.command("to_lobby")

        with_code.goto(f"{server.url}/{code}).")
        expect_phase(with_code, "lobby")
        expect(with_code).to_have_url(link)

        with_link, sent = phone(), []
        with_link.on("request", lambda it: sent.append(it.url + it.headers.get("referer", "")))
        with_link.goto(f"{link}!")
        expect(with_link.get_by_text("Already here:")).to_contain_text("Ada")
        enter_name(with_link, "Cem")
        expect(with_link).to_have_url(link)
        assert names(server, code) == ["Ada", "Ben", "Cem"]
        assert server.invite(code) not in str([it for it in sent if "/api/" in it]) + server.log

        leave(with_link, "Forget me")
        expect(with_link).to_have_url(f"{server.url}/")
        paste(with_link, "Got a table code?", f"Coming? ({link}).")
        expect(button(with_link, "Take a seat")).to_be_visible()
        assert names(server, code) == ["Ada", "Ben"]

        ada.command("renew_invite")
        expect(with_code).not_to_have_url(link)
        expect(with_code).to_have_url(re.compile("#invite="))
        field = with_code.get_by_label("Link to this table")
        assert field.input_value().endswith(with_code.url.split("/")[-1])
        with_link.reload()
        expect(with_link.get_by_text("This link is out of date.")).to_be_visible()


def test_the_code_alone_knocks_and_the_link_works_at_once(server, code, ada, phone):
    link = server.url + server.link(code)
    page = phone()
    page.goto(server.url)
    paste(page, "Got a table code?", code)
    give_name(page, "Ben")
    expect(heading(page)).to_have_text("You’ve knocked")
    expect(page.locator(".primary")).to_have_count(0)
    assert "Ada" not in page.content()
    answer(ada)
    expect_phase(page, "lobby")

    page = knock(phone(), server, code, "Cem")
    paste(page, "The table’s link lets you in at once", f"{server.url}/{code}#invite=BCDF")
    expect(page.get_by_role("alert")).to_contain_text("doesn’t open the door")
    paste(page, "The table’s link lets you in at once", f"{link},")
    expect_phase(page, "lobby")

    page = knock(phone(), server, code, "Dora")
    page.goto(link)
    expect_phase(page, "lobby")
    assert names(server, code) == ["Ada", "Ben", "Cem", "Dora"]
    assert server.table(code)["knocking"] == []


def test_a_cleared_device_is_told_who_can_help(server, code, ada, phone):
    server.join(code, "Ben")
    ada.close()
    ben = knock(phone(), server, code, "Ben")
    button(ben, "I’ve played here before").click()
    expect(ben.get_by_role("status").filter(has_text="Only the table’s owner")).to_be_visible()
    ben.goto(server.url + server.link(code))
    ben.reload()
    button(ben, "Play now, as a newcomer").click()
    expect_phase(ben, "lobby")

    owner = knock(phone(), server, code, "Ada")
    owner_link = f"{server.url}/{code}#{server.made[code]['owner_url'].split('#')[1]}."
    owner.goto(owner_link)
    button(owner, "Yes, that’s me").click()
    expect_phase(owner, "lobby")
    assert "#owner" not in owner.url

    with Client(server, code, ada.token) as ada:
        ada.command("set_door", door="closed")
    owner = phone()
    owner.goto(f"{server.url}/{code}")
    button(owner, "Already have a place here?").click()
    expect(owner.get_by_text("open the door for a moment")).to_be_visible()
    paste(owner, "Code from your other device", owner_link)
    give_name(owner, "Ada")
    button(owner, "Yes, that’s me").click()
    expect_phase(owner, "lobby")
    expect_seats(owner, ["Ada", "Ben", "Ben 2"])


def test_a_screen_goes_on_when_the_door_shuts_and_a_later_one_knocks(server, code, devices):
    early, late = quiet_phone(devices, 1280, 720), quiet_phone(devices, 1280, 720)
    with Client.join(server, code, "Ada") as ada:
        early.goto(f"{server.url}/{code}/screen")
        expect(early.get_by_role("img", name="QR code")).to_be_visible()
        assert server.invite(code) not in early.content() + early.url
        one_round(ada)
        ada.command("set_door", door="knock")
        ada.command("to_lobby")
        expect_phase(early, "lobby")

        late.goto(f"{server.url}/{code}/screen")
        expect(heading(late)).to_have_text("This screen has knocked")
        assert "Ada" not in late.content()
        answer(ada, accept=False)
        button(late, "Knock").click()
        assert answer(ada)["screen"]
        expect(late).to_have_url(server.url + server.screen_link(code))
        late.goto(f"{server.url}/{code}/screen")
        expect_phase(late, "lobby")

        ada.command("renew_screen_link")
        expect(heading(late)).to_have_text("This link has been replaced")
        assert ada.catch_up()["table"]["knocking"] == []


def test_whoever_was_away_is_told_what_became_of_their_place(server, code, ada, phone, devices):
    devices.expect_error("404")
    page = phone()
    page.goto(server.url + server.link(code))
    enter_name(page, "Ben")
    page.wait_for_function("() => localStorage['tischle.tables']")
    page.goto("about:blank")
    ada.command("forget", player=ada.catch_up()["table"]["seats"][1]["id"])
    page.goto(server.url)
    page.get_by_role("link", name="This device has no place there now.").click()
    expect(heading(page)).to_have_text("This table has forgotten you")
    button(page, "Join again").click()
    button(page, "Knock").click()
    answer(ada)
    page.wait_for_function("() => localStorage['tischle.tables'].includes('Ben')")

    page.goto("about:blank")
    ada.command("delete_table")
    page.goto(server.url)
    page.get_by_role("link", name="This table was deleted.").click()
    expect(heading(page)).to_have_text("This table was deleted")


def test_without_storage_the_owner_is_warned_and_given_the_link(server, phone):
    page = phone()
    page.add_init_script(BLOCK_STORAGE + NOTE_PERSIST)
    page.goto(server.url)
    button(page, "Würfle: Open a table").click()
    expect(page.get_by_role("note")).to_contain_text("This browser stores nothing")
    link = page.get_by_role("textbox", name="Your owner’s link").input_value()
    assert page.evaluate("window.persisted")
    enter_name(page, "Ada")
    page.wait_for_load_state("networkidle")

    page.goto("about:blank")
    page.context.clear_cookies()
    page.goto(link)
    give_name(page, "Ada")
    button(page, "Yes, that’s me").click()
    expect(start_button(page)).to_be_visible()


def test_a_proxys_own_login_and_the_door_work_together(server, code, ada, devices, tmp_path):
    port, users = free_port(), tmp_path / "users"
    users.write_text("team:{PLAIN}secret\n")
    block = in_front_of(server).replace(
        "proxy_pass", "proxy_set_header Host $http_host; proxy_pass"
    )
    login = {"username": "team", "password": "secret"}
    page = devices.phone(http_credentials=login)
    with nginx(tmp_path, port, f"auth_basic team; auth_basic_user_file {users}; {block}"):
        page.goto(f"http://127.0.0.1:{port}/games{server.link(code)}")
        expect(page.get_by_text("Already here:")).to_contain_text("Ada")
        enter_name(page, "Ben")
        expect(page.get_by_role("img", name="QR code")).to_be_visible()
        page.context.close()
