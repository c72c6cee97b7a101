"""Proxies and certificates on the way to a chat. Each of them is a mock on loopback."""

import asyncio
import os
import shutil
import ssl
import subprocess

import pytest

from tests.programs import need
from tests.support.chat import SECRET_PATH, mock_chat
from tischle.table.chat import sending
from tischle.table.chat.errors import SettingError

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith("_PROXY") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)


async def failure(url):
    async with sending.new_client() as client:
        failed = await sending.send(client, url, b"{}", {}, 0)
    return failed and failed.why


@pytest.mark.parametrize(
    ("exempt", "direct"),
    [
        ("fd00::/8,[::1],::1,.corp.test,10.0.0.0/8,", False),
        ("fd00::/8, 127.0.0.0/8", True),
        ("127.0.0.1", True),
        ("127.0.0.1:1", False),
        ("*", True),
    ],
)
async def test_no_proxy_may_hold_ranges(monkeypatch, exempt, direct):
    with mock_chat() as chat, mock_chat() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url.removesuffix(SECRET_PATH))
        monkeypatch.setenv("NO_PROXY", exempt)
        assert await failure(chat.url) is None
    assert (len(chat.received), len(proxy.received)) == (direct, not direct)


@pytest.mark.parametrize("speaks_socks", [True, False])
async def test_a_socks_proxy_is_used(monkeypatch, speaks_socks):
    async def answer(reader, writer):
        replies = [b"\5\0", b"\5\0\0\1\0\0\0\0\0\0", b"HTTP/1.1 204 No Content\r\n\r\n"]
        for reply in replies if speaks_socks else [b"nonsense"]:
            await reader.read(4096)
            writer.write(reply)
        await reader.read()
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1") as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        with mock_chat() as chat:
            assert await failure(chat.url) == (None if speaks_socks else "unreachable")
    assert not chat.received


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("ALL_PROXY", "socks4://me:sesame@127.0.0.1:1"),
        ("HTTPS_PROXY", "http://me:sesame@127.0.0.1:port"),
        ("SSL_CERT_FILE", "missing.pem"),
        ("SSL_CERT_FILE", __file__),
    ],
    ids=["scheme", "port", "no file", "no certificate"],
)
def test_a_useless_setting_is_named_without_its_password(monkeypatch, setting, value):
    monkeypatch.setenv(setting, value)
    with pytest.raises(SettingError, match=setting) as refused:
        sending.new_client()
    assert "sesame" not in str(refused.value)


async def test_the_systems_authorities_are_trusted_and_no_others(monkeypatch, tmp_path):
    def openssl(line):
        command = [need("openssl"), *line.split()]
        return subprocess.check_output(command, cwd=tmp_path, text=True).strip()

    for name in ("company", "other"):
        openssl(
            f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN={name} "
            f"-addext subjectAltName=IP:127.0.0.1 -keyout {name}.key -out {name}.pem"
        )
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(tmp_path / "company.pem", tmp_path / "company.key")
    with mock_chat(tls) as chat:
        assert await failure(chat.url) == "unreachable"
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "company.pem"))
        assert await failure(chat.url) is None
        assert await failure(chat.url.replace("127.0.0.1", "localhost")) == "unreachable"

        # This is how OpenSSL is told where the system's store is.
        monkeypatch.setenv("SSL_CERT_DIR", str(tmp_path))
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "other.pem"))
        hashed = openssl("x509 -noout -hash -in company.pem")
        shutil.copy(tmp_path / "company.pem", tmp_path / f"{hashed}.0")
        assert await failure(chat.url) is None
