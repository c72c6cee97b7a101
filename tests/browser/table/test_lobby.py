"""From the start page to the final screen: codes, names, seats, settings and the host's powers."""

import re

from playwright.sync_api import expect

from tests.browser.support.devices import LIVELY, assert_no_sideways_overflow
from tests.browser.support.shell import (
    button,
    choose,
    close_sheet,
    code_of,
    enter_name,
    expect_phase,
    expect_seats,
    join,
    leave,
    open_house_rules,
    open_row,
    pick_from_menu,
    rematch_button,
    start_button,
)
from tests.support.client import Client

FAMILY = "👨‍👩‍👧‍👦"


def test_a_host_opens_a_table_and_a_guest_follows_its_set_up(server, devices):
    host = devices.phone(360, 640)
    host.goto(server.url)
    assert_no_sideways_overflow(host)
    button(host, "Würfle: Open a table").click()
    enter_name(host, "Ada")
    pick_from_menu(host, "Name and seal")
    host.get_by_role("radio", name="Pretzel").click()
    expect(host.get_by_role("radio", name="Cog")).to_have_count(0)
    assert_no_sideways_overflow(host)
    button(host, "Save").click()
    expect(host.get_by_role("dialog")).to_have_count(0)
    code = code_of(host)
    guest = join(devices.phone(), server.url, code.lower(), "Ben")

    button(host, "Add a bot").click()
    expect(host.get_by_text("with a bot")).to_be_visible()
    open_row(host, "Ben")
    button(host, "Move Ben up").click()
    open_house_rules(host)
    host.get_by_role("radio", name="60 s").click()
    button(guest, "House rules 60 s a move").click()
    expect(guest.get_by_role("radio", name="60 s")).to_be_checked()
    expect(guest.get_by_role("radio", name="25 s")).to_be_disabled()
    for page in (host, guest):
        close_sheet(page)
    expect(start_button(guest)).to_have_count(0)
    _, ada, bot = server.table(code)["seats"]
    assert (ada["seal"]["charge"], bot["bot"]) == ("pretzel", True)
    expect_seats(guest, ["Ben", "Ada", bot["name"]])

    open_row(host, "Bot ·")
    button(host, f"Remove {bot['name']}").click()
    button(guest, "Change your seal").click()
    guest.get_by_label("Your name").fill("Benno")
    button(guest, "Save").click()
    expect_seats(host, ["Benno", "Ada"])
    # A sheet that closes steps back in the history, which would call off the next page.
    expect(guest.get_by_role("dialog")).to_have_count(0)
    guest.wait_for_function("() => !history.state?.layer")

    # The device remembers its player, so the next table asks nothing.
    guest.goto(f"{server.url}/{server.create()}")
    expect_seats(guest, ["Benno"])


def test_a_code_is_read_however_it_is_typed(server, devices):
    code = server.create()
    page = devices.phone(360, 640)
    page.goto(server.url)
    field = page.get_by_label("Got a table code?")
    field.fill("hello")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("four letters")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    for typed in (f" {code.lower()} ", f"{code[:2]} {code[2:]}", f"{server.url}/{code}"):
        field.fill(typed)
        field.press("Enter")
        expect(page).to_have_url(f"{server.url}/{code}")
        page.go_back()


def test_names_are_shown_as_typed_and_a_blank_one_is_refused(server, devices):
    code = server.create()
    for name in ("<b>x</b>", "=1+1", "Jo\u0308rg", "Jörg", "مريم", "Sam", "Sam"):
        server.join(code, name)
    page = devices.phone(360, 640)
    page.goto(f"{server.url}/{code}")
    page.get_by_label("Your name").fill("   ")
    button(page, "Take a seat").click()
    expect(page.get_by_role("alert")).to_contain_text("Enter a name")
    enter_name(page, "x" * 15 + FAMILY * 2)
    expect_seats(
        page, ["<b>x</b>", "=1+1", "Jörg", "Jörg 2", "مريم", "Sam", "Sam 2", "x" * 15 + FAMILY]
    )
    assert_no_sideways_overflow(page)


def test_a_removed_player_is_told_and_a_leaving_host_hands_over(server, devices):
    devices.expect_error("409")
    code = server.create()
    host = join(devices.phone(), server.url, code, "Ada")
    guest = join(devices.phone(), server.url, code, "Ben")
    open_row(host, "Ben")
    button(host, "Remove Ben").click()
    button(host, "Remove").click()
    expect(guest.get_by_role("heading", name="You’re no longer at this table")).to_be_visible()
    guest.reload()
    button(guest, "Join again").click()
    button(guest, "Yes, that’s me").click()
    button(host.get_by_role("group", name="says it is"), "Yes").click()
    expect_seats(guest, ["Ada", "Ben"])

    leave(host)
    expect(guest.get_by_text("The table is yours now.")).to_be_visible()
    expect(host).to_have_url(f"{server.url}/")
    expect_seats(guest, ["Ben"])


def test_a_latecomer_watches_an_ended_match_and_is_in_for_the_next(server, devices):
    code = server.create()
    with Client.join(server, code, "Ada") as host:
        host.command("add_bot")
        host.command("start")
        late = join(devices.phone(), server.url, code, "Ben")
        expect(late.get_by_text("You’re watching")).to_be_visible()
        host.command("end")
        expect(late.get_by_role("heading", name="No winner")).to_be_visible()
        expect(late.get_by_text("ended early, so it doesn’t count")).to_be_visible()
        places = late.get_by_role("list", name="Places").get_by_role("listitem")
        expect(places).to_have_text([re.compile(r"^1\s")] * 2)
        host.command("to_lobby")
        expect(late.get_by_role("list", name="Seats")).to_contain_text("Ben")
        expect(late.get_by_text("2 players")).to_be_visible()


def test_the_host_ends_a_match_plays_again_and_returns_to_the_lobby(server, devices):
    page = join(devices.phone(360, 640, **LIVELY), server.url, server.create(), "Ada")
    for start in (start_button, rematch_button):
        start(page).click()
        expect_phase(page, "playing")
        assert page.evaluate("document.documentElement.scrollHeight") <= 640
        choose(page, "End match")
        expect_phase(page, "finished")
    button(page, "Back to the lobby").click()
    expect_phase(page, "lobby")


def test_the_language_follows_the_device_and_a_choice_is_remembered(server, devices):
    devices.expect_error("404")
    page = devices.phone(locale="de-DE")
    page.goto(f"{server.url}/no/such/page")
    expect(page.get_by_role("heading")).to_have_text("Hier steht kein Tisch")
    page.get_by_role("link", name="Zur Startseite").click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    for language in ("Deutsch", "English"):
        button(page, language).click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(page.get_by_text("Pull up a chair.")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
