import math
import subprocess
import sys
from random import Random

import msgpack
import numpy as np
import pytest

from tests.physics.flicks import varied_request
from tests.physics.reader import Playback, matrices
from tischle import shared_files
from tischle.flick import Flick
from tischle.physics.bank import MIRRORS, Bank, BankFile, mirror
from tischle.physics.codec import DamagedRecordingError, encode

PATH = shared_files.shared_path("throws.bin")


@pytest.fixture(scope="module")
def bank():
    return Bank.load(PATH)


@pytest.fixture(scope="module")
def entries():
    return BankFile.model_validate(msgpack.unpackb(PATH.read_bytes())).throws


def test_the_bank_is_small_enough_for_a_phone():
    assert PATH.stat().st_size <= 400_000


def test_one_command_rebuilds_the_same_bank(tmp_path):
    pytest.importorskip("pybullet", reason="pybullet is not installed: the bank cannot be rebuilt")
    out = tmp_path / "throws.bin"
    subprocess.run([sys.executable, "-m", "tischle.tools.bank", "--out", out], check=True)
    same = out.read_bytes() == PATH.read_bytes()
    assert same, "shared/throws.bin is out of date: run `python -m tischle.tools.bank`."


def test_every_throw_is_good_in_every_mirror(entries):
    rng = Random(1)
    for entry in entries:
        for signs in MIRRORS:
            faces = [rng.randint(1, 6) for _ in range(entry.count)]
            recording = encode(mirror(entry.motion(), *signs), range(entry.count), faces, "bank")
            assert Playback(recording).faults(faces) == [], (entry.flick, signs)


@pytest.mark.parametrize(("sx", "sy"), MIRRORS)
def test_a_mirrored_die_turns_as_its_mirror_image_does(entries, sx, sy):
    motion, glass = entries[0].motion(), np.diag([sx, sy, 1])
    mirrored = matrices(mirror(motion, sx, sy).poses[..., 3:])
    assert np.allclose(mirrored, glass @ matrices(motion.poses[..., 3:]) @ glass)


def test_the_picked_throw_follows_the_flick(bank):
    rng, turns, speeds = Random(2), [], []
    for index in range(300):
        request = varied_request(rng, 1 + index % 5)
        flick, poses = request.flick, bank.pick(len(request.dice), request.flick, rng).poses
        leaving = complex(*(poses[:, 1, :2] - poses[:, 0, :2]).mean(axis=0))
        turns.append(abs(math.degrees(np.angle(leaving / complex(flick.vx, flick.vy)))))
        speeds.append((abs(leaving), math.hypot(flick.vx, flick.vy)))
    assert np.mean(turns) < 15
    assert max(turns) < 60
    assert np.corrcoef(np.transpose(speeds))[0, 1] > 0.75


def test_the_picked_throw_starts_near_the_hand(bank):
    def start(y):
        rng, flick = Random(3), Flick(x=0, y=y, vx=2, vy=14)
        return np.mean([bank.pick(1, flick, rng).poses[0, 0, 1] for _ in range(20)])

    assert start(-2.5) + 0.5 < start(0.5)


def test_the_same_flick_varies_and_impacts_stay_with_their_paths(bank):
    rng, flick, sounds = Random(4), Flick(x=0, y=-2, vx=0, vy=15), {}
    motions = [bank.pick(5, flick, rng) for _ in range(40)]
    assert len({motion.poses.tobytes() for motion in motions}) >= 35
    for motion in motions:
        for path, poses in enumerate(motion.poses):
            hits = [(frame, force) for frame, hit, force, _ in motion.hits if hit == path]
            assert sounds.setdefault(poses.tobytes(), hits) == hits


def changed(**fields):
    return msgpack.packb(msgpack.unpackb(PATH.read_bytes()) | fields)


DAMAGE = {
    "empty": lambda: b"",
    "cut short": lambda: PATH.read_bytes()[:-100],
    "a hole": lambda: PATH.read_bytes()[:200] + bytes(20) + PATH.read_bytes()[220:],
    "a newer version": lambda: changed(version=2),
    "another tray": lambda: changed(tray=[7, 5.5]),
    "only single dice": lambda: changed(throws=msgpack.unpackb(PATH.read_bytes())["throws"][:9]),
}


@pytest.mark.parametrize("damage", [*DAMAGE, "missing"])
def test_a_damaged_bank_says_how_to_mend_it(tmp_path, damage):
    path = tmp_path / "throws.bin"
    if damage in DAMAGE:
        path.write_bytes(DAMAGE[damage]())
    with pytest.raises(DamagedRecordingError, match="rebuild it"):
        Bank.load(path)


def test_a_wheel_reads_the_files_inside_the_package(tmp_path, monkeypatch):
    (tmp_path / "shared").mkdir()
    monkeypatch.setattr(shared_files, "PACKAGE", tmp_path)
    assert shared_files.shared_path("throws.bin") == tmp_path / "shared/throws.bin"
