"""Copies of the SQLite file: made beside a running server, and put back while none runs."""

import os
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tischle.store.base import NewerDataError, StoreError
from tischle.store.sqlite import MIGRATIONS


def back_up(database: Path, target: Path, overwrite: bool = False) -> int:
    """Writes a checked copy, whole or not at all, and returns how many tables it holds."""
    if target.resolve() in _with_logs(database.resolve()):
        raise StoreError(f"{target} is the database itself. Name another file.")
    taken = StoreError(f"{target} exists already. Name another file, or add --force.")
    if target.exists() and not overwrite:
        raise taken
    with _explained(f"{database} cannot be copied to {target}"), _copy(database, target) as copy:
        tables = _checked(copy)
        if target.exists() and not overwrite:
            raise taken
        _put(copy, target)
    return tables


def restore(backup: Path, database: Path) -> tuple[int, Path | None]:
    """Returns the number of tables, and the folder that now holds what was there before."""
    with _explained(f"{backup} cannot be restored to {database}"):
        database.parent.mkdir(parents=True, exist_ok=True)
        with _copy(backup, database) as copy:
            tables = _checked(copy)
            _carry_forward(copy, backup)
            refuse_if_in_use(database)
            _give_to_owner(copy, database)
            aside = _set_aside(database)
            _put(copy, database)
    return tables, aside


def _with_logs(database: Path) -> list[Path]:
    return [database.with_name(database.name + end) for end in ("", "-wal", "-shm", "-journal")]


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}.") from error
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror}.") from error


@contextmanager
def _copy(source: Path, beside: Path) -> Iterator[Path]:
    """A snapshot that only its owner can read, on the same file system as `beside`."""
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.")
    with tempfile.TemporaryDirectory(prefix=".tischle-", dir=beside.parent) as folder:
        copy = Path(folder) / "copy"
        copy.touch(0o600)
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as db:
            # VACUUM would blame a broken source on its target.
            db.execute("SELECT count(*) FROM sqlite_master")
            # One read transaction, which holds up no move and leaves deleted bytes behind.
            db.execute("VACUUM INTO ?", (str(copy.resolve()),))
        yield copy


def _checked(copy: Path) -> int:
    with closing(sqlite3.connect(copy)) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'tables'").fetchone():
            raise sqlite3.DatabaseError("it is not a database of Tischle")
        return int(db.execute("SELECT count(*) FROM tables WHERE seq >= 0").fetchone()[0])


def _carry_forward(copy: Path, backup: Path) -> None:
    """Clients are promised that `seq` never falls, and an old backup must not be swept at once."""
    with closing(sqlite3.connect(copy)) as db, db:
        if db.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
            raise NewerDataError(f"{backup} was written by a newer version of Tischle.")
        # The time in milliseconds is past every `seq`, also past those of an earlier restore.
        db.execute(
            "UPDATE tables SET seq = max(seq, :milliseconds), used_at = :now WHERE seq >= 0",
            {"milliseconds": time.time_ns() // 10**6, "now": time.time()},
        )


def refuse_if_in_use(database: Path) -> None:
    if not database.exists():
        return
    try:
        with closing(sqlite3.connect(database, timeout=0)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other error means a broken file, which is what a restore is for.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise StoreError(f"{database} is in use. Stop the server first.") from error


def _give_to_owner(copy: Path, database: Path) -> None:
    """After `sudo tischle restore`, the server's own user must still be able to open the file."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        # In a container or on a network drive even root may not, and the restore matters more.
        with suppress(PermissionError):
            os.chown(copy, owner.st_uid, owner.st_gid)


def _set_aside(database: Path) -> Path | None:
    """The log goes too: SQLite would play it into the restored file, and ruin that."""
    if not (files := [path for path in _with_logs(database) if path.exists()]):
        return None
    prefix = time.strftime("replaced-%Y-%m-%d-")
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=database.parent))
    for path in files:
        path.rename(folder / path.name)
    return folder


def _put(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        os.fsync(file.fileno())
    copy.replace(target)
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
