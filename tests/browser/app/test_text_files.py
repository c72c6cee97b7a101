"""Which files a page fetches, what it keeps for offline, and what it does without."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.shell import button, expect_seats, join
from tests.browser.support.versions import (
    await_texts,
    await_worker,
    install_first,
    stored_files,
    texts_among,
    upgrade,
    version,
)
from tests.support.forked import ForkedServer
from tischle.languages import LANGUAGES

FETCHED = "performance.getEntriesByType('resource').map((entry) => entry.name)"
CHOOSE = "(language) => localStorage.setItem('tischle.language', JSON.stringify(language))"
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  window.newer = registration.installing;
}"""


def expect_solo_in(page, language):
    expect(page.locator("[data-action=throw]")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_page_fetches_only_its_language_and_is_the_same_app_in_each(server, devices, language):
    page = devices.phone(locale=language)
    page.goto(f"{server.url}/solo")
    expect_solo_in(page, language)
    assert texts_among(page.evaluate(FETCHED)) == [f"{language}-first", f"{language}-rest"]
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (read["errors"], read["manifest"]["id"]) == ([], f"{server.url}/")
    assert server.http.get(read["url"]).json()["lang"] == language


def test_the_language_in_use_is_there_offline_after_a_change_and_an_update(tmp_path, devices):
    first, second, never_shown = LANGUAGES[-3:]
    install_first(tmp_path / "page")
    page = devices.phone(locale=first, service_workers="allow")
    context = page.context
    with ForkedServer(tmp_path, workers=0, page=tmp_path / "page") as server:
        # This screen needs only the first part.
        page.goto(f"{server.url}/{server.create()}")
        await_worker(page)
        assert await_texts(page, first) == [f"{first}-first", f"{first}-rest"]

        # A tab with neither scripts nor worker, so that the update takes over by itself.
        bare = context.new_page()
        tools = context.new_cdp_session(bare)
        tools.send("Network.enable")
        tools.send("Network.setBypassServiceWorker", {"bypass": True})
        bare.goto(f"{server.url}/licences.html")
        bare.evaluate(CHOOSE, second)
        await_texts(page, second)
        page.close()
        upgrade(tmp_path / "page")
        bare.evaluate(UPDATE)
        bare.wait_for_function("() => newer.state === 'activated'")
        tools.send("Network.clearBrowserCache")
    devices.expect_error("ERR_CONNECTION_REFUSED|ERR_FAILED")

    page = context.new_page()
    page.goto(f"{server.url}/solo")
    expect_solo_in(page, second)
    assert version(page) == 2
    assert len(texts_among(stored_files(page))) == 4
    assert page.evaluate("Promise.all([...document.fonts].map((f) => f.load())).then(() => true)")

    page.evaluate(CHOOSE, never_shown)
    page.reload()
    expect_solo_in(page, first)


def test_texts_that_do_not_come_get_one_reload_and_then_a_message(server, devices):
    devices.expect_error("ERR_FAILED")
    page = devices.phone()
    page.route("**/texts-*.js", lambda route: route.abort())
    page.goto(server.url, wait_until="commit")
    expect(page.get_by_text("That didn’t load")).to_be_visible()
    assert page.evaluate("performance.getEntriesByType('navigation')[0].type") == "reload"
    page.unroute("**/texts-*.js")
    button(page, "Reload").click()
    expect(button(page, "Würfle: Open a table")).to_be_visible()


def test_the_extended_fonts_are_fetched_only_for_a_name_that_needs_them(server, devices):
    code = server.create()
    page = join(devices.phone(new=True), server.url, code, "Zoë Bœuf")
    expect_seats(page, ["Zoë Bœuf"])
    page.evaluate("document.fonts.ready")
    assert not [url for url in page.evaluate(FETCHED) if "-ext-" in url]
    with page.expect_response(re.compile("-latin-ext-")) as font:
        server.join(code, "Łucja")
    assert font.value.ok


@pytest.mark.parametrize(("game", "other"), [("wuerfle", "stichle"), ("stichle", "wuerfle")])
def test_a_table_takes_few_files_and_none_of_the_other_game(server, devices, game, other):
    page = join(devices.phone(), server.url, server.create(game), "Ada")
    expect(button(page, "Add a bot")).to_be_visible()
    page.wait_for_load_state("networkidle")
    files = [url for url in page.evaluate(FETCHED) if url.endswith((".js", ".css"))]
    assert any(f"/{game}-" in url for url in files)
    assert not any(f"/{other}-" in url for url in files)
    assert len(files) <= 20
