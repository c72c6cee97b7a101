"""Which address goes into links and QR codes, so that other devices can follow them."""

import ipaddress
from dataclasses import dataclass
from urllib.parse import urlsplit

from tischle.api.interfaces import Interface, lan_interfaces
from tischle.config import Config

EVERYWHERE = ("0.0.0.0", "::")


@dataclass(frozen=True, slots=True)
class Address:
    url: str
    """Without a slash at the end."""
    local_only: bool = False


def _is_local(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def lan_address() -> str | None:
    return next((str(interface.address) for interface in lan_interfaces()), None)


def other_interfaces(config: Config) -> list[Interface]:
    """Where the server can be reached too, if the address in its links is a guess."""
    return lan_interfaces()[1:] if config.host in EVERYWHERE and not config.public_url else []


def address_for(config: Config, seen_as: str) -> Address:
    """The address to hand on, for someone who reached the server at `seen_as`."""
    if config.public_url:
        return Address(config.public_url, _is_local(urlsplit(config.public_url).hostname or ""))
    seen_as = seen_as.rstrip("/")
    if not _is_local(urlsplit(seen_as).hostname or ""):
        return Address(seen_as)
    host = lan_address() if config.host in EVERYWHERE else config.host
    if host is None or _is_local(host):
        return Address(seen_as, local_only=True)
    return Address(http_url(host, config.port))


def page_url(config: Config, seen_as: str | None = None) -> str:
    """Where links lead. Without a request to go by, as in the banner."""
    return config.page_url or address_for(config, seen_as or f"http://localhost:{config.port}").url


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
