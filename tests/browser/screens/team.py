"""A whole team at one table: the crowded lobby, Würfle together and Stichle in groups."""

from tests.browser.matrix.sizes import ROOM
from tests.browser.screens import LONG_NAMES, big_screen
from tests.browser.screens.table import check_sheet, phone_of
from tests.browser.screens.wuerfle import WORTH
from tests.browser.support.shell import button, start_button
from tests.browser.support.team import NAMES, Team


def tour_thirty(server, devices, check):
    code = server.create()
    with Team(server, code, 30, [*LONG_NAMES, *NAMES, *NAMES, *NAMES]) as team:
        host = team.clients[0]
        page, room = phone_of(host, server, devices, code), big_screen(devices, server, code)
        check("lobby-thirty", start_button(page))
        host.command("configure", settings={"turns": "in_order"})
        check("lobby-fix", page.locator("[data-fix]"))
        host.command("configure", settings={"turns": "together", "minutes": 60})
        check("big-lobby-thirty", room.get_by_role("list", name="Seats"), ROOM)
        host.command("start")
        team.write()
        team.write(team.clients[::2])
        check("together-waiting", page.locator("[data-watch]"))
        shows = {".track": 30, "[data-tray]": 6}
        check("together-big", room.locator("[data-tray]"), ROOM, shows=shows)
        button(page, "Standings").click()
        check_sheet(check, "together-last-round", page.get_by_role("list", name="Round 1"))
        host.command("end")
        check("final-thirty", button(page, "Show all 30"), optional=WORTH)
        check("big-final-thirty", room.get_by_role("list", name="Places"), ROOM)


def tour_same_dice(server, devices, check):
    code = server.create(turns="together", same_dice=True)
    with Team(server, code, 3, LONG_NAMES) as team:
        host = team.clients[0]
        host.command("start")
        for throws, client in enumerate(team.clients, 1):
            team.write([client], throws)
        check("same-dice-big", big_screen(devices, server, code).locator("[data-ways]"), ROOM)
        team.write([host])
        page = phone_of(host, server, devices, code)
        button(page, "Standings").click()
        check("same-dice-last-round", page.locator("[data-ways]"))


def tour_groups(server, devices, check):
    code = server.create("stichle", groups=True)
    with Team(server, code, 24, LONG_NAMES) as team:
        team.clients[0].command("start")
        room = big_screen(devices, server, code)
        check("groups-big", room.get_by_role("heading", name="Group D"), ROOM)
        with Team(server, code, 1) as late:
            page = phone_of(late.clients[0], server, devices, code)
            check("groups-watching", page.get_by_role("button", name="Group D"))


def scene_fix(scene):
    scene.table(turns="in_order")
    for name in LONG_NAMES[:7]:
        scene.join(name)
    return scene.open(scene.ada.token).locator("[data-fix] button")
