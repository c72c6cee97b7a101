"""A real nginx on loopback, set up as docs/hosting/proxies.md prints it."""

import re
import socket
import subprocess
import time
from contextlib import contextmanager

from tests.programs import ROOT, need

# What a distribution's nginx.conf would give, all inside the test's folder.
FRAME = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    %(folders)s
    types { text/html html; text/css css; text/javascript js; image/svg+xml svg; }
    server {
        listen 127.0.0.1:%(port)d;
        %(block)s
    }
}
"""
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
FOLDERS = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)


def printed(heading):
    """The first nginx block under that heading."""
    section = (ROOT / "docs/hosting/proxies.md").read_text().split(f"## {heading}\n")[1]
    return re.search(r"```nginx\n(.*?)```", section, re.S)[1]


def in_front_of(server):
    return printed("Behind nginx").replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")


def nginx(folder, port, block):
    return running(folder, port, FRAME % {"folders": FOLDERS, "port": port, "block": block})


def deployed(folder, port, server):
    """deploy/nginx.conf, with one worker, so that the limits of a worker show."""
    whole = (ROOT / "deploy/nginx.conf").read_text()
    whole = re.sub(r"server-\d:8000", f"127.0.0.1:{server.port}", whole)
    whole = re.sub(r"worker_processes \w+;", "daemon off; pid nginx.pid;", whole)
    whole = whole.replace("listen 8080", f"listen 127.0.0.1:{port}")
    return running(folder, port, whole.replace("http {", "http {" + FOLDERS))


@contextmanager
def running(folder, port, configuration):
    (folder / "nginx.conf").write_text(configuration)
    command = [need("nginx", "/usr/sbin/nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            while not _listens(port):
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
