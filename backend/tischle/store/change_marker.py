"""How a command tells the server on a SQLite file that it has changed a table there.

It lengthens a file beside the database. Looking at that costs the server no turn at the database,
so it can look before each answer.
"""

from pathlib import Path

from tischle.store.scratch import give_to_owner


class ChangeMarker:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._path = database.with_name(f"{database.name}-changes")

    def count(self) -> int:
        try:
            return self._path.stat().st_size
        except OSError:
            return 0

    def add(self) -> None:
        with self._path.open("ab") as file:
            file.write(b".")
        give_to_owner(self._path, self._database)
