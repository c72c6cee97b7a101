"""Starts WebKitGTK's MiniBrowser under its WebDriver, on a virtual display of its own."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.webkitgtk.service import Service

from tests.programs import need

# With its usual padding, the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"


@contextmanager
def virtual_display(log):
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "600x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, f"Xvfb did not start. See {log.name}."
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextmanager
def launch(folder, width, height):
    """A browser in English with a viewport of this size. It writes only into `folder`."""
    program = need("WebKitWebDriver")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    with (folder / "webkit.log").open("w") as log, virtual_display(log) as display:
        variables = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        variables |= {"DISPLAY": display, "GDK_BACKEND": "x11", "LC_ALL": "C.UTF-8"}
        service = Service(program, log_output=log, env=os.environ | variables)
        with webdriver.WebKitGTK(service=service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(width, height + toolbar)
            yield driver
