"""A table as it is stored: one immutable, versioned document."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, TypeAlias

from pydantic import Field, SerializeAsAny

from tischle.games.base import AnyRules, Event, Game, Noted, Rank, Settings
from tischle.games.registry import GAMES
from tischle.games.stored import version_of
from tischle.model import Model
from tischle.refusal import Refusal
from tischle.table.model import codes
from tischle.table.model.seal import Seal
from tischle.table.model.views import Door, Language, Phase, TokenLost, WebhookFormat

# A change of shape that defaults do not cover needs a new one, and an entry in storage/upgrades.py.
VERSION = 4


class Offer(Model):
    """A transfer code that has not been used yet."""

    code_hash: str
    until: float
    adds: bool = False
    """The device that asked for it stays signed in."""
    asked_by: str | None = None
    """That device's token."""


class DeadToken(Model):
    token_hash: str
    why: TokenLost


class OwnerLink(Model):
    key_hash: str
    used: bool = False


class Webhook(Model):
    url: str = Field(repr=False)
    format: WebhookFormat
    secret: str = Field(repr=False)
    since: float
    """Posts from before were meant for another address."""
    opened_at: float
    """When the table was last said to be open."""
    result_at: float = 0.0
    """When the latest result was, or will be, due."""
    tested_at: float = 0.0


class Device(Model):
    token_hash: str
    label: str = ""
    since: float | None = None

    @property
    def id(self) -> str:
        return codes.digest(self.token_hash)[:12]


class Knock(Model):
    """Someone at the door."""

    id: str
    name: str
    seal: Seal
    device: Device
    request: str
    at: float
    claims: str | None = None
    """The member whom they say they are."""
    screen: bool = False
    removed: bool = False
    """The device was removed from this table, or the member who has this name was."""


class Player(Model):
    """A person or a bot."""

    id: str
    name: str
    seal: Seal
    token_hash: str | None = None
    """Of the first device. None for a bot, and empty for a person who has no device left."""
    devices: list[Device] = Field(default_factory=list)
    """Empty for someone who joined version 0.1. Read `signed_in`."""
    gone_home: bool = False
    """They have left for today."""
    seen_on: float = 0.0
    """When they were last here, to the hour."""
    look: str | None = None
    rank: Rank | None = None
    """A bot's own rank; without one it follows the table's setting."""
    left: bool = False
    """Its person left during the match, and a bot plays the seat to the end."""
    removed: bool = False
    """They were sent away, and have not been let in since."""
    played: bool = False
    last_command: str | None = None
    recent_commands: dict[str, float] = Field(default_factory=dict)
    """Digests of the last commands of the token's other sockets, and when each was set aside."""
    joined_with: str | None = None
    """A digest of the request that joined, to tell a retry from a reused idempotency key."""
    filler: bool = False
    """A bot that was only added to reach the game's fewest seats."""
    changes_place: bool = False
    """A watcher who wants a seat in the next match, or a seated person who wants none."""
    in_a_row: int = 0
    """How many matches it has played since it last sat one out."""
    asks_for: str | None = None
    offer: Offer | None = None
    dead_token: DeadToken | None = None
    """The token before this one, so that its device can be told what happened."""

    @property
    def bot(self) -> bool:
        return self.token_hash is None

    @property
    def signed_in(self) -> list[Device]:
        return self.devices or ([Device(token_hash=self.token_hash)] if self.token_hash else [])

    @property
    def tokens(self) -> list[str]:
        if len(self.devices) > 1:
            return [device.token_hash for device in self.devices]
        return [self.token_hash] if self.token_hash else []

    def on(self, devices: Sequence[Device]) -> "Player":
        """The person with exactly these devices."""
        first = devices[0].token_hash if devices else ""
        return self.but(token_hash=first, devices=list(devices), offer=None)


class Revocable(Model):
    """A move that its player may take back, and their clock as it stood before it."""

    made_at: float
    since: float
    late: bool
    began: float
    allowance: float | None


