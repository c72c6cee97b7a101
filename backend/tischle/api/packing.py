"""Messages as msgpack. What the states for one table's sockets share is packed only once."""

import msgpack

from tischle.model import Model, remembers_last
from tischle.table.wire import State

# A wire model is just its fields, so this is `model_dump` without the copy.
_packer = msgpack.Packer(default=vars)
_pack = _packer.pack
_table, _match, _event = (remembers_last(_pack) for _ in range(3))
_SHARED = ("table", "match", "events")
_HEADER = _packer.pack_map_header(len(State.model_fields))
_TABLE, _MATCH, _EVENTS = map(_pack, _SHARED)


def packed(message: Model) -> bytes:
    if type(message) is not State:
        return _pack(message)
    own = vars(message).copy()
    for name in _SHARED:
        del own[name]
    return b"".join(
        [
            _HEADER,
            _pack(own).removeprefix(_packer.pack_map_header(len(own))),
            _TABLE,
            _table(message.table),
            _MATCH,
            _match(message.match),
            _EVENTS,
            _packer.pack_array_header(len(message.events)),
            *map(_event, message.events),
        ]
    )
