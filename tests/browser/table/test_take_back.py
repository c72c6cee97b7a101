"""Taking back through the page, in both games, also when the next player is quicker."""

from playwright.sync_api import expect

from tests.browser.support.seats import expect_told, quiet_phone
from tests.browser.support.shell import button, open_as
from tests.browser.support.staged import seated
from tests.browser.support.stichle import Player
from tests.browser.wuerfle.test_solo import action
from tests.games.stichle.positions import position
from tests.support.client import Client

# Holds back what the page sends, from `hold()` until `letGo()`.
SLOW_LINE = """{
  const send = WebSocket.prototype.send;
  let held = null;
  WebSocket.prototype.send = function (data) {
    if (held) held.push([this, data.slice()]);
    else send.call(this, data);
  };
  window.hold = () => (held = []);
  window.letGo = () => {
    for (const [socket, data] of held) send.call(socket, data);
    held = null;
  };
}"""


def lose_the_race(page, next_move):
    page.evaluate("hold()")
    action(page, "take-back").tap()
    expect(action(page, "take-back")).to_have_attribute("aria-busy", "true")
    next_move()
    page.evaluate("letGo()")
    expect_told(page, "can't be taken back any more")
    expect(action(page, "take-back")).to_have_count(0)


def write(page, box):
    page.locator(f"[data-quick={box}]").tap()
    action(page, "confirm").tap()


def test_an_entry_in_wuerfle(server, devices):
    code, page, room = server.create(), quiet_phone(devices), quiet_phone(devices, 1280, 720)
    page.add_init_script(SLOW_LINE)
    with Client.join(server, code, "Ada") as ada, Client.join(server, code, "Ben") as ben:
        ada.command("start")
        open_as(page, server, code, ada.token)
        room.goto(f"{server.url}/{code}/screen")
        action(page, "throw").tap()
        page.locator('[data-die="2"]:not([aria-disabled=true])').tap()
        before = ben.until(lambda state: state["match"] and state["match"]["kept"][2])["match"]
        expect(room.get_by_role("table")).to_be_visible()
        write(page, "chance")
        button(page, "Take back your entry").tap()
        expect_told(room, "Ada takes the entry back.")
        expect(page.locator('[data-die="2"]')).to_have_attribute("aria-pressed", "true")
        assert ben.catch_up()["match"] == before

        write(page, "ones")
        ben.until(lambda state: state["turn"])
        lose_the_race(page, lambda: ben.move(kind="throw"))
        assert list(ben.catch_up()["match"]["blocks"][0]["columns"][0]["boxes"]) == ["ones"]


def test_an_entry_while_all_play_at_once(server, devices):
    code, page = server.create(turns="together"), quiet_phone(devices)
    with Client.join(server, code, "Ada") as ada, Client.join(server, code, "Ben") as ben:
        ada.command("start")
        ben.catch_up()
        ben.move(kind="throw")
        ada.move(kind="throw")
        dice = ada.state["match"]["dice"]
        open_as(page, server, code, ada.token)
        write(page, "chance")
        expect(page.get_by_text("is playing")).to_be_visible()
        action(page, "take-back").tap()
        expect(page.locator("[data-quick=chance]")).to_have_accessible_name(f"Chance, {sum(dice)}")
        expect(action(page, "throw")).to_be_enabled()


def test_a_bid_in_stichle(server, devices):
    ada = Player(quiet_phone(devices))
    page = ada.page
    page.add_init_script(SLOW_LINE)
    match = position("fire-3 water-9", "fire-12 earth-2", "fire-5 air-7")
    with seated(server, match, ada, 0) as move:
        ada.call(page.locator('[data-bid="2"]'))
        button(page, "Take back your bid").tap()
        expect_told(page, "Your bid is taken back.")
        ada.call(page.locator('[data-bid="0"]'))
        lose_the_race(page, lambda: move(1, kind="bid", tricks=1))
        assert ada.match["bids"] == [0, 1, None]
