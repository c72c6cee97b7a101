import re
import select
import socket
import socketserver
import threading
from contextlib import suppress

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.devices import Devices, launch

expect.set_options(timeout=30_000)


# Not for the whole session: Playwright's event loop would be in the way of later asyncio tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def devices(browser):
    """Opens phones and screens; the test fails if any of them logged an error."""
    opened = Devices(browser)
    yield opened
    opened.close()
    assert opened.errors == []


@pytest.fixture
def proxy(server):
    """The address of a proxy that serves the server at /games/, and nothing beside it."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as back, suppress(OSError):
                while True:
                    source = select.select([self.request, back], [], [])[0][0]
                    data = source.recv(65536)
                    if not data or re.match(rb"(GET|POST) (?!/games/)", data):
                        return
                    target = self.request if source is back else back
                    target.sendall(re.sub(rb"^(GET|POST) /games/", rb"\1 /", data))

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever).start()
        yield f"http://127.0.0.1:{relay.server_address[1]}/games/"
        relay.shutdown()
