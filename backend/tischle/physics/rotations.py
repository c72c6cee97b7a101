"""Quaternions as [x, y, z, w], and the turn that puts a wanted number on top."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from tischle.physics.tray import Floats

Quaternion = tuple[float, float, float, float]

# The outward normal of each number's face. Opposite faces add up to seven.
NORMALS = {1: (1, 0, 0), 2: (0, 1, 0), 3: (0, 0, 1), 4: (0, 0, -1), 5: (0, -1, 0), 6: (-1, 0, 0)}


def multiply(a: Sequence[float], b: Sequence[float]) -> Quaternion:
    """The rotation b, then a."""
    (ax, ay, az, aw), (bx, by, bz, bw) = a, b
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


def about(axis: Sequence[float], angle: float) -> Quaternion:
    """A turn about a unit axis."""
    sine = math.sin(angle / 2)
    return axis[0] * sine, axis[1] * sine, axis[2] * sine, math.cos(angle / 2)


def upward(rotation: Sequence[float]) -> tuple[float, float, float]:
    """The direction of up, seen from a die with this rotation."""
    x, y, z, w = rotation
    return 2 * (x * z - y * w), 2 * (y * z + x * w), w * w + z * z - x * x - y * y


def top_face(rotation: Sequence[float]) -> int:
    x, y, z = upward(rotation)
    heights = [x, y, z, -z, -y, -x]
    return heights.index(max(heights)) + 1


def _matrix_terms() -> Floats:
    """q·v·q* is a sum over the 16 products of q's components: their weights in its matrix."""
    units, inverses = np.eye(4).tolist(), np.diag([-1, -1, -1, 1]).tolist()
    terms = [[multiply(multiply(a, v), b)[:3] for v in units[:3]] for a in units for b in inverses]
    return np.reshape(terms, (16, 9))


_MATRIX_TERMS = _matrix_terms()
_HALF_SUMS = np.tile(np.eye(3) / 2, (3, 1))


def reach(rotations: Floats) -> Floats:
    """How far dice with these rotations extend from their centres along x, y and z."""
    flat = rotations.reshape(-1, 4)
    edges = np.einsum("ni,nj->nij", flat, flat).reshape(-1, 16) @ _MATRIX_TERMS
    extent: Floats = np.abs(edges) @ _HALF_SUMS
    return extent.reshape(*rotations.shape[:-1], 3)


def _shortest_turn(landed: int, wanted: int) -> Quaternion:
    if landed == wanted:
        return 0.0, 0.0, 0.0, 1.0
    if landed + wanted == 7:
        x, y, z = NORMALS[wanted]
        return float(abs(z)), float(abs(x)), float(abs(y)), 0.0
    return about(np.cross(NORMALS[wanted], NORMALS[landed]).tolist(), math.pi / 2)


# For (landed, wanted): the cube's rotation that moves the wanted face to where the landed one is.
# The shortest, because the page has to take it up while the die spins.
REMAP = {pair: _shortest_turn(*pair) for pair in product(NORMALS, repeat=2)}
