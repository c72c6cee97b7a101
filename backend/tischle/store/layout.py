"""All that both stores keep of a table. Whatever copies tables goes by this list."""

from typing import Any, TypeAlias

# The columns of each SQL table, with the table's id first.
PER_TABLE = {
    "tables": "id, code, create_key, seq, used_at, document, in_match",
    "notes": "table_id, match_id, seq, place, stand_in, note",
    "matches": "table_id, id, game, started_at, ended_at, document, season",
    "members": "table_id, id, keys, document",
}
# Never copied: insights are worked out again, and a copied post would be sent twice.
CACHES = ("insights", "posts")

Dump: TypeAlias = dict[str, list[tuple[Any, ...]]]
"""One table's rows, laid out as in `PER_TABLE`."""


def id_column(name: str) -> str:
    return PER_TABLE[name].partition(",")[0]
