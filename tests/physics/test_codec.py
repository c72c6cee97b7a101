import zlib
from random import Random

import numpy as np
import pytest

from tests.physics.reader import Playback
from tischle.physics.bank import Bank
from tischle.physics.codec import DamagedRecordingError, decode, encode, pack_poses
from tischle.shared_files import shared_path


@pytest.fixture(scope="module")
def recording():
    motion = Bank.load(shared_path("throws.bin")).pick(2, None, Random(1))
    return encode(motion, [1, 3], [6, 2], "bank")


def test_the_decoder_agrees_with_the_protocol(recording):
    playback, poses = Playback(recording), decode(recording)
    assert np.array_equal(poses[..., :3], playback.positions)
    assert np.array_equal(poses[..., 3:], playback.quaternions)
    assert pack_poses(poses) == recording.poses


DAMAGE = {
    "empty": lambda r: {"poses": b""},
    "cut short": lambda r: {"poses": r.poses[:-1]},
    "with a tail": lambda r: {"poses": r.poses + b"x"},
    "not zlib": lambda r: {"poses": b"dice" * 50},
    "inflating too far": lambda r: {"poses": zlib.compress(bytes(5_000_000))},
    "zero quaternions": lambda r: {"poses": zlib.compress(bytes(2 * 14 * r.frames))},
    "a frame more": lambda r: {"frames": r.frames + 1},
    "negative frames": lambda r: {"frames": -1},
    "endless frames": lambda r: {"frames": 10**30},
    "no dice": lambda r: {"dice": [], "remap": []},
    "a remap too few": lambda r: {"remap": r.remap[:1]},
    "a short remap": lambda r: {"remap": [[0, 0, 1], r.remap[1]]},
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_refused_with_one_error(recording, damage):
    with pytest.raises(DamagedRecordingError):
        decode(recording.model_copy(update=DAMAGE[damage](recording)))


@pytest.mark.parametrize("value", [np.nan, np.inf, 1000])
def test_a_pose_that_does_not_fit_is_not_encoded(recording, value):
    poses = decode(recording)
    poses[1, 5, 0] = value
    with pytest.raises(ValueError, match="not a number or far out of range"):
        pack_poses(poses)
