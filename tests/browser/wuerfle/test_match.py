"""Würfle through the real page: a whole match, a turn by keyboard and the smallest phone."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.support.devices import LIVELY, assert_no_sideways_overflow
from tests.browser.support.shell import (
    button,
    code_of,
    enter_name,
    expect_seats,
    join,
    start_whole_game,
)
from tests.browser.support.wuerfle import Player
from tests.support.delay import delayed

ROUNDS = 13
NOTE_DICE_AT_FIRST_PENCIL = """() => {
  new MutationObserver(() => {
    if (document.querySelector('[data-option]')) window.diceAtFirstPencil ??= tischleDice.dice();
  }).observe(document, { childList: true, subtree: true });
}"""


def seat_two_and_a_bot(server, url, devices):
    host, guest = (Player(devices.phone(**LIVELY)).watch_frames() for _ in range(2))
    host.page.goto(url)
    button(host.page, "Würfle: Open a table").tap()
    enter_name(host.page, "Ada")
    code = code_of(host.page)
    join(guest.page, url, code, "Ben")
    button(host.page, "Add a bot").tap()
    host.until(lambda: len(host.states[-1]["table"]["seats"]) == 3)
    expect_seats(guest.page, ["Ada", "Ben", server.table(code)["seats"][2]["name"]])
    start_whole_game(host.page)
    return host, guest


@pytest.fixture
def url(server, round_trip):
    with delayed(server, round_trip=round_trip) as address:
        yield address


def three_throws(player, onlooker):
    player.throw(player.action("throw").dblclick)
    first = player.match["dice"]
    player.tap_dice(0, 2, 4)
    player.tap_dice(2)
    expect(onlooker.page.locator("[data-die][aria-pressed=true]")).to_have_count(2)
    player.await_rest()
    player.throw(player.flick)
    player.throw(player.tap_throw)
    assert player.match["dice"][::4] == first[::4]


def reload_mid_turn(player):
    player.throw(player.tap_throw)
    player.tap_dice(1)
    before = player.match
    assert player.faults() == []
    player.page.reload()
    player.await_turn()
    player.await_rest()
    assert player.match == before
    assert [die["face"] for die in player.dice()] == before["dice"]
    expect(player.page.locator('[data-die="1"]')).to_have_attribute("aria-pressed", "true")


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("round_trip", "rounds"), [pytest.param(0, ROUNDS, marks=pytest.mark.full), (0.2, 2)]
)
def test_a_host_a_guest_and_a_bot_play_a_match_and_nothing_jumps(server, url, devices, rounds):
    host, guest = seat_two_and_a_bot(server, url, devices)

    for round_ in range(1, rounds + 1):
        if round_ == rounds < ROUNDS:
            host.await_turn()
            button(host.page, "Menu").tap()
            button(host.page, "Finish after this round").tap()
        for player in (host, guest):
            player.await_turn()
            expect(player.page.get_by_text(f"Round {round_} of {ROUNDS}")).to_be_visible()
            if (round_, player) == (1, host):
                three_throws(host, guest)
            elif (round_, player) == (1, guest):
                reload_mid_turn(guest)
            elif round_ % 2:
                player.throw(partial(player.flick, sideways=4 * (round_ - 7)))
            else:
                player.throw(player.tap_throw)
            player.write_best(second_tap=round_ % 3 == 2)

    for player in (host, guest):
        places = player.page.get_by_role("list", name="Places")
        expect(places).to_be_visible(timeout=60_000)
        totals = player.match["totals"]
        expect(places.locator("b")).to_have_text([str(t) for t in sorted(totals, reverse=True)])
        sums = player.page.get_by_role("table", name="Würfle").locator("tfoot td")
        expect(sums).to_have_text([str(total) for total in totals])
        assert_no_sideways_overflow(player.page)

        # Everyone's throws, in order. A page that falls far behind skips some, but invents none.
        throws = iter(player.throws)
        assert [faces for faces in player.landings if faces not in throws] == []
        assert len(player.landings) > 2 * rounds

        assert player.faults() == []
        assert player.page.evaluate("steady.framesInMotion") > 10 * rounds


def test_a_turn_by_keyboard_shows_no_number_before_the_dice_land(server, devices):
    player = Player(devices.screen(1000, 700, motion=True, canvas=True))
    page = player.page
    player.start_alone(server, games=6, any_column=True)

    page.evaluate(NOTE_DICE_AT_FIRST_PENCIL)
    player.throw(partial(page.keyboard.press, "Space"))
    player.await_rest()
    for then, die in zip(page.evaluate("diceAtFirstPencil"), player.dice(), strict=True):
        assert then["face"] == die["face"]
        assert then["position"] == pytest.approx(die["position"], abs=0.05)
    dice = player.match["dice"]
    expect(page.get_by_role("log")).to_contain_text(f"Ada threw {', '.join(map(str, dice))}.")

    for key in "135":
        page.keyboard.press(key)
    player.until(lambda: player.match["kept"] == [True, False, True, False, True])
    for key in ("ArrowUp", "Enter", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("log")).to_contain_text(f"Ada: Chance, {sum(dice)}.")
    expect(player.box("chance", column=5)).to_have_text(str(sum(dice)))


@pytest.mark.whole_browser
def test_six_columns_and_the_strip_of_dice_fit_a_small_phone(server, devices):
    player = Player(devices.phone(360, 640, motion=True, canvas=True))
    page = player.page
    player.start_alone(server, games=6, any_column=True)
    player.throw(player.tap_throw)
    player.action("write").tap()
    expect(player.box("ones", column=5)).to_be_in_viewport(ratio=1)
    assert player.box("ones", column=5).bounding_box()["width"] >= 38
    assert_no_sideways_overflow(page)

    # The dice are really drawn above the block: the picture changes without the canvas.
    player.await_rest()
    die = player.dice()[2]["rect"]
    assert die["y"] + die["height"] < page.get_by_role("table").bounding_box()["y"]
    drawn = page.screenshot(clip=die)
    page.locator("canvas").evaluate("(canvas) => (canvas.style.visibility = 'hidden')")
    assert page.screenshot(clip=die) != drawn
