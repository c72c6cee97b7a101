"""The checks through the public URL, along the way that a player's browser takes.

They use no proxy from the environment and follow no redirect, so no other host is contacted.
They open no table and name none that could exist.
"""

import re
import ssl
from collections.abc import Iterator
from html import unescape
from urllib.parse import urlsplit

import httpx
import msgpack
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect
from websockets.typing import Origin

from tischle.api.addresses import address_for
from tischle.api.routes import forwarding
from tischle.api.routes.page import NOT_BUILT
from tischle.config import Config, origin_of
from tischle.doctor import connection
from tischle.doctor.findings import Finding, ok, problem, warning
from tischle.table.chat.errors import SettingError
from tischle.table.chat.network import trusted_certificates

SOCKET_PATH = "/api/tables/DOCTOR/ws"
SOCKET_FAULTS = (OSError, ValueError, WebSocketException)
PASS_SOCKETS = (
    "Players would only see 'Connecting'. Have the proxy use HTTP/1.1 and pass on the headers "
    "Upgrade and Connection, as docs/hosting/proxies.md shows."
)
SHARED = "All visitors count as one address, and share its rate limits."


def check(config: Config) -> Iterator[Finding]:
    if (url := config.public_url) is None:
        yield warning(
            "public URL",
            "None is set, so the way that players take was not checked. Set TISCHLE_DOMAIN, or "
            "give --public-url.",
        )
        return
    if address_for(config, url).local_only:
        yield warning(
            "public URL", f"Only this machine can open {url}. Set one that phones can reach."
        )
    try:
        trusted = trusted_certificates()
    except SettingError as error:
        yield problem("settings", f"{error} Correct or unset it.")
        return
    yield (reached := connection.check(url, trusted))
    if reached.level == "problem":
        return
    with httpx.Client(verify=trusted, trust_env=False, timeout=connection.PATIENCE) as http:
        try:
            yield from _through(http, url, config, trusted)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            yield problem(
                "page",
                f"{url} gives no proper answer ({error}). Check the proxy's log, and that the "
                "address begins with the right one of http:// and https://.",
            )


def _through(
    http: httpx.Client, url: str, config: Config, trusted: ssl.SSLContext
) -> Iterator[Finding]:
    index = http.get(f"{url}/")
    # A page on another site needs only the API here.
    if not config.page_url:
        yield _page(http, url, index)
        reaches_server = index.text == NOT_BUILT or (index.is_success and _is_page(index))
        if not reaches_server:
            return
    yield _health(http.get(f"{url}/healthz"), config)
    yield from _links(index, config.page_url or url)
    yield from _socket(url, origin_of(config.page_url or url), trusted)
    answer = http.get(url + forwarding.PATH, headers={"X-Forwarded-For": forwarding.CLAIMED})
    yield _forwarded_address(url, answer)


def _is_page(index: httpx.Response) -> bool:
    return 'name="tischle-server"' in index.text


def _page(http: httpx.Client, url: str, index: httpx.Response) -> Finding:
    subject, status = "page", index.status_code
    if index.has_redirect_location:
        return problem(
            subject,
            f"{url}/ redirects to {index.headers['location']:.200}. Make the final address the "
            "public URL, and put no login in front of it.",
        )
    if index.text == NOT_BUILT:
        return problem(subject, NOT_BUILT)
    if status in (502, 503, 504):
        return problem(
            subject,
            f"The proxy cannot reach the server (status {status}). Start the server, and check "
            "the address and port that the proxy passes requests to.",
        )
    if not _is_page(index):
        return problem(
            subject,
            f"{url}/ is not Tischle's page (status {status}). Check that the name points to "
            "this machine, and that the proxy passes this path to the server.",
        )
    if status != 200:
        return problem(
            subject,
            f"The server does not know the path of {url}/ (status {status}). Have the proxy "
            "strip the sub-path: in nginx, end proxy_pass with a slash.",
        )
    for script in re.findall(r'<script[^>]* src="\./([^"]+)"', index.text):
        answer = http.get(f"{url}/{script}")
        if not answer.is_success or "javascript" not in answer.headers.get("content-type", ""):
            return problem(
                subject,
                f"Its script {script} does not arrive (status {answer.status_code}). Have the "
                "proxy pass every path to the server, including static files.",
            )
    return ok(subject, f"{url}/ loads, with its scripts.")


