"""Messages as msgpack. Only what pydantic has dumped is packed, so no other field gets out."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from ormsgpack import packb

from tischle.model import Model

SEND_NOW = "tischle.send_now"
"""An ASGI extension of our own server. It spares each frame a turn of the event loop."""
SendNow: TypeAlias = Callable[[bytes], bool]
"""False if the frame would have to wait, and so was not sent."""


def packed(message: Model) -> bytes:
    return packb(message.model_dump())


class Frame(NamedTuple):
    """One message, as `own + shared`. Many frames that wait hold the same `shared` bytes."""

    own: bytes
    shared: bytes = b""
    is_state: bool = False
    """A whole state of protocol 1, which the next one can stand in for if it has no events."""
    has_events: bool = False
