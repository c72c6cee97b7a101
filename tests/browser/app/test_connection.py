"""A seat outlasts reloads and outages, and the page works however it is hosted."""

import re

from playwright.sync_api import expect

from tests.browser.support.devices import LAN_NAME
from tests.browser.support.shell import (
    button,
    enter_name,
    expect_phase,
    expect_seats,
    join,
    open_house_rules,
    start_button,
)
from tests.support.forked import ForkedServer

# Sockets made so far go deaf and mute, and still say that they are open.
DYING_SOCKETS = """
const sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};
window.killSockets = () => {
  for (const socket of sockets) socket.send = socket.onmessage = () => {};
};
window.countSockets = () => sockets.length;
"""


def test_a_reload_and_a_second_tab_give_the_same_seat(server, devices):
    code = server.create()
    first = join(devices.phone(), server.url, code, "Ada")
    first.reload()
    expect_seats(first, ["Ada"])
    second = first.context.new_page()
    second.goto(first.url)
    expect_seats(second, ["Ada"])
    first.close()
    second.get_by_role("radio", name="20 min").click()
    expect(second.get_by_role("radio", name="20 min")).to_be_checked()
    assert [seat["online"] for seat in server.table(code)["seats"]] == [True]


def test_waking_replaces_a_dead_socket_at_once_and_sends_the_lost_command(server, devices):
    page = devices.phone()
    page.add_init_script(DYING_SOCKETS)
    join(page, server.url, server.create(), "Ada")
    page.evaluate("killSockets()")
    button(page, "Add a bot").click()
    opened = page.evaluate("""() => {
        const before = countSockets();
        document.dispatchEvent(new Event('visibilitychange'));
        return countSockets() - before;
    }""")
    assert opened == 1
    expect(page.get_by_text("with a bot")).to_be_visible()


def test_a_join_whose_answer_was_lost_takes_one_seat(server, devices):
    def lose_answer(route):
        route.fetch()
        route.abort()

    devices.expect_error("ERR_FAILED")
    page = devices.phone()
    page.route("**/players", lose_answer, times=1)
    page.goto(f"{server.url}/{server.create()}")
    page.get_by_label("Your name").fill("Ada")
    button(page, "Take a seat").click()
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    button(page, "Take a seat").click()
    expect_seats(page, ["Ada"])


def test_an_outage_shows_a_banner_and_no_tap_piles_up(tmp_path, devices):
    # The kill may also cut off scripts that are being fetched for later.
    devices.expect_error("WebSocket|ERR_(CONNECTION|SOCKET|EMPTY_RESPONSE|CONTENT_LENGTH)")
    with ForkedServer(tmp_path, workers=0, public_url="https://games.example") as server:
        code = server.create()
        page = join(devices.phone(), server.url, code, "Ada")
        link = page.get_by_label("Link to this table")
        expect(link).to_have_value(f"https://games.example{server.link(code)}")
        expect(page.get_by_role("note")).to_have_count(0)
        page.wait_for_load_state("networkidle")
        expect(button(page, "Add a bot")).to_be_visible()
        layout = page.get_by_role("main").bounding_box()

        server.kill()
        expect(page.get_by_role("alert")).to_contain_text("Offline")
        assert page.get_by_role("main").bounding_box() == layout
        for control in (button(page, "Add a bot"), page.get_by_role("radio", name="20 min")):
            expect(control).to_be_disabled()
            control.click(force=True, click_count=3)
            expect(page.get_by_text("No connection.")).to_be_visible()
        server.start()
        expect(page.get_by_role("alert")).to_have_count(0)
        # Commands keep their order, so any that had waited would be done by the time that this is.
        open_house_rules(page)
        page.get_by_role("switch", name="Hints").click()
        expect(page.get_by_role("switch", name="Hints")).to_be_checked()
        table = server.table(code)
        assert (len(table["seats"]), table["settings"]["minutes"]) == (1, None)


def test_parts_that_do_not_load_get_one_line_and_the_rest_goes_on(server, devices):
    devices.expect_error("ERR_FAILED")
    page, code = devices.phone(360, 640), server.create()
    page.add_init_script(f"localStorage['tischle.token.{code}'] = '{server.join(code, 'Ada')}'")
    page.route(re.compile(r"/wuerfle-.*\.js"), lambda route: route.abort())
    page.goto(f"{server.url}/{code}", wait_until="commit")
    expect(page.get_by_text("That didn’t load")).to_be_visible()
    expect(page.get_by_role("main")).to_have_count(1)
    expect(start_button(page)).to_be_in_viewport()
    page.unroute_all()
    button(page, "Reload").click()
    expect(button(page, "Add a bot")).to_be_visible()


def test_a_token_for_a_table_that_is_gone_leads_to_a_clear_page(server, devices):
    # No code has a Y, and the page does not know that.
    page = devices.phone()
    page.goto(server.url)
    page.evaluate("localStorage.setItem('tischle.token.YYYY', 'old')")
    page.goto(f"{server.url}/YYYY")
    expect(page.get_by_text("There is no table YYYY any more.")).to_be_visible()
    assert page.evaluate("localStorage.getItem('tischle.token.YYYY')") is None


def test_a_link_that_only_this_machine_can_follow_has_a_warning(server, devices):
    page = devices.phone(permissions=["clipboard-read", "clipboard-write"])
    join(page, f"http://localhost:{server.port}", server.create(), "Ada")
    expect(page.get_by_role("note")).to_contain_text("Other devices can’t reach this link")
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_plain_http_plays_and_copy_never_claims_a_false_success(server, devices):
    page = devices.phone()
    page.goto(f"http://{LAN_NAME}:{server.port}")
    assert page.evaluate("[!!crypto.randomUUID, !!navigator.clipboard]") == [False, False]
    button(page, "Würfle: Open a table").click()
    enter_name(page, "Ada")
    expect(page).to_have_url(re.compile("#invite="))
    expect(page.get_by_label("Link to this table")).to_have_value(page.url)

    page.evaluate("addEventListener('copy', () => (window.copied = String(getSelection())))")
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied.")).to_be_visible()
    assert page.evaluate("window.copied") == page.url
    page.evaluate("() => { document.execCommand = () => false; }")
    button(page, "Copy link").click()
    expect(page.get_by_text("Copying didn’t work.")).to_be_visible()

    start_button(page).click()
    expect_phase(page, "playing")
