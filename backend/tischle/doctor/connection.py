"""Reaching the public URL: its name, its port and its certificate."""

import socket
import ssl
import time
from urllib.parse import urlsplit

from tischle.doctor.findings import Finding, ok, problem, warning

PATIENCE = 10.0
DAY = 86_400
# OpenSSL's reasons for refusing a certificate.
NOT_YET_VALID, EXPIRED, OTHER_NAME, OTHER_ADDRESS = 9, 10, 62, 64


def open_line(url: str) -> socket.socket:
    parts = urlsplit(url)
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return socket.create_connection((parts.hostname, port), PATIENCE)


def check(url: str, trusted: ssl.SSLContext) -> Finding:
    host = urlsplit(url).hostname
    try:
        line = open_line(url)
    except (socket.gaierror, UnicodeError):
        return problem(
            "public URL",
            f"The name {host} cannot be found. Check its spelling, and give it an A record with "
            "this machine's address.",
        )
    except OSError as error:
        return problem(
            "public URL",
            f"Nothing answers at {url} ({error.strerror or error}). Start the server and its "
            "proxy, open the port in the firewall, and check that the name points to this machine.",
        )
    with line:
        if urlsplit(url).scheme == "https":
            return _handshake(line, host, trusted)
    return warning(
        "certificate",
        f"{url} is plain http. People can play, but installing, offline play, notifications and "
        "the wake lock need https. Set TISCHLE_DOMAIN, as docs/hosting/https.md shows.",
    )


def _handshake(line: socket.socket, host: str | None, trusted: ssl.SSLContext) -> Finding:
    try:
        with trusted.wrap_socket(line, server_hostname=host) as secured:
            return lifetime(secured.getpeercert() or {}, time.time())
    except ssl.SSLCertVerificationError as error:
        if error.verify_code in (EXPIRED, NOT_YET_VALID):
            advice = "Renew it, and check this machine's clock."
        elif error.verify_code in (OTHER_NAME, OTHER_ADDRESS):
            advice = f"Get one for {host}, and check that the name points to this machine."
        else:
            advice = (
                "Have the proxy send the whole chain from a public authority. If all phones "
                "trust an authority of your own, name its root in SSL_CERT_FILE."
            )
        reason = str(error.verify_message).rstrip(".")
        return problem("certificate", f"Browsers will refuse it ({reason}). {advice}")
    except OSError as error:
        return problem(
            "certificate",
            f"{host} shows none ({getattr(error, 'reason', None) or error}). Check that this port "
            "speaks https. Caddy gets a certificate only once the name points to it and ports 80 "
            "and 443 are open, and its log says what failed.",
        )


def lifetime(certificate: "ssl._PeerCertRetDictType", now: float) -> Finding:
    if not certificate:
        # On macOS and Windows the system verifies it, and Python does not see its dates.
        return ok("certificate", "It is trusted.")
    began, ends = (
        ssl.cert_time_to_seconds(str(certificate[date])) for date in ("notBefore", "notAfter")
    )
    until = time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(ends))
    # Caddy and certbot renew when a third is left, and some certificates last only hours.
    if ends - now < min(14 * DAY, (ends - began) / 6):
        return warning(
            "certificate",
            f"It expires at {until}. Renew it, or see the proxy's log for why renewing fails.",
        )
    return ok("certificate", f"It is trusted, and valid until {until}.")
