"""`tischle doctor`."""

from typing import Annotated, NoReturn

import typer

from tischle.cli.options import Data, Database, read_config
from tischle.config import ignored_variables
from tischle.doctor.findings import problem, warning


def _refuse(complaint: str) -> NoReturn:
    typer.echo(problem("settings", complaint))
    raise typer.Exit(1)


def doctor(
    data: Data = None,
    database: Database = None,
    public_url: Annotated[str | None, typer.Option(help="The address that players open.")] = None,
) -> None:
    """Check the set-up and say what to do about it. Exits with 1 if players cannot play."""
    from tischle.doctor import machine, public

    config = read_config(_refuse, data=data, database=database, public_url=public_url)
    settings = (warning("settings", text) for text in ignored_variables())
    playable = True
    for findings in (settings, machine.check(config), public.check(config)):
        for finding in findings:
            typer.echo(finding)
            playable &= finding.level != "problem"
    raise typer.Exit(0 if playable else 1)
