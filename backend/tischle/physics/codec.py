"""Between a throw's motion and its recording."""

import zlib
from collections.abc import Sequence
from typing import Literal

import numpy as np

from tischle.physics.recording import Impact, Recording
from tischle.physics.rotations import REMAP, top_face
from tischle.physics.tray import DEPTH, HZ, MAX_DICE, SURFACES, WIDTH, Floats, Motion

SCALE = np.array([256.0] * 3 + [512.0] * 4)
MAX_FRAMES = 10 * HZ


class DamagedRecordingError(ValueError):
    """The data is not a throw that this codec wrote."""


def encode(
    motion: Motion, dice: Sequence[int], faces: Sequence[int], source: Literal["live", "bank"]
) -> Recording:
    """Gives each die a path, and the remap that makes it end with its face on top."""
    landed = [top_face(rotation) for rotation in motion.poses[:, -1, 3:].tolist()]
    return Recording(
        source=source,
        hz=HZ,
        frames=motion.poses.shape[1],
        tray=[WIDTH, DEPTH],
        dice=list(dice),
        poses=pack_poses(motion.poses),
        remap=[list(REMAP[pair]) for pair in zip(landed, faces, strict=True)],
        impacts=[
            Impact(frame=frame, die=dice[path], strength=strength, on=SURFACES[surface])
            for frame, path, strength, surface in motion.hits
        ],
    )


def decode(recording: Recording) -> Floats:
    """A recording's poses as [die][frame][x, y, z, qx, qy, qz, qw], without the remap."""
    count = len(recording.dice)
    if len(recording.remap) != count or any(len(turn) != 4 for turn in recording.remap):
        raise DamagedRecordingError("Each die needs one quaternion as its remap.")
    return unpack_poses(recording.poses, count, recording.frames)


def pack_poses(poses: Floats) -> bytes:
    # Differences of rounded values, so that the rounding does not add up over the frames.
    steps = np.rint(poses * SCALE)
    if not (np.abs(steps) < 2**14).all():
        raise ValueError("A pose is not a number or far out of range.")
    steps[:, 1:] -= steps[:, :-1].copy()
    return zlib.compress(steps.transpose(0, 2, 1).astype("<i2").tobytes(), level=2, wbits=13)


def unpack_poses(data: bytes, count: int, frames: int) -> Floats:
    if not (1 <= count <= MAX_DICE and 1 <= frames <= MAX_FRAMES):
        raise DamagedRecordingError(f"No throw has {count} dice and {frames} frames.")
    size, inflate = count * len(SCALE) * frames * 2, zlib.decompressobj()
    try:
        raw = inflate.decompress(data, size + 1)
    except zlib.error as error:
        raise DamagedRecordingError(f"The poses do not inflate: {error}") from error
    if len(raw) != size or not inflate.eof or inflate.unused_data:
        raise DamagedRecordingError(f"The poses are not those of {count} dice in {frames} frames.")
    steps = np.frombuffer(raw, "<i2").reshape(count, len(SCALE), frames)
    poses: Floats = steps.cumsum(axis=2).transpose(0, 2, 1) / SCALE
    if np.abs(np.linalg.norm(poses[..., 3:], axis=2) - 1).max() > 0.01:
        raise DamagedRecordingError("A pose's quaternion is not a rotation.")
    return poses
