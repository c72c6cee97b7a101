"""What a killed server left in the outbox is done at the next start."""

import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.forked import ForkedServer, eventually
from tests.support.postgres import sql

NAME = b"Dagobert"


@pytest.mark.parametrize("store", ["sqlite", "postgres"])
def test_a_forgotten_name_is_erased_and_logged_though_the_server_died(tmp_path, request, store):
    url = request.getfixturevalue("database") if store == "postgres" else None

    def name_is_stored():
        if url:
            return any(NAME in step for (step,) in sql(url, "SELECT step FROM steps"))
        return any(NAME in file.read_bytes() for file in server.data.glob("tischle.sqlite3*"))

    def jobs():
        if url:
            return sql(url, "SELECT kind FROM outbox")
        with closing(
            sqlite3.connect(f"file:{server.data}/tischle.sqlite3?mode=ro", uri=True)
        ) as db:
            return db.execute("SELECT kind FROM outbox").fetchall()

    with ForkedServer(tmp_path, workers=0, **{"database": url} if url else {}) as server:
        code = server.create()
        token, _ = server.join(code, "Ada"), server.join(code, NAME.decode())
        server.stop()
        server.start(dies_at="tischle.table.audit.log.info")
        with Client(server, code, token) as ada, pytest.raises(ConnectionClosed):
            ada.command("forget", player="p1")
        server.process.join(30)
        assert (sorted(jobs()), name_is_stored()) == ([("audit",), ("scrub",)], True)

        server.start()
        eventually(lambda: not jobs())
        assert not name_is_stored()
        assert server.log.count("forgot p1") == 1
        assert [seat["name"] for seat in server.table(code)["seats"]] == ["Ada"]
    assert "Traceback" not in server.log
