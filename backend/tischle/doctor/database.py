"""The database's version and integrity. Nothing here writes, makes or upgrades a database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from tischle.doctor.findings import Finding, ok, problem, warning
from tischle.store import sqlite
from tischle.store.base import StoreError
from tischle.store.layout import PER_TABLE

SUBJECT = "database"
# Reading a larger file through would hold up the server's start.
CHECKED_AT_START_BYTES = 20_000_000
RESTORE = "Stop the server and restore a copy. `tischle restore` lists the daily ones."


def _other_version(name: object, found: int, known: int) -> Finding | None:
    if found > known:
        return problem(
            SUBJECT,
            f"{name} was written by a newer version of Tischle (schema {found}, and this one "
            f"knows {known}). Upgrade, or restore a backup from before the upgrade.",
        )
    if found == 0:
        return warning(
            SUBJECT,
            f"There is no database of Tischle in {name} yet. The server makes it when it starts. "
            "If it has run before, give the doctor the same --data or --database.",
        )
    if found < known:
        return warning(
            SUBJECT,
            f"{name} is from an older version (schema {found} of {known}). The server upgrades "
            "it when it starts. Run `tischle backup` first, so that you can go back.",
        )
    return None


def check_sqlite(file: Path, starting: bool = False) -> Finding:
    if sqlite3.sqlite_version_info < sqlite.OLDEST_SQLITE:
        return problem(
            SUBJECT,
            f"This Python's SQLite {sqlite3.sqlite_version} is too old. "
            "Use a newer Python, or the Docker image.",
        )
    version, known = 0, len(sqlite.MIGRATIONS)
    read_through = False
    try:
        if file.exists():
            read_through = not starting or file.stat().st_size <= CHECKED_AT_START_BYTES
            version = _sqlite_version(file, read_through, starting)
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            return problem(SUBJECT, f"{file} is locked. Close the program that has it open.")
        return problem(SUBJECT, f"{file} is damaged: {error}. {RESTORE}")
    integrity = "is intact" if read_through else "is too large to check at each start"
    return _other_version(file, version, known) or ok(
        SUBJECT, f"{file} has the current version, and {integrity}."
    )


def _sqlite_version(file: Path, read_through: bool, starting: bool) -> int:
    # Without a log nobody has it open, and a usual reader would leave log files of its own behind.
    at_rest = not starting and not Path(f"{file.resolve()}-wal").exists()
    address = f"{file.resolve().as_uri()}?mode=ro&immutable={int(at_rest)}"
    with closing(sqlite3.connect(address, uri=True)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if read_through and (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(verdict.rpartition("\n")[2])
        if version == len(sqlite.MIGRATIONS):
            for name, columns in PER_TABLE.items():
                db.execute(f"SELECT {columns} FROM {name} LIMIT 0")
        return version


def check_postgres(url: str) -> Finding:
    # Imported here, so that a server on SQLite pays nothing for the driver.
    from tischle.store.postgres.rows import postgres_rows
    from tischle.store.postgres.schema import MIGRATIONS

    advice = "Check that it runs, and the address, password and user's rights in TISCHLE_DATABASE."
    try:
        with postgres_rows(url) as rows:
            [(read_only, made, may_create)] = rows.select(
                """SELECT current_setting('transaction_read_only')::bool,
                to_regclass('schema_version') IS NOT NULL,
                coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)"""
            )
            [(version,)] = rows.select("SELECT version FROM schema_version") if made else [(0,)]
            if version == len(MIGRATIONS):
                advice = "Check the user's rights. If the data is damaged, restore a backup."
                for name in PER_TABLE:
                    list(rows.select(f"SELECT count(*) FROM {name}"))
    except StoreError as error:
        return problem(SUBJECT, f"{str(error).rstrip('.')}. {advice}")
    if read_only:
        return problem(SUBJECT, "PostgreSQL is read-only. Name the primary, and not a replica.")
    if version < len(MIGRATIONS) and not may_create:
        return problem(
            SUBJECT, "This user may not create tables in PostgreSQL. Make it the database's owner."
        )
    return _other_version("PostgreSQL", version, len(MIGRATIONS)) or ok(
        SUBJECT, "PostgreSQL has the current version, and its tables can be read."
    )
