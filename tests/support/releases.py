"""Copies of the databases that the releases wrote."""

import gzip
import json
import sqlite3
import subprocess
from contextlib import asynccontextmanager, closing
from pathlib import Path
from uuid import uuid4

import psycopg

from tests.programs import ROOT, need
from tests.support.postgres import sql
from tischle.config import DATABASE_FILE
from tischle.store.postgres.store import PostgresStore
from tischle.store.sqlite import SqliteStore
from tischle.table.storage import repository

SAMPLES = ROOT / "tests/fixtures/releases"
ALL = sorted(path.name.removesuffix(".json") for path in SAMPLES.glob("*.json"))
# What servers on PostgreSQL tell each other. It differs with every start.
PASSING = ("servers", "presence", "steps")


def filled(sample, folder, request):
    """Puts the sample in place, and returns the settings that lead to it."""
    [file] = SAMPLES.glob(f"{sample}.*.gz")
    stored = gzip.decompress(file.read_bytes())
    if sample.endswith("sqlite"):
        (folder / "data").mkdir()
        (folder / "data" / DATABASE_FILE).write_bytes(stored)
        return {}
    maintenance = request.getfixturevalue("postgres").url()
    name = f"sample_{uuid4().hex}"
    sql(maintenance, f"CREATE DATABASE {name}")
    url = maintenance.removesuffix("postgres") + name
    psql = Path(need("initdb")).resolve().with_name("psql")
    subprocess.run([psql, "-qvON_ERROR_STOP=1", url], input=stored, check=True, capture_output=True)
    return {"database": url}


class Sample:
    """A copy of a release's database, with the table of its regulars."""

    def __init__(self, name, folder, request):
        folder.mkdir()
        self.url = filled(name, folder, request).get("database")
        self.file = folder / "data" / DATABASE_FILE
        self.old = json.loads((SAMPLES / f"{name}.json").read_text(encoding="utf-8"))
        self.code = self.old["regulars"]["code"]

    @asynccontextmanager
    async def store(self):
        store = PostgresStore(self.url) if self.url else SqliteStore(self.file)
        await store.open()
        try:
            yield store
        finally:
            await store.close()

    async def migrate(self):
        async with self.store() as store:
            return await repository.read(store, self.code)

    def rows(self, without=PASSING):
        """All of them, whatever the schema."""
        if self.url:
            db = psycopg.connect(self.url)
            names = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"
        else:
            # Only reading, so that the next start finds the log as the last one left it.
            db = sqlite3.connect(f"{self.file.as_uri()}?mode=ro", uri=True)
            names = "SELECT name FROM sqlite_master WHERE type = 'table'"
            names += " UNION SELECT 'pragma_user_version'"
        with closing(db):
            return {
                name: sorted(map(repr, db.execute(f"SELECT * FROM {name}")))
                for (name,) in db.execute(names).fetchall()
                if name not in without
            }
