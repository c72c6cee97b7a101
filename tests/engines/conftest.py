import os
import shutil
from pathlib import Path

import pytest

from tests.browser.support.probes import dice_probe
from tests.browser.support.wuerfle import WATCH_LANDINGS
from tests.engines.launch import firefox, webkit
from tests.engines.phone import HEIGHT, WIDTH, Phone
from tests.programs import ROOT
from tests.support.server import Server


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """Serves the built page with watch.js ahead of it, as the driver cannot add a script."""
    folder = tmp_path_factory.mktemp("server")
    built = os.environ.get("TISCHLE_PAGE", ROOT / "backend/tischle/page")
    index = shutil.copytree(built, folder / "page") / "index.html"
    watch = Path(__file__).with_name("watch.js").read_text() + dice_probe() + WATCH_LANDINGS
    index.with_name("watch.js").write_text(watch)
    tag = '<script src="watch.js"></script>'
    index.write_text(index.read_text().replace("<script", f"{tag}<script", 1))
    with Server(folder, page=index.parent) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture(params=[firefox, webkit])
def launch(request):
    return request.param


def open_phone(launch, folder):
    """The test fails if the page logged an error."""
    with launch(folder, WIDTH, HEIGHT) as driver:
        phone = Phone(driver)
        yield phone
        phone.check_screen(f"last-{folder.name}")
        assert phone.noted("errors") == []


@pytest.fixture
def host(launch, tmp_path_factory):
    yield from open_phone(launch, tmp_path_factory.mktemp("host"))


@pytest.fixture
def guest(launch, tmp_path_factory):
    yield from open_phone(launch, tmp_path_factory.mktemp("guest"))
