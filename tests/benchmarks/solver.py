"""`python -m tests.benchmarks.solver`: the CPU that it takes to solve each variant of Würfle."""

import sys
import time

from tischle.games.wuerfle.master.solver import solve
from tischle.games.wuerfle.master.states import VARIANTS

TARGET_SECONDS = 10


def main():
    slowest = 0
    for variant in VARIANTS:
        began = time.process_time()
        average = solve(variant)[0]
        seconds = time.process_time() - began
        print(f"{variant}: {average:.4f} points, in {seconds:.1f} s (target {TARGET_SECONDS} s)")
        slowest = max(slowest, seconds)
    return slowest <= TARGET_SECONDS


if __name__ == "__main__":
    sys.exit(not main())
