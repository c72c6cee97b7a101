"""What a client may ask of a table. Each command is answered by an `ack` or an `error`."""

from typing import Annotated, Any, Literal, TypeAlias

from pydantic import Field

from tischle.games.base import Rank
from tischle.model import Input
from tischle.table.seal import Seal

MAX_ID_LENGTH = 128


class BaseCommand(Input):
    id: str = Field(
        max_length=MAX_ID_LENGTH,
        description="Picked by the client. The last command sent again is not repeated.",
    )


class Start(BaseCommand):
    """Host, in the lobby. Bots fill up to the game's fewest seats."""

    type: Literal["start"]


class Rematch(BaseCommand):
    """Host, once finished: the same seats start again."""

    type: Literal["rematch"]


class End(BaseCommand):
    """Host, during a match: it finishes with the scores as they stand."""

    type: Literal["end"]


class ToLobby(BaseCommand):
    """Host, once finished: back to the lobby, to change seats or settings."""

    type: Literal["to_lobby"]


class Configure(BaseCommand):
    """Host, in the lobby. Settings left out stay as they are."""

    type: Literal["configure"]
    settings: dict[str, Any]


class AddBot(BaseCommand):
    """Host, in the lobby. A bot without a rank follows the `bot_rank` setting."""

    type: Literal["add_bot"]
    rank: Rank | None = None


class SetRank(BaseCommand):
    """Host, in the lobby. With null the bot follows the `bot_rank` setting again."""

    type: Literal["set_rank"]
    player: str = Field(description="The `id` of a bot's seat.")
    rank: Rank | None


class Remove(BaseCommand):
    """Host: send a player or a bot away. Outside the lobby a bot takes over the seat."""

    type: Literal["remove"]
    player: str = Field(description="The `id` of a seat or a watcher.")


class Reorder(BaseCommand):
    """Host, in the lobby."""

    type: Literal["reorder"]
    players: list[str] = Field(max_length=16, description="Every seat's `id`, in the new order.")


class Sit(BaseCommand):
    """A watcher with a token takes a free seat in the lobby."""

    type: Literal["sit"]


class Rename(BaseCommand):
    """Change your own name and seal."""

    type: Literal["rename"]
    name: str
    seal: Seal | None = None


class Leave(BaseCommand):
    """Give up your place and your token. Outside the lobby a bot takes over the seat."""

    type: Literal["leave"]


class Move(BaseCommand):
    type: Literal["move"]
    turn: str | None = Field(description="The value from the latest `state`.")
    move: dict[str, Any]


Command: TypeAlias = Annotated[
    Start
    | Rematch
    | End
    | ToLobby
    | Configure
    | AddBot
    | SetRank
    | Remove
    | Reorder
    | Sit
    | Rename
    | Leave
    | Move,
    Field(discriminator="type"),
]
