"""Links that other devices can follow, the page's files, and the command's own errors."""

import re
import subprocess
from types import SimpleNamespace

import pytest

from tests.support.server import TISCHLE
from tischle.api import addresses
from tischle.api.addresses import Address, address_for
from tischle.config import Config


@pytest.fixture
def interfaces(monkeypatch):
    def have(**ips):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in ips.items()
        ]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)

    monkeypatch.setattr(addresses, "_CONTAINER_MARKS", ())
    return have


def test_a_host_on_localhost_hands_on_the_lan_address(interfaces):
    interfaces(lo="127.0.0.1", docker0="172.17.0.1", eth0="10.1.2.3", wlan0="192.168.1.20")
    assert address_for(Config(), "http://localhost:8000/") == Address("http://192.168.1.20:8000")


def test_without_a_reachable_address_the_link_carries_a_warning(interfaces):
    local = Address("http://localhost:8000", local_only=True)
    interfaces(lo="127.0.0.1", eth0="169.254.3.4")
    assert address_for(Config(), "http://localhost:8000/") == local
    interfaces(wlan0="192.168.1.20")
    assert address_for(Config(host="127.0.0.1"), "http://localhost:8000/") == local


def test_a_configured_address_wins_and_else_the_one_that_was_used():
    config = Config(public_url="https://example.org/games/")
    assert address_for(config, "http://localhost:8000/") == Address("https://example.org/games")
    assert address_for(Config(), "http://box.test:81/") == Address("http://box.test:81")


def test_the_start_prints_a_link_and_a_qr_code(server):
    assert f"Tischle is at {server.url}/" in server.log
    assert "█▄▄▄█" in server.log


@pytest.mark.parametrize(("path", "base"), [("/", "./"), ("/kxpt", "./"), ("/KXPT/screen", "../")])
def test_each_route_gets_the_page_with_a_relative_base(server, path, base):
    answer = server.http.get(path)
    assert answer.status_code == 200
    assert f'<base href="{base}"' in answer.text


def test_scripts_are_cached_for_good_and_one_that_is_gone_is_a_404_not_html(server):
    script = re.search(r'src="\./(assets/[^"]+)"', server.http.get("/").text)[1]
    assert "immutable" in server.http.get(script).headers["cache-control"]
    gone = server.http.get("/assets/index-old.js")
    assert (gone.status_code, gone.headers["content-type"]) == (404, "application/json")


def test_the_command_explains_why_it_cannot_start(server, tmp_path):
    def fails(*options):
        command = [TISCHLE, "serve", "--host", "127.0.0.1", "--data", tmp_path, *options]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    assert "cannot listen" in fails("--port", str(server.port))
    assert "public-url" in fails("--port", "0", "--public-url", "example.org")
    (tmp_path / "tischle.sqlite3").write_text("This is not a database, whatever its name says.")
    assert "cannot be opened" in fails("--port", "0")
