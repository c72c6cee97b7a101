"""An open or cached page moves to the server's new version, at a moment when nobody notices."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.devices import LAN_NAME
from tests.browser.support.shell import button, expect_phase, expect_seats, join, start_whole_game
from tests.browser.support.versions import (
    BUILT,
    SCRIPT,
    await_second_version,
    await_tables,
    await_worker,
    install_first,
    upgrade,
    version,
)
from tests.support.client import Client
from tests.support.forked import ForkedServer


@pytest.fixture(scope="module")
def upgradable(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    with ForkedServer(folder, workers=0, page=folder / "page") as running:
        yield running


@pytest.fixture
def files(upgradable):
    install_first(upgradable.folder / "page")
    return upgradable.folder / "page"


def action(page, name):
    return page.locator(f"[data-action={name}]")


def version_check(page):
    return page.expect_request_finished(lambda request: request.url.endswith("?version"))


def wake(page):
    # The page watches for updates only once its texts have come and it has something to show.
    page.get_by_role("main").wait_for()
    with version_check(page):
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def expect_no_reload(page):
    """Moves the page's clock on. Nothing may stir: a reload would begin with a fetch."""
    page.evaluate("(real => { fetch = (...all) => real(...(window.asked = all)); })(fetch)")
    for _ in range(3):
        page.clock.fast_forward(2000)
    assert (page.evaluate("window.asked"), version(page)) == (None, 1)


def phone(devices, **options):
    page = devices.phone(new=True, **options)
    page.clock.install()
    return page


@pytest.mark.parametrize("worker", [True, False], ids=["with a worker", "on plain http"])
def test_the_page_moves_on_between_turns_in_its_seat(upgradable, files, devices, worker):
    devices.expect_error("WebSocket|ERR_CONNECTION")
    page = phone(devices, service_workers="allow")
    code = upgradable.create()
    join(page, upgradable.url if worker else f"http://{LAN_NAME}:{upgradable.port}", code, "Ada")
    bo = upgradable.join(code, "Bo")
    with Client(upgradable, code, bo):
        start_whole_game(page)
        action(page, "throw").tap()
        expect(action(page, "write")).to_be_visible()
    assert page.evaluate("'serviceWorker' in navigator") == worker

    if worker:
        await_worker(page)
        page.evaluate("navigator.serviceWorker.ready.then((found) => { window.held = found; })")
        upgrade(files)
        wake(page)
        page.wait_for_function("() => held.waiting")
    else:
        page.wait_for_load_state("networkidle")
        with version_check(page):
            upgradable.stop()
            upgrade(files)
            upgradable.start()
    expect_no_reload(page)

    # Bo is there and takes his time. A stand-in would hand the turn back before the page is calm.
    with Client(upgradable, code, bo):
        action(page, "write").tap()
        page.locator("[data-option]").first.tap()
        assert version(page) == 1
        action(page, "confirm").tap()
        await_second_version(page)
        expect_phase(page, "playing")
    expect(page.get_by_text("You’re watching")).to_have_count(0)
    ada, _ = upgradable.table(code)["seats"]
    assert (ada["name"], ada["online"]) == ("Ada", True)


def test_an_old_worker_that_does_not_let_go_holds_up_no_update(upgradable, files, devices):
    page = phone(devices, service_workers="allow")
    page.goto(upgradable.url)
    await_worker(page)
    page.evaluate("() => { ServiceWorker.prototype.postMessage = () => {}; }")
    upgrade(files)
    wake(page)
    await_second_version(page)

    await_worker(page)
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    page.reload()
    expect(button(page, "Würfle: Open a table")).to_be_visible()
    assert version(page) == 2


def test_a_half_typed_name_holds_the_update_back(upgradable, files, devices):
    page = phone(devices)
    page.goto(f"{upgradable.url}/{upgradable.create()}", wait_until="networkidle")
    page.get_by_label("Your name").fill("Ada")
    page.get_by_label("Your name").blur()
    upgrade(files)
    devices.expect_error("404")
    wake(page)
    expect_no_reload(page)
    button(page, "Take a seat").click()
    await_second_version(page)
    expect_seats(page, ["Ada"])


def test_a_script_that_is_gone_is_a_404_and_the_page_moves_on(upgradable, files, devices):
    devices.expect_error("404")
    page = devices.phone(new=True)
    page.goto(upgradable.url, wait_until="networkidle")
    solo = page.get_by_role("button", name="Play Würfle solo")
    solo.wait_for()
    upgrade(files)
    with page.expect_response(lambda answer: SCRIPT.search(answer.url)) as gone:
        solo.click()
    assert (gone.value.status, gone.value.headers["content-type"]) == (404, "application/json")
    await_second_version(page)
    expect(action(page, "throw")).to_be_visible()


def test_a_script_that_does_not_come_gets_one_reload_and_then_a_message(upgradable, files, devices):
    devices.expect_error("ERR_FAILED")
    page = devices.phone(new=True)
    page.route("**/start-*.js", lambda route: route.abort())
    page.goto(upgradable.url, wait_until="commit")
    expect(page.get_by_text("That didn’t load")).to_be_visible()
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    page.unroute("**/start-*.js")
    button(page, "Reload").click()
    expect(button(page, "Würfle: Open a table")).to_be_visible()


def test_an_old_copy_of_the_page_whose_first_script_is_gone_reloads(upgradable, files, devices):
    devices.expect_error("404")
    upgrade(files)
    page = devices.phone(new=True)
    page.route(f"{upgradable.url}/", lambda r: r.fulfill(path=BUILT / "index.html"), times=1)
    page.goto(upgradable.url, wait_until="commit")
    expect(button(page, "Würfle: Open a table")).to_be_visible()
    assert version(page) == 2


def test_a_cache_that_keeps_giving_the_old_page_makes_no_loop(upgradable, files, devices):
    page = phone(devices)
    newer = (files / "index.html").read_text().replace(".js", ".v2.js")
    page.route("**/*?version", lambda route: route.fulfill(body=newer))
    page.goto(upgradable.url)
    with page.expect_event("load"):
        wake(page)
    page.evaluate("window.stays = true")
    wake(page)
    page.wait_for_load_state("networkidle")
    wake(page)
    assert page.evaluate("window.stays")


def test_a_solo_match_stays_put_offline_and_outlasts_the_update(upgradable, files, devices):
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    page = phone(devices, service_workers="allow")
    page.goto(f"{upgradable.url}/solo")
    button(page, "Bots and rules").tap()
    page.get_by_role("radiogroup", name="Opponents").get_by_text("1", exact=True).tap()
    button(page, "Start a new match").tap()
    await_worker(page)
    await_tables(page)
    page.context.set_offline(True)
    upgrade(files)
    page.reload()
    action(page, "throw").tap()
    expect_no_reload(page)

    page.evaluate("navigator.serviceWorker.ready.then((found) => { window.held = found; })")
    page.context.set_offline(False)
    page.wait_for_function("() => held.waiting")
    action(page, "write").tap()
    page.locator("[data-option]").first.tap()
    assert version(page) == 1
    # The page's time stands still in the bot's turn, which a busy machine would otherwise miss.
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    action(page, "confirm").tap()
    page.clock.run_for(1500)
    await_second_version(page)
    page.clock.resume()
    expect(page.get_by_text("Round 2 of 13")).to_be_visible()
