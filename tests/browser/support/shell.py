"""Steps through the screens that all games share, in English."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def code_of(page):
    return urlsplit(page.url).path[-4:]


def screen_of(page):
    """The big screen's bare address for the table that this page shows."""
    return page.url.split("#")[0] + "/screen"


def enter_name(page, name):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Your name").press("Enter")
    expect(page.locator("[data-phase]")).to_be_visible()


def join(page, url, code, name):
    page.goto(f"{url}/{code}")
    enter_name(page, name)
    return page


def start_button(page):
    return page.get_by_role("button", name=re.compile("^Start ·"))


def rematch_button(page):
    return page.get_by_role("button", name=re.compile("^Rematch"))


def start_whole_game(page):
    """Without the usual ten minutes, which hurry the slow and have a few play all at once."""
    whole = page.get_by_role("radio", name="Whole game")
    whole.click()
    expect(whole).to_be_checked()
    start_button(page).click()


def open_house_rules(page):
    page.get_by_role("button", name="House rules").click()


def open_row(page, name):
    """Shows the buttons of a player in the lobby."""
    page.get_by_role("list", name="Seats").get_by_role("button", name=name, expanded=False).click()


def close_sheet(page):
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def pick_from_menu(page, entry):
    """From its first level, or else from under "More"."""
    button(page, "Menu").click()
    menu = page.get_by_role("dialog", name="At the table")
    expect(button(menu, "How to play")).to_be_visible()
    if not button(menu, entry).count():
        button(menu, "More").click()
    button(page.get_by_role("dialog"), entry).click()


def choose(page, entry):
    """Picks an entry of the table's menu, and confirms it."""
    pick_from_menu(page, entry)
    button(page.get_by_role("dialog", name="?"), entry).click()


def leave(page, how="Leave for good"):
    button(page, "Menu").click()
    button(page, "Leave table").click()
    button(page, how).click()
    if how != "Leave for today":
        button(page.get_by_role("dialog", name="?"), how).click()


def expect_phase(page, phase):
    expect(page.locator("[data-phase]")).to_have_attribute("data-phase", phase)


def expect_seats(page, names):
    expect(page.get_by_role("list", name="Seats").locator("bdi")).to_have_text(names)


def open_as(page, server, code, token):
    """Opens the table as someone who has joined it already."""
    page.add_init_script(f"localStorage['tischle.token.{code}'] ??= '{token}'")
    page.goto(f"{server.url}/{code}")
    return page
