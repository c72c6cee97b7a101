"""The commands that copy all tables: backup, restore, and the move to PostgreSQL."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from tischle.cli.options import Data, fail, read_config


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
    from tischle.api.server.run import DATABASE_FILE

    config = read_config(data=data)
    if config.database:
        fail(f"TISCHLE_DATABASE is set, so the tables are in PostgreSQL. Use {instead}.")
    return config.data / DATABASE_FILE


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write.", dir_okay=False)],
    data: Data = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
) -> None:
    """Copy all tables into one file. The server may be running."""
    from tischle.store.backup import back_up

    database = _sqlite_file(data, "pg_dump --format=custom")
    with _copying():
        tables = back_up(database, file, force)
    typer.echo(f"Tables copied from {database} to {file} and checked: {tables}.")


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `tischle backup`.", dir_okay=False)],
    data: Data = None,
) -> None:
    """Put a backup in place of all tables. Stop the server first."""
    from tischle.store.backup import restore as put_back

    database = _sqlite_file(data, "pg_restore --clean")
    with _copying():
        tables, aside = put_back(file, database)
    typer.echo(f"Tables restored from {file} to {database}: {tables}.")
    if aside:
        typer.echo(f"What was there before is now in {aside}.")


def move_to_postgres(
    database: Annotated[str | None, typer.Option(help="The postgresql:// address.")] = None,
    data: Data = None,
) -> None:
    """Copy all tables from SQLite into PostgreSQL. Stop the server first. Safe to repeat."""
    import asyncio

    from tischle.api.server.run import DATABASE_FILE
    from tischle.store.postgres.move import move

    config = read_config(data=data, database=database)
    if config.database is None:
        fail("Say where to, with --database or TISCHLE_DATABASE.")
    # psycopg refuses the loop that Windows has by default.
    with _copying(), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        moved = runner.run(move(config.data / DATABASE_FILE, config.database))
    typer.echo(f"Tables moved: {moved.now}. Moved before, and left alone: {moved.before}.")
