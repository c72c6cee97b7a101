"""Links that other devices can follow, the page's files, and the command's own errors."""

import mimetypes
import re
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import pytest

from tests.support.server import TISCHLE, Server
from tischle.api import interfaces as machine
from tischle.api.addresses import Address, address_for
from tischle.api.routes.page import TYPES, Page
from tischle.api.server.run import serve, welcome
from tischle.config import Config, ignored_variables
from tischle.store.base import StoreError

LINUX = """Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT
usb0 00000000 012AA8C0 0003 0 0 700 00000000 0 0 0
wifi 00000000 0100000A 0003 0 0 600 00000000 0 0 0
vm 0040A8C0 00000000 0001 0 0 0 00FFFFFF 0 0 0"""
MACOS = """Destination Gateway Flags Netif Expire
default link#22 UCSIg vm !
default 10.0.0.1 UGScg wifi
default 192.168.42.1 UGScIg usb0
default fe80::%vm UGcIg vm"""
WINDOWS = """Netzwerkziel Netzwerkmaske Gateway Schnittstelle Metrik
0.0.0.0 0.0.0.0 192.168.42.1 192.168.42.7 50
0.0.0.0 0.0.0.0 10.0.0.1 10.0.0.23 35
192.168.64.0 255.255.255.0 Auf Verbindung 192.168.64.1 5
0.0.0.0 0.0.0.0 10.0.0.1 Standard"""


@pytest.fixture
def interfaces(monkeypatch):
    def have(routes="", **ips):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in ips.items()
        ]
        monkeypatch.setattr(machine.ifaddr, "get_adapters", lambda: adapters)
        monkeypatch.setattr(machine, "_routing_table", lambda: routes)
        machine._ranked.cache_clear()

    monkeypatch.setattr(machine, "_CONTAINER_MARKS", ())
    yield have
    machine._ranked.cache_clear()


@pytest.mark.parametrize("routes", [LINUX, MACOS, WINDOWS], ids=["linux", "macos", "windows"])
def test_the_link_names_the_default_routes_interface_and_the_others_are_listed(interfaces, routes):
    interfaces(routes, vm="192.168.64.1", usb0="192.168.42.7", wifi="10.0.0.23")
    assert re.findall(r"http://.*", welcome(Config())) == [
        "http://10.0.0.23:8000/",
        "http://192.168.42.7:8000/ (usb0)",
        "http://192.168.64.1:8000/ (vm)",
    ]
    assert "192.168" not in welcome(Config(public_url="https://example.org"))


def test_a_default_route_counts_on_a_bridge_but_not_in_a_tunnel(interfaces):
    interfaces(LINUX.replace("wifi", "wg0"), wg0="10.8.0.2", eth0="172.20.0.5")
    assert address_for(Config(), "http://localhost").url == "http://172.20.0.5:8000"
    interfaces(LINUX.replace("wifi", "br-lan"), vm="192.168.64.1", **{"br-lan": "10.0.0.23"})
    assert address_for(Config(), "http://localhost").url == "http://10.0.0.23:8000"


def test_this_machines_addresses_are_found_without_a_socket(monkeypatch):
    monkeypatch.setattr(machine, "_CONTAINER_MARKS", ())
    monkeypatch.delattr(socket, "socket")
    machine._ranked.cache_clear()
    assert not any(it.address.is_loopback for it in machine.lan_interfaces())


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


@pytest.mark.parametrize(
    ("path", "base"),
    [
        ("/", "./"),
        ("/kxpt", "./"),
        ("/KXPT/screen", "../"),
        ("/KXPT.", "./"),
        ("/KXPT/screen),", "../"),
        ("/!", "./"),
    ],
)
def test_each_route_gets_the_page_with_a_relative_base(server, path, base):
    answer = server.http.get(path)
    assert answer.status_code == 200
    assert f'<base href="{base}"' in answer.text


def test_scripts_are_cached_for_good_and_one_that_is_gone_is_a_404_not_html(server):
    script = re.search(r'src="\./(assets/[^"]+)"', server.http.get("/").text)[1]
    assert "immutable" in server.http.get(script).headers["cache-control"]
    gone = server.http.get("/assets/index-old.js")
    assert (gone.status_code, gone.headers["content-type"]) == (404, "application/json")


@pytest.mark.anyio
@pytest.mark.parametrize("encoding", ["identity", "gzip"])
async def test_files_have_their_types_whatever_the_system_says(monkeypatch, encoding):
    mimetypes.init()
    folder = Config().page
    samples = {file.suffix: file for file in folder.rglob("*.*") if file.name != "index.html"}
    async with httpx.AsyncClient(transport=httpx.ASGITransport(Page(folder))) as client:
        for suffix in samples.keys() - {".br", ".gz"}:
            monkeypatch.setitem(mimetypes.types_map, suffix, "text/wrong")
            url = f"http://localhost/{samples[suffix].relative_to(folder)}"
            answer = await client.get(url, headers={"Accept-Encoding": encoding})
            assert answer.headers["content-type"] == TYPES[suffix]
    assert TYPES[".js"].startswith("text/javascript")


def test_it_starts_among_kubernetes_variables_and_with_an_old_encoding(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    theirs = {"port": "tcp://127.0.0.1:80", "service_host": "127.0.0.1"}
    with Server(tmp_path / "卓", workers=0, **theirs) as server:
        server.create()
    assert f"Tischle is at {server.url}/" in server.log
    assert "TISCHLE_PORT is ignored" in server.log
    assert "TISCHLE_SERVICE_HOST" in server.log
    assert "Traceback" not in server.log


def test_a_services_address_is_no_port_but_a_typo_is_still_told(monkeypatch):
    monkeypatch.setenv("TISCHLE_PORT", "tcp://[::1]:80")
    assert Config().port == 8000
    monkeypatch.setenv("TISCHLE_PORT", "80o0")
    with pytest.raises(ValueError, match="valid integer"):
        Config()
    monkeypatch.setenv("TISCHLE_DATABSE", "postgresql://tischle:sesame@127.0.0.1")
    assert "TISCHLE_DATABSE is ignored. Did you mean TISCHLE_DATABASE?" in ignored_variables()
    assert "sesame" not in str(ignored_variables())


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_the_ipv6_wildcard_takes_both_families_and_knows_its_ipv4_proxy(tmp_path):
    # The last --host wins.
    command = ["sh", "-c", 'exec "$0" "$@" --host ::', TISCHLE]
    with Server(tmp_path, command, workers=0, trusted_proxies="127.0.0.1") as server:
        assert server.http.get(f"http://[::1]:{server.port}/healthz").status_code == 200
        headers = {"Host": "games.example", "X-Forwarded-Proto": "https"}
        made = server.http.post("/api/tables", json={"game": "wuerfle"}, headers=headers)
        assert made.json()["url"].startswith("https://games.example/")


def test_postgres_on_windows_is_refused_with_a_way_out(monkeypatch):
    config = Config(host="127.0.0.1", port=0, database="postgresql://127.0.0.1/tischle")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(StoreError, match="WSL or Docker"):
            serve(config)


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
