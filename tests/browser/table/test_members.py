"""A table belongs to its people: what goes wrong for a team, each played to a good end."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.seats import expect_told, quiet_phone, transfer_code
from tests.browser.support.shell import (
    button,
    enter_name,
    expect_seats,
    join,
    leave,
    open_as,
    open_row,
    pick_from_menu,
    start_button,
)
from tests.browser.table.test_season import one_round
from tests.support.client import Client


@pytest.fixture
def phone(devices):
    devices.expect_error("409")
    return lambda: quiet_phone(devices)


def heading(page):
    return page.get_by_role("heading", level=1)


def claim(page, server, code, name):
    page.goto(f"{server.url}/{code}")
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    button(page, "Yes, that’s me").click()
    return page


def rows(server, code):
    season = server.get(code, "/season").json()
    return sorted((player["name"], player["matches"]) for player in season["players"])


def test_a_stranger_hosts_but_cannot_delete_and_once_removed_has_to_knock(server, phone):
    code = server.create()
    with Client.join(server, code, "Ada") as ada:
        stranger = join(phone(), server.url, code, "Sid")
        ada.command("leave_for_today")
    expect(stranger.get_by_role("list", name="Not playing")).to_contain_text("Ada")
    expect(button(stranger, "Remove Ada")).to_have_count(0)
    pick_from_menu(stranger, "More")
    expect(button(stranger, "Change the host")).to_be_visible()
    expect(button(stranger, "Your table")).to_have_count(0)

    owner = open_as(phone(), server, code, ada.token)
    open_row(owner, "Sid")
    button(owner, "Remove Sid").click()
    expect(owner.get_by_role("switch", name="Also renew the table’s link")).to_be_visible()
    button(owner, "Remove").click()
    expect(heading(stranger)).to_have_text("You’re no longer at this table")
    stranger.evaluate("localStorage.clear()")
    stranger.reload()
    stranger.get_by_label("Your name").fill("Nobody")
    button(stranger, "Take a seat").click()
    expect(heading(stranger)).to_have_text("You’ve knocked")
    button(owner.get_by_role("group", name="is knocking"), "No").click()
    expect(heading(stranger)).to_have_text("You weren’t let in")


def test_one_row_through_going_home_lost_storage_and_a_second_device(server, phone):
    code = server.create()
    with Client.join(server, code, "Ada"):
        first = join(phone(), server.url, code, "Ben")
        leave(first, "Leave for today")
        expect(first).to_have_url(f"{server.url}/")
        first.evaluate("localStorage.clear()")
        first.goto(f"{server.url}/{code}")
        expect_seats(first, ["Ada", "Ben"])
        assert first.evaluate("document.cookie") == ""

        second = claim(phone(), server, code, "ben")
        button(first.get_by_role("group", name="Is that you"), "Yes").click()
        expect_seats(second, ["Ada", "Ben"])
        third = phone()
        third.goto(f"{server.url}/{code}#transfer={transfer_code(first, 'Add a device')}")
        expect_seats(third, ["Ada", "Ben"])

        signed_in = first.get_by_role("list", name="Signed in")
        expect(signed_in.get_by_role("listitem")).to_have_count(3)
        second.goto(server.url)
        expect(second.get_by_role("heading", name="Your tables")).to_be_visible()
        signed_in.get_by_role("button").first.click()
        expect(signed_in.get_by_role("listitem")).to_have_count(2)
        second.reload()
        expect(second.get_by_text("This device has no place there now.")).to_be_visible()


def test_a_host_who_cleared_the_browser_is_back_with_the_owners_link(server, phone):
    page = phone()
    page.goto(server.url)
    page.get_by_role("radio", name="Stichle").check()
    button(page, "Stichle: Open a table").click()
    enter_name(page, "Ada")
    start_button(page).click()
    pick_from_menu(page, "Your table")
    link = page.get_by_role("textbox", name="Your owner’s link").input_value()
    page.get_by_role("radio", name="Closed").click()
    expect_told(page, "The door is closed")
    page.context.close()

    page = phone()
    page.goto(link.split("#")[0])
    expect(heading(page)).to_have_text("This table takes no new people")
    page.goto("about:blank")
    page.goto(link)
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Your name").press("Enter")
    button(page, "Yes, that’s me").click()
    expect(page.get_by_role("group", name="Your hand").locator("[data-card]")).to_be_visible()
    assert "#owner" not in page.url


def test_the_owner_mends_a_split_season_and_someone_is_forgotten(server, phone):
    code = server.create()
    with Client.join(server, code, "Ada") as ada, Client.join(server, code, "Cem") as cem:
        for name in ("Ben", "Benny"):
            with Client.join(server, code, name) as ben:
                one_round(ada, cem, ben)
                ada.command("to_lobby")
                ben.command("leave")
        owner = open_as(phone(), server, code, ada.token)
        pick_from_menu(owner, "Your table")
        button(owner, "Members").click()
        owner.get_by_role("list", name="Members").get_by_role("button", name="Benny").click()
        button(owner, "Merge with another row").click()
        expect(button(owner, "Merge")).to_be_disabled()
        owner.get_by_role("radio", name="Ben has left").check()
        expect(owner.get_by_text("one row in every season: 2 matches")).to_be_visible()
        button(owner, "Merge").click()
        expect(owner.get_by_role("list", name="Members").get_by_role("button")).to_have_count(3)
        assert rows(server, code) == [("Ada", 2), ("Ben", 2), ("Cem", 2)]

        leave(open_as(phone(), server, code, cem.token), "Forget me")
        expect_told(owner, "taken out of this table’s history")
    assert rows(server, code) == [("?", 2), ("Ada", 2), ("Ben", 2)]


def test_behind_a_door_a_newcomer_and_a_screen_see_no_name_until_let_in(server, phone):
    code = server.create()
    with Client.join(server, code, "Ada") as ada:
        one_round(ada)
        ada.command("set_door", door="knock")
        newcomer, screen = phone(), phone()
        newcomer.goto(f"{server.url}/{code}")
        newcomer.get_by_label("Your name").fill("Ben")
        button(newcomer, "Knock").click()
        screen.goto(f"{server.url}/{code}/screen")
        expect(heading(screen)).to_have_text("This screen has knocked")
        knocks = ada.until(lambda state: len(state["table"]["knocking"]) == 2)["table"]["knocking"]
        [knock] = [it for it in knocks if not it["screen"]]
        assert "Ada" not in newcomer.content() + screen.content()

        ada.command("admit", player=knock["id"], accept=True)
        pick_from_menu(newcomer, "Season")
        expect(newcomer.get_by_role("table", name="Standings")).to_contain_text("Ada")
        newcomer.keyboard.press("Escape")
        pick_from_menu(newcomer, "Big screen")
        screen.goto(newcomer.get_by_text("/screen#").inner_text())
        expect(screen.get_by_role("list", name="Places")).to_contain_text("Ada")
        ada.command("renew_screen_link")
        expect(heading(screen)).to_have_text("This link has been replaced")
