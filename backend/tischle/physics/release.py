"""From a flick to the dice leaving the hand."""

import math
from dataclasses import dataclass
from random import Random

from tischle.flick import Flick
from tischle.physics.rotations import Quaternion, about, multiply
from tischle.physics.tray import DEPTH, WIDTH

MIN_SPEED = 7.0
MAX_SPEED = 22.0
# Slower than this, a flick's direction is only the finger's tremor: the dice are tossed
# gently towards the far end.
TREMOR = 0.5
TOSS_SPEED = 11.0
# Half a die's diagonal and a little: this far from a wall, no corner touches it.
CLEARANCE = 0.9
# Dice that start against the wall that they fly at would come back with backspin, and slide.
RUN_UP = 1.0

# Where each die sits in the hand, as (ahead, to the left): three and two abreast.
HANDS = {
    1: [(0.0, 0.0)],
    2: [(0.0, -0.7), (0.0, 0.7)],
    3: [(0.0, -1.4), (0.0, 0.0), (0.0, 1.4)],
    4: [(0.8, -0.35), (0.8, 1.05), (-0.8, -1.05), (-0.8, 0.35)],
    5: [(0.65, -1.4), (0.65, 0.0), (0.65, 1.4), (-0.95, -0.7), (-0.95, 0.7)],
}
# So low that the dice land and roll before they reach a wall, even in this small tray.
HEIGHT = (0.8, 1.0)
LIFT = (-2.0, 1.0)
# A gentle flick is lobbed, or its dice would lie still before the page has blended into them.
LOB = 0.1
TOPSPIN = (16.0, 23.0)
WOBBLE = 4.0
# The hand opens: outer dice fan out and the front row is faster, so that they scatter.
FAN = 0.06
STAGGER = 0.13

Vector = tuple[float, float, float]


@dataclass(frozen=True)
class Launch:
    """One die as it leaves the hand."""

    position: Vector
    rotation: Quaternion
    velocity: Vector
    spin: Vector


def button_flick(rng: Random) -> Flick:
    """A firm throw from the player's edge, a little different each time."""
    heading, speed = math.pi / 2 + rng.uniform(-0.45, 0.45), rng.uniform(13, 19)
    x, y = rng.uniform(-0.8, 0.8), rng.uniform(-2.6, -1.9)
    return Flick(x=x, y=y, vx=speed * math.cos(heading), vy=speed * math.sin(heading))


def tame(flick: Flick | None, rng: Random) -> Flick:
    """Any flick as one that starts in the tray and has a direction and a playable speed."""
    if flick is None or not all(map(math.isfinite, (flick.x, flick.y, flick.vx, flick.vy))):
        return button_flick(rng)
    x, y = _clamp(flick.x, -WIDTH / 2, WIDTH / 2), _clamp(flick.y, -DEPTH / 2, DEPTH / 2)
    speed, heading = math.hypot(flick.vx, flick.vy), math.atan2(flick.vy, flick.vx)
    if speed < TREMOR:
        heading = math.atan2(math.copysign(DEPTH / 2, -y) - y, -x) + rng.uniform(-0.3, 0.3)
        speed = TOSS_SPEED
    speed = _clamp(speed, MIN_SPEED, MAX_SPEED)
    return Flick(x=x, y=y, vx=speed * math.cos(heading), vy=speed * math.sin(heading))


def release(count: int, flick: Flick, rng: Random) -> list[Launch]:
    """The dice of a tamed flick: low, abreast, and with topspin, so that they roll."""
    speed, heading = math.hypot(flick.vx, flick.vy), math.atan2(flick.vy, flick.vx)
    dx, dy = math.cos(heading), math.sin(heading)
    xs = _fit([ahead * dx - left * dy for ahead, left in HANDS[count]], flick.x, dx, WIDTH)
    ys = _fit([ahead * dy + left * dx for ahead, left in HANDS[count]], flick.y, dy, DEPTH)
    launches = []
    for x, y, (ahead, left) in zip(xs, ys, HANDS[count], strict=True):
        course = heading + FAN * left + rng.uniform(-0.08, 0.08)
        pace = speed * (rng.uniform(0.92, 1.08) + STAGGER * ahead)
        lift = rng.uniform(*LIFT) + LOB * (MAX_SPEED - speed)
        topspin = rng.uniform(*TOPSPIN)
        roll, twist = rng.uniform(-WOBBLE, WOBBLE), rng.uniform(-WOBBLE, WOBBLE)
        yaw = about((0, 0, 1), heading + rng.uniform(-0.25, 0.25))
        launches.append(
            Launch(
                position=(x, y, rng.uniform(*HEIGHT)),
                rotation=multiply(yaw, about((0, 1, 0), rng.uniform(0, math.tau))),
                velocity=(pace * math.cos(course), pace * math.sin(course), lift),
                spin=(roll * dx - topspin * dy, roll * dy + topspin * dx, twist),
            )
        )
    return launches


def _fit(offsets: list[float], centre: float, direction: float, size: float) -> list[float]:
    """Moves the whole hand along one axis until it is clear of both walls."""
    low, high = CLEARANCE - size / 2 - min(offsets), size / 2 - CLEARANCE - max(offsets)
    centre = _clamp(centre, low - RUN_UP * min(direction, 0), high - RUN_UP * max(direction, 0))
    return [_clamp(centre, low, high) + offset for offset in offsets]


def _clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
