"""The copies that the server makes by itself."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.cli.test_backup import refused, tischle
from tests.support.forked import ForkedServer, eventually
from tischle.config import DATABASE_FILE, Config
from tischle.doctor import machine
from tischle.store import daily_copies
from tischle.store.daily_copies import DAY, DailyCopies, listed
from tischle.store.sqlite import MIGRATIONS, connect

NOW = 1_800_000_000
ADD = "INSERT INTO tables (id, code, seq, used_at, document) VALUES ('id', 'KXPT', 1, 0, ?)"


def change(file, *statement):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute(*statement)


@pytest.fixture
def file(tmp_path):
    connect(tmp_path / DATABASE_FILE).close()
    change(tmp_path / DATABASE_FILE, ADD, (b"Rumpelstilzchen",))
    return tmp_path / DATABASE_FILE


def days_of(file):
    return [(copy.made_at - NOW) / DAY for copy in listed(file)]


def test_one_copy_a_day_and_what_is_erased_has_left_them_all_after_their_days(file):
    def holding():
        return [b"Rumpelstilzchen" in copy.path.read_bytes() for copy in listed(file)]

    copies = DailyCopies(file, 3, 10**9)
    copies.tend(NOW)
    change(file, "UPDATE tables SET document = x'00'")
    for half_days in range(1, 6):
        copies.tend(NOW + half_days * DAY / 2)
    assert (days_of(file), holding()) == ([2, 1, 0], [False, False, True])
    copies.tend(NOW + 3 * DAY)
    assert (days_of(file), holding()) == ([3, 2, 1], [False] * 3)
    assert {copy.path.stat().st_mode & 0o777 for copy in listed(file)} == {0o600}


def test_copies_expire_also_when_the_last_table_is_gone_or_they_are_turned_off(file):
    DailyCopies(file, 3, 10**9).tend(NOW)
    folder = listed(file)[0].path.parent
    (folder / "daily-of-my-own.sqlite3").touch()
    (folder / ".tischle-killed00").mkdir()
    (folder / ".tischle-killed00/copy").touch()
    DailyCopies(file, 0, 10**9).tend(NOW)
    assert [path.name for path in folder.iterdir()] == ["daily-of-my-own.sqlite3"]

    DailyCopies(file, 3, 10**9).tend(NOW + 100 * DAY)
    change(file, "DELETE FROM tables")
    DailyCopies(file, 3, 10**9).tend(NOW)
    assert listed(file) == []


def test_the_oldest_give_way_to_the_size_limit(file):
    copies = DailyCopies(file, 7, int(2.5 * file.stat().st_size))
    for day in range(4):
        copies.tend(NOW + day * DAY)
    assert days_of(file) == [3, 2]


def test_without_room_none_is_made_and_the_log_and_the_doctor_say_so(file, monkeypatch, caplog):
    change(file, "UPDATE tables SET document = zeroblob(1100000)")
    DailyCopies(file, 7, 10**6).tend(NOW)
    assert "TISCHLE_BACKUP_MEGABYTES" in caplog.text
    findings = machine.at_start(Config(data=file.parent, backup_megabytes=1))
    [found] = [it for it in findings if it.subject == "daily copies"]
    assert (found.level, "TISCHLE_BACKUP_MEGABYTES" in found.text) == ("warning", True)

    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50 * 10**6))
    DailyCopies(file, 7, 10**9).tend(NOW)
    assert "too little disk space" in caplog.text
    assert listed(file) == []


def test_a_damaged_file_does_not_replace_a_good_copy(file, caplog):
    copies = DailyCopies(file, 7, int(1.5 * file.stat().st_size))
    copies.tend(NOW)
    file.write_bytes(file.read_bytes()[:8192] + b"\xff" * (file.stat().st_size - 8192))
    copies.tend(NOW + DAY)
    assert days_of(file) == [0]
    assert "No daily copy was made" in caplog.text


@pytest.mark.anyio
async def test_a_large_file_does_not_hold_up_the_start_and_is_copied_later(file, monkeypatch):
    monkeypatch.setattr(daily_copies, "COPIED_AT_START_BYTES", 0)
    monkeypatch.setattr(daily_copies, "LOOK_EVERY", 0.01)
    copies = DailyCopies(file, 7, 10**9)
    await copies.start()
    assert listed(file) == []
    await asyncio.to_thread(eventually, lambda: listed(file))
    await copies.stop()


def test_the_server_copies_an_older_file_before_it_upgrades_it(tmp_path):
    server = ForkedServer(tmp_path, workers=0)
    server.data.mkdir()
    file = server.data / DATABASE_FILE
    with closing(sqlite3.connect(file)) as db:
        db.executescript(f"{MIGRATIONS[0]} PRAGMA user_version = 1;")
    change(file, ADD, (b"{}",))
    with server:
        [copy] = listed(file)
    with closing(sqlite3.connect(copy.path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (1,)


def test_restore_lists_the_servers_copies_and_a_deleted_table_comes_back_from_one(tmp_path):
    with ForkedServer(tmp_path, workers=0) as server:
        file, data = server.data / DATABASE_FILE, ("--data", server.data)
        assert "no daily copies" in tischle("restore", *data).output
        code = server.create()
        server.stop()
        server.start()
        [copy] = listed(file)
        assert str(copy.path) in tischle("restore", *data).output
        assert str(copy.path) in refused("restore", "--table", code, *data)

        assert tischle("tables", "delete", code, "--yes", *data).exit_code == 0
        assert tischle("restore", copy.path, "--table", code, *data).exit_code == 0
        assert server.table(code)["code"] == code
    assert "Traceback" not in server.log
