"""The tray and what moves in it. Lengths are die edges, from the centre of the floor.

x points to the player's right, y away from the player and z up.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

WIDTH = 5.5
DEPTH = 7.0
MAX_DICE = 5
HZ = 45
REST_HEIGHT = 0.5

Floats = NDArray[np.float64]

SURFACES = ("floor", "wall", "die")
# Frame, path, strength from 1 to 100, and an index into SURFACES.
Hit = tuple[int, int, int, int]


@dataclass(frozen=True)
class Motion:
    """A throw before it has numbers: one path for each die."""

    poses: Floats  # [path][frame][x, y, z, qx, qy, qz, qw]
    hits: list[Hit]
