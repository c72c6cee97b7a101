"""All that both stores keep of a table. Whatever copies tables goes by this list."""

import hashlib
from typing import Any, TypeAlias

# The columns of each SQL table, with the table's id first.
PER_TABLE = {
    "tables": "id, code, create_key, seq, used_at, document, in_match",
    "notes": "table_id, match_id, seq, place, stand_in, note",
    "matches": "table_id, id, game, started_at, ended_at, document, season",
    "parts": "table_id, kind, id, document",
    "outbox": "table_id, id, kind, text, due_at",
}
# Never copied: insights are worked out again, and a copied post would be sent twice.
CACHES = ("insights", "posts")
# Not a part of any table: `deleted` has the `mark` of each that was deleted on purpose.
OTHERS = ("deleted",)

Dump: TypeAlias = dict[str, list[tuple[Any, ...]]]
"""One table's rows, laid out as in `PER_TABLE`."""


def mark(table_id: str) -> str:
    """All that is kept of a deleted table, so that no restore brings it back unasked."""
    return hashlib.sha256(table_id.encode()).hexdigest()[:32]


def id_column(name: str) -> str:
    return PER_TABLE[name].partition(",")[0]
