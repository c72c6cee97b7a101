"""`python -m tests.benchmarks.load [PART ...]`: real sockets on loopback.

See docs/internals/performance.md.
"""

import argparse
import gc
import sys
import tempfile
from pathlib import Path

import uvloop

from tests.benchmarks.crowd.latency import crowded, steady
from tests.benchmarks.crowd.ratio import ratio
from tests.benchmarks.crowd.release import release
from tests.benchmarks.crowd.servers import servers
from tests.benchmarks.crowd.sleeping import sleeping
from tests.benchmarks.crowd.teams import at_once, reconnecting, thirties, traffic
from tests.benchmarks.crowd.today import masters, midnight
from tischle.api.server.tuning import allow_many_sockets

LOADS = (
    steady,
    crowded,
    thirties,
    at_once,
    reconnecting,
    traffic,
    ratio,
    release,
    servers,
    sleeping,
    midnight,
    masters,
)
PARTS = {part.__name__: part for part in LOADS}


def main():
    parser = argparse.ArgumentParser(description=__doc__, argument_default=argparse.SUPPRESS)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--tables", type=int)
    parser.add_argument("--seconds", type=int)
    sizes = vars(parser.parse_args())
    names = sizes.pop("parts")
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_many_sockets()
    # The generator's own pauses would count as the server's.
    gc.disable()
    met = []
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            met.append(uvloop.run(PARTS[name](Path(folder), **sizes)))
        gc.collect()
    return all(met)


if __name__ == "__main__":
    sys.exit(not main())
