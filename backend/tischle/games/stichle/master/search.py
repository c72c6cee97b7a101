"""A race between the choices: all play the same deals, and those clearly behind drop out."""

from random import Random

import numpy as np

from tischle.games.stichle.master.choices import choices
from tischle.games.stichle.master.model import Model
from tischle.games.stichle.view import Knowledge
from tischle.games.stichle.wire import StichleMove

HEATS = 6
WORK = {"trump": 200_000, "bid": 200_000, "play": 45_000}  # For one heat; see `Model.cost`.
MOST_DEALS = 300  # In one heat.
OPINION = 40  # The journeyman's opinion counts for as many deals.
CLEARLY = 1.8  # Standard errors.


def best(known: Knowledge, rng: Random) -> StichleMove:
    model = Model(known)
    running = choices(known, model.position.unplayed)
    scores = np.empty((len(running), 0))
    leader = running[0]
    for _ in range(HEATS):
        if len(running) == 1:
            break
        number = min(int(WORK[known.view.step] / model.cost(len(running))) + 1, MOST_DEALS)
        plans = np.array([choice.plan for choice in running], np.int64)
        scores = np.hstack([scores, model.scores(plans, model.deals(number, rng), rng)])
        totals = scores.sum(axis=1) + [OPINION * choice.opinion for choice in running]
        first = int(totals.argmax())
        errors = np.sqrt(np.square(scores - scores[first]).sum(axis=1))
        stays = totals[first] - totals < CLEARLY * errors
        stays[first] = True
        leader, scores = running[first], scores[stays]
        running = [choice for choice, stay in zip(running, stays, strict=True) if stay]
    return leader.move
