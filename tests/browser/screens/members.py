"""Whose table it is: the door from both sides, a member's devices, and the owner's sheets."""

from tests.browser.screens import LONG_NAMES, phone
from tests.browser.screens.table import check_sheet, crowd, phone_of
from tests.browser.support.seats import pick_from_menu, transfer_field
from tests.browser.support.shell import button


def tour_owner(server, devices, check):
    code = server.create()
    with crowd(server, code, 3) as (owner, *_):
        owner.command("set_door", door="knock")
        page = phone_of(owner, server, devices, code)
        pick_from_menu(page, "Your devices")
        check("devices", page.get_by_text("this device"))
        button(page, "Add a device").click()
        check_sheet(check, "add-device", transfer_field(page))
        page.keyboard.press("Escape")
        pick_from_menu(page, "Your table")
        check("owner", button(page, "Members"))
        button(page, "Team chat").click()
        check_sheet(check, "chat", page.get_by_label("Webhook address"))
        button(page, "Members").click()
        page.get_by_role("list", name="Members").get_by_role("button").last.click()
        button(page, "Merge with another row").click()
        page.get_by_role("group", name="The same person as").get_by_role("radio").first.check()
        check("merge", page.get_by_text("with one row in every season"))


def tour_door(server, devices, check):
    devices.expect_error("409")
    code, page = server.create(), phone(devices)
    with crowd(server, code, 1) as (owner,):
        owner.command("set_door", door="knock")
        page.goto(f"{server.url}/{code}")
        page.get_by_label("Your name").fill(LONG_NAMES[0])
        button(page, "Knock").click()
        check("is-that-you", button(page, "Yes, that’s me"))
        button(page, "No, I’m new here").click()
        check("knocking", button(page, "Take it back"))


def scene_knocks(scene):
    scene.table()
    scene.ada.command("set_door", door="knock")
    for name in ("Cem", "Dora"):
        scene.server.join(scene.code, name)
    return button(scene.open(scene.ada.token), "Yes")


def scene_leaving(scene):
    scene.table()
    pick_from_menu(scene.open(scene.ada.token), "Leave table")
    return button(scene.page, "Forget me")
