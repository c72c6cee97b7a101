"""The doctor's findings through the public URL, each against a proxy that is broken in that way."""

import socket
import subprocess
from types import SimpleNamespace

import pytest
from starlette.requests import Request

from tests.programs import need
from tests.support.forked import ForkedServer
from tests.support.nginx import nginx
from tests.support.server import free_port
from tischle.api.routes.forwarding import CLAIMED, _forwarding
from tischle.api.routes.page import NOT_BUILT
from tischle.config import Config
from tischle.doctor import public

SOCKETS = """proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $http_connection;"""
HOST = "proxy_set_header Host $http_host;"
ADDRESS = "proxy_set_header X-Forwarded-For $remote_addr;"
PASS = "proxy_pass http://127.0.0.1:SERVER/;"
GOOD = SOCKETS + HOST + ADDRESS + PASS
# The server trusts 127.0.0.1, and so not a proxy that comes from here.
STRANGER = "proxy_bind 127.0.0.2;"
PROXIES = {
    "good/": GOOD,
    "appends/": GOOD.replace("$remote_addr", "$proxy_add_x_forwarded_for"),
    "no-upgrade/": HOST + ADDRESS + PASS,
    "no-sockets/": GOOD,
    "no-sockets/api/tables/": "return 403;",
    "other-host/": SOCKETS + ADDRESS + PASS + "proxy_set_header Host backend;",
    "untrusted/": GOOD + STRANGER,
    "no-address/": SOCKETS + HOST + PASS + STRANGER,
    "any-address/": SOCKETS + HOST + PASS,
    "unstripped/": GOOD.replace("SERVER/", "SERVER"),
    "no-assets/": GOOD,
    "no-assets/assets/": "return 404;",
    "down/": "proxy_pass http://127.0.0.1:CLOSED/;",
    "other-site/": "return 200 'Welcome';",
    "moved/": "return 302 /good/;",
    "unbuilt/": GOOD + f"location = /unbuilt/ {{ return 503 '{NOT_BUILT}'; }}",
    "ill/": GOOD,
    "ill/healthz": "return 503;",
    "hangs-up/": "return 444;",
}
# By the days that each is valid for. All but the last are for 127.0.0.1.
CERTIFICATES = {"valid": 90, "expired": -1, "misnamed": 90}


def certify(folder):
    def openssl(words):
        subprocess.run([need("openssl"), *words.split()], cwd=folder, check=True)

    new_key = "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes"
    openssl(f"req -x509 {new_key} -subj /CN=Test -keyout root.key -out root.crt")
    openssl(f"req {new_key} -subj /CN=Site -keyout site.key -out site.csr")
    for name, days in CERTIFICATES.items():
        address = "DNS:other.test" if name == "misnamed" else "IP:127.0.0.1"
        (folder / "names").write_text(f"subjectAltName={address}")
        signer = "-CA root.crt -CAkey root.key -set_serial 1 -extfile names"
        openssl(f"x509 -req -in site.csr {signer} -days {days} -out {name}.crt")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, port, closed = tmp_path_factory.mktemp("doctor"), free_port(), free_port()
    certify(folder)
    secure = {name: free_port() for name in CERTIFICATES}
    block = "".join(f"location /{path} {{ {lines} }}" for path, lines in PROXIES.items())
    for name, secure_port in secure.items():
        block += f"""}} server {{ listen 127.0.0.1:{secure_port} ssl; ssl_certificate {name}.crt;
            ssl_certificate_key site.key; location / {{ {GOOD} }}"""
    url = f"http://127.0.0.1:{port}"
    settings = {"trusted_proxies": "127.0.0.1", "public_url": "https://games.test"}
    with ForkedServer(folder, workers=0, **settings) as server:
        block = block.replace("SERVER", str(server.port)).replace("CLOSED", str(closed))
        with nginx(folder, port, block):
            yield SimpleNamespace(
                url=url, server=server, closed=closed, secure=secure, root=folder / "root.crt"
            )


def examine(url, **settings):
    return {it.subject: it for it in public.check(Config(public_url=url, **settings))}


def problems(findings):
    return [it.subject for it in findings.values() if it.level == "problem"]


