"""Events and presence as they travel from one server to another. Pure."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import msgpack

from tischle.games.base import Addressed, Event
from tischle.games.registry import GAMES
from tischle.model import Model
from tischle.table.model.events import TABLE_EVENTS
from tischle.table.model.presence import Presence
from tischle.table.model.table import Table

_TABLES: dict[str, type[Model]] = {kind.__name__: kind for kind in TABLE_EVENTS}


class Report(Model):
    """Who is connected to one server, and what it saw that a server coming later did not."""

    online: list[str]
    attended_since: float | None
    left_at: dict[str, float]


def _dump(event: Model | None) -> Any:
    return event and [type(event) in TABLE_EVENTS, type(event).__name__, event.model_dump()]


def dump_events(events: Sequence[Event], attempt_id: str | None) -> bytes:
    """Each with its audience, since every server filters for its own sockets."""
    dumped = [
        [_dump(it.event), list(it.to), _dump(it.otherwise)]
        if isinstance(it, Addressed)
        else [_dump(it), None, None]
        for it in events
    ]
    return msgpack.packb([dumped, attempt_id])


def load_events(table: Table, stored: bytes) -> tuple[list[Event], str | None]:
    """Without those that only a newer server knows; and the attempt that they belong to."""
    all_dumped, attempt_id = msgpack.unpackb(stored, strict_map_key=False) if stored else ([], None)
    game = table.matches[attempt_id].game if attempt_id else table.game
    games = {kind.__name__: kind for kind in GAMES[game].event_types}

    def load(is_the_tables: bool, name: str, fields: dict[str, Any]) -> Model | None:
        kind = (_TABLES if is_the_tables else games).get(name)
        return kind.model_validate(fields) if kind else None

    events: list[Event] = []
    for dumped, to, otherwise in all_dumped:
        if event := load(*dumped):
            events.append(
                event if to is None else Addressed(event, to, otherwise and load(*otherwise))
            )
    return events, attempt_id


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
    offline = set(table.people) - presence.online
    left = {who: at for who, at in left.items() if who in offline}
    return replace(presence, attended_since=attended, left_at=left)
