"""WebKit keeps a script whose preload failed, even across a reload, unless the page evicts it."""

from tests.engines.phone import HEIGHT, WIDTH, Phone, button


def test_reload_recovers_from_a_failed_preload(server, launch, tmp_path):
    [script] = (server.folder / "page/assets").glob("start-*.js")
    with launch(tmp_path, WIDTH, HEIGHT) as driver:
        phone = Phone(driver)
        aside = script.rename(tmp_path / script.name)
        try:
            driver.get(server.url)
            phone.find(button("Reload"))
        finally:
            aside.rename(script)
        phone.tap(button("Reload"))
        phone.find(button("Würfle: Open a table"))
