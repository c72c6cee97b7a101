"""`tischle backup` beside a running server, and `tischle restore`."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.support.client import Client
from tests.support.forked import ForkedServer
from tischle.cli import app
from tischle.store.sqlite import MIGRATIONS


def tischle(*words):
    return CliRunner().invoke(app, [str(word) for word in words])


def refused(*words):
    result = tischle(*words)
    assert (result.exit_code, type(result.exception)) == (1, SystemExit), result.output
    return result.output


def contents(folder):
    files = (path for path in folder.rglob("*") if not path.name.endswith(("-shm", "-wal")))
    return {path: path.is_dir() or path.read_bytes() for path in files}


def test_a_backup_made_under_play_is_restored_over_a_crashed_server(tmp_path):
    copy = tmp_path / "copy #1?.sqlite3"
    with ForkedServer(tmp_path, workers=0) as server, ThreadPoolExecutor(1) as beside:
        code, busy, damaged = server.create(), server.create("stichle"), server.create()
        with closing(sqlite3.connect(server.data / "tischle.sqlite3")) as db, db:
            db.execute("UPDATE tables SET document = x'00' WHERE code = ?", (damaged,))
        with Client.join(server, code, "Host") as host, Client.join(server, busy, "Busy") as other:
            host.command("start")
            host.move(kind="throw")
            then = host.state
            other.command("start")
            copying = beside.submit(tischle, "backup", copy, "--data", server.data)
            while not copying.done():
                assert other.command("end")["type"] == other.command("rematch")["type"] == "ack"
            assert "checked: 3." in copying.result().output
            assert copy.stat().st_mode & 0o777 == 0o600
            host.move(kind="throw")
            later = server.create()
            assert "Stop the server" in refused("restore", copy, "--data", server.data)
            assert host.move(kind="throw")["type"] == "ack"
            server.kill()

        result = tischle("restore", copy, "--data", server.data)
        [aside] = server.data.glob("replaced-*")
        assert str(aside) in result.output
        with closing(sqlite3.connect(aside / "tischle.sqlite3")) as db:
            assert db.execute("SELECT count(*) FROM tables").fetchone() == (4,)
        server.start()
        assert server.table(later)["code"] == "not_found"
        listed = server.http.get(f"/api/tables/{busy}/matches").json()["matches"]
        assert (listed[0]["number"] if listed else 0) == server.table(busy)["finished_matches"]
        with Client(server, code, host.token) as back:
            assert (back.state["match"], back.state["turn"]) == (then["match"], then["turn"])
            assert back.state["seq"] > host.state["seq"]
            assert back.move(kind="throw")["type"] == "ack"
    assert "Traceback" not in server.log


@pytest.fixture
def data(tmp_path):
    """A folder with a database of one table, and beside it a backup."""
    (data := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(data / "tischle.sqlite3")) as db, db:
        db.executescript(f"PRAGMA journal_mode = WAL; {''.join(MIGRATIONS)}")
        db.execute("INSERT INTO tables (id, code, seq, used_at, document) VALUES (1, 2, 3, 4, 5)")
    assert tischle("backup", tmp_path / "copy", "--data", data).exit_code == 0
    return data


@pytest.mark.parametrize("left", [None, b"This is no database, but what a bad disk left of it."])
def test_a_log_that_outlived_its_database_is_not_played_into_the_restored_one(data, left):
    database, log = data / "tischle.sqlite3", data / "tischle.sqlite3-wal"
    with closing(sqlite3.connect(database, isolation_level=None)) as db:
        db.execute("DELETE FROM tables")
        stale = log.read_bytes()
    database.unlink()
    if left:
        database.write_bytes(left)
    log.write_bytes(stale)
    assert tischle("restore", data.parent / "copy", "--data", data).exit_code == 0
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT count(*) FROM tables WHERE used_at > 4").fetchone() == (1,)


def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(data, tmp_path, monkeypatch):
    before, new = contents(tmp_path), tmp_path / "new"
    assert "--force" in refused("backup", tmp_path / "copy", "--data", data)
    assert "itself" in refused("backup", data / "tischle.sqlite3", "--data", data, "--force")
    assert "no database at" in refused("backup", new, "--data", tmp_path / "elsewhere")
    assert "No such file" in refused("backup", new / "copy", "--data", data)
    with monkeypatch.context() as patch:
        patch.setenv("TISCHLE_DATABASE", "postgresql://127.0.0.1/tischle")
        assert "pg_dump" in refused("backup", new, "--data", data)
    assert contents(tmp_path) == before

    assert tischle("backup", tmp_path / "copy", "--data", data, "--force").exit_code == 0
    database = data / "tischle.sqlite3"
    database.write_bytes(database.read_bytes()[:4096].ljust(database.stat().st_size, b"x"))
    before = contents(tmp_path)
    assert "malformed" in refused("backup", tmp_path / "copy", "--data", data, "--force")
    assert contents(tmp_path) == before


def test_only_a_whole_backup_that_this_version_can_read_is_restored(data, tmp_path):
    whole = (tmp_path / "copy").read_bytes()
    newer = whole[:60] + (99).to_bytes(4) + whole[64:]
    for content, why in [
        (b"", "not a database of Tischle"),
        (b"Dear diary" * 100, "not a database"),
        (whole[:5000], "malformed"),
        (newer, "newer version"),
    ]:
        (tmp_path / "bad").write_bytes(content)
        before = contents(tmp_path)
        assert why in refused("restore", tmp_path / "bad", "--data", data)
        assert contents(tmp_path) == before
