"""What the Würfle master decides, for the page's twin to be tested against.

A position is a match without its dice. Each of its `decisions` reads: the dice, the throws left,
which dice are kept, the master's move in the words of `vectors.py`, and the whole number that its
best keep is worth (see `keep_worths`; with no throw left, that of writing).
"""

import hashlib
import json
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import Any

from tischle.games.wuerfle import bots, rules
from tischle.games.wuerfle.master import bot, tables, turn
from tischle.games.wuerfle.master.states import VARIANTS
from tischle.games.wuerfle.rules import DICE, WuerfleState
from tischle.games.wuerfle.wire import Variant, Write
from tischle.tools.vectors import digits, roll, word

# Seats, games, any_column, how often a die copies its neighbour, and how many turns are left in
# each position that is taken.
TABLES = [
    (1, 1, False, 0.0, range(1, 14)),
    (1, 2, False, 0.7, range(1, 27, 2)),
    (1, 3, True, 0.6, range(1, 40, 3)),
    (2, 2, True, 0.2, range(1, 5)),
    *[(2, 1, False, 0.0, range(1, 3))] * 5,
    *[(3, 1, False, 0.2, range(1, 4))] * 2,
    (5, 1, False, 0.0, range(1, 6)),
]


def build() -> bytes:
    vectors = {
        "tables": {variant: _table(variant) for variant in VARIANTS},
        "positions": [
            position
            for seed, (variant, table) in enumerate(product(VARIANTS, TABLES))
            for position in _positions(Random(seed), variant, *table)
        ],
    }
    return (json.dumps(vectors, indent=0) + "\n").encode()


def _table(variant: Variant) -> dict[str, Any]:
    """The digest is that of the unpacked values as little-endian 16-bit numbers."""
    steps = tables.table(variant).astype("<u2")
    return {"empty": int(steps[0]), "sha256": hashlib.sha256(steps.tobytes()).hexdigest()}


def _positions(
    rng: Random,
    variant: Variant,
    seats: int,
    games: int,
    any_column: bool,
    copying: float,
    turns_left: range,
) -> Iterator[dict[str, Any]]:
    """From a match in which everyone writes the first throw, which keeps the scores close."""
    match = rules.start(variant, games, any_column, seats)
    while (seat := match.seat) is not None:
        if seats * match.rounds - match.turns_done in turns_left:
            fields = {"variant", "any_column", "blocks", "turns_done"}
            yield {
                "match": match.model_dump_json(include=fields),
                "decisions": [_decision(rng, match, left) for left in (2, 2, 2, 1, 1, 1, 0, 0)],
            }
        match = rules.throw(match, seat, roll(rng, match, copying)).state
        best = bot.write(match)
        match = rules.write(match, seat, Write(column=best.column, box=best.box)).state


def _decision(rng: Random, match: WuerfleState, throws_left: int) -> str:
    dice = roll(rng, match, copying=0.9 if rng.random() < 0.25 else 0.0)
    kept = [rng.random() < 0.3 for _ in range(DICE)]
    match = match.but(dice=dice, kept=kept, throws_left=throws_left)
    if throws_left:
        worth = max(bot.promises(match).values())
    else:
        worth = int(bot.endings(match)[turn.ROW[tuple(sorted(dice))]])
    move = bots.decide(match, "master")
    return f"{digits(dice)} {throws_left} {digits(kept)} {word(move)} {worth}"
