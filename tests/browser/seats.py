"""Steps by which a seat changes hands, in English."""

from playwright.sync_api import expect

from tests.browser.shell import button


def pick_from_menu(page, entry):
    button(page, "Menu").click()
    button(page.get_by_role("dialog", name="At the table"), entry).click()


def transfer_field(page):
    return page.get_by_role("textbox", name="Code that moves your place")


def transfer_code(page):
    pick_from_menu(page, "Switch device")
    return transfer_field(page).input_value()


def ask_for_a_seat(page):
    button(page, "Join in").click()
    button(page, "Ask the host").click()
    expect(button(page, "Withdraw")).to_be_visible()


def request_of(name, host):
    """The slip on which the host answers."""
    return host.get_by_role("group", name="take over from").filter(has_text=name)


def expect_told(page, text):
    expect(page.locator("[popover]")).to_contain_text(text)
