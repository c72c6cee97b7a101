"""Back closes what is on top, and leaves the table only when nothing is."""

from playwright.sync_api import expect

from tests.browser.support.seats import quiet_phone
from tests.browser.support.shell import (
    button,
    enter_name,
    expect_phase,
    pick_from_menu,
    start_button,
)


def at_a_table(devices, server):
    page = quiet_phone(devices)
    page.goto(server.url)
    page.get_by_role("button", name="Würfle").first.click()
    enter_name(page, "Ada")
    return page


def expect_layers(page, count):
    expect(page.get_by_role("dialog")).to_have_count(count)
    page.wait_for_function("count => (history.state?.layer ?? 0) === count", arg=count)


def test_back_closes_one_sheet_after_the_other_and_then_leaves(devices, server):
    page = at_a_table(devices, server)
    start_button(page).click()
    pick_from_menu(page, "Players")
    button(page, "Change name and seal").click()
    expect_layers(page, 2)
    for left in (1, 0):
        page.go_back()
        expect_layers(page, left)
    expect_phase(page, "playing")

    page.go_forward()
    expect_layers(page, 0)
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")


def test_a_sheet_that_is_closed_or_reloaded_leaves_no_step_behind(devices, server):
    page = at_a_table(devices, server)
    pick_from_menu(page, "How to play")
    expect_layers(page, 1)
    button(page, "Close").click()
    expect_layers(page, 0)
    button(page, "Menu").click()
    expect_layers(page, 1)
    page.reload()
    expect_phase(page, "lobby")
    expect_layers(page, 0)
    page.go_back()
    expect(page).to_have_url(f"{server.url}/")
