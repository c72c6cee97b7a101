"""`python -m tischle.tools [--check]`: write the generated files in `shared/`, or compare them."""

from collections.abc import Callable
from pathlib import Path

import typer

from tischle.tools import lesson, master_vectors, schema, vectors

FILES: dict[str, Callable[[], bytes]] = {
    "schema.json": schema.build,
    "stichle-lesson.json": lesson.build,
    "wuerfle-vectors.json": vectors.build,
    "wuerfle-master-vectors.json": master_vectors.build,
}


def main(check: bool = False, folder: Path = Path("shared")) -> None:
    for name, build in FILES.items():
        path, wanted = folder / name, build()
        if not check:
            path.write_bytes(wanted)
        elif not path.exists() or path.read_bytes() != wanted:
            typer.echo(f"{path} is out of date: run `make generate`.", err=True)
            raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
