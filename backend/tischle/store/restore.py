"""Putting a backup back: one table at any time, or all of them while no server runs."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path

from tischle.store import backup, scratch
from tischle.store.base import StoreError
from tischle.store.connection import Connection
from tischle.store.layout import Dump, mark
from tischle.store.rows import Revise, Rows, SqliteRows, seq_after_restore


@dataclass(slots=True)
class Restored:
    tables: int = 0
    outdated: list[str] = field(default_factory=list)
    """The codes of tables where something that was revoked or erased may be back."""
    still_deleted: list[str] = field(default_factory=list)
    aside: Path | None = None
    """Where that which was replaced is now."""

    def add(self, code: str, up_to_date: bool) -> None:
        self.tables += 1
        if not up_to_date:
            self.outdated.append(code)


def table(source: Path, code: str, target: Rows, beside: Path, revise: Revise) -> Restored:
    with backup.reading(source) as rows:
        if (dump := rows.dump(code)) is None:
            raise StoreError(f"{source} has no table {code}.")
    done, present = Restored(), target.dump(code)
    if present and present["tables"][0][0] == dump["tables"][0][0]:
        done.aside = backup.set_aside(present.__getitem__, beside)
    done.add(code, target.put(dump, revise))
    return done


def postgres(source: Path, target: Rows, beside: Path, revise: Revise) -> Restored:
    """All or nothing, in one transaction."""
    if list(target.select("SELECT 1 FROM servers WHERE alive_until > now()")):
        raise StoreError("The database is in use. Stop the servers first, or add --table CODE.")
    done = Restored()
    with backup.reading(source) as rows, target.writing(""):
        wanted, present, deleted = dict(rows.tables()), dict(target.tables()), target.deleted()
        if present:
            done.aside = backup.set_aside(target.rows, beside)
        for table_id in present.keys() - wanted.keys():
            target.drop(table_id)
        for table_id, code in wanted.items():
            if mark(table_id) in deleted:
                done.still_deleted.append(code)
            elif dump := rows.dump_of(table_id):
                done.add(code, target.put(dump, revise))
    return done


def file(source: Path, database: Path, revise: Revise) -> Restored:
    """It takes the place of the SQLite file, which may be damaged or missing."""
    with backup.explained(f"{source} cannot be restored to {database}"):
        backup.must_exist(source)
        database.parent.mkdir(parents=True, exist_ok=True)
        with scratch.for_restore(database) as folder:
            with backup.opened(source, folder) as copy, closing(_Remains(database)) as present:
                done = _revise_all(copy, present, revise)
                # Nothing is to be left of those who have been forgotten.
                copy.execute("VACUUM")
            # As it ends, the check folds a crashed server's log into the file.
            backup.refuse_if_in_use(database)
            done.aside = scratch.swap_in(folder, database)
    return done


class _Remains:
    """Whatever can still be read of the database that is being replaced."""

    def __init__(self, database: Path) -> None:
        self._db: Connection | None = None
        self.highest_seq = 0
        self.deleted: set[str] = set()
        with suppress(sqlite3.Error):
            self._db = Connection(database, "ro")
            [(self.highest_seq,)] = self._db.execute("SELECT coalesce(max(seq), 0) FROM tables")
            self.deleted = SqliteRows(self._db).deleted()

    def dump_of(self, table_id: str) -> Dump | None:
        with suppress(sqlite3.Error):
            return SqliteRows(self._db).dump_of(table_id) if self._db else None
        return None

    def close(self) -> None:
        if self._db:
            self._db.close()


def _revise_all(copy: Rows, present: _Remains, revise: Revise) -> Restored:
    done = Restored()
    [(highest,)] = copy.select("SELECT coalesce(max(seq), 0) FROM tables")
    seq = seq_after_restore(max(highest, present.highest_seq))
    with copy.writing(""):
        copy.mark_deleted(present.deleted)
    for table_id, code in copy.tables():
        if mark(table_id) in present.deleted:
            copy.drop(table_id)
            done.still_deleted.append(code)
        elif dump := copy.dump_of(table_id):
            revised = revise(dump, present.dump_of(table_id), seq)
            with copy.writing(table_id):
                copy.replace(revised.dump, seq)
            done.add(code, revised.up_to_date)
    return done
