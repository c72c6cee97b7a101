"""Hidden folders for copies of the database, and what becomes of them if their process is killed.

A restore prepares `copy` and `old/` in its folder, and takes effect with the one rename that puts
`copy` in place. So whoever finds the folder can tell whether to undo the restore or to end it.
"""

import os
import secrets
import shutil
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tischle.store.base import StoreError

COPY = "copy"
_PREFIX, _RESTORE, _OLD, _LOCK = ".tischle-", ".tischle-restore", "old", "lock"


def with_logs(database: Path) -> list[Path]:
    return [database.with_name(database.name + end) for end in ("", "-wal", "-shm", "-journal")]


def lock_of(database: Path) -> Path:
    return database.with_name(f"{database.name}-lock")


@contextmanager
def for_copy(parent: Path) -> Iterator[Path]:
    """A folder that only its owner can read."""
    clear_copies(parent)
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=parent) as name, _held(Path(name)):
        yield Path(name)


@contextmanager
def for_restore(database: Path) -> Iterator[Path]:
    tidy(database)
    folder = database.with_name(_RESTORE)
    folder.mkdir(0o700)
    try:
        give_to_owner(folder, database)
        with _held(folder):
            give_to_owner(folder / _LOCK, database)
            yield folder
    finally:
        tidy(database)


def swap_in(folder: Path, database: Path) -> Path | None:
    """Puts the folder's copy in the database's place, and returns where the old one is now."""
    old, (_, *logs) = folder / _OLD, with_logs(database)
    give_to_owner(folder / COPY, database)
    old.mkdir(0o700)
    give_to_owner(old, database)
    if database.exists():
        try:
            os.link(database, old / database.name)
        except OSError:
            # FAT, and some mounts, have no hard links.
            shutil.copy2(database, old / database.name)
    # SQLite would play a log into the restored file, and ruin that.
    for path in filter(Path.exists, logs):
        path.rename(old / path.name)
    _sync(old)
    _sync(database.parent)
    put(folder / COPY, database)
    return _keep(old, database)


def tidy(database: Path) -> None:
    """Clears away what killed commands left beside it. Refuses while a restore is under way."""
    clear_copies(database.parent)
    folder = database.with_name(_RESTORE)
    if not folder.exists():
        return
    old = folder / _OLD
    with _held(folder):
        if old.exists() and (folder / COPY).exists():
            for path in with_logs(database)[1:]:
                with suppress(FileNotFoundError):
                    (old / path.name).rename(path)
            shutil.rmtree(old)
        elif old.exists():
            _keep(old, database)
    shutil.rmtree(folder)


def put(copy: Path, target: Path) -> None:
    with copy.open("r+b") as file:
        _flush(file.fileno())
    copy.replace(target)
    _sync(target.parent)


def give_to_owner(path: Path, database: Path) -> None:
    """After `sudo tischle restore`, the server's own user must still be able to open it."""
    if os.name == "posix" and os.geteuid() == 0:
        owner = (database if database.exists() else database.parent).stat()
        # In a container or on a network drive even root may not, and the restore matters more.
        with suppress(PermissionError):
            os.chown(path, owner.st_uid, owner.st_gid)


def name_for_replaced(database: Path) -> Path:
    return database.with_name(f"{time.strftime('replaced-%Y-%m-%d')}-{secrets.token_hex(4)}")


def _keep(old: Path, database: Path) -> Path | None:
    if not any(old.iterdir()):
        return None
    return old.rename(name_for_replaced(database))


@contextmanager
def _held(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with its process."""
    with closing(sqlite3.connect(folder / _LOCK, timeout=0)) as lock:
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY":
                raise
            raise StoreError(f"Another tischle command is at work in {folder.parent}.") from None
        yield


def clear_copies(parent: Path) -> None:
    """The parent may be anyone's folder, so only what is plainly ours goes."""
    for folder in parent.glob(_PREFIX + "?" * 8):
        with suppress(OSError, sqlite3.Error, StoreError):
            ours = {*with_logs(folder / COPY), lock_of(folder / COPY), folder / _LOCK}
            if not folder.is_symlink() and set(folder.iterdir()) <= ours:
                with _held(folder):
                    pass
                shutil.rmtree(folder)


def _sync(folder: Path) -> None:
    if os.name == "posix":
        opened = os.open(folder, os.O_RDONLY)
        try:
            _flush(opened)
        finally:
            os.close(opened)


def _flush(file: int) -> None:
    os.fsync(file)
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the bytes in the drive's cache. Not every file system can do more.
        with suppress(OSError):
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)
