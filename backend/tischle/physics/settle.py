"""Takes the solver's slack out of a throw, so that it ends exactly flat, inside and apart."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np

from tischle.physics.rotations import REMAP, Quaternion, about, multiply, reach, top_face, upward
from tischle.physics.tray import DEPTH, HZ, REST_HEIGHT, WIDTH, Floats

# Room left round a die at rest: more than rounding its pose for the wire can use up.
GAP = 0.012
# A die that needs more than this to lie flat and free is leaning or stacked.
MAX_TILT = math.radians(5)
MAX_SHIFT = 0.08
# The correction is spread over the last 0.3 s, too slowly to be seen.
RAMP = np.linspace(0, 1, 3 * HZ // 10)[:, None]
# A throw ends when all dice have been still for 0.1 s.
HOLD = math.ceil(HZ / 10)


def settle(poses: Floats) -> Floats | None:
    """The same throw with an exact end; None if a die leans, lies on another or is outside."""
    ends = poses[:, -1].tolist()
    if any(max(map(abs, upward(end[3:]))) < math.cos(MAX_TILT) for end in ends):
        return None
    rotations, yaws = zip(*(_flatten(end[3:]) for end in ends), strict=True)
    spots = _spread([end[:2] for end in ends], yaws)
    if spots is None:
        return None
    rest = np.array([(*spot, REST_HEIGHT, *q) for spot, q in zip(spots, rotations, strict=True)])
    if np.abs(rest[:, :3] - poses[:, -1, :3]).max() > MAX_SHIFT:
        return None

    poses = poses.copy()
    rest[:, 3:] *= np.sign((rest[:, 3:] * poses[:, -1, 3:]).sum(axis=1, keepdims=True))
    ramp = RAMP[-poses.shape[1] :]
    poses[:, -len(ramp) :] += (rest - poses[:, -1])[:, None] * ramp
    _keep_inside(poses)
    return np.concatenate([poses[:, :-1], rest[:, None].repeat(1 + HOLD, axis=1)], axis=1)


def _keep_inside(poses: Floats) -> None:
    """A fast die sinks into a wall or the floor for a step before the solver pushes it back."""
    extent = reach(poses[..., 3:])
    room = (WIDTH / 2, DEPTH / 2) - extent[..., :2]
    poses[..., :2] = np.clip(poses[..., :2], -room, room)
    poses[..., 2] = np.maximum(poses[..., 2], extent[..., 2])


def _flatten(rotation: Sequence[float]) -> tuple[Quaternion, float]:
    """The nearest flat rotation, and its yaw.

    Its components are zero or equal in pairs, so it is still exactly flat after rounding.
    """
    face = top_face(rotation)
    x, y, z, w = face_up = REMAP[3, face]
    *_, sine, cosine = multiply(rotation, (-x, -y, -z, w))
    yaw = 2 * math.atan2(sine, cosine)
    return multiply(about((0, 0, 1), yaw), face_up), yaw


def _spread(spots: list[list[float]], yaws: Sequence[float]) -> list[list[float]] | None:
    """Pushes flat dice off the walls and each other; None if they are wedged."""
    halves = [_half_width(yaw) + GAP for yaw in yaws]
    pairs = list(combinations(zip(spots, yaws, strict=True), 2))
    for _ in range(40):
        for spot, half in zip(spots, halves, strict=True):
            spot[0] = max(half - WIDTH / 2, min(WIDTH / 2 - half, spot[0]))
            spot[1] = max(half - DEPTH / 2, min(DEPTH / 2 - half, spot[1]))
        if not sum(_push_apart(a, yaw_a, b, yaw_b) for (a, yaw_a), (b, yaw_b) in pairs):
            return spots
    return None


def _push_apart(a: list[float], yaw_a: float, b: list[float], yaw_b: float) -> bool:
    """Moves two squares apart along the edge normal that separates them best, if they touch."""
    dx, dy = b[0] - a[0], b[1] - a[1]
    if math.hypot(dx, dy) > math.sqrt(2) + GAP:
        return False
    ca, sa, cb, sb = math.cos(yaw_a), math.sin(yaw_a), math.cos(yaw_b), math.sin(yaw_b)
    normals = (ca, sa), (-sa, ca), (cb, sb), (-sb, cb)
    distance, nx, ny = max([(abs(dx * x + dy * y), x, y) for x, y in normals])
    gap = distance - 0.5 - _half_width(yaw_a - yaw_b)
    if gap >= GAP:
        return False
    push = math.copysign((1.5 * GAP - gap) / 2, dx * nx + dy * ny)
    a[:] = a[0] - push * nx, a[1] - push * ny
    b[:] = b[0] + push * nx, b[1] + push * ny
    return True


def _half_width(yaw: float) -> float:
    return (abs(math.cos(yaw)) + abs(math.sin(yaw))) / 2
