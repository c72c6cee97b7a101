"""A process in which one game's master thinks: `python -m tischle.table.bots.bot_worker GAME`."""

import logging
import os
import pickle
import sys
import traceback

from tischle.workers.child import Answerer, serve

NICENESS = 10
log = logging.getLogger(__name__)


def answer(request: bytes) -> bytes:
    """The job's result, or nothing if it fails. Only the server writes to this process."""
    try:
        job, *arguments = pickle.loads(request)
        result: bytes = job(*arguments)
    except Exception as error:
        # Without the error's text, which could quote a hand.
        where = "".join(traceback.format_tb(error.__traceback__))
        log.error("A master's job failed (%s):\n%s", type(error).__name__, where)
        return b""
    return result


def warm_up() -> Answerer:
    # Imported only now, at the low priority: it takes a second that moves would have to share.
    from tischle.games.registry import GAMES

    GAMES[sys.argv[1]].bots.warm()
    return answer


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(NICENESS)
    serve(warm_up)