class Turn(Model):
    """Where one seat stands in the match."""

    moves: int = 0
    own_moves: int = 0
    """Those that the seat's person has made themselves."""
    stand_in_moves: int = 0
    since: float | None = None
    """When its clock starts; None while no move of the seat is awaited."""
    late: bool = False
    """Its clock ran out, and a stand-in plays the rest of the turn."""
    shown_at: float | None = None
    """In place of the match's, while seats play apart."""
    began: float = 0.0
    allowance: float | None = None
    """The seconds that the whole turn has from `began`, if the match is to keep to its time."""
    revocable: Revocable | None = None
    taken_back: int = 0
    """How many moves it has taken back."""
    interrupted: int = 0
    """How often its turn ended because another seat did so."""

    def resting(self) -> "Turn":
        return self.but(since=None, late=False, allowance=None)


class TimeUsed(Model):
    """Of a match with `minutes`. Only time in which people could play counts."""

    seconds: float = 0.0
    counted_at: float
    up: bool = False


class TableMatch(Model):
    state: SerializeAsAny[Model]
    turns: list[Turn]
    shown_at: float
    """When pages have shown the last move. Bots and clocks wait for it; people never do."""
    cut_short: bool = False
    paused: bool = False
    resumed_at: float = 0.0
    last_round: int | None = None
    latecomers: list[int] = Field(default_factory=list)
    """The seats in which a bot had moved before a person took over."""
    time: TimeUsed | None = None
    id: str | None = None
    """Only if a restore has moved `matches_ever` on since it ended. Read `Table.match_id`."""

    def shown_to(self, seat: int) -> float:
        return self.turns[seat].shown_at or self.shown_at


class ThinkingTime(Model):
    """How long this table's people have thought, over how many turns. Old turns fade."""

    seconds: float = 0.0
    turns: float = 0.0


@lru_cache(maxsize=4096)
def _match_id(table_id: str, number: int) -> str:
    # A digest, because tokens are derived from the table's id.
    return codes.digest(f"{table_id}/{number}")[:16]


def seniority(player_id: str) -> int:
    """Lower for whoever joined earlier."""
    return int(player_id.removeprefix("p"))


def game_versions() -> dict[str, int]:
    return {name: version_of(game) for name, game in GAMES.items() if game.upgrades}


