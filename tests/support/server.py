"""A real `tischle serve` process on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

TISCHLE = Path(sys.executable).with_name("tischle")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Server:
    """`settings` become TISCHLE_* variables. It can be stopped and started again on its data."""

    def __init__(self, folder, command=(TISCHLE,), **settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=30, trust_env=False)
        self.process = None
        self._command = command
        self._settings = {"workers": 1, "pace": 0.05, "no_rate_limits": True} | settings

    @property
    def log(self):
        return (self.folder / "server.log").read_text()

    def start(self):
        variables = {f"TISCHLE_{name.upper()}": str(v) for name, v in self._settings.items()}
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data", str(self.data)]
        with (self.folder / "server.log").open("a") as log:
            self.process = subprocess.Popen(
                [*self._command, "serve", *options],
                cwd=self.folder,
                env=os.environ | variables,
                stdout=log,
                stderr=log,
            )
        give_up = time.monotonic() + 90
        while not self._healthy():
            assert self.process.poll() is None, self.log
            assert time.monotonic() < give_up, self.log
            time.sleep(0.05)
        return self

    def _healthy(self):
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False

    def stop(self):
        self.process.terminate()
        self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait(30)

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        self.http.close()

    def create(self, game="wuerfle", **settings):
        """A new table's code."""
        answer = self.http.post("/api/tables", json={"game": game, "settings": settings})
        assert answer.status_code == 201, answer.text
        return answer.json()["code"]

    def join(self, code, name):
        """A new player's token."""
        answer = self.http.post(f"/api/tables/{code}/players", json={"name": name})
        assert answer.status_code == 201, answer.text
        return answer.json()["token"]

    def table(self, code):
        return self.http.get(f"/api/tables/{code}").json()
