"""Copies of the SQLite file: made beside a running server, and put back while none runs."""

import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tischle.store import scratch
from tischle.store.base import NewerDataError, StoreError
from tischle.store.layout import PER_TABLE, Dump
from tischle.store.rows import SqliteRows, seq_after_restore
from tischle.store.sqlite import MIGRATIONS, connect


def back_up(database: Path, target: Path, overwrite: bool = False) -> int:
    """Writes a checked copy, whole or not at all, and returns how many tables it holds."""
    if target.resolve() in scratch.with_logs(database.resolve()):
        raise StoreError(f"{target} is the database itself. Name another file.")
    with _explained(f"{database} cannot be copied to {target}"):
        _must_exist(database)
        with _new_file(target, overwrite) as copy:
            return _copy(database, copy)


def back_up_rows(
    rows: Callable[[str], Iterable[tuple[Any, ...]]], target: Path, overwrite: bool = False
) -> int:
    """Like `back_up`, from what `rows` gives for each name in `PER_TABLE`."""
    with _explained(f"{target} cannot be written"), _new_file(target, overwrite) as copy:
        with closing(connect(copy)) as db:
            db.execute("PRAGMA journal_mode = DELETE")
            written = SqliteRows(db)
            with written.writing(""):
                for name in PER_TABLE:
                    written.insert(name, rows(name))
        return _checked(copy)


def set_aside(dump: Dump, database: Path) -> Path:
    """Keeps a table that is about to be replaced, as a backup of its own beside the database."""
    folder = scratch.name_for_replaced(database)
    with _explained(f"{folder} cannot be made"):
        folder.mkdir(0o700, parents=True)
    back_up_rows(dump.__getitem__, folder / database.name)
    return folder / database.name


def read_table(backup: Path, code: str) -> Dump:
    """It reads a copy, so the backup stays as it is, also if it is from an older version."""
    with _explained(f"{backup} cannot be read"):
        _must_exist(backup)
        with scratch.for_copy(Path(tempfile.gettempdir())) as folder:
            _copy(backup, folder / scratch.COPY)
            _refuse_newer(folder / scratch.COPY, backup)
            with closing(connect(folder / scratch.COPY)) as db:
                dump = SqliteRows(db).dump(code)
    if dump is None:
        raise StoreError(f"{backup} has no table {code}.")
    return dump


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
        with _explained(f"{database} cannot be copied"):
            _must_exist(database)
            scratch.tidy(database)
            copy = stack.enter_context(scratch.for_copy(database.parent)) / scratch.COPY
            _copy(database, copy)
        yield copy


def restore(backup: Path, database: Path) -> tuple[int, Path | None]:
    """Returns the number of tables, and the folder that now holds what was there before."""
    with _explained(f"{backup} cannot be restored to {database}"):
        _must_exist(backup)
        database.parent.mkdir(parents=True, exist_ok=True)
        with scratch.for_restore(database) as folder:
            tables = _copy(backup, folder / scratch.COPY)
            _refuse_newer(folder / scratch.COPY, backup)
            _carry_forward(folder / scratch.COPY, _highest_seq(database))
            # As it ends, the check folds a crashed server's log into the file.
            refuse_if_in_use(database)
            return tables, scratch.swap_in(folder, database)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(f"{failure}: {error}.") from error
    except OSError as error:
        raise StoreError(f"{failure}: {error.strerror}.") from error


def _must_exist(source: Path) -> None:
    if not source.is_file():
        raise StoreError(f"There is no database at {source}.")


def _reading(source: Path) -> AbstractContextManager[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True))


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


def _highest_seq(database: Path) -> int:
    with suppress(sqlite3.Error), _reading(database) as db:
        return int(db.execute("SELECT coalesce(max(seq), 0) FROM tables").fetchone()[0])
    return 0


def _refuse_newer(copy: Path, backup: Path) -> None:
    with _reading(copy) as db:
        if db.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS):
            raise NewerDataError(f"{backup} was written by a newer version of Tischle.")


def _carry_forward(copy: Path, highest_seq: int) -> None:
    """An old backup must not be swept at once."""
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute(
            "UPDATE tables SET seq = max(seq, ?), used_at = max(used_at, ?) WHERE seq >= 0",
            (seq_after_restore(highest_seq), time.time()),
        )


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
