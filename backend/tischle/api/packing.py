"""Messages as msgpack. What the states for one table's sockets share is packed only once."""

from typing import TypeAlias

from ormsgpack import OPT_SERIALIZE_PYDANTIC, Fragment, packb

from tischle.model import Model, remembers_last
from tischle.table.wire import State

# A frame's own beginning, and the end that it shares with those for the table's other sockets.
Pieces: TypeAlias = tuple[bytes, bytes]


def _pack(value: object) -> bytes:
    # A wire model is just its fields, which ormsgpack reads without a copy or a call into Python.
    return packb(value, option=OPT_SERIALIZE_PYDANTIC)


def _fragment(part: Model | None) -> Fragment:
    return Fragment(_pack(part))


_table = remembers_last(_pack)
_match, _event = remembers_last(_fragment), remembers_last(_fragment)


def pieces(message: Model) -> Pieces:
    """The table, which grows with its people, is not copied for each socket that has to wait."""
    if type(message) is not State:
        return _pack(message), b""
    shared = {"match": _match(message.match), "events": list(map(_event, message.events))}
    fields = vars(message) | shared
    del fields["table"]
    # Packed last as a nil, which is one byte.
    fields["table"] = None
    return _pack(fields)[:-1], _table(message.table)


def packed(message: Model) -> bytes:
    return b"".join(pieces(message))
