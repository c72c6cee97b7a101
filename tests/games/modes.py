"""Finds each game's `contract.py`, which is all that the contract suite needs to know of it.

It has `GAME`, and `MODES`, a list of settings. `keeps_secrets(settings)` says which of these have
secrets, and a game with any also has:

- `twins(state, seat, rng)`: two `World`s that must look the same from this seat.
- `unknown_changed(state, seat, rng)`: the state with all changed that a bot there cannot know.
- `wrong_moves(state, seat, rng)`: a few moves that are refused, as plain values.

`positions(rng, seats, settings)` may replace the default, a sample of a match among apprentices.
"""

from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from types import ModuleType

import pytest

from tests.games.world import World


@dataclass
class Mode:
    contract: ModuleType
    fields: dict

    @property
    def game(self):
        return self.contract.GAME

    @property
    def settings(self):
        return self.game.settings_type(**self.fields)

    @property
    def rules(self):
        return self.game.rules_for(self.settings)

    @property
    def limits(self):
        return self.rules.min_seats, self.rules.max_seats

    def __str__(self):
        return "-".join([self.game.name, *(f"{k}={v}" for k, v in self.fields.items())])

    def play(self, rng, seats):
        """Every `World` of a match among apprentices."""
        rules, settings = self.rules, self.settings
        state = rules.start(settings, seats, rules.draw_start(settings, seats, rng)).state
        while awaited := rules.awaited(state):
            seat = rng.choice(awaited)
            move = self.game.bots.decide(rules.knowledge(state, seat), "apprentice", rng)
            world = World(state, seat, move, rules.draw(state, seat, move, rng))
            yield world
            state = rules.apply(*world).state

    def positions(self, rng, seats, most=25):
        if hasattr(self.contract, "positions"):
            return list(self.contract.positions(rng, seats, self.fields))
        states = [world.state for world in self.play(rng, seats)]
        return rng.sample(states, min(most, len(states)))


CONTRACTS = [
    import_module(f"tests.games.{file.parent.name}.contract")
    for file in sorted(Path(__file__).parent.glob("*/contract.py"))
]
MODES = [Mode(contract, fields) for contract in CONTRACTS for fields in contract.MODES]


def each(modes):
    return pytest.mark.parametrize("mode", modes, ids=str)
