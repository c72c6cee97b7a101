"""Browsers that recolour pages leave ours as it is."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.support.shell import button
from tests.browser.support.staged import seated
from tests.browser.support.stichle import Player
from tests.games.stichle.positions import position
from tests.support.marks import case

# Takes back what keeps the page's colours, to show that the browser would change them.
GIVE_WAY = """() => {
  const { style } = document.documentElement;
  Object.assign(style, { colorScheme: 'light', forcedColorAdjust: 'auto' });
}"""


def force_colours(page):
    page.emulate_media(forced_colors="active")


def darken(page):
    """Browsers do it only for people who prefer dark pages."""
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})


def picture(page):
    """Once two in a row agree, as pictures and fonts may still be arriving."""
    page.wait_for_load_state("networkidle")
    before, now = None, page.screenshot(animations="disabled")
    while now != before:
        before, now = now, page.screenshot(animations="disabled")
    return now


def changed(one, other):
    """How many pixels differ visibly. Painting a card again changes some dozens at its edges."""
    pictures = [Image.open(io.BytesIO(it)).convert("RGB") for it in (one, other)]
    return sum(ImageChops.difference(*pictures).convert("L").histogram()[3:])


@pytest.fixture
def dice(server, devices):
    page = devices.phone(contrast="more")
    page.goto(f"{server.url}/solo")
    page.get_by_role("button", name="Throw,").click()
    die = page.get_by_role("button", name="Die 1 shows")
    die.click()
    expect(die).to_have_attribute("aria-pressed", "true")
    return page


@pytest.fixture
def cards(server, devices):
    ada = Player(devices.phone(contrast="more"))
    hands = ("fire-3 water-9 wizard-1", "fire-12 earth-2 air-1", "fire-5 air-7 air-8")
    with seated(server, position(*hands), ada, 0):
        expect(button(ada.page, "2")).to_be_visible()
        ada.page.locator("img").evaluate_all("(all) => Promise.all(all.map((i) => i.decode()))")
        yield ada.page


@pytest.mark.whole_browser
@pytest.mark.parametrize(
    ("game", "recolour"),
    [
        case("dice", force_colours, telling=True),
        case("dice", darken, telling=False),
        case("cards", force_colours, telling=False),
        case("cards", darken, telling=True),
    ],
)
def test_the_games_keep_their_colours(request, game, recolour):
    page = request.getfixturevalue(game)
    own = picture(page)
    recolour(page)
    assert changed(picture(page), own) < 100
    page.evaluate(GIVE_WAY)
    assert changed(picture(page), own) > 1000


def test_forced_colours_raise_the_contrast_and_dark_reader_is_told_to_stay_out(server, devices):
    page = devices.phone()
    page.goto(server.url)
    expect(page.locator("head meta[name=darkreader-lock]")).to_have_count(1)
    expect(page.locator("footer")).to_have_css("color", "rgb(174, 182, 198)")
    force_colours(page)
    expect(page.locator("footer")).to_have_css("color", "rgb(230, 234, 242)")
