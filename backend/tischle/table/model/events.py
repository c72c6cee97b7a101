"""What happens at any table, whatever its game. Each `state` carries those of its change."""

from typing import Literal, TypeAlias

from pydantic import Field

from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.table.model.views import Door

HostChange: TypeAlias = Literal["handed", "away", "owner"]


class Thrown(Model):
    type: Literal["thrown"] = "thrown"
    seat: int
    recording: Recording


class Started(Model):
    type: Literal["started"] = "started"


class StoodIn(Model):
    """The move in this state was made for the seat's player by a stand-in."""

    type: Literal["stood_in"] = "stood_in"
    seat: int


class HostChanged(Model):
    type: Literal["host_changed"] = "host_changed"
    seat: int | None = Field(description="Null if the new host is a watcher.")
    player: str
    why: HostChange = Field(
        default="away",
        description="It was `handed` on, or the host was `away`, or it went to the `owner`.",
    )


class OwnerChanged(Model):
    type: Literal["owner_changed"] = "owner_changed"
    player: str


class Paused(Model):
    type: Literal["paused"] = "paused"


class Resumed(Model):
    type: Literal["resumed"] = "resumed"


class LastRoundSet(Model):
    type: Literal["last_round_set"] = "last_round_set"
    round: int | None = Field(description="Null if the host took it back.")


class TimeUp(Model):
    """The match's `minutes` are used up, so this round is its last."""

    type: Literal["time_up"] = "time_up"
    round: int


class ClockSet(Model):
    """The host has turned the move clock on or off during the match."""

    type: Literal["clock_set"] = "clock_set"
    clock: int | None


class PlayingFor(Model):
    """The host has asked a stand-in to finish this seat's turn."""

    type: Literal["playing_for"] = "playing_for"
    seat: int


class GameSwitched(Model):
    type: Literal["game_switched"] = "game_switched"
    game: str


class SeasonBegun(Model):
    type: Literal["season_begun"] = "season_begun"
    season: int


class SeatAsked(Model):
    """A watcher asks for a bot's seat. The request stays in its `asks_for` until answered."""

    type: Literal["seat_asked"] = "seat_asked"
    player: str
    seat: int


class SeatDeclined(Model):
    type: Literal["seat_declined"] = "seat_declined"
    player: str


class SeatTaken(Model):
    """A latecomer has taken over from a bot."""

    type: Literal["seat_taken"] = "seat_taken"
    player: str
    seat: int
    bot_name: str


class SeatGiven(Model):
    """The host has given a player's place to whoever had joined as `joined_as`. Tell everyone."""

    type: Literal["seat_given"] = "seat_given"
    player: str
    name: str
    joined_as: str


class Transferred(Model):
    """A player has moved to another device."""

    type: Literal["transferred"] = "transferred"
    player: str


class Removed(Model):
    """A person is no longer at the table. In a match, a bot plays their seat to the end."""

    type: Literal["removed"] = "removed"
    player: str
    name: str
    left: bool = Field(description="They left by themselves; otherwise they were sent away.")
    by: str | None = Field(default=None, description="Who did that.")


class DoorSet(Model):
    type: Literal["door_set"] = "door_set"
    door: Door


class Admitted(Model):
    """A newcomer is in, or another device of a member."""

    type: Literal["admitted"] = "admitted"
    player: str
    new: bool
    by: str | None = Field(default=None, description="Who let them in, if they knocked.")


class Merged(Model):
    type: Literal["merged"] = "merged"
    player: str = Field(description="The `id` that is no more.")
    into: str


class Forgotten(Model):
    type: Literal["forgotten"] = "forgotten"
    player: str


TABLE_EVENTS = (
    Thrown,
    Started,
    StoodIn,
    HostChanged,
    OwnerChanged,
    Paused,
    Resumed,
    LastRoundSet,
    GameSwitched,
    SeasonBegun,
    SeatAsked,
    SeatDeclined,
    SeatTaken,
    SeatGiven,
    Transferred,
    Removed,
    TimeUp,
    ClockSet,
    PlayingFor,
    DoorSet,
    Admitted,
    Merged,
    Forgotten,
)
