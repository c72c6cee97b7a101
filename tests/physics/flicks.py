"""Seeded flicks, as varied as players' hands."""

import math

from tischle.flick import Flick
from tischle.physics.messages import Request
from tischle.physics.tray import DEPTH, WIDTH


def varied_request(rng, count):
    """Half go up the tray from its near half; half go anywhere from anywhere."""
    if rng.random() < 0.5:
        heading, y = rng.gauss(math.pi / 2, 0.4), rng.uniform(-DEPTH / 2, 0)
    else:
        heading, y = rng.uniform(0, math.tau), rng.uniform(-DEPTH / 2, DEPTH / 2)
    x, speed = rng.uniform(-WIDTH / 2, WIDTH / 2), rng.uniform(4, 25)
    return Request(
        dice=sorted(rng.sample(range(5), count)),
        faces=[rng.randint(1, 6) for _ in range(count)],
        flick=Flick(x=x, y=y, vx=speed * math.cos(heading), vy=speed * math.sin(heading)),
    )
