"""Finds when dice hit something from their poses: most contacts end between two frames."""

import numpy as np

from tischle.physics.rotations import reach
from tischle.physics.tray import DEPTH, HZ, SURFACES, WIDTH, Floats, Hit

# A change of velocity, in edges a second, that is just heard, and one that is loudest.
QUIETEST = 1.5
LOUDEST = 30.0
# Only so many are kept for each die, the loudest: more blur into one sound.
MOST_PER_DIE = 7
FLOOR, WALL, DIE = range(len(SURFACES))


def find_hits(poses: Floats, gravity: float) -> list[Hit]:
    """Every sudden change of a die's velocity, in order of time."""
    positions = poses[..., :3]
    kicks = np.diff(positions, n=2, axis=1) * HZ
    kicks[..., 2] += gravity / HZ
    sizes = np.linalg.norm(kicks, axis=2)
    # A hit between two frames shows in both: it counts once, at the larger, with the sum.
    padded = np.pad(sizes, ((0, 0), (1, 1)))
    before, after = padded[:, :-2], padded[:, 2:]
    peaks = (sizes > before) & (sizes >= after) & (sizes > QUIETEST + gravity / HZ)
    paths, steps = np.nonzero(peaks)
    frames = steps + 1
    force = (sizes + np.maximum(before, after) - 2 * gravity / HZ)[peaks]
    strengths = np.clip(np.rint(100 * force / LOUDEST), 1, 100).astype(int)
    surfaces = _surfaces(poses, paths, frames, kicks[peaks] / sizes[peaks][:, None])
    hits = zip(frames.tolist(), paths.tolist(), strengths.tolist(), surfaces, strict=True)
    return sorted(sorted(hits, key=lambda hit: -hit[2])[: MOST_PER_DIE * len(poses)])


def _surfaces(
    poses: Floats, paths: np.ndarray, frames: np.ndarray, directions: Floats
) -> list[int]:
    """What each die hit: something near that lies against the direction of the kick."""
    at = poses[paths, frames]
    extent = reach(at[:, 3:])
    near_wall = np.abs(at[:, :2]) + extent[:, :2] > (WIDTH / 2 - 0.25, DEPTH / 2 - 0.25)
    wall = (near_wall & (directions[:, :2] * np.sign(at[:, :2]) < -0.65)).any(axis=1)
    floor = (at[:, 2] - extent[:, 2] < 0.2) & (directions[:, 2] > 0.6)
    distances = np.linalg.norm(poses[:, frames, :3] - at[:, :3], axis=2)
    die = ((distances > 0) & (distances < 1.8)).any(axis=0)
    surfaces: list[int] = np.where(wall, WALL, np.where(die & ~floor, DIE, FLOOR)).tolist()
    return surfaces
