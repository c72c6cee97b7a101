"""Phones and screens in Chromium, each with storage of its own."""

import os
import re
from functools import partial
from shutil import which

import msgpack
from playwright.sync_api import Error

from tests.browser.support.probes import dice_probe
from tests.programs import need
from tests.support.patches import Whole

# A made-up name for this machine, to get an insecure origin as on a LAN.
LAN_NAME = "tischle.test"


def launch(playwright, light=False, flags=()):
    """`light` prefers the headless shell, which spares each device the CPU for a window's frame."""
    shell = light and "TISCHLE_CHROMIUM" not in os.environ and which("chromium-headless-shell")
    return playwright.chromium.launch(
        executable_path=shell or need("chromium", "chromium-browser", "google-chrome"),
        args=[
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-proxy-server",
            # Only WebGL goes through the emulated graphics card, which is slow for the rest.
            "--enable-unsafe-swiftshader",
            "--disable-gpu-rasterization",
            "--disable-gpu-compositing",
            f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1",
            *flags,
        ],
    )


def _reload(reload, **options):
    """A sheet that has just closed steps back in the history, which calls off a reload."""
    try:
        return reload(**options)
    except Error as error:
        if "ERR_ABORTED" not in error.message:
            raise
        return reload(**options)


class Devices:
    def __init__(self, browser):
        self._browser = browser
        self._contexts = []
        self._errors = []
        self._expected = []

    def phone(self, width=390, height=844, locale="en-GB", **options):
        return self.screen(width, height, locale, has_touch=True, is_mobile=True, **options)

    def screen(self, width=1280, height=720, locale="en-GB", **options):
        viewport = {"width": width, "height": height}
        # A worker downloads the whole page for each device: service_workers="allow" turns it on.
        options.setdefault("service_workers", "block")
        context = self._browser.new_context(viewport=viewport, locale=locale, **options)
        context.add_init_script(dice_probe())
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: self._errors.append(str(error.error)))
        context.on("console", lambda m: m.type == "error" and self._errors.append(m.text))
        self._contexts.append(context)
        page = context.new_page()
        page.reload = partial(_reload, page.reload)
        return page

    def expect_error(self, pattern):
        """For a test that causes an error on purpose, such as a stopped server."""
        self._expected.append(pattern)

    @property
    def errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]

    def close(self):
        for context in self._contexts:
            context.close()


def received_by(page):
    """A list that gains each message that the page's sockets receive from now on.

    A `change` is in it as the whole state that it leads to.
    """
    messages = []

    def listen(socket):
        whole = Whole()
        socket.on("framereceived", lambda frame: messages.append(whole(msgpack.unpackb(frame))))

    page.on("websocket", listen)
    return messages


def assert_no_sideways_overflow(page):
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
