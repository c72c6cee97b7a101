"""A table as rows: its document, and one row for each member, device and match. Pure."""

import json
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter
from typing import Any

from pydantic_core import to_json

from tischle.games.base import Fields, Game
from tischle.games.registry import GAMES
from tischle.games.stored import upgraded, version_of
from tischle.model import Model
from tischle.store.base import NewerDataError, PartRow
from tischle.table.model.match import Match
from tischle.table.model.people import Device, Member
from tischle.table.model.table import VERSION, Table, game_versions

_document_fields = attrgetter(*(name for name, it in Table.model_fields.items() if not it.exclude))


def changed_document(before: Table | None, after: Table) -> bytes | None:
    same = before is not None and _document_fields(before) == _document_fields(after)
    return None if same else to_json(after)


def changed_parts(before: Table | None, after: Table) -> Iterator[PartRow]:
    """Values are immutable, so a part that is the same object has not changed."""
    for kind in _READERS:
        old, new = getattr(before, kind) if before else {}, getattr(after, kind)
        if old is not new:
            yield from (PartRow(kind, key, None) for key in old.keys() - new.keys())
            yield from (
                PartRow(kind, k, _dump(it)) for k, it in new.items() if old.get(k) is not it
            )


def _dump(part: Model) -> bytes:
    if not isinstance(part, Match):
        return part.model_dump_json(exclude_defaults=True).encode()
    # What is the game's keeps its defaults, since those may change with the game's version.
    own = part.model_dump_json(exclude_defaults=True, exclude={"settings", "state"}).encode()
    return b'%s,"settings":%s,"state":%s}' % (own[:-1], to_json(part.settings), to_json(part.state))


def game_fields(game: Game, stored: Fields) -> Fields:
    """What is the game's own in a stored match, as its present version has it."""
    version = stored.get("game_version", 1)
    if version > version_of(game):
        raise NewerDataError("The match was stored by a newer version of its game.")
    settings = game.settings_type.model_validate(
        upgraded(game, "settings", stored["settings"], version)
    )
    # Versions 0.1 and 0.2 stored none.
    mode = stored.get("mode") or game.mode_of(settings)
    state = game.modes[mode].state_type.model_validate(
        upgraded(game, "state", stored["state"], version)
    )
    return {"game_version": version_of(game), "mode": mode, "settings": settings, "state": state}


def read_match(fields: Fields) -> Match:
    return Match.model_validate(fields | game_fields(GAMES[fields["game"]], fields))


def read_document(fields: Fields) -> Table:
    """The table without its parts."""
    versions, others = fields.get("game_versions", {}), fields.get("other_settings", {})
    newer = [
        name for name in versions.keys() & GAMES.keys() if versions[name] > version_of(GAMES[name])
    ]
    if newer or fields["version"] > VERSION or fields["game"] not in GAMES:
        raise NewerDataError("The table was stored by a newer version of Tischle.")
    for name in others.keys() & GAMES.keys():
        others[name] = upgraded(GAMES[name], "settings", others[name], versions.get(name, 1))
    game = GAMES[fields["game"]]
    settings = upgraded(game, "settings", fields["settings"], versions.get(game.name, 1))
    current = {
        "game_versions": versions | game_versions(),
        "settings": game.settings_type.model_validate(settings),
    }
    return Table.model_validate(fields | current)


def with_parts(table: Table, parts: Sequence[PartRow], before: Table | None = None) -> Table:
    """With the parts of `before`, if these rows are only the ones that have changed since."""
    found = {kind: dict(getattr(before, kind)) if before else {} for kind in _READERS}
    for part in parts:
        if part.document is None:
            del found[part.kind][part.id]
        else:
            found[part.kind][part.id] = _READERS[part.kind](part.document)
    table = table.but(**found)
    if not table.members.keys() >= set(table.people):
        raise ValueError("A member's row is missing.")
    return table


# By the field of `Table`, which is also the row's `kind`.
_READERS: dict[str, Callable[[bytes], Any]] = {
    "members": Member.model_validate_json,
    "devices": Device.model_validate_json,
    "matches": lambda document: read_match(json.loads(document)),
}
