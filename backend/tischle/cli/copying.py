"""The commands that copy tables: backup, restore, and the move to PostgreSQL."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from tischle.cli.options import Data, Database, fail, read_code, read_config
from tischle.config import DATABASE_FILE, Config


@contextmanager
def _copying() -> Iterator[None]:
    """Tells of a failure, and lets SIGTERM clear the copy away as Ctrl-C does."""
    from tischle.store.base import StoreError

    with ExitStack() as stack:
        # Only the main thread may set a handler.
        with suppress(ValueError):
            usual = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            stack.callback(signal.signal, signal.SIGTERM, usual)
        try:
            yield
        except StoreError as error:
            fail(str(error))


def _sqlite_file(data: Path | None, instead: str) -> Path:
    config = read_config(data=data)
    if config.database:
        fail(f"TISCHLE_DATABASE is set, so the tables are in PostgreSQL. Use {instead}.")
    return config.data / DATABASE_FILE


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write.", dir_okay=False)],
    data: Data = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    database: Database = None,
) -> None:
    """Copy all tables into one file. The server may be running."""
    from tischle.cli.stores import open_rows
    from tischle.store.backup import back_up, back_up_rows

    source: Path | str = "PostgreSQL"
    with _copying():
        if database:
            with open_rows(read_config(database=database)) as rows, rows.reading():
                tables = back_up_rows(rows.rows, file, force)
        else:
            source = _sqlite_file(data, "pg_dump --format=custom, or give --database")
            tables = back_up(source, file, force)
    typer.echo(f"Tables copied from {source} to {file} and checked: {tables}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `tischle backup`.", dir_okay=False)],
    data: Data = None,
    table: Annotated[
        str | None, typer.Option(metavar="CODE", help="Only this one. The server may be running.")
    ] = None,
    database: Database = None,
) -> None:
    """Put a backup in place of all tables, with the server stopped; or of one, at any time."""
    from tischle.store.backup import restore as put_back

    with _copying():
        if table is not None:
            aside = _restore_table(
                file, read_code(table), read_config(data=data, database=database)
            )
        elif database:
            fail("PostgreSQL takes one table at a time: add --table. For all, use pg_restore.")
        else:
            target = _sqlite_file(data, "pg_restore --clean, or --table for one table")
            tables, aside = put_back(file, target)
            typer.echo(f"Tables restored from {file} to {target}: {tables}.")
    if aside:
        typer.echo(f"What was there before is now in {aside}.")


def _restore_table(file: Path, code: str, config: Config) -> Path | None:
    from tischle.cli.stores import open_rows, tell_server
    from tischle.store.backup import read_table, set_aside

    dump, aside = read_table(file, code), None
    with open_rows(config) as rows:
        present = rows.dump(code)
        if present and present["tables"][0][0] == dump["tables"][0][0]:
            aside = set_aside(present, config.data / DATABASE_FILE)
        rows.put(dump)
    tell_server(config)
    typer.echo(f"Table {code} is restored from {file}. Finished matches: {len(dump['matches'])}.")
    return aside


def move_to_postgres(
    database: Annotated[str | None, typer.Option(help="The postgresql:// address.")] = None,
    data: Data = None,
) -> None:
    """Copy all tables from SQLite into PostgreSQL. Stop the server first. Safe to repeat."""
    import asyncio

    from tischle.store.postgres.move import move

    config = read_config(data=data, database=database)
    if config.database is None:
        fail("Say where to, with --database or TISCHLE_DATABASE.")
    # psycopg refuses the loop that Windows has by default.
    with _copying(), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        moved = runner.run(move(config.data / DATABASE_FILE, config.database))
    typer.echo(f"Tables moved: {moved.now}. Moved before, and left alone: {moved.before}.")
