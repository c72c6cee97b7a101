"""Draws the home screen's icons in public/ from icon.svg. Takes the path of a Chromium."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).parent
CLOSE = "28 28 456 456"
# Name: pixels, the part of the picture, corners. Apple and Android cut their own corners.
ICONS = {
    "icon-192": (192, CLOSE, "22%"),
    "icon-512": (512, CLOSE, "22%"),
    "icon-maskable": (512, "0 0 512 512", "0"),
    "apple-touch-icon": (180, CLOSE, "0"),
}

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
    for name, (size, part, corners) in ICONS.items():
        svg = (HERE / "icon.svg").read_text().replace("0 0 512 512", part)
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(
            f"<style>svg{{position:fixed;inset:0;border-radius:{corners}}}</style>{svg}"
        )
        page.screenshot(path=HERE.parents[1] / "public" / f"{name}.png", omit_background=True)
