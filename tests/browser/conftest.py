import os

import pytest
from playwright.sync_api import Locator, Page, expect, sync_playwright

from tests.browser.support.contexts import Contexts
from tests.browser.support.devices import Devices, launch
from tests.support.nginx import in_front_of, nginx
from tests.support.server import free_port

expect.set_options(timeout=30_000)


# Not for the whole session: Playwright's event loop would be in the way of later asyncio tests.
@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="package")
def light_contexts(playwright):
    with launch(playwright, light=True) as chromium:
        yield Contexts(chromium)


@pytest.fixture
def contexts(request, playwright, monkeypatch):
    if request.node.get_closest_marker("whole_browser") or "TISCHLE_SCREENSHOTS" in os.environ:
        with launch(playwright) as chromium:
            yield Contexts(chromium)
    else:
        # Its pictures would be blank, and so all alike.
        for taker in (Page, Locator):
            monkeypatch.delattr(taker, "screenshot")
        yield request.getfixturevalue("light_contexts")


@pytest.fixture
def devices(contexts):
    """Opens phones and screens; the test fails if any of them logged an error."""
    opened = Devices(contexts)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def proxy(server, tmp_path):
    """The address of an nginx that serves the server at /games/."""
    port = free_port()
    # With no public address set, the server knows its own page only by the Host.
    block = in_front_of(server).replace(
        "proxy_pass", "proxy_set_header Host $http_host; proxy_pass"
    )
    # Browsers ask the site for this when they show an answer of the API.
    block += "location = /favicon.ico { return 204; }"
    with nginx(tmp_path, port, block):
        yield f"http://127.0.0.1:{port}/games/"
