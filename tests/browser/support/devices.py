"""Phones and screens in Chromium, each with storage of its own."""

import os
import re
from contextlib import ExitStack
from functools import partial
from shutil import which

import msgpack
from playwright.sync_api import Error

from tests.browser.support.probes import dice_probe
from tests.programs import need
from tests.support.patches import Whole
from tests.support.zone import DAYTIME_ZONE

# A made-up name for this machine, to get an insecure origin as on a LAN.
LAN_NAME = "tischle.test"
NO_CANVAS = "HTMLCanvasElement.prototype.getContext = () => null;"
NO_SOUND = "window.AudioContext = undefined;"
# Options for a device that does all that a player's does.
LIVELY = {"motion": True, "canvas": True, "sound": True}


def launch(playwright, light=False, flags=()):
    """`light` prefers the headless shell, which spares each device the CPU for a window's frame.

    It also leaves no memory for pixels, so that pages are laid out but hardly drawn.
    """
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
            *["--force-gpu-mem-available-mb=1"] * light,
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
    def __init__(self, contexts):
        self._contexts = contexts
        self._opened = ExitStack()
        self._errors = []
        self._expected = []

    def phone(self, width=390, height=844, locale="en-GB", **options):
        return self._open(width, height, locale, mobile=True, **options)

    def screen(self, width=1280, height=720, locale="en-GB", **options):
        return self._open(width, height, locale, mobile=False, **options)

    def _open(
        self,
        width,
        height,
        locale,
        mobile,
        motion=False,
        canvas=False,
        sound=False,
        new=False,
        **options,
    ):
        """Motion, drawing on a canvas and sound cost most of a page's CPU, so each is asked for.

        The page's files may be in the cache already, unless the device is `new` or has further
        `options`, which are those of Playwright's contexts.
        """
        usual = {
            "viewport": {"width": width, "height": height},
            "locale": locale,
            "timezone_id": DAYTIME_ZONE,
            "has_touch": mobile,
            "is_mobile": mobile,
            "reduced_motion": "no-preference" if motion else "reduce",
            # A worker downloads the whole page for each device.
            "service_workers": "block",
        }
        blank_page = self._contexts.new if new or options else self._contexts.used
        page = self._opened.enter_context(blank_page(**usual | options))
        context = page.context
        context.add_init_script(dice_probe() + NO_CANVAS * (not canvas) + NO_SOUND * (not sound))
        context.set_default_timeout(30_000)
        for event, listener in {
            "weberror": lambda error: self._errors.append(str(error.error)),
            "console": lambda m: m.type == "error" and self._errors.append(m.text),
        }.items():
            context.on(event, listener)
            self._opened.callback(context.remove_listener, event, listener)
        page.reload = partial(_reload, page.reload)
        return page

    def expect_error(self, pattern):
        """For a test that causes an error on purpose, such as a stopped server."""
        self._expected.append(pattern)

    @property
    def errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self._expected)]

    def close(self):
        self._opened.close()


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
