"""A real Caddy with deploy/Caddyfile as it is, on loopback and with Caddy's own authority."""

import socket
import ssl
import subprocess
import time
from contextlib import contextmanager
from types import SimpleNamespace

from tests.programs import ROOT, need
from tests.support.server import free_port


@contextmanager
def caddy(folder, domain, server_port):
    """`domain` includes the port. It yields once the certificate is issued."""
    http_port = free_port()
    variables = {
        "HOME": str(folder),
        "XDG_DATA_HOME": str(folder),
        "TISCHLE_DOMAIN": domain,
        "TISCHLE_PORT": str(server_port),
        "CADDY_OPTIONS": f"local_certs\nhttp_port {http_port}\ndefault_bind 127.0.0.1",
    }
    log, root = folder / "caddy.log", folder / "caddy/pki/authorities/local/root.crt"
    command = [need("caddy"), "run", "--config", ROOT / "deploy/Caddyfile"]
    with log.open("w") as file, subprocess.Popen(command, env=variables, stderr=file) as process:
        try:
            while not _has_certificate(domain, root):
                assert process.poll() is None, log.read_text()
                time.sleep(0.05)
            yield SimpleNamespace(root=root, log=log, pid=process.pid, http_port=http_port)
        finally:
            process.kill()


def _has_certificate(domain, root):
    name, port = domain.split(":")
    try:
        trusted = ssl.create_default_context(cafile=root)
        with socket.create_connection(("127.0.0.1", int(port)), 5) as line:
            trusted.wrap_socket(line, server_hostname=name).close()
    except OSError:
        return False
    return True
