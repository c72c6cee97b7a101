"""The files that the build counts for `/solo` are all that it needs to show and take a move."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.versions import BUILT
from tests.browser.wuerfle import NO_WEBGL, Player

SAVED_MATCH = "JSON.parse(localStorage.getItem('tischle.solo')).match"


class Uncounted:
    """Holds back each file in `assets/` that the budget leaves out, fonts aside."""

    def __init__(self, page):
        self._passing = set(json.loads((BUILT / "first-screens.json").read_text())["solo"])
        self._held = []
        page.route(re.compile(r"/assets/.*(?<!\.woff2)$"), self._offer)

    def _offer(self, route):
        if re.search(r"assets/.*", route.request.url)[0] in self._passing:
            route.continue_()
        else:
            self._held.append(route)

    def let_through(self, but=()):
        kept_back = {file for pattern in but for file in BUILT.glob(pattern)}
        self._passing = {f"assets/{file.name}" for file in set(BUILT.glob("assets/*")) - kept_back}
        held, self._held = self._held, []
        for route in held:
            self._offer(route)


def expect_saved_throw_shown(page):
    faces = page.evaluate(SAVED_MATCH)["dice"]
    expect(page.get_by_role("log")).to_contain_text(", ".join(map(str, faces)))
    for die, face in enumerate(faces, 1):
        expect(page.get_by_role("button", name=f"Die {die} shows {face}")).to_be_visible()


@pytest.mark.parametrize("gesture", [Player.tap_throw, Player.flick])
def test_solo_shows_and_takes_a_throw_before_anything_else_has_come(server, devices, gesture):
    player = Player(devices.phone()).watch_frames()
    page = player.page
    page.add_init_script(NO_WEBGL)
    uncounted = Uncounted(page)
    page.goto(f"{server.url}/solo", wait_until="commit")
    player.await_turn("flat")
    for name in ("Bots and rules", "Menu", "Block", "Guest: 0 points"):
        expect(page.get_by_role("button", name=name).first).to_be_in_viewport()
    expect(page.get_by_text("Round 1 of 13")).to_be_visible()
    expect(page.locator("[data-die] svg")).to_have_count(5)
    expect(page.locator("[data-box]")).to_have_count(0)
    page.evaluate("document.fonts.ready")

    gesture(player)
    expect(player.action("throw")).to_have_attribute("aria-disabled", "true")
    assert page.evaluate(SAVED_MATCH)["throws_left"] == 3

    # The throw is made, and then its recording has to wait too.
    uncounted.let_through(but=["assets/flights-*.js"])
    expect(player.action("throw")).to_have_attribute("aria-label", "Throw, 2 throws left")
    expect(page.get_by_role("log")).not_to_contain_text("threw")
    uncounted.let_through()
    expect_saved_throw_shown(page)
    player.action("write").tap()
    expect(page.locator("[data-option]")).to_have_count(13)
    assert player.faults() == []


def test_a_keep_in_a_saved_match_shows_at_once_and_is_not_lost(server, devices):
    player = Player(devices.phone(reduced_motion="reduce"))
    page = player.page
    page.goto(f"{server.url}/solo")
    player.tap_throw()
    expect(player.action("write")).to_be_visible()

    uncounted = Uncounted(page)
    page.reload(wait_until="commit")
    die = page.locator('[data-die="2"]')
    die.tap()
    expect(die).to_have_attribute("aria-pressed", "true")
    assert not any(page.evaluate(SAVED_MATCH)["kept"])
    uncounted.let_through()
    page.wait_for_function(f"() => {SAVED_MATCH}.kept[2]")
    expect(die).to_have_attribute("aria-pressed", "true")


def test_without_the_code_for_moves_the_page_reloads_once_and_then_says_so(server, devices):
    devices.expect_error("ERR_FAILED")
    page = devices.phone(reduced_motion="reduce")
    page.route("**/mover-*.js", lambda route: route.abort())
    page.goto(f"{server.url}/solo", wait_until="commit")
    expect(page.get_by_text("That didn’t load")).to_be_visible()
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
