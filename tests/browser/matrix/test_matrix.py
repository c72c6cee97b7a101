"""Every screen can be read and used at every size, font size and zoom, in both languages."""

import pytest

from tests.browser.matrix.check import Check
from tests.browser.screens import tours

TOURS = tours()


# A tour lays out up to five screens at 14 sizes each, beside three other browsers.
@pytest.mark.timeout(900)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_at_every_size(server, devices, tour):
    check = Check()
    TOURS[tour](server, devices, check)
    if check.faults:
        pytest.fail("\n".join(check.faults), pytrace=False)
