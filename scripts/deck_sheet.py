"""`python -m scripts.deck_sheet`: photographs /cards for docs/images/deck.webp."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.browser.support.devices import Devices, launch
from tests.support.server import Server

SHEET = Path(__file__).parents[1] / "docs/images/deck.webp"
# A row for each element, and the cards without one in a fifth.
AS_A_SHEET = """
main > :not(.spread) { display: none !important }
main { display: flex; flex-wrap: wrap; justify-content: center; gap: 12px;
       max-width: none !important; padding: 20px !important }
.spread { display: contents !important }
[data-card] { width: 200px; content-visibility: visible !important }
"""
WIDTH = 13 * 212 + 28


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        page = Devices(launch(playwright)).screen(WIDTH, 1500, bypass_csp=True)
        page.goto(f"{server.url}/cards")
        page.add_style_tag(content=AS_A_SHEET)
        expect(page.locator("[data-figure]")).to_have_count(64, timeout=30_000)
        picture = page.locator("main").screenshot()
    Image.open(io.BytesIO(picture)).save(SHEET, quality=72, method=6)


if __name__ == "__main__":
    main()
