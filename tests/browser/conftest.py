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
