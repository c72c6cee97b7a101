"""Reads what any earlier version of a game has stored."""

from typing import Any, Literal

from tischle.games.base import Fields, Game


def version_of(game: Game[Any, Any, Any, Any, Any]) -> int:
    return len(game.upgrades) + 1


def upgraded(
    game: Game[Any, Any, Any, Any, Any],
    part: Literal["settings", "state", "note"],
    fields: Fields,
    version: int,
) -> Fields:
    for upgrade in game.upgrades[version - 1 :]:
        fields = getattr(upgrade, part)(fields)
    return fields
