"""The files that the build counts for `/solo` are all that it needs for a throw and an entry."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.versions import BUILT
from tests.browser.support.wuerfle import NO_WEBGL, Player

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

    def let_through(self):
        self._passing = {f"assets/{file.name}" for file in BUILT.glob("assets/*")}
        held, self._held = self._held, []
        for route in held:
            route.continue_()


def expect_saved_throw_shown(page):
    faces = page.evaluate(SAVED_MATCH)["dice"]
    expect(page.get_by_role("log")).to_contain_text(", ".join(map(str, faces)))
    for die, face in enumerate(faces, 1):
        expect(page.get_by_role("button", name=f"Die {die} shows {face}")).to_be_visible()


@pytest.mark.parametrize("gesture", [Player.tap_throw, Player.flick])
def test_the_counted_files_suffice_to_throw_keep_and_write(server, devices, gesture):
    player = Player(devices.phone()).watch_frames()
    page = player.page
    page.add_init_script(NO_WEBGL)
    uncounted = Uncounted(page)
    page.goto(f"{server.url}/solo", wait_until="commit")
    player.await_turn("flat")
    for name in ("Bots and rules", "Menu", "Score sheet", "Guest: 0 points"):
        expect(page.get_by_role("button", name=name).first).to_be_in_viewport()
    expect(page.get_by_text("Round 1 of 13")).to_be_visible()
    expect(page.locator("[data-die] svg")).to_have_count(5)
    page.evaluate("document.fonts.ready")

    gesture(player)
    expect(player.action("write")).to_be_visible()
    expect_saved_throw_shown(page)
    player.await_rest()
    page.locator('[data-die="2"]').tap()
    page.wait_for_function(f"() => {SAVED_MATCH}.kept[2]")
    points = sum(page.evaluate(SAVED_MATCH)["dice"])
    page.locator("[data-quick=chance]").tap()
    player.action("confirm").tap()
    expect(page.get_by_text("Round 2 of 13")).to_be_visible()
    assert page.evaluate(SAVED_MATCH)["blocks"][0][0]["boxes"] == {"chance": points}

    # Nothing shifts when the rest comes.
    uncounted.let_through()
    page.wait_for_load_state("networkidle")
    assert player.faults() == []