def _health(answer: httpx.Response, config: Config) -> Finding:
    subject = "server"
    if answer.status_code >= 500:
        return problem(
            subject,
            f"It cannot take moves (status {answer.status_code}). Check that it runs, and see "
            "its log: usually the disk is full or the database is down.",
        )
    if '"throws"' not in answer.text:
        return warning(
            subject,
            f"Its health is unknown, as /healthz gives status {answer.status_code} and no report. "
            "Have the proxy pass that path on.",
        )
    if '"bank"' in answer.text:
        return warning(
            subject,
            "It can store moves, but throws from the bank of recordings. The lines that it "
            "printed at its start say why.",
        )
    return ok(subject, "It can store moves, and throws live.")


def _links(index: httpx.Response, expected: str) -> Iterator[Finding]:
    """The page's preview shows which address the running server hands out."""
    found = re.search(r'property="og:url" content="([^"]*)/"', index.text)
    if found and _comparable(unescape(found[1])) != _comparable(expected):
        yield warning(
            "links",
            f"The server's links and QR codes lead to {unescape(found[1]):.200}, and not to "
            f"{expected}. Set its TISCHLE_PUBLIC_URL, and restart it.",
        )


def _comparable(url: str) -> str:
    return re.sub(r":(80|443)(?=/|$)", "", url.lower())


def _exchange(url: str, origin: str | None, trusted: ssl.SSLContext) -> None:
    """The server answers anything before `hello` with an error, and looks up no table for it."""
    with (
        connection.open_line(url) as line,
        connect(
            url.replace(url[:4], "ws", 1) + SOCKET_PATH,
            sock=line,
            ssl=trusted if urlsplit(url).scheme == "https" else None,
            origin=Origin(origin) if origin else None,
            open_timeout=connection.PATIENCE,
        ) as socket,
    ):
        socket.send(msgpack.packb({}))
        answer = socket.recv(connection.PATIENCE, decode=False)
    if b"error" not in answer:
        raise ValueError("something other than Tischle answered")


def _socket(url: str, origin: str, trusted: ssl.SSLContext) -> Iterator[Finding]:
    admitted = True
    try:
        try:
            _exchange(url, origin, trusted)
        except InvalidStatus as error:
            if error.response.status_code != 403:
                raise
            # Programs send no origin and are let in, which tells the two causes apart.
            admitted = False
            _exchange(url, None, trusted)
    except SOCKET_FAULTS as error:
        yield problem("websocket", f"It does not work ({error}). {PASS_SOCKETS}")
        return
    if admitted:
        yield ok("websocket", "It opens, and messages pass both ways.")
        yield ok("origin", f"The server accepts pages from {origin}.")
    else:
        yield problem(
            "origin",
            f"The server refuses a websocket to pages from {origin}, so players would only see "
            "'Connecting'. Set its TISCHLE_PUBLIC_URL or TISCHLE_PAGE_URL to match, and "
            "restart it.",
        )


def _forwarded_address(url: str, answer: httpx.Response) -> Finding:
    subject, parts = "forwarded address", urlsplit(url)
    # The server itself has no TLS, no sub-path and no Server header.
    proxied = parts.scheme == "https" or parts.path or "server" in answer.headers
    match answer.text:
        case "forwarded":
            return ok(subject, "Each visitor's own address reaches the rate limits.")
        case "absent" if not proxied:
            return ok(subject, "There is no proxy, so each visitor's own address counts.")
        case "absent":
            return warning(
                subject,
                f"{SHARED} Have the proxy set X-Forwarded-For, and name the proxy in "
                "TISCHLE_TRUSTED_PROXIES.",
            )
        case "ignored":
            return warning(
                subject,
                f"{SHARED} The server ignores X-Forwarded-For: add the address of each proxy to "
                "its TISCHLE_TRUSTED_PROXIES, and restart it.",
            )
        case "forged":
            return warning(
                subject,
                "Visitors can claim any address, and so evade the rate limits. Have the proxy "
                "set X-Forwarded-For itself, and name only proxies in TISCHLE_TRUSTED_PROXIES.",
            )
    return warning(
        subject,
        f"The server does not say (status {answer.status_code}). If it is older than this doctor, "
        "restart it.",
    )
