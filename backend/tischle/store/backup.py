"""Backups, which are SQLite files: making one beside a running server, and reading one."""

import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any

from tischle.store import scratch
from tischle.store.base import NewerDataError, StoreError
from tischle.store.connection import Connection
from tischle.store.layout import PER_TABLE
from tischle.store.rows import Rows, SqliteRows
from tischle.store.sqlite import MIGRATIONS, connect


def back_up(database: Path, target: Path, overwrite: bool = False) -> int:
    """Writes a checked copy, whole or not at all, and returns how many tables it holds."""
    if target.resolve() in scratch.with_logs(database.resolve()):
        raise StoreError(f"{target} is the database itself. Name another file.")
    with explained(f"{database} cannot be copied to {target}"):
        must_exist(database)
        with _new_file(target, overwrite) as copy:
            return _copy(database, copy)


def back_up_rows(
    rows: Callable[[str], Iterable[tuple[Any, ...]]], target: Path, overwrite: bool = False
) -> int:
    """Like `back_up`, from what `rows` gives for each name in `PER_TABLE`."""
    with explained(f"{target} cannot be written"), _new_file(target, overwrite) as copy:
        with closing(connect(copy)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
            written = SqliteRows(db)
            with written.writing(""):
                for name in PER_TABLE:
                    written.insert(name, rows(name))
        return _checked(copy)


def set_aside(rows: Callable[[str], Iterable[tuple[Any, ...]]], database: Path) -> Path:
    """Keeps what is about to be replaced, as a backup of its own beside the database."""
    folder = scratch.name_for_replaced(database)
    with explained(f"{folder} cannot be made"):
        folder.mkdir(0o700, parents=True)
    back_up_rows(rows, folder / database.name)
    return folder / database.name


@contextmanager
def opened(backup: Path, folder: Path) -> Iterator[Rows]:
    """A copy in this folder, so the backup stays as it is, also if it is from an older version."""
    _copy(backup, folder / scratch.COPY)
    _refuse_newer(folder / scratch.COPY, backup)
    with closing(connect(folder / scratch.COPY)) as db:
        # Nobody else has it open, and it is flushed if it is put anywhere.
        db.execute("PRAGMA journal_mode = MEMORY")
        db.execute("PRAGMA synchronous = OFF")
        yield SqliteRows(db)


@contextmanager
def reading(backup: Path) -> Iterator[Rows]:
    with ExitStack() as stack:
        with explained(f"{backup} cannot be read"):
            must_exist(backup)
            folder = stack.enter_context(scratch.for_copy(Path(tempfile.gettempdir())))
            rows = stack.enter_context(opened(backup, folder))
        yield rows


@contextmanager
def _new_file(target: Path, overwrite: bool) -> Iterator[Path]:
    """Where to write it. It takes the target's name only once it is whole."""
    taken = StoreError(f"{target} exists already. Name another file, or add --force.")
    if target.exists() and not overwrite:
        raise taken
    with scratch.for_copy(target.parent) as folder:
        yield folder / scratch.COPY
        if target.exists() and not overwrite:
            raise taken
        scratch.put(folder / scratch.COPY, target)


@contextmanager
def snapshot(database: Path) -> Iterator[Path]:
    """A checked copy for as long as it is needed. It lies where the server clears up."""
    with ExitStack() as stack:
        with explained(f"{database} cannot be copied"):
            must_exist(database)
            scratch.tidy(database)
            copy = stack.enter_context(scratch.for_copy(database.parent)) / scratch.COPY
            _copy(database, copy)
        yield copy


@contextmanager
def explained(failure: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}.") from error
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror}.") from error


def must_exist(source: Path) -> None:
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.")


def _reading(source: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(Connection(source, "ro"))


def _copy(source: Path, copy: Path) -> int:
    """Only its owner can read the copy. Returns how many tables it holds."""
    copy.touch(0o600)
    with _reading(source) as db:
        # VACUUM would blame a broken source on its target.
        db.execute("SELECT count(*) FROM sqlite_master")
        # One read transaction, which holds up no move and leaves deleted bytes behind.
        db.execute("VACUUM INTO ?", (str(copy.resolve()),))
    return _checked(copy)


def _checked(copy: Path) -> int:
    with closing(sqlite3.connect(copy)) as db:
        if db.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
        if not db.execute("SELECT 1 FROM sqlite_master WHERE name = 'tables'").fetchone():
            raise sqlite3.DatabaseError("it is not a database of Tischle")
        return int(db.execute("SELECT count(*) FROM tables WHERE seq >= 0").fetchone()[0])


def _refuse_newer(copy: Path, backup: Path) -> None:
    with _reading(copy) as db:
        if db.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
            raise NewerDataError(f"{backup} was written by a newer version of Tischle.")


def refuse_if_in_use(database: Path) -> None:
    if not database.exists():
        return
    try:
        with closing(sqlite3.connect(database, timeout=0)) as db:
            # Having read in the usual way, it takes the log's index along when it closes.
            db.execute("PRAGMA user_version")
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        # Any other error means a broken file, which is what a restore is for.
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise StoreError(f"{database} is in use. Stop the server first.") from error
