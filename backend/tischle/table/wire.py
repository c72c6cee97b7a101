"""What a table tells its clients."""

from typing import Literal, TypeAlias

from pydantic import Field, SerializeAsAny

from tischle.games.base import Rank, Settings
from tischle.model import Model
from tischle.physics.recording import Recording
from tischle.table.seal import Seal

Phase: TypeAlias = Literal["lobby", "playing", "finished"]


class PersonView(Model):
    id: str = Field(description="Public, and stays the same when seats are reordered.")
    name: str = Field(description="As typed, with a number added if it was taken.")
    seal: Seal
    online: bool


class SeatView(PersonView):
    bot: bool
    rank: Rank | None = Field(description="A bot's rank; null for a person.")
    stand_in: bool = Field(description="A bot is playing for this person, who is gone or late.")
    stand_in_moves: int = Field(description="How many moves stand-ins made for it in this match.")
    awaited: bool = Field(description="A move of this seat is awaited.")
    deadline: float | None = Field(description="When its move clock runs out, in Unix seconds.")


class Result(Model):
    totals: list[int]
    places: list[int]
    cut_short: bool = Field(description="The host ended the match before its last round.")


class TableView(Model):
    code: str
    game: str
    phase: Phase
    settings: SerializeAsAny[Settings]
    host: int | None = Field(description="The host's seat; null while no person has one.")
    seats: list[SeatView]
    watchers: list[PersonView] = Field(description="Those who joined by name and have no seat.")
    min_seats: int
    max_seats: int
    match_id: str | None = Field(description="Unique to the match; null in the lobby.")
    result: Result | None = Field(description="Set once finished.")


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
    seat: int


TABLE_EVENTS = (Thrown, Started, StoodIn, HostChanged)


class State(Model):
    """Sent after every change. A change of presence alone repeats the `seq`."""

    type: Literal["state"] = "state"
    seq: int
    now: float = Field(description="The server's time in Unix seconds, to read deadlines by.")
    table: TableView
    you: int | None = Field(description="Your seat, or null.")
    me: str | None = Field(description="Your `id`; null if your token is none, or no longer one.")
    turn: str | None = Field(description="Opaque; set while a move of your seat is awaited.")
    match: SerializeAsAny[Model] | None = Field(description="The game's view; null in the lobby.")
    events: list[SerializeAsAny[Model]]
