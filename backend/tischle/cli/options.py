"""What the commands share: options, settings and how they fail."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from pydantic import ValidationError

from tischle.config import Config, misnamed_variable

Data = Annotated[
    Path | None,
    typer.Option(
        help="Folder of the SQLite file; your user's data folder by default.", readable=False
    ),
]
Database = Annotated[
    str | None, typer.Option(help="The postgresql:// address, if the tables are kept there.")
]


def fail(message: str) -> NoReturn:
    typer.echo(f"tischle: {message}", err=True)
    raise typer.Exit(1)


def read_config(refuse: Callable[[str], NoReturn] = fail, /, **given: Any) -> Config:
    """Options that were given win over `TISCHLE_*` variables."""
    if complaint := misnamed_variable():
        refuse(complaint)
    try:
        return Config(**{name: value for name, value in given.items() if value is not None})
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        option, variable = f"--{name.replace('_', '-')}", f"TISCHLE_{name.upper()}"
        source = variable if given.get(name) is None else option
        refuse(f"{source}: {first['msg'].removeprefix('Value error, ')}")


def read_code(typed: str) -> str:
    from tischle.table.model import codes

    return codes.read_code(typed) or fail(f"{typed!r} is no table's code. Those look like KXPT.")
