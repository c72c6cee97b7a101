"""`python -m tischle.tools.bank`: record the throws in `shared/throws.bin` again."""

import math
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from tischle.flick import Flick
from tischle.physics.bank import pack_bank
from tischle.physics.simulate import simulate
from tischle.physics.tray import MAX_DICE, Motion
from tischle.physics.world import World
from tischle.shared_files import shared_path

MAX_BYTES = 400_000
SPEEDS = (8.0, 12.0, 16.0, 21.0)
# Degrees to the right of straight ahead, and where the hand is. Mirrors give the other three
# quarters of the compass. Most flicks go up the tray from its near end, so most throws here do.
AIMS = (
    (2, 0.0, -2.4),
    (6, 0.9, -2.0),
    (8, -0.4, -0.2),
    (13, -0.8, -2.4),
    (16, 0.0, -1.2),
    (22, 0.2, -2.2),
    (30, -0.6, -0.2),
    (38, -1.0, -2.0),
    (46, 0.2, -2.2),
    (55, -0.8, -1.2),
    (64, -0.6, 0.6),
    (72, -1.2, -1.8),
    (85, -1.2, 0.4),
)


def build() -> bytes:
    """The same bytes every time, given the same builds of pybullet and zlib."""
    world = World()
    try:
        data = pack_bank(_record(world, Random(1)))
    finally:
        world.close()
    if len(data) > MAX_BYTES:
        raise RuntimeError(f"The bank has {len(data)} bytes; phones should load {MAX_BYTES}.")
    return data


def _record(world: World, rng: Random) -> Iterator[tuple[Flick, Motion]]:
    for count in range(1, MAX_DICE + 1):
        for degrees, x, y in AIMS:
            for speed in SPEEDS:
                angle = math.radians(degrees)
                flick = Flick(x=x, y=y, vx=speed * math.sin(angle), vy=speed * math.cos(angle))
                motion = simulate(world, count, flick, rng)
                if motion is None:
                    raise RuntimeError(f"{count} dice do not come to lie flat after {flick}.")
                yield flick, motion


def main(out: Annotated[Path | None, typer.Option(help="Write here instead.")] = None) -> None:
    path = out or shared_path("throws.bin")
    typer.echo(f"{path}: {path.write_bytes(build())} bytes")


if __name__ == "__main__":
    typer.run(main)
