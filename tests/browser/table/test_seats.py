"""Seats that bend: a latecomer for a bot, and a move to another device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support import wuerfle
from tests.browser.support.axe import Audit
from tests.browser.support.devices import assert_no_sideways_overflow
from tests.browser.support.seats import (
    ask_for_a_seat,
    expect_told,
    quiet_phone,
    request_of,
    transfer_code,
    transfer_field,
)
from tests.browser.support.shell import (
    button,
    expect_seats,
    join,
    open_as,
    pick_from_menu,
    start_button,
)
from tests.support.client import Client


@pytest.fixture
def phone(devices):
    return lambda: quiet_phone(devices, 360, 640)


@pytest.fixture
def audit():
    checked = Audit()
    yield checked
    assert checked.found == []


def stored(page, key):
    return page.evaluate("key => localStorage.getItem(`tischle.${key}`)", key)


def link_for(server, code, token):
    return server.http.post(f"/api/tables/{code}/transfers", json={"token": token}).json()["url"]


def expect_heading(page, text):
    expect(page.get_by_role("heading", level=1)).to_contain_text(text)


def test_a_latecomer_takes_a_bots_seat_once_the_host_agrees(server, phone, audit):
    code = server.create()
    ada, cleo = wuerfle.Player(phone()), wuerfle.Player(phone())
    join(ada.page, server.url, code, "Ada")
    button(ada.page, "Add a bot").click()
    start_button(ada.page).click()
    ada.until(lambda: ada.match)
    bot = server.table(code)["seats"][1]["name"]
    join(cleo.page, server.url, code, "Cleo")
    request = request_of("Cleo", ada.page)

    ask_for_a_seat(cleo.page)
    expect(request).to_be_visible()
    button(cleo.page, "Withdraw").press("Enter")
    expect(request).to_have_count(0)
    expect(button(cleo.page, "Join in")).to_be_focused()
    cleo.page.keyboard.press("Enter")
    audit("offer", cleo.page.get_by_role("radio", name=bot))
    button(cleo.page, "Ask the host").press("Enter")
    button(request, "No").press("Enter")
    expect_told(cleo.page, "No seat this time")

    button(cleo.page, "Just watch").click()
    expect(button(cleo.page, "Join in")).to_have_count(0)
    pick_from_menu(cleo.page, "Take a bot’s seat")
    button(cleo.page, "Ask the host").click()

    # The question lies over the top bar alone, and the host plays on under it.
    audit("consent", request)
    slip = request.bounding_box()
    assert slip["y"] + slip["height"] <= ada.page.get_by_role("main").bounding_box()["y"]
    ada.tap_throw()
    ada.await_throws_left(2)
    button(request, "Yes").press("Enter")
    expect_told(ada.page, f"takes over from {bot}")
    expect_told(cleo.page, f"You take over from {bot}")

    ada.write_best(second_tap=True)
    expect(cleo.action("throw")).to_be_enabled()
    cleo.tap_throw()
    cleo.await_throws_left(2)
    assert [(s["name"], s["bot"]) for s in server.table(code)["seats"]] == [
        ("Ada", False),
        ("Cleo", False),
    ]


def test_a_typed_code_moves_a_seat_with_its_name_and_seal(server, devices, phone, audit):
    devices.expect_error("404")
    code = server.create()
    old, new = phone(), phone()
    # Before the page has timers: it could not call off those that the real clock holds.
    old.clock.install()
    join(old, server.url, code, "Ada")
    first = transfer_code(old)
    audit("move", old.get_by_role("timer"))
    assert_no_sideways_overflow(old)
    expect(old.get_by_alt_text("moves your place")).not_to_have_js_property("naturalWidth", 0)
    old.clock.fast_forward("05:01")
    expect(old.get_by_role("dialog").get_by_role("alert")).to_have_text("This code has run out.")
    button(old, "New code").click()
    second = transfer_field(old).input_value()

    new.goto(server.url)
    field = new.get_by_label("Got a table code?")
    for typed, reason in ((second[:-1], "twelve letters"), (first, "wrong, used or too old")):
        field.fill(typed)
        field.press("Enter")
        expect(new.get_by_role("alert")).to_contain_text(reason)
        expect(field).to_have_value(typed)
    field.fill(f" {second.lower().replace('-', ' ')} ")
    field.press("Enter")
    expect_told(new, "your place is on this device now")
    expect_seats(new, ["Ada"])
    assert json.loads(stored(new, "identity")) == json.loads(stored(old, "identity"))
    expect_heading(old, "You’ve moved to another device")


def test_a_link_leaves_the_address_and_outlasts_a_lost_answer(server, devices, phone):
    def lose_answer(route):
        route.fetch()
        route.abort()

    devices.expect_error("ERR_FAILED|404")
    code = server.create()
    link = link_for(server, code, server.join(code, "Ada"))
    page, asked = phone(), []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/transfers/redeem", lose_answer, times=2)
    page.goto(link)
    expect_heading(page, "No answer from the table")
    expect(page).to_have_url(f"{server.url}/{code}")
    with page.expect_event("requestfailed"):
        button(page, "Try again").click()
    page.reload()
    expect_seats(page, ["Ada"])
    assert not any(link[-9:] in url for url in asked)

    # Used once, the link is dead, and costs this device nothing.
    token = stored(page, f"token.{code}")
    page.goto(link)
    expect_heading(page, "already here as")
    button(page, "Bring the other place here").click()
    expect(page.get_by_text("wrong, used or too old")).to_be_visible()
    button(page, "To the table").click()
    expect_seats(page, ["Ada"])
    assert stored(page, f"token.{code}") == token


def test_a_link_that_is_opened_as_the_invitation_arrives_is_not_lost(server, phone):
    code = server.create()
    ada, ben = (server.join(code, name) for name in ("Ada", "Ben"))
    page, held = phone(), []
    # The page's own listener comes later, as it does when the browser is busy.
    page.add_init_script("addEventListener('hashchange', (it) => it.stopImmediatePropagation())")
    page.route("**/links", lambda route: held.append(route))
    with page.expect_request("**/links"):
        open_as(page, server, code, ada)
    expect_seats(page, ["Ada", "Ben"])
    page.goto(link_for(server, code, ben))
    page.unroute("**/links")
    expect_heading(page, "already here as")


def test_the_door_takes_a_code_and_a_held_place_is_not_replaced_unasked(server, phone, audit):
    code = server.create()
    ada, ben = (link_for(server, code, server.join(code, name)) for name in ("Ada", "Ben"))
    page = phone()
    page.goto(f"{server.url}/{code}")
    button(page, "Already have a place here?").click()
    audit("door", page.get_by_text("let you in as yourself"))
    page.get_by_label("Code from your other device").fill(ada)
    page.keyboard.press("Enter")
    expect_seats(page, ["Ada", "Ben"])

    def expect_online(*wanted):
        while tuple(seat["online"] for seat in watcher.state["table"]["seats"]) != wanted:
            watcher.receive()

    with Client(server, code) as watcher:
        page.goto(ben)
        button(page, "Keep this place").click()
        expect_seats(page, ["Ada", "Ben"])
        expect_online(True, False)
        page.goto(ben)
        button(page, "Bring the other place here").click()
        expect_told(page, "Ben")
        expect_online(False, True)
