"""Events and presence as they travel from one server to another. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgpack

from tischle.games.base import Addressed, Event
from tischle.model import Model
from tischle.table.model.document import Table
from tischle.table.model.events import TABLE_EVENTS
from tischle.table.model.presence import Presence

# Set in each stored event, so that a game's is never taken for the table's of the same name.
OF_TABLE = "_of_table"
_TABLES: dict[str, type[Model]] = {kind.__name__: kind for kind in TABLE_EVENTS}


class Report(Model):
    """Who is connected to one server, and what it saw that a server coming later did not."""

    online: list[str]
    attended_since: float | None
    left_at: dict[str, float]


def _dump_event(event: Event) -> tuple[str, dict[str, Any]]:
    if isinstance(event, Addressed):
        both = [_dump_event(it) for it in (event.event, event.otherwise) if it]
        return "Addressed", {"to": list(event.to), "both": both}
    return type(event).__name__, event.model_dump() | {OF_TABLE: type(event) in TABLE_EVENTS}


def dump_events(events: Sequence[Event]) -> bytes:
    """Unfiltered, like the document beside them: each server filters for its own seats."""
    return msgpack.packb(list(map(_dump_event, events)))


def load_events(table: Table, stored: bytes) -> list[Event]:
    """Without those that only a newer server knows."""
    return _load(table, msgpack.unpackb(stored, strict_map_key=False) if stored else [])


def _load(table: Table, dumped: list[Any]) -> list[Any]:
    games = {kind.__name__: kind for kind in table.described.event_types}
    events: list[Event] = []
    for name, fields in dumped:
        if name == "Addressed":
            if both := _load(table, fields["both"]):
                events.append(Addressed(both[0], fields["to"], *both[1:]))
            continue
        # A server of version 0.1 does not say whose an event is.
        kinds = _TABLES if fields.pop(OF_TABLE, name not in games) else games
        if name in kinds:
            events.append(kinds[name].model_validate(fields))
    return events


def report(connected: frozenset[str], presence: Presence) -> bytes:
    told = Report(
        online=sorted(connected),
        attended_since=presence.attended_since,
        left_at=dict(presence.left_at),
    )
    return told.model_dump_json().encode()


def agreed(
    table: Table, presence: Presence, others: Sequence[Report], not_before: float
) -> Presence:
    """With the others' memory, so that all servers show one deadline and the same absentees."""
    attended, left = presence.attended_since, dict(presence.left_at)
    for other in others:
        if attended is not None and other.attended_since is not None:
            attended = min(attended, max(other.attended_since, not_before))
        left = other.left_at | left
    left = {who: at for who, at in left.items() if who not in presence.online and table.player(who)}
    return replace(presence, attended_since=attended, left_at=left)
