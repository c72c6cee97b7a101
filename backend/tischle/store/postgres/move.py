"""Moves a SQLite database into PostgreSQL: all of it or nothing, and safe to repeat."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from tischle.store.backup import refuse_if_in_use, snapshot
from tischle.store.base import StoreError
from tischle.store.layout import PER_TABLE
from tischle.store.postgres.database import Connection, Database
from tischle.store.postgres.schema import migrate
from tischle.store.rows import Rows, SqliteRows
from tischle.store.sqlite import SqliteStore, connect


@dataclass(frozen=True, slots=True)
class Moved:
    now: int
    before: int


async def move(file: Path, url: str) -> Moved:
    """It reads a copy, so the file stays as it is, also if it is from an older version."""
    database = Database(url)
    with snapshot(file) as copy:
        upgraded = SqliteStore(copy)
        try:
            await upgraded.open()
        except StoreError as error:
            raise StoreError(str(error).replace(str(copy), str(file))) from None
        await upgraded.close()
        # Only now, as the check would fold a newer version's log into its file.
        refuse_if_in_use(file)
        with closing(connect(copy)) as source, database.plain_errors():
            async with await database.connect() as target, target.transaction():
                # Its lock lasts to the end, so two moves at once take turns.
                await migrate(target)
                return await _transfer(SqliteRows(source), target)


async def _transfer(source: Rows, target: Connection) -> Moved:
    # A `seq` below 0 marks a table whose deletion was broken off.
    tables = list(source.select("SELECT id, code, seq FROM tables WHERE seq >= 0"))
    # Remembered apart from the tables, so that a repeat brings back none that was deleted since.
    moved = dict(await (await target.execute("SELECT table_id, seq FROM moved")).fetchall())
    taken = {code for (code,) in await (await target.execute("SELECT code FROM tables")).fetchall()}
    _refuse(
        "have changed in SQLite since they were moved",
        [code for table_id, code, seq in tables if moved.get(table_id, seq) < seq],
    )
    new = {table_id: (code, seq) for table_id, code, seq in tables if table_id not in moved}
    _refuse(
        "have a code that a table in PostgreSQL has too",
        [code for code, _ in new.values() if code in taken],
    )
    cursor = target.cursor()
    for name, columns in PER_TABLE.items():
        async with cursor.copy(f"COPY {name} ({columns}) FROM STDIN") as copy:
            for row in source.rows(name):
                if row[0] in new:
                    await copy.write_row(row)
    async with cursor.copy("COPY moved FROM STDIN") as copy:
        for table_id, (_, seq) in new.items():
            await copy.write_row((table_id, seq))
    await cursor.executemany(
        "INSERT INTO deleted VALUES (%s) ON CONFLICT DO NOTHING",
        list(source.select("SELECT mark FROM deleted")),
    )
    return Moved(len(new), len(tables) - len(new))


def _refuse(why: str, codes: list[str]) -> None:
    if codes:
        named = ", ".join(sorted(codes)[:10]) + (", …" if len(codes) > 10 else "")
        raise StoreError(
            f"Nothing was moved, as these tables {why}: {named}. Move into an empty database."
        )
