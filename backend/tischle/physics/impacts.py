"""Finds when dice hit something from their poses: most contacts end between two frames."""

import math

import numpy as np

from tischle.physics.rotations import reach
from tischle.physics.tray import DEPTH, HZ, SURFACES, WIDTH, Floats, Hit

# A change of velocity, in edges a second, that is just heard, and one that is loudest.
QUIETEST = 1.5
LOUDEST = 30.0
# Only the loudest are kept: more would blur into one sound, and each takes 35 bytes on the wire.
MOST = 14
FLOOR, WALL, DIE = range(len(SURFACES))


def find_hits(poses: Floats, gravity: float) -> list[Hit]:
    """The sudden changes of the dice's velocities, in order of time."""
    at, weight = poses[..., :3], gravity / HZ
    kicks = (at[:, 2:] - 2 * at[:, 1:-1] + at[:, :-2]) * HZ
    kicks[..., 2] += weight
    sizes = np.zeros(poses.shape[:2])
    sizes[:, 1:-1] = np.sqrt(np.einsum("dfi,dfi->df", kicks, kicks)) - weight
    # A hit between two frames shows in both: it counts once, at the larger, with the sum.
    before, size, after = sizes[:, :-2], sizes[:, 1:-1], sizes[:, 2:]
    peaks = np.nonzero((size > before) & (size >= after) & (size > QUIETEST))
    forces = (size + np.maximum(before, after))[peaks]
    loudest = np.argsort(-forces)[:MOST]
    paths, frames = peaks[0][loudest], peaks[1][loudest] + 1
    found = zip(
        frames.tolist(),
        paths.tolist(),
        forces[loudest].tolist(),
        kicks[paths, frames - 1].tolist(),
        reach(poses[paths, frames, 3:]).tolist(),
        at[:, frames].transpose(1, 0, 2).tolist(),
        strict=True,
    )
    return sorted(
        (frame, path, min(100, round(100 * force / LOUDEST)), _surface(path, kick, extent, centres))
        for frame, path, force, kick, extent, centres in found
    )


def _surface(path: int, kick: list[float], extent: list[float], centres: list[list[float]]) -> int:
    """What a die hit: something near that lies against the direction of the kick."""
    centre, size = centres[path], math.hypot(*kick)
    for axis, wall in enumerate((WIDTH / 2, DEPTH / 2)):
        inward = -kick[axis] if centre[axis] > 0 else kick[axis]
        if abs(centre[axis]) + extent[axis] > wall - 0.25 and inward > 0.65 * size:
            return WALL
    if centre[2] - extent[2] < 0.2 and kick[2] > 0.6 * size:
        return FLOOR
    return DIE if any(0 < math.dist(centre, other) < 1.8 for other in centres) else FLOOR
