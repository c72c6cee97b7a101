"""Whatever is done to a recording, the decoder gives proper poses or its one error."""

import zlib
from random import Random

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from tischle.physics.bank import Bank
from tischle.physics.codec import DamagedRecordingError, decode, encode
from tischle.shared_files import shared_path

GOOD = encode(Bank.load(shared_path("throws.bin")).pick(2, None, Random(1)), [1, 3], [6, 2], "bank")


def overwritten(data):
    places = st.tuples(st.integers(0, len(data)), st.binary(max_size=6))
    return places.map(lambda p: data[: p[0]] + p[1] + data[p[0] + len(p[1]) :])


DAMAGE = st.one_of(
    st.fixed_dictionaries({field: values})
    for field, values in {
        "poses": st.binary()
        | overwritten(GOOD.poses)
        | overwritten(zlib.decompress(GOOD.poses)).map(zlib.compress),
        "frames": st.integers(),
        "dice": st.lists(st.integers(), max_size=7),
        "remap": st.lists(st.lists(st.floats(), min_size=3, max_size=5), max_size=3),
    }.items()
)


@settings(max_examples=300)
@given(DAMAGE)
def test_damage_gives_the_one_error_or_proper_poses(damage):
    recording = GOOD.but(**damage)
    try:
        poses = decode(recording)
    except DamagedRecordingError:
        return
    assert poses.shape == (len(recording.dice), recording.frames, 7)
    assert np.isfinite(poses).all()
    assert np.allclose(np.linalg.norm(poses[..., 3:], axis=2), 1, atol=0.011)
