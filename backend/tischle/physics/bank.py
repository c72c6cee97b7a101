"""Throws that pybullet recorded earlier, for when none can be played live."""

import math
from collections.abc import Iterable
from itertools import product
from pathlib import Path
from random import Random
from typing import Literal, Self

import msgpack
import numpy as np
from pydantic import Field

from tischle.flick import Flick
from tischle.model import Model
from tischle.physics.codec import DamagedRecordingError, pack_poses, unpack_poses
from tischle.physics.release import tame
from tischle.physics.tray import DEPTH, HZ, MAX_DICE, SURFACES, WIDTH, Hit, Motion

# The signs of x and y under each of the tray's symmetries.
MIRRORS = list(product((1, -1), repeat=2))
# How unlike two flicks are: 20° of direction weigh as much as 5 edges a second or 2.5 edges.
UNITS = (math.radians(20), 5.0, 2.5)
# One of this many nearest throws is drawn, so that the same flick does not repeat itself.
CHOICES = 4


class Entry(Model):
    count: int
    flick: Flick
    frames: int
    poses: bytes
    impacts: list[Hit]

    def motion(self) -> Motion:
        for frame, path, _, surface in self.impacts:
            if not (0 <= frame < self.frames and 0 <= path < self.count):
                raise DamagedRecordingError("An impact lies outside its throw.")
            if not 0 <= surface < len(SURFACES):
                raise DamagedRecordingError("An impact is on an unknown surface.")
        return Motion(unpack_poses(self.poses, self.count, self.frames), self.impacts)


class BankFile(Model):
    """The layout of `shared/throws.bin`, as msgpack."""

    version: Literal[1]
    hz: int
    tray: list[float]
    throws: list[Entry] = Field(min_length=MAX_DICE)


def pack_bank(throws: Iterable[tuple[Flick, Motion]]) -> bytes:
    entries = [
        Entry(
            count=len(motion.poses),
            flick=flick,
            frames=motion.poses.shape[1],
            poses=pack_poses(motion.poses),
            impacts=motion.hits,
        )
        for flick, motion in throws
    ]
    file = BankFile(version=1, hz=HZ, tray=[WIDTH, DEPTH], throws=entries)
    return msgpack.packb(file.model_dump(), use_single_float=True)


def mirror(motion: Motion, sx: int, sy: int) -> Motion:
    """The throw seen in a mirror. A rotation R becomes M·R·M, so a die is never inside out."""
    return Motion(motion.poses * (sx, sy, 1, sy, sx, sx * sy, 1), motion.hits)


class Bank:
    def __init__(self, entries: list[Entry]) -> None:
        self._throws = {
            count: [(e, sx, sy) for e in entries if e.count == count for sx, sy in MIRRORS]
            for count in range(1, MAX_DICE + 1)
        }
        self._flicks = {
            count: np.array([_features(entry.flick, sx, sy) for entry, sx, sy in throws]).T
            for count, throws in self._throws.items()
        }

    @classmethod
    def load(cls, path: Path) -> Self:
        """Checks every throw now, so that none can fail in the middle of a game."""
        try:
            file = BankFile.model_validate(msgpack.unpackb(path.read_bytes()))
            if (file.hz, file.tray) != (HZ, [WIDTH, DEPTH]):
                raise DamagedRecordingError("It was recorded for another tray.")
            if {len(entry.motion().poses) for entry in file.throws} != {*range(1, MAX_DICE + 1)}:
                raise DamagedRecordingError("It lacks throws for some number of dice.")
        except (OSError, ValueError) as error:
            raise DamagedRecordingError(
                f"The throw bank {path} is missing or damaged. "
                "Install Tischle again, or rebuild it with `python -m tischle.tools.bank`."
            ) from error
        return cls(file.throws)

    def pick(self, count: int, flick: Flick | None, rng: Random) -> Motion:
        """A throw like the flick, with its paths in a random order."""
        heading, speed, x, y = _features(tame(flick, rng))
        headings, speeds, xs, ys = self._flicks[count]
        turn = (headings - heading + math.pi) % math.tau - math.pi
        differences = (turn, speeds - speed, np.hypot(xs - x, ys - y))
        cost = np.square(np.transpose(differences) / UNITS).sum(axis=1)
        entry, sx, sy = self._throws[count][rng.choice(np.argsort(cost)[:CHOICES].tolist())]
        motion, order = mirror(entry.motion(), sx, sy), rng.sample(range(count), count)
        hits = [(frame, order.index(path), force, on) for frame, path, force, on in motion.hits]
        return Motion(motion.poses[order], hits)


def _features(flick: Flick, sx: int = 1, sy: int = 1) -> tuple[float, float, float, float]:
    vx, vy = sx * flick.vx, sy * flick.vy
    return math.atan2(vy, vx), math.hypot(vx, vy), sx * flick.x, sy * flick.y
