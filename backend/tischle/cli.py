"""The `tischle` command."""

import io
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from tischle.config import Config, ignored_variables
from tischle.ladder import command as ladder
from tischle.logs import start_logging

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.add_typer(ladder.app, name="ladder")
log = logging.getLogger(__name__)

Data = Annotated[
    Path | None, typer.Option(help="Folder of the SQLite file; your user's data folder by default.")
]


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"tischle {version('tischle')}")
        raise typer.Exit


@app.callback()
def main(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """A self-hosted table for party games on phones."""
    # As on stderr: a folder's name that the encoding lacks is no reason to stop.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


def _fail(message: str) -> NoReturn:
    typer.echo(f"tischle: {message}", err=True)
    raise typer.Exit(1)


def _config(**given: Any) -> Config:
    """Options that were given win over `TISCHLE_*` variables."""
    try:
        return Config(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        option, variable = f"--{name.replace('_', '-')}", f"TISCHLE_{name.upper()}"
        source = variable if given.get(name) is None else option
        _fail(f"{source}: {first['msg'].removeprefix('Value error, ')}")


@app.command()
def serve(
    host: Annotated[str | None, typer.Option(help="Address to listen on; all by default.")] = None,
    port: Annotated[int | None, typer.Option(help="Port to listen on; 8000 by default.")] = None,
    data: Data = None,
    database: Annotated[
        str | None, typer.Option(help="A postgresql:// address, to share tables among servers.")
    ] = None,
    public_url: Annotated[str | None, typer.Option(help="Address for links and QR codes.")] = None,
    keep_days: Annotated[
        float | None, typer.Option(help="Days to keep a table after its last use; 180 by default.")
    ] = None,
    no_rate_limits: Annotated[
        bool, typer.Option("--no-rate-limits", help="For trusted networks. Size limits hold.")
    ] = False,
) -> None:
    """Serve the page and the tables. Each option is also a TISCHLE_* variable."""
    # Imported here: the ladder's workers import this module again, and need none of the server.
    from tischle.api import server
    from tischle.store.base import StoreError

    config = _config(
        host=host,
        port=port,
        data=data,
        database=database,
        public_url=public_url,
        keep_days=keep_days,
        no_rate_limits=no_rate_limits or None,
    )
    start_logging(config.log_format)
    for warning in ignored_variables():
        log.warning(warning)
    try:
        with suppress(KeyboardInterrupt):
            server.serve(config)
    except StoreError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"cannot listen on {config.host}, port {config.port}: {error.strerror}")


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
            _fail(str(error))


def _sqlite_file(data: Path | None, instead: str) -> Path:
    from tischle.api.server import DATABASE_FILE

    config = _config(data=data)
    if config.database:
        _fail(f"TISCHLE_DATABASE is set, so the tables are in PostgreSQL. Use {instead}.")
    return config.data / DATABASE_FILE


@app.command()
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


@app.command()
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


@app.command()
def move_to_postgres(
    database: Annotated[str | None, typer.Option(help="The postgresql:// address.")] = None,
    data: Data = None,
) -> None:
    """Copy all tables from SQLite into PostgreSQL. Stop the server first. Safe to repeat."""
    import asyncio

    from tischle.api.server import DATABASE_FILE
    from tischle.store.postgres.move import move

    config = _config(data=data, database=database)
    if config.database is None:
        _fail("Say where to, with --database or TISCHLE_DATABASE.")
    # psycopg refuses the loop that Windows has by default.
    with _copying(), asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        moved = runner.run(move(config.data / DATABASE_FILE, config.database))
    typer.echo(f"Tables moved: {moved.now}. Moved before, and left alone: {moved.before}.")
