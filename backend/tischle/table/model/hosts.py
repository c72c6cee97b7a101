"""Which addresses a webhook may have. Nothing here resolves or connects."""

import re
from collections.abc import Sequence

_HOST = r"[a-z0-9-]+(?:\.[a-z0-9-]+)*|\[[0-9a-f:]+\]"
# Stricter than any URL parser, so that none can read another host out of it.
_ADDRESS = re.compile(
    rf"(?P<scheme>https?)://(?P<host>{_HOST})(?::(?P<port>[1-9][0-9]{{0,4}}))?([/?][!-~]*)?",
    re.IGNORECASE | re.ASCII,
)
LISTED = re.compile(rf"(?P<any>\*\.)?(?P<host>{_HOST})(?::(?P<port>[1-9][0-9]{{0,4}}))?")
_NO_PUBLIC_NAME = re.compile(r"[^.]+|[0-9.]+")
_DISCORDS_ALIAS = re.compile(r"^https://((ptb|canary)\.)?discord(app)?\.com/", re.IGNORECASE)
PORTS = {"http": 80, "https": 443}


def is_address(url: str) -> bool:
    found = _ADDRESS.fullmatch(url)
    return found is not None and int(found["port"] or 0) < 2**16


def without_alias(url: str) -> str:
    """Discord's apps hand out one and the same webhook under several hosts."""
    return _DISCORDS_ALIAS.sub("https://discord.com/", url)


def allows(hosts: Sequence[str], url: str) -> bool:
    """Plain http needs a host that is listed with its port, as an IP address, or without dots."""
    if not (found := _ADDRESS.fullmatch(url)):
        return False
    scheme, host = found["scheme"].lower(), found["host"].lower()
    port = int(found["port"] or PORTS[scheme])

    def fits(listed: re.Match[str]) -> bool:
        if not (host.endswith(f".{listed['host']}") if listed["any"] else host == listed["host"]):
            return False
        if listed["port"]:
            return port == int(listed["port"])
        return scheme == "https" or bool(_NO_PUBLIC_NAME.fullmatch(host))

    return any(fits(listed) for it in hosts if (listed := LISTED.fullmatch(it)))
