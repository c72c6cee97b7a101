"""What the server and its physics processes say to each other, as msgpack."""

from typing import Annotated, Self

import msgpack
from pydantic import Field, model_validator

from tischle.flick import Flick
from tischle.model import Model
from tischle.physics.tray import MAX_DICE


class Request(Model):
    dice: list[int] = Field(min_length=1, max_length=MAX_DICE)
    faces: list[Annotated[int, Field(ge=1, le=6)]]
    flick: Flick | None

    @model_validator(mode="after")
    def _one_face_each(self) -> Self:
        if len(self.faces) != len(self.dice):
            raise ValueError("Each thrown die needs one face.")
        return self


def packed(message: Model | None) -> bytes:
    return b"" if message is None else msgpack.packb(message.model_dump())
