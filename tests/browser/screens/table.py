"""What a table shows in any game: lobby, menu, seats, pause, final screen and season."""

from contextlib import ExitStack, contextmanager

from playwright.sync_api import expect

from tests.browser.matrix.sizes import ROOM
from tests.browser.screens import LONG_NAMES, big_screen
from tests.browser.support.seats import ask_for_a_seat, request_of
from tests.browser.support.shell import (
    button,
    join,
    open_house_rules,
    open_row,
    pick_from_menu,
    rematch_button,
    start_button,
)
from tests.browser.table.test_season import one_round
from tests.support.client import Client


@contextmanager
def crowd(server, code, count):
    with ExitStack() as stack:
        yield [stack.enter_context(Client.join(server, code, n)) for n in LONG_NAMES[:count]]


def phone_of(client, server, devices, code, **options):
    page = devices.phone(**options)
    page.add_init_script(f"localStorage.setItem('tischle.token.{code}', '{client.token}')")
    page.goto(f"{server.url}/{code}")
    return page


def check_sheet(check, screen, sign, **options):
    """Checks the sheet that is opening, and closes it."""
    dialogs = sign.page.get_by_role("dialog")
    check(screen, sign, **options)
    count = dialogs.count()
    sign.page.keyboard.press("Escape")
    expect(dialogs).to_have_count(count - 1)


def tour_lobby(server, devices, check):
    code = server.create(hints=True)
    with crowd(server, code, 5) as (host, guest, *_):
        host.command("add_bot")
        page = phone_of(host, server, devices, code)
        check("lobby", start_button(page))
        open_house_rules(page)
        check_sheet(check, "house-rules", page.get_by_role("switch", name="Hints"))
        open_row(page, "Bot ·")
        page.get_by_role("button", name="Bot ·").click()
        check_sheet(check, "rank", page.get_by_role("dialog"))
        open_row(page, "Hannelore")
        button(page, "Remove Hannelore").click()
        check_sheet(check, "remove", page.get_by_role("dialog"))
        pick_from_menu(page, "Big screen")
        check_sheet(check, "directions", page.get_by_role("link", name="Open it here"))
        host.command("switch_game", game="stichle")
        page = phone_of(guest, server, devices, code)
        check("lobby-guest", page.get_by_role("list", name="Seats"))


def tour_menu(server, devices, check):
    code = server.create()
    with crowd(server, code, 4) as (host, *_):
        host.command("add_bot")
        host.command("start")
        page = phone_of(host, server, devices, code)
        button(page, "Menu").click()
        check_sheet(check, "menu", button(page, "End match"))
        for screen, entry, sign in (
            ("invite", "Invite", page.get_by_role("img", name="QR code")),
            ("more", "More", button(page, "Your devices")),
            ("players", "Players", page.get_by_role("list", name="Seats")),
            ("pace", "Clock & tempo", page.get_by_role("radio", name="Brisk")),
            ("leave", "Leave table", button(page, "Forget me")),
        ):
            pick_from_menu(page, entry)
            check_sheet(check, screen, sign)

        late = join(devices.phone(), server.url, code, LONG_NAMES[6])
        button(late, "Join in").click()
        check_sheet(check, "join-in", button(late, "Ask the host"))
        ask_for_a_seat(late)
        request = request_of(LONG_NAMES[6], page)
        request.evaluate("(slip) => (slip.id = 'request')")
        check("consent", request, within="#request")


def tour_clock_and_line(server, devices, check):
    code = server.create(hints=True, clock=60)
    with crowd(server, code, 1) as (host,):
        page = phone_of(host, server, devices, code)
        for command in ("start", "finish_after_round"):
            host.command(command)
        pick_from_menu(page, "Leave table")
        check_sheet(check, "sheet-on-turn", page.get_by_role("dialog").get_by_role("timer"))

        page = devices.phone()
        page.route_web_socket("**/ws", lambda socket: socket.close())
        page.goto(f"{server.url}/{code}/screen")
        check("no-line", page.get_by_text("Private Relay"))


def tour_pause_and_end(server, devices, check):
    code = server.create(hints=True)
    with crowd(server, code, 8) as players:
        host = players[0]
        one_round(*players)
        page = phone_of(host, server, devices, code, canvas=True)
        check("final-bygone", rematch_button(page))
        pick_from_menu(page, "Season")
        check("season", page.get_by_role("table", name="Standings"))
        page.get_by_role("list", name="Past matches").get_by_role("button").click()
        past = page.get_by_role("dialog", name="Würfle ·").get_by_role("table")
        check_sheet(check, "past-match", past)
        page.keyboard.press("Escape")

        for command in ("rematch", "finish_after_round", "pause"):
            assert host.command(command)["type"] == "ack"
        check("pause", button(page, "Resume the match"))
        host.command("end")
        check("final", rematch_button(page))
        button(page, "Share the result").click()
        expect(button(page, "Copy as text")).to_be_visible()
        check_sheet(check, "share", page.get_by_role("dialog").locator("img"))


def tour_big_screen(server, devices, check):
    code = server.create(hints=True)
    screen = big_screen(devices, server, code)
    with crowd(server, code, 8) as players:
        host = players[0]
        check("big-lobby", screen.get_by_text(LONG_NAMES[-1]), ROOM)
        button(screen, "English").click()
        check_sheet(check, "big-languages", button(screen, "Deutsch"), sizes=ROOM)
        one_round(*players)
        screen.reload()
        check("big-final", screen.get_by_role("list", name="Places"), ROOM)
        if not screen.get_by_role("table", name="Standings").count():
            button(screen, "Turn the page").click()
        check("big-season", screen.get_by_role("table", name="Standings"), ROOM)
        host.command("to_lobby")
        expect(screen.get_by_role("list", name="Seats")).to_be_visible()
        check("big-lobby-season", screen.get_by_role("table", name="Standings"), ROOM)
        for command in ("start", "finish_after_round", "pause"):
            assert host.command(command)["type"] == "ack"
        check("big-pause", screen.get_by_role("list", name="Scores so far"), ROOM)


def scene_lobby(scene):
    scene.table("add_bot")
    return start_button(scene.open(scene.ada.token))


def scene_house_rules(scene):
    scene_lobby(scene)
    open_house_rules(scene.page)
    return scene.page.get_by_role("switch", name="Hints")


def scene_menu_of_the_host(scene):
    scene.table("start")
    button(scene.open(scene.ada.token), "Menu").click()
    return button(scene.page, "End match")


def scene_confirmation(scene):
    scene.table("start")
    pick_from_menu(scene.open(scene.ada.token), "End match")
    return button(scene.page, "Cancel")


def scene_latecomer(scene):
    scene.table("add_bot", "start")
    button(scene.open(scene.join("Cem").token), "Join in").click()
    return button(scene.page, "Ask the host")


def scene_consent(scene):
    scene.table("add_bot", "add_bot", "start")
    for name, bot in zip(("Cem", "Dora"), scene.ada.state["table"]["seats"][2:], strict=True):
        scene.join(name).command("ask_seat", player=bot["id"])
    return button(scene.open(scene.ada.token), "Yes")


def scene_pause(scene):
    scene.table("start", "pause")
    return button(scene.open(scene.ada.token), "Resume the match")


def scene_final(scene):
    scene.table()
    one_round(scene.ada, scene.ben)
    return rematch_button(scene.open(scene.ada.token))


def scene_season(scene):
    scene_final(scene).wait_for()
    pick_from_menu(scene.page, "Season")
    return scene.page.get_by_role("table", name="Standings")
