"""The doctor's findings on this machine, each against a set-up that is broken in that way."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.cli.test_backup import tischle
from tests.support.postgres import sql
from tests.support.server import free_port
from tischle.config import DATABASE_FILE, Config
from tischle.doctor import machine
from tischle.store.sqlite import MIGRATIONS, connect

THROW_ONCE = machine.THROW_ONCE


@pytest.fixture(autouse=True)
def quick_and_on_a_disk(monkeypatch, tmp_path):
    monkeypatch.setattr(machine, "THROW_ONCE", ["true"])
    monkeypatch.setattr(machine, "MOUNTS", tmp_path / "mounts")


@pytest.fixture
def file(tmp_path):
    connect(tmp_path / "data" / DATABASE_FILE).close()
    return tmp_path / "data" / DATABASE_FILE


def change(file, script):
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script)


def finding(subject, *options):
    """Its line, after checking that the command fails exactly if there is a problem."""
    done = tischle("doctor", *options)
    assert done.exit_code == ("problem  " in done.stdout), done.output
    assert done.exception is None or type(done.exception) is SystemExit
    [line] = [line for line in done.stdout.splitlines() if line[9:].startswith(f"{subject}: ")]
    return line


def says(line, level, words):
    return line.startswith(level) and words in line


def test_a_sound_folder_is_left_exactly_as_it_is(file):
    before = {path: path.read_bytes() for path in file.parent.iterdir()}
    assert says(finding("database", "--data", file.parent), "ok", "is intact")
    assert {path: path.read_bytes() for path in file.parent.iterdir()} == before


def test_a_missing_folder_is_not_made_and_a_file_is_no_folder(tmp_path, file):
    assert says(finding("database", "--data", tmp_path / "new"), "warning", "no database")
    assert not (tmp_path / "new").exists()
    assert says(finding("data folder", "--data", file / "below"), "problem", "not a folder")


@pytest.mark.parametrize("name", ["", DATABASE_FILE])
def test_what_this_user_cannot_write(file, monkeypatch, name):
    # Modes do not bind root, which the tests may run as.
    monkeypatch.setattr(os, "access", lambda path, _: path != file.parent / name)
    line = finding("data folder", "--data", file.parent)
    assert says(line, "problem", f"cannot write to {file.parent / name}.")


@pytest.mark.parametrize(("kind", "words"), [("nfs4", "network drive"), ("tmpfs", "in memory")])
def test_a_folder_that_is_on_no_local_disk(file, kind, words):
    machine.MOUNTS.write_text(f"root / ext4 rw 0 0\nshare {file.parent.resolve()} {kind} rw 0 0\n")
    assert says(finding("data folder", "--data", file.parent), "warning", words)


@pytest.mark.parametrize(("megabytes", "level"), [(0, "problem"), (50, "warning"), (500, "ok")])
def test_disk_space(file, monkeypatch, megabytes, level):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=megabytes * 10**6))
    assert says(finding("disk space", "--data", file.parent), level, f" {megabytes} MB are free")


@pytest.mark.parametrize(
    ("script", "level", "words"),
    [
        (f"PRAGMA user_version = {len(MIGRATIONS) + 1}", "problem", "newer version"),
        ("PRAGMA user_version = 1", "warning", "older version"),
        ("DROP TABLE notes", "problem", "is damaged"),
    ],
)
def test_a_database_of_another_shape_is_named_and_not_migrated(file, script, level, words):
    change(file, script)
    before = file.read_bytes()
    assert says(finding("database", "--data", file.parent), level, words)
    assert file.read_bytes() == before


@pytest.mark.parametrize("page", [0, 2])
def test_a_damaged_file(file, page):
    with file.open("r+b") as opened:
        opened.seek(page * 4096)
        opened.write(b"\xff" * 4096)
    assert says(finding("database", "--data", file.parent), "problem", "tischle restore")


def test_an_old_sqlite(file, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert says(finding("database", "--data", file.parent), "problem", "too old")


def test_physics_that_is_off_broken_or_missing(file, monkeypatch, tmp_path):
    (tmp_path / "pybullet.py").write_text("raise ImportError('wrong architecture')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    monkeypatch.setattr(machine, "THROW_ONCE", THROW_ONCE)
    assert says(finding("physics", "--data", file.parent), "warning", "wrong architecture")
    monkeypatch.setitem(sys.modules, "pybullet", None)
    assert says(finding("physics", "--data", file.parent), "warning", "not installed")
    monkeypatch.setenv("TISCHLE_WORKERS", "0")
    assert says(finding("physics", "--data", file.parent), "warning", "TISCHLE_WORKERS")


def test_a_bad_setting_is_a_finding_too():
    assert says(finding("settings", "--public-url", "games.test"), "problem", "--public-url")


def test_serve_prints_the_findings_and_the_doctor_works_beside_it(server):
    for subject in ("data folder", "disk space", "database", "physics"):
        assert f" {subject}: " in server.log
    server.create()
    options = ["--data", server.data, "--public-url", server.url]
    assert says(finding("database", *options), "ok", "is intact")
    assert says(finding("forwarded address", *options), "ok", "no proxy")


def test_a_start_does_not_read_a_large_file_through(file, monkeypatch):
    monkeypatch.setattr(machine.database, "CHECKED_AT_START_BYTES", 0)
    assert any("too large" in it.text for it in machine.at_start(Config(data=file.parent)))


def test_postgres_empty_current_newer_read_only_and_down(database):
    url = database
    assert says(finding("database", "--database", url), "warning", "no database")
    assert sql(url, "SELECT to_regclass('schema_version')") == [(None,)]
    assert tischle("tables", "list", "--database", url).exit_code == 0
    assert says(finding("database", "--database", url), "ok", "current version")
    replica = f"{url}{'&' if '?' in url else '?'}options=-cdefault_transaction_read_only%3Don"
    assert says(finding("database", "--database", replica), "problem", "read-only")
    sql(url, "UPDATE schema_version SET version = version + 1")
    assert says(finding("database", "--database", url), "problem", "newer version")
    line = finding("database", "--database", f"postgresql://me:sesame@127.0.0.1:{free_port()}/x")
    assert says(line, "problem", "Check that it runs")
    assert "sesame" not in line
