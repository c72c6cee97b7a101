"""The tray in pybullet. Only worker processes and tools import this: a step holds the GIL."""

import importlib
import math
import os
import struct
from collections.abc import Sequence
from types import ModuleType

import numpy as np

from tischle.physics.release import Launch
from tischle.physics.rotations import upward
from tischle.physics.tray import DEPTH, HZ, MAX_DICE, WIDTH, Floats

GRAVITY = 44.0
# Each call of Bullet makes two steps. While the dice fly, a call is one frame. Once they are SLOW,
# it is two, and the frame between is filled in: calls and reading poses cost as much as steps.
SUBSTEPS = 2
# (frames a call, slowest contact that bounces). A slow die that bounced would only rock on.
FLYING = (1, 2.0)
SETTLING = (2, 6.0)
# Speeds here are how fast all poses together change, a second.
SLOW = 8.0  # for each die, so it grows with the root of their number
ITERATIONS = 6
DAMPING = 0.05
ANGULAR_DAMPING = 0.1
# (friction, restitution). Bullet multiplies the values of the two bodies that touch.
DIE = (0.224, 0.837)
FLOOR = (1.75, 0.48)
WALL = (0.05, 0.98)
WALL_THICKNESS = 10.0
WALL_HEIGHT = 60.0

# The dice have come to rest when they are CALM, flat, and their centres are at LYING height.
# After that they would only creep out of the floor, which `settle` does for less.
CALM = 1.0
FLAT = math.cos(math.radians(2.5))
LYING = (0.47, 0.525)
# A die that is STILL for this many calls, but not lying, leans on something.
STILL = 0.5
LEANING_CALLS = 7
MAX_FRAMES = int(2.3 * HZ)
# A die knocked higher than this would leave the picture.
MAX_HEIGHT = 4.0
# One whose position or quaternion changes faster than this, a second, would seem to jump.
MAX_KNOCK = 29.0
STEP_WEIGHTS = np.array([(1, 0)] * 3 + [(0, 1)] * 4) * (HZ / MAX_KNOCK) ** 2

UPRIGHT = (0.0, 0.0, 0.0, 1.0)


def _import_quietly() -> ModuleType:
    """pybullet prints its build time from C, past `sys.stderr`."""
    stderr = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            return importlib.import_module("pybullet")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


bullet = _import_quietly()


