"""A table's document as bytes, and the upgrades that read every earlier version of it."""

import json
from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from tischle.games.registry import GAMES
from tischle.games.stored import upgraded, version_of
from tischle.store.base import NewerDataError
from tischle.table.model.document import VERSION, Table, game_versions, seniority


def _count_finished(fields: dict[str, Any]) -> dict[str, Any]:
    turns = fields["match"]["turns"] if fields["match"] else []
    under_way = any(turn["since"] is not None for turn in turns)
    return fields | {"finished_matches": fields["matches_ever"] - under_way}


def _name_owner(fields: dict[str, Any]) -> dict[str, Any]:
    people = [p for p in fields["seats"] + fields["watchers"] if p["token_hash"] is not None]
    owner = min((person["id"] for person in people), key=seniority, default=None)
    return fields | {"owner": owner, "shared": len(people) > 1}


def _behind_the_link(fields: dict[str, Any]) -> dict[str, Any]:
    for player in fields["seats"] + fields["watchers"]:
        # Who sat in which match is not in the document, so everyone gets the owner's protection.
        player["played"] = fields["finished_matches"] > 0
    if match := fields["match"]:
        for player, turn in zip(fields["seats"], match["turns"], strict=True):
            by_a_person = player["token_hash"] is not None or player.get("left")
            turn["own_moves"] = turn["moves"] - turn["stand_in_moves"] if by_a_person else 0
    door = fields.get("door", "open")
    return fields | {
        "door": "link" if door == "open" else door,
        "first_fair_season": fields.get("season", 1),
    }


# UPGRADES[n] turns a document of version n + 1 into one of version n + 2. Only ever append.
UPGRADES: list[Callable[[dict[str, Any]], dict[str, Any]]] = [
    _count_finished,
    _name_owner,
    _behind_the_link,
]
assert len(UPGRADES) + 1 == VERSION


def dump(table: Table) -> bytes:
    return to_json(table)


def load(document: bytes) -> Table:
    fields = json.loads(document)
    if fields["version"] > VERSION or fields["game"] not in GAMES:
        raise NewerDataError("The table was stored by a newer version of Tischle.")
    for upgrade in UPGRADES[fields["version"] - 1 :]:
        fields = upgrade(fields)
    versions, others = fields.get("game_versions", {}), fields.get("other_settings", {})
    if any(name in GAMES and stored > version_of(GAMES[name]) for name, stored in versions.items()):
        raise NewerDataError("The table was stored by a newer version of its game.")
    for name in others.keys() & GAMES.keys():
        others[name] = upgraded(GAMES[name], "settings", others[name], versions.get(name, 1))
    game, version = GAMES[fields["game"]], versions.get(fields["game"], 1)
    settings = upgraded(game, "settings", fields["settings"], version)
    fields["settings"] = game.settings_type.model_validate(settings)
    if (match := fields["match"]) is not None:
        state = upgraded(game, "state", match["state"], version)
        match["state"] = game.rules_for(fields["settings"]).state_type.model_validate(state)
    current = {"version": VERSION, "game_versions": versions | game_versions()}
    return Table.model_validate(fields | current)
