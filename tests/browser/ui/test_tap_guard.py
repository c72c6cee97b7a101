"""What has just come under the finger takes no tap, and nothing else is held up."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.shell import button, expect_phase, open_as, rematch_button, start_button
from tests.browser.support.taps import (
    commands,
    middle_of,
    tap_and_wait,
    tapping_phone,
    time_stopped,
)
from tests.support.client import Client


@pytest.fixture
def final(server, devices):
    """The host's phone on the final screen, and the host's other device."""
    code = server.create()
    with Client.join(server, code, "Ada") as ada:
        page = open_as(tapping_phone(devices), server, code, ada.token)
        expect(button(page, "Add a bot")).to_be_visible()
        for command in ("start", "end"):
            ada.command(command)
        expect(button(page, "Back to the lobby")).to_be_visible()
        page.wait_for_load_state("networkidle")
        yield page, ada


def test_drumming_on_back_to_the_lobby_starts_no_match_and_a_later_tap_does(final):
    page, _ = final
    spot = middle_of(button(page, "Back to the lobby"))
    with time_stopped(page):
        for _ in range(6):
            tap_and_wait(page, spot, 300)
        expect_phase(page, "lobby")
        assert commands(page) == ["to_lobby"]
        page.clock.run_for(250)
        tap_and_wait(page, spot, 0)
        assert commands(page) == ["to_lobby", "start"]


def test_a_button_that_the_server_puts_under_the_finger_takes_no_tap(final):
    page, ada = final
    spot = middle_of(rematch_button(page))
    with time_stopped(page):
        ada.command("to_lobby")
        expect(start_button(page)).to_be_visible()
        page.clock.run_for(200)
        tap_and_wait(page, spot, 400)
        assert commands(page) == []
        tap_and_wait(page, spot, 0)
        assert commands(page) == ["start"]


def test_a_quick_tap_elsewhere_counts(final):
    page, _ = final
    with time_stopped(page):
        tap_and_wait(page, middle_of(button(page, "Back to the lobby")), 100)
        tap_and_wait(page, middle_of(button(page, "Stichle")), 0)
        assert commands(page) == ["to_lobby", "switch_game"]


def by_key(start):
    start.press("Enter")


def by_screen_reader(start):
    # They aim their events at the control, whatever is on top of it.
    for kind in ("pointerdown", "pointerup", "click"):
        start.dispatch_event(kind, {"detail": 1})


@pytest.mark.parametrize("press", [by_key, by_screen_reader])
def test_keys_and_screen_readers_are_never_held_up(final, press):
    page, ada = final
    with time_stopped(page):
        ada.command("to_lobby")
        expect(start_button(page)).to_have_attribute("data-guarded", "")
        press(start_button(page))
        assert commands(page) == ["start"]
