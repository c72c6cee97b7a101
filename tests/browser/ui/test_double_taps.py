"""Two taps on any control of any screen send one command at most, and reach no other control."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.support.seats import pick_from_menu
from tests.browser.support.shell import button, open_as
from tests.browser.support.staged import stage, token_of
from tests.browser.support.taps import commands, tap_and_wait, tapping_phone, time_stopped
from tests.browser.table.test_season import one_round
from tests.games.stichle.positions import position
from tests.support.client import Client

HANDS = ("fire-3 water-9", "fire-12 earth-2", "fire-5 air-7")
GAP_MS = 200


class Scene:
    """Each public method opens a screen on a new table, and returns a sign that it is there."""

    def __init__(self, server, page, clients):
        self._server, self._page, self._clients = server, page, clients

    def _table(self, *commands, names=("Ada", "Ben")):
        self._code = self._server.create(hints=True)
        self._ada, self._ben = (self._join(name) for name in names)
        for command in commands:
            assert self._ada.command(command)["type"] == "ack"

    def _join(self, name):
        return self._clients.enter_context(Client.join(self._server, self._code, name))

    def _open(self, client):
        return open_as(self._page, self._server, self._code, client.token)

    def _visit(self, path):
        self._page.goto(f"{self._server.url}/{path}")
        return self._page

    def _on_turn(self, *commands):
        """Würfle, with the page at the seat that throws first."""
        self._table("start", *commands)
        return self._ada if self._ada.catch_up()["turn"] else self._ben

    def _stichle(self, seat, **dealt):
        self._code = stage(self._server, position(*HANDS, **dealt), hints=True)
        for other in {0, 1, 2} - {seat}:
            self._clients.enter_context(Client(self._server, self._code, token_of(other)))
        return open_as(self._page, self._server, self._code, token_of(seat))

    def start(self):
        return button(self._visit(""), "Würfle: Open a table")

    def join(self):
        page = self._visit(self._server.create())
        page.get_by_label("Your name").fill("Ada")
        return button(page, "Take a seat")

    def lobby(self):
        self._table("add_bot")
        return self._open(self._ada).get_by_role("switch", name="Hints")

    def menu_of_the_host(self):
        self._table("start")
        button(self._open(self._ada), "Menu").click()
        return button(self._page, "Remove Ben")

    def confirmation(self):
        self._table("start")
        pick_from_menu(self._open(self._ada), "End match")
        return button(self._page, "Cancel")

    def latecomer(self):
        self._table("add_bot", "start")
        button(self._open(self._join("Cem")), "Join in").click()
        return button(self._page, "Ask the host")

    def consent(self):
        self._table("add_bot", "add_bot", "start")
        for name, bot in zip(("Cem", "Dora"), self._ada.state["table"]["seats"][2:], strict=True):
            self._join(name).command("ask_seat", player=bot["id"])
        return button(self._open(self._ada), "Yes")

    def wuerfle_dice(self):
        player = self._on_turn()
        player.catch_up()
        player.move(kind="throw")
        return self._open(player).locator("[data-action=write]")

    def wuerfle_block(self):
        self.wuerfle_dice().click()
        return self._page.locator("[data-option]").first

    def stichle_trump(self):
        return button(self._stichle(2, turned="wizard-1", bidding="secret"), "Air")

    def stichle_bid(self):
        return self._stichle(0).locator('[data-bid="1"]')

    def stichle_trick(self):
        return self._stichle(0, bids=(0, 1, 0)).locator('[data-card="fire-3"]')

    def pause(self):
        self._table("start", "pause")
        return button(self._open(self._ada), "Resume the match")

    def final(self):
        self._table()
        one_round(self._ada, self._ben)
        return button(self._open(self._ada), "Rematch")

    def season(self):
        self.final().wait_for()
        pick_from_menu(self._page, "Season")
        return self._page.get_by_role("table", name="Standings")

    def solo(self):
        return self._visit("solo").locator("[data-action=throw]")


def faults_of_double_tap(page, kind):
    with time_stopped(page):
        point = page.evaluate("kind => taps.aimAt(kind)", kind)
        if point is None:
            return None
        tap_and_wait(page, point, GAP_MS)
        tap_and_wait(page, point, 0)
        sent = commands(page)
        reached = page.evaluate("""[...new Set(taps.pressed)].filter(Boolean)
            .map((control) => control.ariaLabel ?? control.textContent)""")
    assert reached, f"The first tap on {kind} was lost."
    return [f"{kind}: {found}" for found in (sent, reached) if len(found) > 1]


@pytest.mark.parametrize("screen", [name for name in vars(Scene) if not name.startswith("_")])
def test_a_double_tap_is_one_command_at_most(server, devices, screen):
    with ExitStack() as opened:

        def show():
            """On a new phone, which remembers nothing of the taps before."""
            opened.close()
            page = tapping_phone(devices)
            opened.callback(page.context.close)
            expect(getattr(Scene(server, page, opened), screen)()).to_be_visible()
            return page

        page = show()
        page.wait_for_load_state("networkidle")
        kinds, faults, tapped = page.evaluate("taps.kinds()"), [], 0
        for index in range(len(kinds)):
            # A new phone is slow to come by, so a sheet that a tap has opened is just closed.
            if page.evaluate("taps.kinds()") != kinds:
                page.keyboard.press("Escape")
            if page.evaluate("taps.kinds()") != kinds:
                page = show()
                page.wait_for_function("count => taps.kinds().length >= count", arg=len(kinds))
                # Bots have other names at each table, so a control is found again by its place.
                kinds = page.evaluate("taps.kinds()")
            found = faults_of_double_tap(page, kinds[index])
            tapped += found is not None
            faults += found or []
    assert faults == []
    assert tapped > len(kinds) / 2
