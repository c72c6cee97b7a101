"""The tables in PostgreSQL, and how a database comes to have them."""

from tischle.store.base import NewerDataError
from tischle.store.postgres.database import Connection, ask

CHANNEL = "tischle"
# `schema_version` says how many of these a database has had. Only ever append.
MIGRATIONS = [
    """
    CREATE TABLE schema_version (version integer NOT NULL);
    INSERT INTO schema_version VALUES (0);
    CREATE TABLE tables (
        id text PRIMARY KEY,
        code text NOT NULL UNIQUE,
        create_key text UNIQUE,
        seq bigint NOT NULL,
        used_at double precision NOT NULL,
        document bytea NOT NULL,
        in_match boolean NOT NULL
    );
    CREATE TABLE notes (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        match_id text NOT NULL,
        seq bigint NOT NULL,
        place integer NOT NULL,
        stand_in boolean NOT NULL,
        note bytea NOT NULL,
        PRIMARY KEY (table_id, match_id, seq, place)
    );
    CREATE TABLE matches (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        id text NOT NULL,
        game text NOT NULL,
        started_at double precision NOT NULL,
        ended_at double precision NOT NULL,
        document bytea NOT NULL,
        season integer NOT NULL,
        number bigint GENERATED ALWAYS AS IDENTITY,
        PRIMARY KEY (table_id, id)
    );
    CREATE INDEX matches_by_season ON matches (table_id, season, number);
    CREATE TABLE steps (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        seq bigint NOT NULL,
        mark uuid NOT NULL,
        document bytea NOT NULL,
        events bytea NOT NULL,
        PRIMARY KEY (table_id, seq)
    );
    CREATE TABLE servers (id uuid PRIMARY KEY, alive_until timestamptz NOT NULL);
    CREATE TABLE presence (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        server_id uuid NOT NULL,
        here bytea NOT NULL,
        PRIMARY KEY (table_id, server_id)
    );
    CREATE TABLE moved (table_id text PRIMARY KEY, seq bigint NOT NULL);
    """,
    """
    CREATE TABLE insights (
        table_id text NOT NULL,
        match_id text NOT NULL,
        document bytea NOT NULL,
        PRIMARY KEY (table_id, match_id),
        FOREIGN KEY (table_id, match_id) REFERENCES matches ON DELETE CASCADE
    );
    """,
    """
    CREATE TABLE members (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        id text NOT NULL,
        keys text NOT NULL,
        document bytea NOT NULL,
        PRIMARY KEY (table_id, id)
    );
    CREATE TABLE posts (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        id text PRIMARY KEY,
        kind text NOT NULL,
        match_id text,
        made_at double precision NOT NULL,
        due_at double precision,
        tries integer NOT NULL,
        tried_at double precision,
        failure text
    );
    CREATE INDEX posts_by_table ON posts (table_id);
    CREATE INDEX posts_due ON posts (due_at);
    UPDATE tables SET in_match = true
    WHERE encode(document, 'escape') ~ '"joined_with":".*"joined_with":"';
    """,
    """
    CREATE TABLE deleted (mark text PRIMARY KEY);
    -- Whatever happened after the first person had joined may have been setting it up.
    UPDATE tables SET in_match = true WHERE seq > 1;
    CREATE TABLE parts (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        kind text NOT NULL,
        id text NOT NULL,
        document bytea NOT NULL,
        PRIMARY KEY (table_id, kind, id)
    );
    INSERT INTO parts SELECT table_id, 'members', id, document FROM members;
    DROP TABLE members;
    CREATE TABLE outbox (
        table_id text NOT NULL REFERENCES tables ON DELETE CASCADE,
        id text PRIMARY KEY,
        kind text NOT NULL,
        text text NOT NULL,
        due_at double precision NOT NULL
    );
    CREATE INDEX outbox_due ON outbox (due_at);
    CREATE INDEX outbox_by_table ON outbox (table_id);
    DELETE FROM steps;
    ALTER TABLE steps DROP COLUMN document, DROP COLUMN events, ADD COLUMN step bytea NOT NULL;
    """,
]
_LOCK = int.from_bytes(b"tischle")


async def migrate(connection: Connection) -> None:
    """Call it in a transaction. Of servers that start at once, one migrates and the rest wait."""
    await connection.execute("SET TRANSACTION ISOLATION LEVEL READ COMMITTED")
    await connection.execute("SELECT pg_advisory_xact_lock(%s)", (_LOCK,))
    # Not `to_regclass`, whose cache may be from before the wait for the lock.
    known = await ask(
        connection,
        """SELECT 1 FROM pg_tables
        WHERE tablename = 'schema_version' AND schemaname = current_schema()""",
    )
    [(version,)] = await ask(connection, "SELECT version FROM schema_version") if known else [(0,)]
    if version > len(MIGRATIONS):
        raise NewerDataError("The database was written by a newer version of Tischle.")
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        await connection.execute(script)
        await connection.execute("UPDATE schema_version SET version = %s", (number,))
