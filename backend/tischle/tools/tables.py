"""`python -m tischle.tools.tables`: solve Würfle, and write the master's tables to `shared/`."""

import typer

from tischle.games.wuerfle.master import tables
from tischle.games.wuerfle.master.solver import solve
from tischle.games.wuerfle.master.states import VARIANTS
from tischle.shared_files import shared_path


def main() -> None:
    for variant in VARIANTS:
        values, path = solve(variant), shared_path(tables.file_name(variant))
        size = path.write_bytes(tables.pack(tables.in_steps(values)))
        typer.echo(f"{path}: {size} bytes; an empty column is worth {values[0]:.4f}")


if __name__ == "__main__":
    typer.run(main)
