"""The way out: the proxies that the environment names, and the certificates the system trusts."""

import os
import ssl
from contextlib import suppress
from ipaddress import ip_address, ip_network
from urllib.request import getproxies

import httpx
import truststore

from tischle.table.chat.errors import SettingError


def trusted_certificates() -> ssl.SSLContext:
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    if file := os.environ.get("SSL_CERT_FILE"):
        try:
            context.load_verify_locations(file)
        except OSError:
            raise SettingError(f"SSL_CERT_FILE: {file!r} is no file of certificates.") from None
    return context


def _through(proxy: str, setting: str, trusted: ssl.SSLContext) -> httpx.AsyncHTTPTransport:
    try:
        url = httpx.URL(proxy if "://" in proxy else f"http://{proxy}")
        way = httpx.Proxy(url, ssl_context=trusted if url.scheme == "https" else None)
    except (ValueError, httpx.InvalidURL):
        # Not its value, which may hold a password.
        raise SettingError(
            f"{setting} must look like http://proxy:3128 or socks5://proxy:1080."
        ) from None
    return httpx.AsyncHTTPTransport(trusted, proxy=way)


def _exempts(entry: str, url: httpx.URL) -> bool:
    """Whether this entry of NO_PROXY covers the address. httpx's own reading fails on ranges."""
    with suppress(ValueError):
        return ip_address(url.host) in ip_network(entry.strip("[]"), strict=False)
    name = entry.lower().lstrip("*.")
    names = (url.host, url.netloc.decode())
    return entry == "*" or any(f".{it}".endswith(f".{name}") for it in names)


class Network(httpx.AsyncBaseTransport):
    """Raises SettingError if a variable that it would use is of no use."""

    def __init__(self) -> None:
        trusted, given = trusted_certificates(), getproxies()
        self._exempt = given.get("no", "").replace(",", " ").split()
        self._direct = httpx.AsyncHTTPTransport(trusted)
        self._proxied = {}
        for scheme in ("http", "https"):
            key = scheme if scheme in given else "all"
            if key in given:
                self._proxied[scheme] = _through(given[key], f"{key.upper()}_PROXY", trusted)

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        exempt = any(_exempts(entry, request.url) for entry in self._exempt)
        way = self._direct if exempt else self._proxied.get(request.url.scheme, self._direct)
        return await way.handle_async_request(request)

    async def aclose(self) -> None:
        for way in (self._direct, *self._proxied.values()):
            await way.aclose()
