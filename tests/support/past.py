"""Gives a stored table a long past."""

import sqlite3
from contextlib import closing


def repeat_its_match(path, code, times):
    """The table's one finished match, notes and all, as if it had been played that often."""
    copies = "WITH RECURSIVE copy(n) AS (SELECT 2 UNION SELECT n + 1 FROM copy WHERE n < :times)"
    own = "table_id = (SELECT id FROM tables WHERE code = :code)"
    with closing(sqlite3.connect(path)) as db, db:
        for statement in (
            f"""{copies} INSERT INTO matches SELECT table_id, 'copy' || n, game, started_at,
            ended_at, document, season FROM copy, matches WHERE {own}""",
            f"""{copies} INSERT INTO notes SELECT table_id, 'copy' || n, seq, place, stand_in, note
            FROM copy, notes WHERE {own}""",
            f"""{copies} INSERT INTO insights SELECT table_id, 'copy' || n, document
            FROM copy, insights WHERE {own}""",
        ):
            db.execute(statement, {"code": code, "times": times})


def with_history(path, table_id, matches, notes, content):
    """Rows for that many matches, with that many notes each. They hold no real match."""
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany(
            "INSERT INTO matches VALUES (?, ?, 'game', 0, 0, ?, 1)",
            ((table_id, str(match), content) for match in range(matches)),
        )
        db.executemany(
            "INSERT INTO notes VALUES (?, ?, ?, 0, 0, ?)",
            ((table_id, str(seq // notes), seq, content) for seq in range(matches * notes)),
        )
