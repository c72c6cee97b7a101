"""Steps through the screens that all games share, in English."""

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


def choose(page, entry):
    """Picks an entry of the table's menu, and confirms it."""
    button(page, "Menu").click()
    button(page.get_by_role("dialog", name="At the table"), entry).click()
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
