"""A physics process: answers each request with a recording."""

from random import Random

import msgpack

from tischle.physics.codec import encode
from tischle.physics.messages import Request, packed
from tischle.physics.recording import Recording
from tischle.physics.simulate import simulate
from tischle.physics.world import World
from tischle.workers.child import Answerer, serve


def play(world: World, request: Request, rng: Random) -> Recording | None:
    motion = simulate(world, len(request.dice), request.flick, rng)
    return None if motion is None else encode(motion, request.dice, request.faces, "live")


def warm_up() -> Answerer:
    world, rng = World(), Random()
    play(world, Request(dice=[0, 1, 2, 3, 4], faces=[1, 2, 3, 4, 5], flick=None), rng)
    return lambda asked: packed(play(world, Request.model_validate(msgpack.unpackb(asked)), rng))


if __name__ == "__main__":
    serve(warm_up)
