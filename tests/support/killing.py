"""Runs a `tischle` command in a process of its own, and kills it at a chosen moment."""

import itertools
import os
import pkgutil
import signal
import sys

from tests.support.forked import FORKS

# Python's audit events before each change to the disk.
CHANGES = {"os.mkdir", "os.rename", "os.link", "os.remove", "os.rmdir", "sqlite3.connect"}


def _run(words, moment, how):
    from tischle.cli import app

    def die(*_):
        os.kill(os.getpid(), how)

    if isinstance(moment, str):
        module, _, name = moment.rpartition(".")
        setattr(pkgutil.resolve_name(module), name, die)
    else:
        steps = itertools.count()
        sys.addaudithook(lambda event, _: event in CHANGES and next(steps) == moment and die())
    app([str(word) for word in words])


def killed(words, moment, how=signal.SIGKILL):
    """The moment is a function's full name, or a number of changes. False if it ended before."""
    process = FORKS.Process(target=_run, args=(words, moment, how))
    process.start()
    process.join()
    assert process.exitcode in (0, -how, 128 + how)
    return process.exitcode != 0
