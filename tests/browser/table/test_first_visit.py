"""How to play opens by itself once for each game, and never stands in a player's way."""

from playwright.sync_api import expect

from tests.browser.support.shell import button, expect_seats, join
from tests.support.client import Client


def test_each_games_guide_opens_once_and_makes_way_for_a_turn(server, devices):
    page = devices.phone(first_visit=True, reduced_motion="reduce")
    guide = page.get_by_role("dialog", name="How to play")
    join(page, server.url, server.create("wuerfle"), "Ada")
    expect(guide).to_contain_text("Throw up to three times")
    button(guide, "Got it").tap()
    page.reload()
    expect_seats(page, ["Ada"])
    expect(guide).to_have_count(0)

    code = server.create("stichle", bidding="secret")
    with Client.join(server, code, "Ben") as ben:
        page.goto(f"{server.url}/{code}")
        expect(guide).to_contain_text("Follow the element")
        expect(page.get_by_text("Stichle needs 3 players.")).to_be_attached()
        ben.command("start")
        # A turned Wizard has the dealer choose before anyone bids.
        if ben.state["match"]["step"] == "trump" and ben.state["turn"]:
            ben.move(kind="trump", element="fire")
        expect(page.get_by_text("“How to play” is in the menu.")).to_be_visible()
        expect(guide).to_have_count(0)
