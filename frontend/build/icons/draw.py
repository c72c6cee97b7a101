"""Draws the icons and the links' preview in public/ from icon.svg. Takes a Chromium's path."""

import sys
from base64 import b64encode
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

FONT = "@fontsource-variable/fraunces/files/fraunces-latin-wght-normal.woff2"
PREVIEW = """<style>
@font-face {{ font-family: Title; font-weight: 100 900; src: url(data:font/woff2;base64,{font}) }}
body {{ display: flex; gap: 64px; align-items: center; justify-content: center; height: 630px;
  margin: 0; background: radial-gradient(at 28% 45%, #3a3524, #0f141d 60%); color: #f3ecdc;
  font: 700 156px/1.05 Title }}
svg {{ width: 380px; border-radius: 22%; box-shadow: 0 0 0 4px #e6b954, 0 30px 60px #000 }}
small {{ display: block; color: #e6b954; font-size: 62px; font-weight: 500 }}
</style><body>{svg}<div>Tischle<small>Würfle · Stichle</small></div>"""

with sync_playwright() as playwright:
    page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page()
    for name, (size, part, corners) in ICONS.items():
        svg = (HERE / "icon.svg").read_text().replace("0 0 512 512", part)
        page.set_viewport_size({"width": size, "height": size})
        page.set_content(
            f"<style>svg{{position:fixed;inset:0;border-radius:{corners}}}</style>{svg}"
        )
        page.screenshot(path=HERE.parents[1] / "public" / f"{name}.png", omit_background=True)
    font = b64encode((HERE.parents[1] / "node_modules" / FONT).read_bytes()).decode()
    page.set_viewport_size({"width": 1200, "height": 630})
    page.set_content(PREVIEW.format(font=font, svg=svg))
    page.evaluate("document.fonts.ready")
    page.screenshot(path=HERE.parents[1] / "public" / "preview.png")
