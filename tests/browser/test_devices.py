"""No test finds anything on its device that an earlier one has left there."""

import re
from pathlib import Path

import pytest

from tests.browser.support.devices import Devices

LEAVE_TRACES = "localStorage.left = sessionStorage.left = document.cookie = 'left=1'"
TRACES = "[localStorage.left, sessionStorage.left, document.cookie, window.left].filter(Boolean)"


@pytest.fixture
def next_phone(server, contexts):
    """Ends the use of a phone as a test's end does, and opens another."""
    devices = Devices(contexts)

    def open_():
        devices.close()
        page = devices.phone()
        page.goto(f"{server.url}/licences.html")
        return page

    yield open_
    devices.close()


def test_a_used_phone_has_no_storage_cookie_script_or_tab(next_phone):
    first = next_phone()
    first.context.add_init_script("window.left = 1")
    first.reload()
    first.evaluate(LEAVE_TRACES)
    assert len(first.evaluate(TRACES)) == 4

    second = next_phone()
    assert first.context.pages == [second]
    assert second.evaluate(TRACES) == []


def test_a_phone_whose_clock_was_set_is_not_used_again(next_phone):
    next_phone().clock.set_fixed_time(1)
    assert next_phone().evaluate("Date.now()") > 1000


def test_every_wait_is_for_a_function():
    """A bare expression is evaluated anew on each try, which the page's security policy refuses."""
    sources = "".join(file.read_text("utf-8") for file in Path(__file__).parent.rglob("*.py"))
    waits = re.findall(r'wait_for_function\(\s*f?"(.*)', sources)
    assert waits
    assert [wait for wait in waits if not re.match(r"[\w(), ]+ => ", wait)] == []
