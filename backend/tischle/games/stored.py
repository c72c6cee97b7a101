"""Reads what any earlier version of a game has stored."""

from typing import Literal

from tischle.games.base import Fields, Game


def version_of(game: Game) -> int:
    return len(game.upgrades) + 1


def upgraded(
    game: Game,
    part: Literal["settings", "state", "note"],
    fields: Fields,
    version: int,
) -> Fields:
    for upgrade in game.upgrades[version - 1 :]:
        fields = getattr(upgrade, part)(fields)
    return fields
