"""Plays a flick through until it gives a throw worth showing."""

from random import Random

from tischle.flick import Flick
from tischle.physics.impacts import find_hits
from tischle.physics.release import release, tame
from tischle.physics.settle import settle
from tischle.physics.tray import Motion
from tischle.physics.world import GRAVITY, World

ATTEMPTS = 8


def simulate(world: World, count: int, flick: Flick | None, rng: Random) -> Motion | None:
    """A throw that ends with every die flat and free; None if no attempt does.

    Nobody has seen a throw that ends with a die leaning or stacked, so it is played again from a
    slightly different hand. A nudge would show as a die that hops by itself.
    """
    flick = tame(flick, rng)
    for _ in range(ATTEMPTS):
        played = world.run(release(count, flick, rng))
        if played is not None and (poses := settle(played)) is not None:
            return Motion(poses, find_hits(played, GRAVITY))
    return None
