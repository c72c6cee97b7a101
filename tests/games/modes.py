"""Finds each game's `contract.py`, which is all that the contract suite needs to know of it.

It has `GAME`, and `MODES`, a list of settings. A game with secrets also has:

- `twins(state, seat, rng)`: two `World`s that must look the same from this seat.
- `unknown_changed(state, seat, rng)`: the state with all changed that a bot there cannot know.
- `wrong_moves(state, seat, rng)`: a few moves that are refused, as plain values.

`keeps_secrets(settings)` is for a game with a mode whose views differ although nothing is secret.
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
    def limits(self):
        return self.game.seat_limits(self.settings)

    def __str__(self):
        return "-".join([self.game.name, *(f"{k}={v}" for k, v in self.fields.items())])

    def play(self, rng, seats):
        """Every `World` of a match among apprentices."""
        game = self.game
        state = game.start(
            self.settings, seats, game.draw_start_for(self.settings, seats, rng)
        ).state
        while awaited := game.awaited(state):
            seat = rng.choice(awaited)
            move = game.decide(game.knowledge(state, seat), "apprentice", rng)
            world = World(state, seat, move, game.draw_for(state, seat, move, rng))
            yield world
            state = game.apply(*world).state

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
