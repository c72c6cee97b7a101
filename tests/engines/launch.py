"""Starts Firefox or WebKitGTK's MiniBrowser under its WebDriver, on a virtual display.

Each is in English, has a viewport of the size asked for, and writes only into `folder`.
"""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.programs import need

# With its usual padding, the toolbar keeps the window wider than a phone.
NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }"
# Firefox reaches only the test's server, which is addressed by number.
NO_BACKGROUND_TRAFFIC = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


@contextmanager
def virtual_display(folder, log):
    """Gives the environment for a browser on it."""
    command = [need("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, f"Xvfb did not start. See {log.name}."
            variables = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
            variables |= {"DISPLAY": f":{number}", "GDK_BACKEND": "x11", "LC_ALL": "C.UTF-8"}
            yield os.environ | variables
        finally:
            xvfb.terminate()


@contextmanager
def firefox(folder, width, height):
    program, options = need("geckodriver"), webdriver.FirefoxOptions()
    options.binary_location = need("firefox-esr", "firefox")
    options.enable_bidi = True
    for name, value in {**NO_BACKGROUND_TRAFFIC, "webgl.force-enabled": True}.items():
        options.set_preference(name, value)
    with (folder / "firefox.log").open("w") as log, virtual_display(folder, log) as env:
        arguments, env = ["--profile-root", str(folder)], env | {"HOME": str(folder)}
        service = webdriver.FirefoxService(program, service_args=arguments, log_output=log, env=env)
        with webdriver.Firefox(options, service) as driver:
            # Its window can't be made as narrow as a phone.
            driver.set_window_size(width + 200, 1000)
            viewport = {"width": width, "height": height}
            driver.browsing_context.set_viewport(driver.current_window_handle, viewport)
            yield driver


@contextmanager
def webkit(folder, width, height):
    program = need("WebKitWebDriver")
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/gtk.css").write_text(NARROW_TOOLBAR)
    with (folder / "webkit.log").open("w") as log, virtual_display(folder, log) as env:
        service = webdriver.WebKitGTKService(program, log_output=log, env=env)
        with webdriver.WebKitGTK(service=service) as driver:
            toolbar = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(width, height + toolbar)
            yield driver