class Table(Model):
    version: int = VERSION
    game_versions: dict[str, int] = Field(default_factory=game_versions)
    """Of the games' own settings and state. A game that is not named is at its first."""
    id: str
    code: str
    seq: int = 0
    created_with: str
    """A digest of the request that created it, as in `Player.joined_with`."""
    created_at: float = 0.0
    game: str
    settings: SerializeAsAny[Settings]
    seats: list[Player] = Field(default_factory=list)
    watchers: list[Player] = Field(default_factory=list)
    other_settings: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Those of the games that were played here before, by name."""
    host: str | None = None
    host_seen_at: float | None = None
    """When the host was last known to be there. It tells a night from a restart."""
    seen_at: dict[str, float] = Field(default_factory=dict)
    """Who was here lately, to the minute, so that a restart makes nobody absent."""
    season: int = 1
    first_fair_season: int = 1
    """Earlier seasons were closed under the rules of version 0.2, and keep their champions."""
    finished_matches: int = 0
    """Over all seasons, those cut short included."""
    before_season: int = 0
    """How many of those were finished before this season began."""
    paces: dict[str, ThinkingTime] = Field(default_factory=dict)
    players_ever: int = 0
    matches_ever: int = 0
    started_at: float = 0.0
    """When the latest match began."""
    match: TableMatch | None = None
    owner: str | None = None
    owner_link: OwnerLink | None = None
    host_chosen: bool = False
    """The owner has seen the role go to someone else, so it does not return by itself."""
    shared: bool = False
    """Two people have joined."""
    revision: int = 0
    """As in the view. Whatever caches the members goes by it."""
    past_edits: int = 0
    """Grows whenever finished matches have been rewritten."""
    gaps: list[tuple[int, int]] = Field(default_factory=list)
    """The `seq`s before and after each restore that knew nothing of what had happened between."""
    shelved: int = 0
    """How many members are stored beside the document: those long away, and those who have left."""
    door: Door = "link"
    invite_seed: str = ""
    """The invitation is made from it. It is drawn anew when the owner renews the link."""
    knocks: list[Knock] = Field(default_factory=list)
    turned_away: list[DeadToken] = Field(default_factory=list)
    barred: list[str] = Field(default_factory=list)
    """The tokens of devices that were removed, and so must knock."""
    screen_links: int = 0
    """How often the big screen's link has been renewed."""
    screens: list[str] = Field(default_factory=list)
    """The tokens of big screens that have knocked and were let in."""
    name: str | None = None
    language: Language | None = None
    webhook: Webhook | None = None

    @property
    def described(self) -> Game:
        return GAMES[self.game]

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.game].rules_for(self.settings)

    @property
    def min_seats(self) -> int:
        return self.rules.min_seats

    @property
    def max_seats(self) -> int:
        return self.rules.max_seats

    @property
    def phase(self) -> Phase:
        if self.match is None:
            return "lobby"
        for turn in self.match.turns:
            if turn.since is not None:
                return "playing"
        return "finished"

    @property
    def paused(self) -> bool:
        return self.match is not None and self.match.paused

    @property
    def match_id(self) -> str | None:
        return (self.match.id or _match_id(self.id, self.matches_ever)) if self.match else None

    @property
    def wants_master(self) -> bool:
        """Whether a bot, a stand-in or a hint may ask for the master's move."""
        ranks = (self.rank_of(player) for player in self.seats)
        return self.phase != "finished" and (self.settings.hints or "master" in ranks)

    @property
    def players(self) -> list[Player]:
        return self.seats + self.watchers

    def seat_of(self, player_id: str | None) -> int | None:
        for seat, player in enumerate(self.seats):
            if player.id == player_id:
                return seat
        return None

    def player(self, player_id: str | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def why_lost(self, token_hash: str | None) -> TokenLost | None:
        dead = [*(p.dead_token for p in self.players if p.dead_token), *self.turned_away]
        return next((token.why for token in dead if token.token_hash == token_hash), None)

    def holder_of(self, token_hash: str | None) -> Player | None:
        if token_hash is None:
            return None
        for player in self.players:
            if token_hash in player.tokens:
                return player
        return None

    def knock_of(self, token_hash: str | None) -> Knock | None:
        return next((it for it in self.knocks if it.device.token_hash == token_hash), None)

    def rank_of(self, player: Player) -> Rank:
        return player.rank or self.settings.bot_rank

    def with_player(self, player: Player) -> "Table":
        """The table with this player in place of the one with the same id."""
        return self.but(
            seats=[player if p.id == player.id else p for p in self.seats],
            watchers=[player if p.id == player.id else p for p in self.watchers],
        )


@dataclass(frozen=True, slots=True)
class Amendment:
    """What becomes of one person's seats in all finished matches."""

    player: str
    into: Player | None = None
    """Whose they are from now on. With None they are nobody's."""


@dataclass(frozen=True, slots=True)
class Post:
    """Something to tell the table's chat. Its words are found when it is sent."""

    kind: Literal["opened", "result", "test"]
    due_at: float
    match_id: str | None = None


@dataclass(frozen=True, slots=True)
class Change:
    """A table after one accepted step, and what to tell of it."""

    table: Table
    events: Sequence[Event] = ()
    notes: Sequence[Noted[Model]] = ()
    ended: Table | None = None
    """The table as its match ended, if the same step has gone on to the lobby."""
    shelved: Sequence[Player] = ()
    """Members to store beside the document."""
    unshelved: Sequence[str] = ()
    amendment: Amendment | None = None
    post: Post | None = None
    apart: int | None = None
    """The seat whose move this is, if all others play on regardless of it."""


@dataclass(frozen=True, slots=True)
class Found:
    player: Player
    shelved: bool
    """If not, they are at the table, or only finished matches know them."""


Then: TypeAlias = Callable[[list[Found]], "Change | Lookup | Refusal | None"]


@dataclass(frozen=True, slots=True)
class Lookup:
    """A step that has to know of members beside the document before it can decide."""

    key: str
    """An id, a token's hash or a name's key."""
    then: Then
    in_matches: bool = False
    """For an id: version 0.1 kept nobody who had left, except in the matches that they played."""