class World:
    """A floor, four walls and five dice, reused from throw to throw."""

    def __init__(self) -> None:
        self._client = bullet.connect(bullet.DIRECT)
        bullet.setGravity(0, 0, -GRAVITY, self._client)
        bullet.setPhysicsEngineParameter(
            numSubSteps=SUBSTEPS,
            numSolverIterations=ITERATIONS,
            solverResidualThreshold=0.05,
            minimumSolverIslandSize=128,  # all dice in one call of the solver
            contactERP=0.2,
            deterministicOverlappingPairs=0,
            physicsClientId=self._client,
        )
        half, tall = WALL_THICKNESS / 2, WALL_HEIGHT / 2
        self._box(0, (DEPTH, DEPTH, half), (0, 0, -half), FLOOR)
        for side in (-1, 1):
            self._box(0, (half, DEPTH, tall), (side * (WIDTH / 2 + half), 0, tall - 1), WALL)
            self._box(0, (WIDTH, half, tall), (0, side * (DEPTH / 2 + half), tall - 1), WALL)
        self._dice = [self._box(1, (0.5, 0.5, 0.5), (0, 0, 0), DIE) for _ in range(MAX_DICE)]

    def close(self) -> None:
        bullet.disconnect(self._client)

    def run(self, launches: Sequence[Launch]) -> Floats | None:
        """Poses as [die][frame][7] until the dice lie still; None if they do not, or fly high."""
        self._place(launches)
        self._set_pace(*FLYING)
        client, dice = self._client, self._dice[: len(launches)]
        step, read = bullet.stepSimulation, bullet.getBasePositionAndOrientation
        # Flat lists of floats: this loop is most of what a throw costs outside Bullet.
        last = [value for launch in launches for value in launch.position + launch.rotation]
        values, frames, stride, still = last.copy(), [0], FLYING[0], 0
        slow = SLOW * math.sqrt(len(dice))
        while frames[-1] < MAX_FRAMES and still < LEANING_CALLS:
            step(client)
            now: list[float] = []
            for die in dice:
                position, rotation = read(die, client)
                now += position
                now += rotation
            values += now
            frames.append(frames[-1] + stride)
            speed, last, heights = math.dist(now, last) * HZ / stride, now, now[2::7]
            if max(heights) > MAX_HEIGHT:
                break
            if speed < slow and stride == FLYING[0]:
                stride = SETTLING[0]
                self._set_pace(*SETTLING)
            still = still + 1 if speed < STILL else 0
            if speed < CALM and LYING[0] < min(heights) and max(heights) < LYING[1] and _flat(now):
                return _every_frame(values, frames)
        return None

    def _set_pace(self, frames: int, bounce: float) -> None:
        bullet.setPhysicsEngineParameter(
            fixedTimeStep=frames / HZ,
            restitutionVelocityThreshold=bounce,
            physicsClientId=self._client,
        )

    def _place(self, launches: Sequence[Launch]) -> None:
        for index, die in enumerate(self._dice):
            if index < len(launches):
                launch = launches[index]
            else:
                # Far from the tray a spare die falls freely, which costs next to nothing.
                launch = Launch((100.0 + 5 * index, 0, 0), UPRIGHT, (0, 0, 0), (0, 0, 0))
            # Bullet takes NaN or a zero quaternion without a word, and the world stays spoilt.
            total = sum(launch.position + launch.velocity + launch.spin)
            if not (math.isfinite(total) and abs(math.hypot(*launch.rotation) - 1) < 1e-6):
                raise ValueError(f"Not a possible launch: {launch}")
            bullet.resetBasePositionAndOrientation(
                die, launch.position, launch.rotation, self._client
            )
            bullet.resetBaseVelocity(die, launch.velocity, launch.spin, self._client)

    def _box(
        self, mass: float, half: Sequence[float], at: Sequence[float], surface: tuple[float, float]
    ) -> int:
        client = self._client
        shape = bullet.createCollisionShape(
            bullet.GEOM_BOX, halfExtents=half, physicsClientId=client
        )
        body: int = bullet.createMultiBody(
            mass, shape, basePosition=at, useMaximalCoordinates=True, physicsClientId=client
        )
        bullet.changeDynamics(
            body,
            -1,
            lateralFriction=surface[0],
            restitution=surface[1],
            linearDamping=DAMPING,
            angularDamping=ANGULAR_DAMPING,
            physicsClientId=client,
        )
        return body


def _flat(poses: list[float]) -> bool:
    return all(max(map(abs, upward(poses[i : i + 4]))) > FLAT for i in range(3, len(poses), 7))


def _every_frame(values: list[float], frames: list[int]) -> Floats | None:
    """The poses that were read at these frames, with those between; None for NaN or a jump."""
    read = np.frombuffer(bytearray(struct.pack(f"{len(values)}d", *values)))
    if not math.isfinite(read.sum()):
        return None
    read = read.reshape(len(frames), -1, 7)
    # q and −q are one rotation, and Bullet gives either; a flip would be a jump on the wire.
    rotations = read[..., 3:]
    signs = np.copysign(1, np.einsum("fdi,fdi->fd", rotations[1:], rotations[:-1]))
    rotations[1:] *= signs.cumprod(axis=0)[..., None]
    poses = np.empty((frames[-1] + 1, *read.shape[1:]))
    poses[frames] = read
    # Every other frame is missing from here on.
    slow = 2 * len(frames) - len(poses)
    between = (read[slow - 1 : -1] + read[slow:]) / 2
    rotations = between[..., 3:]
    rotations /= np.sqrt(np.einsum("fdi,fdi->fd", rotations, rotations))[..., None]
    poses[slow::2] = between
    steps = np.square(poses[1:] - poses[:-1]).reshape(-1, 7) @ STEP_WEIGHTS
    return None if steps.max() > 1 else poses.transpose(1, 0, 2).copy()
