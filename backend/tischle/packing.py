"""Models as msgpack. Every value goes through pydantic's serializer, so no other field gets out."""

from collections.abc import Collection
from typing import NamedTuple

from ormsgpack import Fragment, packb

from tischle.model import Model


def packed(message: Model) -> bytes:
    return packb(message.model_dump())


class Frame(NamedTuple):
    """One message, as `own + shared`. Many frames that wait hold the same `shared` bytes."""

    own: bytes
    shared: bytes = b""
    is_state: bool = False
    has_events: bool = False


class Packer:
    """For messages that hold the very same models, as the states of one change do."""

    def __init__(self) -> None:
        # By identity. Each model is kept with its bytes, so that no other can take its id.
        self._parts: dict[int, tuple[Model, bytes]] = {}

    def pack(self, message: Model, shared: Collection[str], largest: str) -> tuple[bytes, bytes]:
        """The message's beginning, and its end, which is the model in the field `largest`.

        `shared` names the other fields that hold such a model, a list of them, or None.
        """
        fields = message.model_dump(exclude={*shared, largest})
        for name in shared:
            value = getattr(message, name)
            if isinstance(value, list):
                fields[name] = [Fragment(self._part(model)) for model in value]
            else:
                fields[name] = value and Fragment(self._part(value))
        # Last, as a nil, whose one byte the end replaces.
        fields[largest] = None
        return packb(fields)[:-1], self._part(getattr(message, largest))

    def _part(self, model: Model) -> bytes:
        if (known := self._parts.get(id(model))) is None:
            known = self._parts[id(model)] = model, packed(model)
        return known[1]
