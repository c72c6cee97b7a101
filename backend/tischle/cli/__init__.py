"""The `tischle` command."""

import io
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from tischle.cli import tables
from tischle.cli.copying import backup, move_to_postgres, restore
from tischle.cli.doctor import doctor
from tischle.cli.serving import serve
from tischle.ladder import command as ladder

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.add_typer(ladder.app, name="ladder")
app.add_typer(tables.app, name="tables")
for command in (serve, doctor, backup, restore, move_to_postgres):
    app.command()(command)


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
