"""How well ten-minute matches keep to their time, on a fake clock."""

import sys
from statistics import fmean, median

from tests.benchmarks.crowd.usage import report
from tests.table.meetings import meeting

MATCHES = 100


def run(game, people):
    played = [meeting(game, people, seed) for seed in range(MATCHES)]
    minutes = sorted(it.seconds / 60 for it in played)
    if game == "wuerfle":
        good = [it for it in played if it.view.round == it.view.rounds]
        detail = f"stand-ins made {fmean(it.stood_in for it in played):.0%} of the moves"
    else:
        good = played
        detail = f"the biggest hand is {median(max(it.view.schedule) for it in played):.0f} cards"
    share = sum(it.seconds <= 660 for it in good) / MATCHES
    spread = f"median {median(minutes):.1f} min, longest {minutes[-1]:.1f}"
    return report(f"{game}, {people}: {share:.0%} in time; {spread}; {detail}", share >= 0.95)


if __name__ == "__main__":
    tables = [("wuerfle", n) for n in (4, 12, 30)] + [("stichle", n) for n in (4, 12, 24)]
    met = [run(*table) for table in tables]
    sys.exit(not all(met))
