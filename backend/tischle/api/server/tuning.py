"""What the process needs for thousands of sockets. See docs/internals/performance.md."""

import gc
import sys
from contextlib import suppress

OPEN_FILES = 65_536


def allow_many_sockets() -> None:
    """Many systems start a process with room for 1,024 open files, and let it ask for more."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def tune_process() -> None:
    """Call it once everything is imported and the app is built."""
    allow_many_sockets()
    gc.collect()
    gc.freeze()
    # Moves leave no cycles behind, so a collection that they bring on only stops every table. The
    # first number is more than the objects of all moves that are under way on a busy server. The
    # others have closed sockets and tables collected after a million new objects at the latest.
    gc.set_threshold(50_000, 1, 5)
    # The thread that commits needs the interpreter back after each statement, and would wait
    # 5 ms for it every time while the event loop is busy.
    sys.setswitchinterval(0.001)
