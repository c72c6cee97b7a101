"""The queries for posts, which both stores share. Their values are written as `?`."""

from collections.abc import Iterator, Sequence

from tischle.store.base import PostRow

_COLUMNS = "id, kind, match_id, made_at, due_at, tries, tried_at, failure"
OF_TABLE = f"SELECT {_COLUMNS} FROM posts WHERE table_id = ? ORDER BY made_at"
NEXT_DUE = """SELECT table_id, code FROM posts JOIN tables ON tables.id = table_id
    WHERE due_at <= ? AND seq >= 0 ORDER BY due_at LIMIT 1"""
# Of two servers that ask at once, the second finds the rows no longer due.
CLAIM = f"UPDATE posts SET due_at = ? WHERE table_id = ? AND due_at <= ? RETURNING {_COLUMNS}"
_UPDATE = (
    "UPDATE posts SET due_at = ?, tries = ?, tried_at = ?, failure = ? WHERE id = ? RETURNING 1"
)
_TRIM = """DELETE FROM posts WHERE due_at IS NULL AND (tried_at IS NULL OR tried_at < ?)
    AND table_id = (SELECT table_id FROM posts WHERE id = ?) RETURNING 1"""


def updates(posts: Sequence[PostRow]) -> Iterator[tuple[str, tuple[object, ...]]]:
    for post in posts:
        yield _UPDATE, (post.due_at, post.tries, post.tried_at, post.failure, post.id)
    if posts:
        yield _TRIM, (max(post.tried_at or 0.0 for post in posts), posts[0].id)
