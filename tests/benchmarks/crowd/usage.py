"""The servers that are measured, and what their processes use."""

import sqlite3
from contextlib import closing, suppress

import psutil

from tests.support.server import Server


def server_in(folder, **settings):
    """As it comes, but for the rate limits: all the load has one address."""
    return Server(folder, **{"workers": 2, "pace": 1} | settings)


def database_of(server):
    return closing(sqlite3.connect(server.data / "tischle.sqlite3"))


def memory(server):
    return psutil.Process(server.process.pid).memory_info().rss


def metric(server, name):
    lines = server.http.get("/metrics").text.splitlines()
    return next(float(line.split()[-1]) for line in lines if line.startswith(f"{name} "))


def cpu(pid=None):
    """Seconds, user and system, of all the process's threads."""
    return sum(psutil.Process(pid).cpu_times()[:2])


def workers_cpu(server, module):
    total = 0.0
    for child in psutil.Process(server.process.pid).children():
        with suppress(psutil.NoSuchProcess):
            total += cpu(child.pid) if module in " ".join(child.cmdline()) else 0
    return total


def report(line, met=None):
    """Prints a figure, with its verdict if it has a target."""
    print(line + {None: "", True: ": met", False: ": MISSED"}[met], flush=True)
    return met is not False
