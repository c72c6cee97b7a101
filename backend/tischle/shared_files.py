"""Finds the generated files that the server and the page both read."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def shared_path(name: str) -> Path:
    """A wheel carries the files inside the package; a checkout has them at its top."""
    packaged = PACKAGE / "shared"
    return (packaged if packaged.is_dir() else PACKAGE.parents[1] / "shared") / name
