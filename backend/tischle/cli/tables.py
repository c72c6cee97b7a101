"""`tischle tables`: the operator's look at single tables. The server may be running."""

import json
import time
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Any

import typer

from tischle.cli.options import Data, Database, fail, read_code, read_config
from tischle.config import Config

if TYPE_CHECKING:
    from tischle.store.base import Row, Store

app = typer.Typer(no_args_is_help=True, help="Look at tables or delete one, also while serving.")
Code = Annotated[str, typer.Argument(help="The table's four letters.")]
Json = Annotated[bool, typer.Option("--json", help="For programs.")]


def _find(config: Config, typed_code: str) -> "tuple[Row, int]":
    from tischle.cli.stores import open_rows

    code = read_code(typed_code)
    with open_rows(config) as rows:
        found = list(rows.listed(code))
    return found[0] if found else fail(f"There is no table {code}.")


def _shown(name: str, value: Any) -> str:
    if name == "last_used":
        return f"{datetime.fromtimestamp(value):%Y-%m-%d %H:%M}"
    if isinstance(value, list):
        return ", ".join(value) or "-"
    return "-" if value is None else str(value)


@app.command("list")
def list_tables(data: Data = None, database: Database = None, as_json: Json = False) -> None:
    """All tables, the last used first. It shows no names."""
    from tischle.cli.stores import open_rows
    from tischle.cli.summaries import summary

    with open_rows(read_config(data=data, database=database)) as rows:
        tables = [summary(row, matches) for row, matches in rows.listed()]
    if as_json:
        typer.echo(json.dumps(tables))
        return
    line = "{:4}  {:8}  {:>7}  {:>7}  {}".format
    typer.echo(line("CODE", "GAME", "PLAYERS", "MATCHES", "LAST USED"))
    for table in tables:
        typer.echo(line(*(_shown(name, value) for name, value in table.items())))


@app.command()
def show(code: Code, data: Data = None, database: Database = None, as_json: Json = False) -> None:
    """One table, with its people's names and no secrets."""
    from tischle.cli.summaries import details

    table = details(*_find(read_config(data=data, database=database), code))
    if as_json:
        typer.echo(json.dumps(table))
        return
    for name, value in table.items():
        typer.echo(f"{name.replace('_', ' ').capitalize():10} {_shown(name, value)}")


@app.command()
def delete(
    code: Code,
    data: Data = None,
    database: Database = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Delete a table with all its seasons. People who are at it are told."""
    from tischle.cli.stores import tell_server, with_store
    from tischle.table import audit

    config = read_config(data=data, database=database)
    row, matches = _find(config, code)
    if not yes:
        typer.confirm(f"Delete {row.code} for good? Finished matches: {matches}.", abort=True)

    async def remove(store: "Store") -> None:
        await store.delete(row.id)
        # Before the store closes, which erases a long history first.
        tell_server(config)

    with_store(config, remove)
    typer.echo(f"Table {row.code} ({audit.ref(row.id)}) is deleted.")


@app.command()
def owner_link(
    code: Code,
    data: Data = None,
    database: Database = None,
    public_url: Annotated[str | None, typer.Option(help="The server's address.")] = None,
) -> None:
    """Print a new link that makes whoever opens it the table's owner. The last stops working."""
    from tischle.api.addresses import page_url
    from tischle.cli.stores import tell_server, with_store
    from tischle.table.rules import ownership
    from tischle.table.storage import repository

    config, code = read_config(data=data, database=database, public_url=public_url), read_code(code)

    async def renew(store: "Store") -> str:
        while True:
            before = await repository.read(store, code)
            table, key = ownership.with_new_link(before.but(seq=before.seq + 1))
            if await store.swap(repository.to_row(before, table, time.time()), before.seq):
                return key

    key = with_store(config, renew)
    tell_server(config)
    page = page_url(config)
    typer.echo(ownership.link(f"{page}/{code}", key))
