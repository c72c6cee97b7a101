"""A PostgreSQL of the tests' own, on a free loopback port.

with Postgres() as postgres:
    Server(folder, database=postgres.new_database())
"""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

from tests.programs import need
from tests.support.server import free_port

PASSWORD = "never-in-a-log"


class Postgres:
    """It can be stopped and started again on its data. Commits are durable."""

    def __init__(self):
        self._programs = Path(need("initdb")).resolve().parent
        # Not under pytest's folder, which only its owner may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="tischle-postgres-"))
        self.port = free_port()
        self.process = None
        self._numbers = count()
        self._as = {"cwd": self.folder}
        if os.getuid() == 0:
            # PostgreSQL refuses to run as root.
            self._as |= {"user": "postgres", "group": "postgres", "extra_groups": []}
            shutil.chown(self.folder, "postgres", "postgres")

    def url(self):
        return f"postgresql://tischle:{PASSWORD}@127.0.0.1:{self.port}/postgres"

    def new_database(self):
        """The address of an empty database. It is a schema, which is far quicker to make."""
        name = f"test{next(self._numbers)}"
        sql(self.url(), f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(
                [self._programs / "postgres", *options], stdout=log, stderr=log, **self._as
            )
        give_up = time.monotonic() + 60
        while not self._answers():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            assert time.monotonic() < give_up, (self.folder / "log").read_text()
            time.sleep(0.05)
        return self

    def _answers(self):
        try:
            return bool(sql(self.url(), "SELECT 1"))
        except psycopg.OperationalError:
            return False

    def stop(self):
        """As in a crash: no connection is waited for, and the next start recovers from the log."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD)
        (self.folder / "password").chmod(0o644)
        options = ["-U", "tischle", "--pwfile=password", "-A", "scram-sha-256", "-E", "UTF8"]
        command = [self._programs / "initdb", "data", "--no-sync", "--no-locale", *options]
        done = subprocess.run(command, capture_output=True, text=True, **self._as)
        assert done.returncode == 0, done.stderr
        with (self.folder / "data/postgresql.conf").open("a") as settings:
            # Or each start after a crash would sync a thousand files, one by one.
            settings.write("recovery_init_sync_method = syncfs\n" * (os.uname()[0] == "Linux"))
        return self.start()

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)


def sql(url, query, values=None):
    """Runs one statement, and returns its rows if it has any."""
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(query, values)
        return cursor.fetchall() if cursor.description else None
