"""`tischle backup` beside a running server, and `tischle restore`."""

import asyncio
import itertools
import os
import shutil
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from tests.support.client import Client
from tests.support.forked import ForkedServer
from tests.support.killing import killed
from tischle.cli import app
from tischle.store import scratch
from tischle.store.base import StoreError
from tischle.store.sqlite import MIGRATIONS, SqliteStore

ALWAYS_THERE = ("tischle.sqlite3", "tischle.sqlite3-lock")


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
        listed = server.get(busy, "/matches").json()["matches"]
        assert (listed[0]["number"] if listed else 0) == server.table(busy)["finished_matches"]
        with Client(server, code, host.token) as back:
            assert back.state["match"] == then["match"]
            assert back.state["seq"] > host.state["seq"]
            assert back.move(kind="throw")["type"] == "ack"
    assert "Traceback" not in server.log


@pytest.fixture
def data(tmp_path):
    """A folder with a database of one table, and beside it a backup."""
    (data := tmp_path / "data").mkdir()
    with closing(sqlite3.connect(data / "tischle.sqlite3")) as db, db:
        db.executescript(f"PRAGMA journal_mode = WAL; {''.join(MIGRATIONS)}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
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


def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(data, tmp_path):
    before, new = contents(tmp_path), tmp_path / "new"
    assert "--force" in refused("backup", tmp_path / "copy", "--data", data)
    assert "itself" in refused("backup", data / "tischle.sqlite3", "--data", data, "--force")
    assert "no database at" in refused("backup", new, "--data", tmp_path / "elsewhere")
    assert "No such file" in refused("backup", new / "copy", "--data", data)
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


def start_and_stop(data):
    async def run():
        store = SqliteStore(data / "tischle.sqlite3")
        await store.open()
        await store.close()

    asyncio.run(run())


def rows(folder, columns="code"):
    with closing(sqlite3.connect(folder / "tischle.sqlite3")) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute(f"SELECT {columns} FROM tables").fetchall()


def test_a_restore_killed_at_any_step_leaves_the_old_or_the_new_data_and_no_litter(data, tmp_path):
    # A crashed server's folder: its last move is only in the log.
    with closing(sqlite3.connect(data / "tischle.sqlite3", isolation_level=None)) as db:
        db.execute("UPDATE tables SET code = 'OLD'")
        crashed = shutil.copytree(data, tmp_path / "crashed")
    old, new, seen = [("OLD",)], [("2",)], []
    for step in itertools.count():
        folder = shutil.copytree(crashed, tmp_path / f"killed-{step}")
        if not killed(["restore", tmp_path / "copy", "--data", folder], step):
            break
        start_and_stop(folder)
        seen.append(rows(folder))
        others = [path for path in folder.iterdir() if path.name not in ALWAYS_THERE]
        kept = [(path.name.partition("-")[0], rows(path)) for path in others]
        assert (seen[-1], kept) in [(old, []), (new, [("replaced", old)])], step
    assert (seen[0], seen[-1]) == (old, new)


def test_a_damaged_database_gets_its_log_back_if_the_restore_is_killed(data, tmp_path):
    (data / "tischle.sqlite3").unlink()
    (data / "tischle.sqlite3-wal").write_bytes(b"All that is left")
    assert killed(["restore", tmp_path / "copy", "--data", data], "tischle.store.scratch.put")
    scratch.tidy(data / "tischle.sqlite3")
    assert (data / "tischle.sqlite3-wal").read_bytes() == b"All that is left"
    assert not list(data.glob(".*"))


def test_a_killed_backup_spoils_no_earlier_one_and_the_next_clears_up(data, tmp_path):
    (tmp_path / ".tischle-settings").mkdir()
    (tmp_path / ".tischle-settings/mine").write_text("Not a copy.")
    before, words = contents(tmp_path), ["backup", tmp_path / "copy", "--data", data, "--force"]
    assert killed(words, "tischle.store.scratch.put", signal.SIGTERM)
    assert contents(tmp_path) == before
    assert killed(words, "tischle.store.scratch.put")
    assert contents(tmp_path).items() > before.items()
    with scratch.for_copy(tmp_path) as in_use:
        assert tischle(*words).exit_code == 0
        assert in_use.exists()
    assert contents(tmp_path).keys() == before.keys()


def test_neither_a_server_nor_a_second_restore_starts_during_a_restore(data, tmp_path):
    with scratch.for_restore(data / "tischle.sqlite3"):
        assert "at work" in refused("restore", tmp_path / "copy", "--data", data)
        with pytest.raises(StoreError, match="at work"):
            start_and_stop(data)


def test_a_restore_needs_no_hard_links(data, tmp_path, monkeypatch):
    def link(*_):
        raise PermissionError

    monkeypatch.setattr(os, "link", link)
    assert tischle("restore", tmp_path / "copy", "--data", data).exit_code == 0
    assert [rows(aside, "seq") for aside in data.glob("replaced-*")] == [[(3,)]]


def test_a_restore_under_a_clock_in_the_past_lowers_no_seq_and_ages_no_table(data, monkeypatch):
    words = ["restore", data.parent / "copy", "--data", data]
    assert tischle(*words).exit_code == 0
    [(seq,)] = rows(data, "seq")
    monkeypatch.setattr(time, "time", lambda: 1.0)
    assert tischle(*words).exit_code == 0
    assert rows(data, "seq, used_at") == [(seq + 1, 4)]
