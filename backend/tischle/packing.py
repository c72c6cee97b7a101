"""Models as msgpack. Every value goes through pydantic's serializer, so no other field gets out."""

from collections.abc import Collection

from ormsgpack import Fragment, packb

from tischle.model import Model


def packed(message: Model) -> bytes:
    return packb(message.model_dump())


class Packer:
    """For messages that hold the very same models, as the states of one change do."""

    def __init__(self) -> None:
        # By identity. Each model is kept with its bytes, so that no other can take its id.
        self._parts: dict[int, tuple[Model, Fragment]] = {}

    def pack(self, message: Model, shared: Collection[str]) -> bytes:
        """`shared` names the fields that hold such a model, a list of them, or None."""
        fields = message.model_dump(exclude=set(shared))
        for name in shared:
            value = getattr(message, name)
            is_list = isinstance(value, list)
            fields[name] = list(map(self._part, value)) if is_list else value and self._part(value)
        return packb(fields)

    def _part(self, model: Model) -> Fragment:
        if (known := self._parts.get(id(model))) is None:
            known = self._parts[id(model)] = model, Fragment(packed(model))
        return known[1]
