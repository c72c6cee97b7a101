"""A throw as it travels: the same bytes for everyone at the table."""

from typing import Literal

from pydantic import Field

from tischle.model import Model


class Impact(Model):
    """A die hitting something, for sound."""

    frame: int
    die: int = Field(description="The die's number, as in `dice`.")
    strength: int = Field(description="From 1, a touch, to 100.")
    on: Literal["floor", "wall", "die"]


class Recording(Model):
    source: Literal["live", "bank"]
    hz: int
    frames: int
    tray: list[float] = Field(description="Width and depth inside the walls, in die edges.")
    dice: list[int] = Field(description="Which dice were thrown.")
    poses: bytes = Field(
        description="zlib-deflated little-endian int16 [die][x, y, z, qx, qy, qz, qw][frame], "
        "each the difference from the frame before; positions × 256, quaternions × 512."
    )
    remap: list[list[float]] = Field(
        description="For each thrown die a quaternion [x, y, z, w]; it is drawn at pose × remap, "
        "with faces +x 1, +y 2, +z 3, −z 4, −y 5, −x 6."
    )
    impacts: list[Impact]
