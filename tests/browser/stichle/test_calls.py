"""Bids and trumps are final: none is made unmeant, and no turn passes unseen."""

import re

import msgpack
import pytest
from playwright.sync_api import expect

from tests.browser.support import touch
from tests.browser.support.shell import button
from tests.browser.support.staged import seated
from tests.browser.support.stichle import Player
from tests.games.stichle.positions import lay, position
from tischle.games.stichle.cards import DECK

HANDS = ("fire-3 water-9", "fire-12 earth-2", "fire-5 air-7")


def test_an_element_tapped_twice_is_trump_and_no_bid(server, devices):
    cem = Player(devices.phone())
    page = cem.page
    hands = [" ".join(DECK[seat:51:3]) for seat in range(3)]
    with seated(server, position(*hands, turned="wizard-1", bidding="secret"), cem, 2):
        water = touch.point_of(page.locator("[data-trump=water]"))
        with touch.finger(page) as finger:
            for _ in range(2):
                finger.down(water, after=0.15)
                finger.up(after=0.05)
        expect(page.locator("[data-bid]")).to_have_count(18)
        assert (cem.match["trump"], cem.match["has_bid"]) == ("water", [False] * 3)
        expect(page.locator("[data-bid][aria-pressed=true]")).to_have_count(0)


def test_a_tap_picks_a_bid_and_the_button_sends_it(server, devices):
    ada = Player(devices.phone())
    page, held = ada.page, []

    def relay(page_side):
        server_side = page_side.connect_to_server()

        def forward(frame):
            if msgpack.unpackb(frame)["type"] == "move":
                held.append(lambda: server_side.send(frame))
            else:
                server_side.send(frame)

        page_side.on_message(forward)

    page.route_web_socket(re.compile("/ws$"), relay)
    with seated(server, position(*HANDS, bidding="secret"), ada, 0):
        page.locator('[data-bid="2"]').tap()
        expect(button(page, "Bid 2")).to_be_visible()
        page.keyboard.press("Escape")
        expect(page.locator("[data-action=call]")).to_have_count(0)
        page.locator('[data-bid="0"]').tap()
        page.locator('[data-bid="1"]').tap()
        assert held == []

        button(page, "Bid 1").tap()
        expect(page.locator("[data-prompt]")).to_have_text("Sending: Bid 1 …")
        ada.until(lambda: held)
        held.pop()()
        expect(page.locator("[data-prompt]")).to_have_text("Bids stay secret until all are in")
        assert (ada.match["bids"], held) == ([1, None, None], [])
        expect(page.get_by_text("2 cards")).to_be_visible()


def test_the_clock_shows_over_the_result_the_pad_and_a_card_held_up(server, devices):
    ben = Player(devices.phone())
    page = ben.page
    first = position("fire-3", "fire-12", "fire-5", bids=(0, 1, 0), bidding="secret")
    match = lay(first.but(schedule=[1, 2]), "fire-3 fire-12")
    with seated(server, match, ben, 1, clock=60) as move:
        expect(ben.on_table("fire-12")).to_be_visible()
        move(2, kind="play", card="fire-5")
        ben.until(lambda: ben.match["round"] == 2)
        if ben.match["step"] == "trump":
            move(ben.match["dealer"], kind="trump", element="air")
        expect(button(page, "Continue: it’s your turn")).to_be_visible()
        expect(page.get_by_role("timer")).to_be_in_viewport()
        page.keyboard.press("Escape")

        for key in "pi":
            ben.cards("Your hand").first.press(key)
            cover = page.get_by_role("dialog")
            expect(cover).to_contain_text("Your turn")
            expect(cover.get_by_role("timer")).to_be_in_viewport()
            page.wait_for_function("() => history.state?.layer")
            page.go_back()
            expect(cover).to_have_count(0)


@pytest.mark.whole_browser
def test_dead_controls_say_why_and_cards_keep_their_colours(server, devices):
    ben = Player(devices.phone(canvas=True))
    page = ben.page
    with seated(server, lay(position(*HANDS, bids=(0, 1, 0)), "fire-3"), ben, 2, hints=True):
        for name, why in (
            ("Last trick", "No trick has been taken yet."),
            ("Hint", "Hints are for when it’s your turn."),
        ):
            touch.tap(page, button(page, name))
            expect(page.get_by_text(why)).to_be_visible()

        card = ben.in_hand("fire-5")
        expect(card).to_contain_text(re.compile("[a-z]{3}"))
        page.evaluate("document.fonts.ready")
        plain = card.screenshot()
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
        page.emulate_media(forced_colors="active")
        assert card.screenshot() == plain
