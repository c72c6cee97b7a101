"""What a table tells of its seasons."""

from typing import Literal

from pydantic import Field

from tischle.games.base import Unit
from tischle.model import Model
from tischle.table.model.seal import Seal


class Duel(Model):
    """The matches in which both sat, by who finished ahead."""

    id: str = Field(description="The other player's.")
    ahead: int
    behind: int
    level: int


class Standing(Model):
    id: str
    name: str = Field(description="The latest one, with a number added if another row has it.")
    seal: Seal
    bot: bool
    place: int = Field(description="By wins; equal wins share a place.")
    matches: int
    wins: int
    average: float | None = Field(
        description="Points for each of the game's `unit`; across games, the mean place."
    )
    best: int | None = Field(description="The game's best score; across games, the best place.")
    against: list[Duel]
    form: list[int] = Field(description="Wins so far, before and after each of the latest matches.")


class Standings(Model):
    matches: int = Field(description="Those that count: not the ones that the host broke off.")
    players: list[Standing] = Field(description="Most wins first.")


class GameStandings(Standings):
    game: str
    unit: Unit


class Season(Standings):
    """The standings across games, and those of each game that was played."""

    season: int = Field(description="Counts from 1.")
    seasons: int = Field(description="The number of the current season.")
    broken_off: int
    started_at: float | None = Field(description="When its first match began, in Unix seconds.")
    ended_at: float | None = Field(description="When its latest match ended.")
    games: list[GameStandings]


class Finisher(Model):
    id: str = Field(description="As in the standings.")
    name: str
    seal: Seal
    bot: bool
    place: int
    total: int
    won: bool


class ListedMatch(Model):
    id: str
    number: int = Field(description="Its place in the season, from 1.")
    game: str
    ended_at: float
    counts: bool = Field(description="False if the host broke it off.")
    seats: list[Finisher]


class Member(Model):
    id: str
    name: str
    seal: Seal
    status: Literal["at_table", "away", "gone"] = Field(
        description="`away` for a month, with their tokens; `gone` have left or were removed."
    )
    matches: int = Field(description="Over all seasons.")
    wins: int


class Roll(Model):
    members: list[Member] = Field(description="Those with the most matches first.")


class MergePreview(Model):
    player: Member
    into: Member
    merged: Member
    shared: int = Field(description="Matches in which both sat. There only `into`'s seat counts.")


class MatchPage(Model):
    matches: list[ListedMatch] = Field(description="The latest first.")
    next: int | None = Field(description="Pass it as `before` for the next page.")