@pytest.mark.parametrize(
    ("path", "level", "subject", "words"),
    [
        ("good", "ok", "websocket", "both ways"),
        ("good", "ok", "forwarded address", "own address"),
        ("good", "warning", "certificate", "TISCHLE_DOMAIN"),
        ("good", "warning", "public URL", "Only this machine"),
        ("good", "warning", "links", "lead to https://games.test"),
        ("good", "warning", "server", "bank"),
        ("appends", "ok", "forwarded address", "own address"),
        ("no-upgrade", "problem", "websocket", "Upgrade and Connection"),
        ("no-sockets", "problem", "websocket", "403"),
        ("other-host", "problem", "origin", "refuses a websocket"),
        ("untrusted", "warning", "forwarded address", "ignores X-Forwarded-For"),
        ("no-address", "warning", "forwarded address", "Have the proxy set X-Forwarded-For"),
        ("any-address", "warning", "forwarded address", "can claim any address"),
        ("unstripped", "problem", "page", "strip the sub-path"),
        ("no-assets", "problem", "page", "does not arrive"),
        ("down", "problem", "page", "cannot reach the server"),
        ("other-site", "problem", "page", "not Tischle's page"),
        ("moved", "problem", "page", "redirects to"),
        ("unbuilt", "problem", "page", "make install"),
        ("ill", "problem", "server", "cannot take moves"),
        ("hangs-up", "problem", "page", "no proper answer"),
    ],
)
def test_each_mistake_in_a_proxy_is_named_and_nothing_else(site, path, level, subject, words):
    findings = examine(f"{site.url}/{path}")
    assert findings[subject].level == level
    assert words in findings[subject].text
    assert problems(findings) == [subject] * (level == "problem")


def test_the_origin_of_a_page_on_another_site_is_checked_without_visiting_it(site):
    assert problems(examine(f"{site.url}/good", page_url="https://games.test")) == []
    assert problems(examine(f"{site.url}/good", page_url="https://play.test")) == ["origin"]


@pytest.mark.parametrize(
    ("name", "level", "words"),
    [
        ("valid", "ok", "valid until"),
        ("expired", "problem", "Renew"),
        ("misnamed", "problem", "Get one"),
    ],
)
def test_the_certificate(site, monkeypatch, name, level, words):
    monkeypatch.setenv("SSL_CERT_FILE", str(site.root))
    findings = examine(f"https://127.0.0.1:{site.secure[name]}")
    assert findings["certificate"].level == level
    assert words in findings["certificate"].text
    assert problems(findings) == ["certificate"] * (level == "problem")


def test_an_unknown_authority_and_a_port_without_tls(site, monkeypatch):
    unknown = examine(f"https://127.0.0.1:{site.secure['valid']}")["certificate"]
    assert (unknown.level, "SSL_CERT_FILE" in unknown.text) == ("problem", True)
    plain = examine(site.url.replace("http", "https"))["certificate"]
    assert (plain.level, "speaks https" in plain.text) == ("problem", True)
    monkeypatch.setenv("SSL_CERT_FILE", str(site.root.with_name("missing")))
    assert problems(examine(site.url)) == ["settings"]


@pytest.mark.parametrize(
    ("began", "ends", "level"),
    [
        ("Jan  1 00:00:00", "Mar 31 00:00:00", "ok"),
        ("Jan  1 00:00:00", "Mar  5 00:00:00", "warning"),
        ("Feb 28 18:00:00", "Mar  1 06:00:00", "ok"),
    ],
)
def test_a_certificate_that_should_have_been_renewed_is_a_warning(began, ends, level):
    dates = {"notBefore": f"{began} 2027 GMT", "notAfter": f"{ends} 2027 GMT"}
    now = public.ssl.cert_time_to_seconds("Mar  1 00:00:00 2027 GMT")
    assert public.connection.lifetime(dates, now).level == level


def test_a_closed_port_an_unknown_name_and_no_url(site, monkeypatch):
    closed = examine(f"http://127.0.0.1:{site.closed}")["public URL"]
    assert (closed.level, "Nothing answers" in closed.text) == ("problem", True)

    def unknown(*_):
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    unnamed = examine("https://games.test")["public URL"]
    assert (unnamed.level, "A record" in unnamed.text) == ("problem", True)
    assert [it.level for it in examine(None).values()] == ["warning"]


def test_it_contacts_only_the_public_url_and_opens_no_table(site, monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{site.closed}")
    monkeypatch.setenv("no_proxy", "")
    asked, resolve = set(), socket.getaddrinfo
    monkeypatch.setattr(socket, "getaddrinfo", lambda *to: asked.add(to[:2]) or resolve(*to))
    assert problems(examine(site.server.url)) == []
    assert asked == {("127.0.0.1", site.server.port)}
    assert "tischle_tables 0.0" in site.server.http.get("/metrics").text
    assert "Traceback" not in site.server.log


@pytest.mark.parametrize(
    ("header", "counted", "answer"),
    [
        (CLAIMED, ("10.0.0.5", 40000), "absent"),
        ("10.0.0.5:40000", ("10.0.0.5", 40000), "forwarded"),
        (f"{CLAIMED}, 10.0.0.5, 10.0.0.9", ("10.0.0.9", 0), "ignored"),
        (f"{CLAIMED}, 100.128.0.1", (CLAIMED, 0), "forged"),
        (f"{CLAIMED}, nonsense", (CLAIMED, 0), "forwarded"),
    ],
)
def test_the_servers_word_on_chains_of_proxies(header, counted, answer):
    headers = [(b"x-forwarded-for", header.encode())]
    assert _forwarding(Request({"type": "http", "headers": headers, "client": counted})) == answer
