"""Which address goes into links and QR codes, so that other devices can follow them."""

import ipaddress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr

from tischle.config import Config

# Bridges and tunnels that a phone in the room cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "podman", "cni", "tun", "utun")
_CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv")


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
    """Read from the interfaces. A container's own address is of no use to a phone."""
    if any(Path(mark).exists() for mark in _CONTAINER_MARKS):
        return None
    found = [
        ipaddress.IPv4Address(ip.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.startswith(_VIRTUAL)
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    usable = [ip for ip in found if not ip.is_loopback and not ip.is_link_local]
    # Home and office Wi-Fi is most often 192.168, and a VPN most often 10.
    usable.sort(key=lambda ip: (not ip.is_private, not str(ip).startswith("192.168.")))
    return str(usable[0]) if usable else None


def address_for(config: Config, seen_as: str) -> Address:
    """The address to hand on, for someone who reached the server at `seen_as`."""
    if config.public_url:
        return Address(config.public_url, _is_local(urlsplit(config.public_url).hostname or ""))
    seen_as = seen_as.rstrip("/")
    if not _is_local(urlsplit(seen_as).hostname or ""):
        return Address(seen_as)
    listens_everywhere = config.host in ("0.0.0.0", "::")
    host = lan_address() if listens_everywhere else config.host
    if host is None or _is_local(host):
        return Address(seen_as, local_only=True)
    return Address(http_url(host, config.port))


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
