"""Runs a command or a migration in a process of its own, and kills it at a chosen moment."""

import asyncio
import itertools
import os
import signal
import sys

import psycopg

from tests.support.forked import FORKS, die_at
from tischle.store import sqlite

# Python's audit events before each change to the disk.
CHANGES = {"os.mkdir", "os.rename", "os.link", "os.remove", "os.rmdir", "sqlite3.connect"}
SQLITE_WRITES = ("CREATE", "ALTER", "DROP", "INSERT", "UPDATE", "DELETE", "COMMIT", "VACUUM")
POSTGRES_WRITES = ("CREATE TABLE", "UPDATE schema_version", "UPDATE tables")


def _run(words, moment, how):
    from tischle.cli import app

    def die(*_):
        os.kill(os.getpid(), how)

    if isinstance(moment, str):
        die_at(moment, how)
    else:
        steps = itertools.count()
        sys.addaudithook(lambda event, _: event in CHANGES and next(steps) == moment and die())
    app([str(word) for word in words])


def _migrate_and_die(sample, moment):
    """It is killed before a write on SQLite, and before or after one on PostgreSQL."""
    moments, execute = itertools.count(), psycopg.AsyncCursor.execute

    def passing(statement, writes):
        if any(word in str(statement) for word in writes) and next(moments) == moment:
            os.kill(os.getpid(), signal.SIGKILL)

    class Connection(sqlite.Connection):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.set_trace_callback(lambda statement: passing(statement, SQLITE_WRITES))

    async def executed(cursor, statement, *arguments, **options):
        passing(statement, POSTGRES_WRITES)
        await execute(cursor, statement, *arguments, **options)
        passing(statement, POSTGRES_WRITES)
        return cursor

    sqlite.Connection, psycopg.AsyncCursor.execute = Connection, executed
    asyncio.run(sample.migrate())


def _was_killed(target, *arguments, how=signal.SIGKILL):
    process = FORKS.Process(target=target, args=arguments)
    process.start()
    process.join()
    assert process.exitcode in (0, -how, 128 + how)
    return process.exitcode != 0


def killed(words, moment, how=signal.SIGKILL):
    """The moment is a function's full name, or a number of changes. False if it ended before."""
    return _was_killed(_run, words, moment, how, how=how)


def migration_killed(sample, moment):
    """The same for opening a release's database and upgrading its regulars' table."""
    return _was_killed(_migrate_and_die, sample, moment)
