"""Throws that pybullet plays, judged by a reader that knows only the protocol."""

import math
from dataclasses import replace
from itertools import product
from random import Random

import numpy as np
import pytest

from tests.physics.flicks import varied_request
from tests.physics.reader import FACES, Playback, matrices
from tischle.flick import Flick
from tischle.physics.codec import encode
from tischle.physics.messages import Request
from tischle.physics.release import MAX_SPEED, MIN_SPEED, Launch, release, tame
from tischle.physics.rotations import REMAP, about, multiply
from tischle.physics.settle import settle
from tischle.physics.tray import Motion

pytest.importorskip("pybullet", reason="pybullet is not installed: throws come from the bank")

from tischle.physics.worker import play
from tischle.physics.world import World

FACES_WANTED = [6, 1, 3, 3, 5]


@pytest.fixture
def world():
    world = World()
    yield world
    world.close()


def throw(world, flick, seed, count=5):
    request = Request(dice=list(range(count)), faces=FACES_WANTED[:count], flick=flick)
    return Playback(play(world, request, Random(seed)))


def lying(*ends):
    """Half a second of dice that do not move."""
    return np.array(ends, float)[:, None].repeat(25, axis=1)


@pytest.mark.parametrize(("landed", "wanted"), list(product(FACES, repeat=2)))
def test_any_landed_face_shows_any_wanted_number(landed, wanted):
    rotation = multiply(about((0, 0, 1), 0.7), REMAP[3, landed])
    assert matrices(rotation) @ FACES[landed] == pytest.approx([0, 0, 1])
    recording = encode(Motion(settle(lying((1, 2, 0.5, *rotation))), []), [4], [wanted], "live")
    assert Playback(recording).faults([wanted]) == []
    # A rotation of the cube takes each axis to an axis.
    assert np.sort(abs(matrices(recording.remap[0]))) == pytest.approx(np.array([[0, 0, 1]] * 3))


@pytest.mark.parametrize("count", [1, 2, 3, 4, 5])
def test_varied_flicks_tumble_and_end_flat_inside_on_the_wanted_numbers(world, count):
    rng, turns = Random(count), []
    for _ in range(80):
        request = varied_request(rng, count)
        recording = play(world, request, rng)
        playback = Playback(recording)
        assert playback.faults(request.faces) == [], request
        assert (recording.source, recording.dice) == ("live", request.dice)
        assert 0.5 < playback.seconds <= 2.5
        assert recording.impacts
        for impact in recording.impacts:
            assert impact.die in request.dice
            assert 0 < impact.frame < recording.frames
            assert 1 <= impact.strength <= 100
        turns += playback.quarter_turns()
    assert np.mean(turns) >= 2


@pytest.mark.parametrize(("sx", "sy"), list(product((1, -1), repeat=2)))
def test_five_dice_into_a_corner_at_full_speed(world, sx, sy):
    for seed in range(20):
        near = seed % 3 - 1
        flick = Flick(x=2.7 * sx * near, y=3.5 * sy * near, vx=55.0 * sx, vy=70.0 * sy)
        assert throw(world, flick, seed).faults(FACES_WANTED) == []


@pytest.mark.parametrize(
    "flick",
    [
        None,
        Flick(x=0, y=0, vx=0, vy=0),
        Flick(x=-2.75, y=3.5, vx=5e-324, vy=0),
        Flick(x=1e308, y=-1e308, vx=1.7e308, vy=1.7e308),
        Flick(x=0, y=-3.5, vx=0, vy=-22),
        Flick(x=2.75, y=0, vx=7, vy=0),
        Flick.model_construct(x=math.nan, y=0, vx=math.inf, vy=0),
    ],
    ids=["button", "no speed", "tiny", "huge", "near wall", "side wall", "not a number"],
)
def test_odd_flicks_give_good_throws(world, flick):
    turns = []
    for seed, count in product(range(4), range(1, 6)):
        playback = throw(world, flick, seed, count)
        assert playback.faults(FACES_WANTED[:count]) == []
        turns += playback.quarter_turns()
    assert np.mean(turns) >= 1.5


@pytest.mark.parametrize(("speed", "played"), [(2, MIN_SPEED), (15, 15), (900, MAX_SPEED)])
def test_dice_leave_from_the_flick_with_its_direction_and_speed(world, speed, played):
    playback = throw(world, Flick(x=0.5, y=-1, vx=-0.6 * speed, vy=0.8 * speed), 1, count=2)
    first, second = playback.positions[:, :2, :2].mean(axis=0)
    assert first == pytest.approx([0.5, -1], abs=0.01)
    velocity = (second - first) * playback.fields["hz"]
    assert velocity == pytest.approx([-0.6 * played, 0.8 * played], abs=0.2 * played)


def test_a_die_is_heard_on_the_floor_and_then_at_the_wall(world):
    playback = throw(world, Flick(x=0, y=-2.5, vx=0, vy=22), 1, count=1)
    impacts = playback.fields["impacts"]
    assert impacts[0]["on"] == "floor"
    turning_point = playback.positions[0, :, 1].argmax()
    assert any(hit["on"] == "wall" and abs(hit["frame"] - turning_point) <= 2 for hit in impacts)


@pytest.mark.parametrize(
    "spoilt", [{"velocity": (math.nan, 0, 0)}, {"rotation": (0, 0, 0, 0)}], ids=["NaN", "zero"]
)
def test_an_impossible_launch_is_refused_and_the_world_still_works(world, spoilt):
    rng = Random(1)
    [launch] = release(1, tame(None, rng), rng)
    with pytest.raises(ValueError, match="Not a possible launch"):
        world.run([replace(launch, **spoilt)])
    assert throw(world, None, 1).faults(FACES_WANTED) == []


def test_a_stack_is_not_a_finished_throw(world):
    stack = [Launch((0, 0, z), (0, 0, 0, 1), (0, 0, 0), (0, 0, 0)) for z in (0.5, 1.5)]
    assert world.run(stack) is None


@pytest.mark.parametrize(
    "second",
    [(0, 0, 1.5, 0, 0, 0, 1), (2, 0, 0.6, *about((0, 1, 0), 0.3)), (9, 0, 0.5, 0, 0, 0, 1)],
    ids=["stacked", "leaning", "outside"],
)
def test_a_die_is_never_moved_far_by_hand(second):
    assert settle(lying((0, 0, 0.5, 0, 0, 0, 1), second)) is None


def test_dice_pressed_into_each_other_and_a_wall_are_eased_apart():
    tilted = about((1, 0, 0), 0.02)
    poses = settle(lying((2.255, 0, 0.495, 0, 0, 0, 1), (1.26, 0.2, 0.5, *tilted)))
    faults = Playback(encode(Motion(poses, []), [0, 1], [2, 5], "live")).faults([2, 5])
    assert faults == ["overlapping in the hand"]
    assert abs(np.diff(poses, axis=1)).max() < 0.005
