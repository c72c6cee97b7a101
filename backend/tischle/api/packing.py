"""Messages as msgpack. What the states for one table's sockets share is packed only once."""

from ormsgpack import OPT_SERIALIZE_PYDANTIC, Fragment, packb

from tischle.model import Model, remembers_last
from tischle.table.wire import State


def _pack(value: object) -> bytes:
    # A wire model is just its fields, which ormsgpack reads without a copy or a call into Python.
    return packb(value, option=OPT_SERIALIZE_PYDANTIC)


def _fragment(part: Model | None) -> Fragment:
    return Fragment(_pack(part))


_table, _match, _event = (remembers_last(_fragment) for _ in range(3))


def packed(message: Model) -> bytes:
    if type(message) is not State:
        return _pack(message)
    shared = {
        "table": _table(message.table),
        "match": _match(message.match),
        "events": list(map(_event, message.events)),
    }
    return _pack(vars(message) | shared)
