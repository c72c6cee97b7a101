"""The tray in pybullet. Only worker processes and tools import this: a step holds the GIL."""

import importlib
import math
import os
from collections.abc import Sequence
from types import ModuleType

import numpy as np

from tischle.physics.release import Launch
from tischle.physics.tray import DEPTH, HZ, MAX_DICE, WIDTH, Floats

GRAVITY = 55.0
SUBSTEPS = 4
ITERATIONS = 10
DAMPING = 0.05
ANGULAR_DAMPING = 0.1
# (friction, restitution). Bullet multiplies the values of the two bodies that touch.
DIE = (0.224, 0.837)
FLOOR = (3.58, 0.418)
WALL = (0.089, 1.016)
WALL_THICKNESS = 10.0
WALL_HEIGHT = 60.0

# A throw ends when no die's pose has changed by more than this a frame for 0.1 s.
STILL = 0.002
STILL_FRAMES = HZ // 10
MAX_FRAMES = int(2.4 * HZ)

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
            fixedTimeStep=1 / HZ,
            numSubSteps=SUBSTEPS,
            numSolverIterations=ITERATIONS,
            solverResidualThreshold=1e-4,
            contactERP=0.1,
            deterministicOverlappingPairs=1,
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
        """Poses as [die][frame][7] until all dice are still; None if they take too long."""
        self._place(launches)
        client, dice = self._client, self._dice[: len(launches)]
        step, read, distance = (
            bullet.stepSimulation,
            bullet.getBasePositionAndOrientation,
            math.dist,
        )
        last = [launch.position + launch.rotation for launch in launches]
        frames, still = [last], 0
        while still < STILL_FRAMES:
            if len(frames) == MAX_FRAMES:
                return None
            step(client)
            poses = [position + rotation for position, rotation in [read(d, client) for d in dice]]
            still = still + 1 if max(map(distance, poses, last)) < STILL else 0
            frames.append(last := poses)
        paths = np.array(frames).transpose(1, 0, 2).copy()
        return paths if np.isfinite(paths).all() else None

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
