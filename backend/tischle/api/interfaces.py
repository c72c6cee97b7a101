"""This machine's addresses, read from its interfaces and routes. Nothing is sent anywhere."""

import subprocess
import sys
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr

# A phone in the room cannot reach these, unless the machine's own way out is one of them.
_BRIDGES = ("docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "podman", "cni")
# A VPN takes the default route, but the phones are still on the Wi-Fi.
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "ppp", "ipsec", "wireguard", "wintun")
_CONTAINER_MARKS = ("/.dockerenv", "/run/.containerenv", "/run/secrets/kubernetes.io")


@dataclass(frozen=True, slots=True)
class Interface:
    name: str
    address: IPv4Address


def lan_interfaces() -> list[Interface]:
    """The likeliest first. A container's own addresses are of no use to a phone."""
    if any(Path(mark).exists() for mark in _CONTAINER_MARKS):
        return []
    found = [
        Interface(adapter.nice_name, IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    return _ranked(
        tuple(it for it in found if not it.address.is_loopback and not it.address.is_link_local)
    )


# Reading the routes may start a program, so it is repeated only when the addresses change.
@lru_cache(maxsize=1)
def _ranked(interfaces: tuple[Interface, ...]) -> list[Interface]:
    exits = _default_routes(_routing_table())

    def place(it: Interface) -> int:
        names = (it.name, str(it.address))
        return next((number for number, way in enumerate(exits) if way in names), len(exits))

    return sorted(
        (it for it in interfaces if place(it) < len(exits) or not it.name.startswith(_BRIDGES)),
        key=lambda it: (
            it.name.lower().startswith(_TUNNELS),
            place(it),
            not it.address.is_private,
            # Home and office Wi-Fi is most often 192.168, and a VPN most often 10.
            not str(it.address).startswith("192.168."),
        ),
    )


def _routing_table() -> str:
    try:
        if sys.platform == "linux":
            return Path("/proc/net/route").read_text(errors="replace")
        # With -n it looks up no names.
        return subprocess.check_output(["netstat", "-rn"], text=True, errors="replace", timeout=2)
    except (OSError, subprocess.SubprocessError):
        return ""


def _default_routes(table: str) -> list[str]:
    """Their interfaces, the preferred one first. Windows names an interface by its address."""
    routes: list[tuple[int, str]] = []
    for line in table.splitlines():
        match line.split():
            case [name, "00000000", _, _, _, _, metric, "00000000", *_]:  # Linux
                routes.append((int(metric), name))
            case ["0.0.0.0", "0.0.0.0", *_, address, metric] if metric.isdecimal():  # Windows
                routes.append((int(metric), address))
            # macOS lists them in order, and gives a VM's bridge one that has no gateway.
            case ["default", gateway, flags, name, *_] if "G" in flags and "." in gateway:
                routes.append((len(routes), name))
    return [way for _, way in sorted(routes)]
