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


def reach(rotations: Floats) -> Floats:
    """How far dice with these rotations extend from their centres along x, y and z."""
    x, y, z, w = np.moveaxis(rotations, -1, 0)
    xx, yy, zz, xy, xz, yz, xw, yw, zw = (
        x * x,
        y * y,
        z * z,
        x * y,
        x * z,
        y * z,
        x * w,
        y * w,
        z * w,
    )
    along_x = abs(0.5 - yy - zz) + abs(xy - zw) + abs(xz + yw)
    along_y = abs(xy + zw) + abs(0.5 - xx - zz) + abs(yz - xw)
    along_z = abs(xz - yw) + abs(yz + xw) + abs(0.5 - xx - yy)
    return np.stack([along_x, along_y, along_z], axis=-1)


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
