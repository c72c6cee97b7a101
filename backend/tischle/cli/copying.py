"""The commands that copy tables: backup, restore, and the move to PostgreSQL."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tischle.cli.options import Data, Database, fail, read_code, read_config
from tischle.config import DATABASE_FILE, Config

if TYPE_CHECKING:
    from tischle.store.restore import Restored

CODES_NAMED = 50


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


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to write.", dir_okay=False)],
    data: Data = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    database: Database = None,
) -> None:
    """Copy all tables into one file. The server may be running."""
    from tischle.cli.stores import open_rows
    from tischle.store.backup import back_up, back_up_rows

    config = read_config(data=data, database=database)
    source: Path | str = "PostgreSQL"
    with _copying():
        if config.database:
            with open_rows(config) as rows, rows.reading():
                tables = back_up_rows(rows.rows, file, force)
        else:
            source = config.data / DATABASE_FILE
            tables = back_up(source, file, force)
    typer.echo(f"Tables copied from {source} to {file} and checked: {tables}.")


def restore(
    file: Annotated[
        Path | None,
        typer.Argument(help="A backup. Without it, the daily copies are listed.", dir_okay=False),
    ] = None,
    data: Data = None,
    table: Annotated[
        str | None, typer.Option(metavar="CODE", help="Only this one. The server may be running.")
    ] = None,
    database: Database = None,
) -> None:
    """Put a backup in place of all tables, with the server stopped; or of one, at any time."""
    config = read_config(data=data, database=database)
    if file is None:
        _list_daily_copies(config)
        if table is not None:
            fail(f"Name the file to restore {table} from.")
        return
    with _copying():
        if table is None:
            done = _restore_all(file, config)
            target = "PostgreSQL" if config.database else config.data / DATABASE_FILE
            typer.echo(f"Tables restored from {file} to {target}: {done.tables}.")
        else:
            done = _restore_table(file, read_code(table), config)
    if done.tables > len(done.outdated):
        typer.echo(
            "Matches went back. People, devices, doors, links and webhooks stay as they are."
        )
    if done.still_deleted:
        typer.echo(
            f"Deleted since the backup, and left out: {_some(done.still_deleted)}. "
            "To bring one back, restore it with --table CODE."
        )
    if done.outdated:
        typer.echo(
            f"Warning: nothing here tells what has changed since the backup at "
            f"{_some(done.outdated)}. These may be back: people who were forgotten, removed or "
            "merged, or who left; devices that were signed out; an earlier owner, door or webhook; "
            "links that were renewed; and the table itself, if it was deleted. Tell the owners. "
            "The server's log lists forgettings, removals, merges, new owners and deletions."
        )
    if done.aside:
        typer.echo(f"What was there before is now in {done.aside}.")


def _list_daily_copies(config: Config) -> None:
    from tischle.store.daily_copies import listed

    if config.database:
        typer.echo("There are no daily copies of PostgreSQL. Name a file from `tischle backup`.")
    elif copies := listed(config.data.absolute() / DATABASE_FILE):
        for copy in copies:
            made = datetime.fromtimestamp(copy.made_at).astimezone()
            typer.echo(f"{made:%Y-%m-%d %H:%M %Z}  {copy.size / 10**6:8.1f} MB  {copy.path}")
        typer.echo("Put one back with `tischle restore FILE`, and add --table CODE for one table.")
    else:
        typer.echo(f"There are no daily copies in {config.data.absolute()}.")


def _some(codes: list[str]) -> str:
    more = f" and {len(codes) - CODES_NAMED} more" if len(codes) > CODES_NAMED else ""
    return ", ".join(codes[:CODES_NAMED]) + more


def _restore_all(file: Path, config: Config) -> "Restored":
    from tischle.cli.stores import open_rows
    from tischle.store import restore as restoring
    from tischle.table.storage.restoring import restored

    if not config.database:
        return restoring.file(file, config.data / DATABASE_FILE, restored)
    with open_rows(config) as rows:
        return restoring.postgres(file, rows, config.data / DATABASE_FILE, restored)


def _restore_table(file: Path, code: str, config: Config) -> "Restored":
    from tischle.cli.stores import open_rows, tell_server
    from tischle.store import restore as restoring
    from tischle.table.storage.restoring import restored

    with open_rows(config) as rows:
        done = restoring.table(file, code, rows, config.data / DATABASE_FILE, restored)
        tell_server(config)
        [(_, matches)] = rows.listed(code)
    typer.echo(f"Table {code} is restored from {file}. Finished matches: {matches}.")
    return done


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
