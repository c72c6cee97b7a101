"""What a game gives the table. Everything here is pure: no clock, no I/O, no hidden randomness."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from types import UnionType
from typing import Any, Generic, Literal, TypeAlias, TypeVar

from pydantic import ConfigDict, Field, TypeAdapter

from tischle.flick import Flick
from tischle.model import Input, Model
from tischle.refusal import Refusal

Rank: TypeAlias = Literal["apprentice", "journeyman", "master"]
Unit: TypeAlias = Literal["game", "round"]

WARMING_MOVES = 4
BRISK = 0.6
NOT_YOUR_TURN = Refusal("illegal", "not_your_turn", "It is not your turn.", "Du bist nicht dran.")


class Settings(Input):
    """The settings that every game has. A misspelt one is refused, not ignored."""

    model_config = ConfigDict(extra="forbid")

    clock: Literal[25, 60] | None = None
    bot_rank: Rank = "journeyman"
    hints: bool = False
    tempo: Literal["normal", "brisk"] = Field(
        default="normal", description=f"`brisk` cuts bots' pauses and animations to {BRISK} times."
    )
    minutes: int | None = Field(
        default=None, ge=5, le=60, description="The time that there is. The table keeps to it."
    )

    @property
    def tempo_factor(self) -> float:
        return BRISK if self.tempo == "brisk" else 1.0


SettingsT = TypeVar("SettingsT", bound=Settings)
StateT = TypeVar("StateT", bound=Model)
MoveT = TypeVar("MoveT", bound=Model)
ChanceT = TypeVar("ChanceT")
KnowledgeT = TypeVar("KnowledgeT")
NoteT = TypeVar("NoteT", bound=Model, covariant=True)
QuestionT = TypeVar("QuestionT", bound=Input)


@dataclass(frozen=True, slots=True)
class Toss:
    """Dice for the table to throw, and the faces that they must land on."""

    dice: Sequence[int]
    faces: Sequence[int]
    flick: Flick | None


@dataclass(frozen=True, slots=True)
class Outcome(Generic[StateT]):
    """A new state, and what the table needs to pace the next move."""

    state: StateT
    events: Sequence[Model] = ()
    turn: Literal["adjusted", "continued", "ended"] = "ended"
    """`adjusted` leaves the mover's clock running; `continued` restarts it within one turn."""
    seconds_to_show: float = 0.0
    """How long pages take to show the events, a toss not counted. Only bots and clocks wait."""
    notes: Sequence[Model] = ()
    """Self-contained facts to keep for the review. Nobody sees them while the match is on."""
    shown_to: Sequence[int] | None = None
    """The seats whose bots and clocks wait for it to be shown, if others play on meanwhile."""
    clock_after: float | None = None
    """When the mover's clock restarts, if the time of showing would tell what a secret move was."""


@dataclass(frozen=True, slots=True)
class Duration:
    """What a whole match's length is made of, in seconds at the normal tempo."""

    turns: int
    """For each seat: its moves whose outcome is `ended`."""
    showing: float
    """All `seconds_to_show` and tosses together."""
    person_turn: float
    """A guess at what a person thinks in a turn, until the table's own pace is known."""
    moves_a_turn: float = 1.0
    """A bot pauses before each."""

    def seconds(self, speed: "Speed") -> float:
        """The whole match. Seats that take turns add up; another mode overrides this."""
        people = sum(speed.people)
        bots = (len(speed.people) - people) * self.turns * self.moves_a_turn * speed.bot_pause
        return people * self.turns * speed.person_turn + (bots + self.showing) * speed.factor


@dataclass(frozen=True, slots=True)
class Speed:
    """How fast one table plays."""

    people: Sequence[bool]
    """For each seat, whether a person has it."""
    person_turn: float
    """What its people think in a turn: learnt, or else `Duration`'s guess."""
    bot_pause: float
    """Before each move of a bot or stand-in, on average, at the normal tempo."""
    factor: float
    """On bots' pauses and on all showing."""


@dataclass(frozen=True, slots=True)
class TimeLeft:
    """Of a match with `minutes`, once its last move has been shown. Pauses don't count."""

    seconds: float
    """Negative once the time is up."""
    used: float
    speed: Speed


class Measure(Model):
    """What lets a season compare matches of different lengths."""

    units: float
    """How many of the game's `unit` each seat has played."""
    bests: list[int | None]
    """What each seat has scored that could be its best of the season."""


class Insight(Model):
    """How one seat played a finished match. Unless a field says so, only own moves count."""

    course: list[int]
    """Its total after each round, whoever played it."""
    turns: int = 0
    luck: float = 0.0
    """The points that the dice gave beyond what was to be expected."""
    match_luck: float = 0.0
    """The same with a stand-in's turns too, as the review shows it."""
    mistakes: float = 0.0
    """The points given away against perfect play."""
    faces: list[int] = Field(default_factory=list)
    """How often each was thrown."""
    bids: int = 0
    bids_met: int = 0


@dataclass(frozen=True, slots=True)
class MoveCount:
    """The moves in a person's seat since they took it."""

    own: int
    stand_in: int


@dataclass(frozen=True, slots=True)
class Noted(Generic[NoteT]):
    """A note as `Game.review` gets it back."""

    note: NoteT
    stand_in: bool = False
    """The move that left it was made in place of a person who was away or out of time."""


@dataclass(frozen=True, slots=True)
class Calculator(Generic[QuestionT]):
    """A quick, pure function that a game offers to anyone, as `POST /api/<game>/<name>`."""

    name: str
    question_type: type[QuestionT]
    answer_type: type[Model]
    answer: Callable[[QuestionT], Model]


Fields: TypeAlias = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Upgrade:
    """Turns what one version of a game stored, as JSON's plain values, into the next one's."""

    settings: Callable[[Fields], Fields] = dict
    state: Callable[[Fields], Fields] = dict
    note: Callable[[Fields], Fields] = dict


class Game(ABC, Generic[SettingsT, StateT, MoveT, ChanceT, KnowledgeT]):
    """A game's rules, views and bots. Only the `draw` methods and `decide` see randomness."""

    name: str
    min_seats: int
    max_seats: int
    settings_type: type[SettingsT]
    state_type: type[StateT]
    view_type: type[Model] | UnionType
    event_types: Sequence[type[Model]]
    moves: TypeAdapter[MoveT]
    note_type: type[Model] | UnionType
    review_type: type[Model]
    review_asks_master: bool = True
    """If not, the review is made in the server's own process, and waits for no worker."""
    calculators: Sequence[Calculator[Any]] = ()
    unit: Unit = "round"
    """A season's average is points for each of these."""
    upgrades: Sequence[Upgrade] = ()
    """One for each change to a stored shape, also applied to past matches. Only ever append."""

    def seat_limits(self, settings: SettingsT) -> tuple[int, int]:
        """The fewest and the most seats with these settings."""
        return self.min_seats, self.max_seats

    def seats_needed(self, settings: SettingsT, seated: int) -> int:
        """How many seats a match of these players has, once bots have filled up."""
        return max(seated, self.seat_limits(settings)[0])

    def remedies(self, settings: SettingsT) -> Sequence[Fields]:
        """Changes of settings that seat more or take less time, the mildest first."""
        return ()

    @abstractmethod
    def draw_start(self, rng: Random) -> ChanceT:
        """The chance that `start` needs, such as a shuffled deck."""

    def draw_start_for(self, settings: SettingsT, seats: int, rng: Random) -> ChanceT:
        """In place of `draw_start`, for a game whose modes need different chances."""
        return self.draw_start(rng)

    def read_state(self, fields: Fields) -> StateT:
        """A stored state. A game overrides this if a mode has a state of its own type."""
        return self.state_type.model_validate(fields)

    @abstractmethod
    def start(self, settings: SettingsT, seats: int, chance: ChanceT) -> Outcome[StateT]:
        """A new match."""

    @abstractmethod
    def stop(self, state: StateT) -> StateT:
        """The match ended early, with the scores as they stand and no move left."""

    @abstractmethod
    def rounds(self, state: StateT) -> tuple[int, int]:
        """The round under way, from 1, and how many a whole match has."""

    @abstractmethod
    def finish_after(self, state: StateT, last_round: int | None) -> StateT:
        """The match, to be over once every seat has played this round; with None, all rounds."""

    @abstractmethod
    def duration(self, settings: SettingsT, seats: int) -> Duration:
        """What the lobby's estimate is made from."""

    def keep_time(self, state: StateT, time: TimeLeft) -> StateT:
        """With `minutes`, after the start and each move: the match, with the rest of it fitted."""
        return state

    def allowance(self, state: StateT, seat: int, time: TimeLeft) -> float | None:
        """With `minutes`: the seconds for this seat's new turn, after which a stand-in ends it."""
        return None

    def hand_over(self, state: StateT, seat: int) -> Outcome[StateT]:
        """A person takes this seat from a bot, and gets no credit or blame for what the bot did.

        Only the outcome's state and notes count.
        """
        return Outcome(state)

    @abstractmethod
    def awaited(self, state: StateT) -> Sequence[int]:
        """The seats that the match waits for; none once it is over."""

    def may_move(self, state: StateT, seat: int) -> bool:
        """Whether a seat that is not awaited has a move. No clock, bot or stand-in makes it."""
        return False

    @abstractmethod
    def check(self, state: StateT, seat: int, move: MoveT) -> Refusal | None:
        """Why this move may not be made, or None if it may."""

    def draw(self, state: StateT, move: MoveT, rng: Random) -> ChanceT:
        """The chance that a checked move needs, such as rolled faces."""
        raise NotImplementedError("A game needs `draw` or `draw_for`.")

    def draw_for(self, state: StateT, seat: int, move: MoveT, rng: Random) -> ChanceT:
        """In place of `draw`, for a game that needs to know whose move it is."""
        return self.draw(state, move, rng)

    def toss(self, state: StateT, move: MoveT, chance: ChanceT) -> Toss | None:
        """The dice that a checked move throws, if any."""
        return None

    def toss_for(self, state: StateT, seat: int, move: MoveT, chance: ChanceT) -> Toss | None:
        """In place of `toss`, likewise."""
        return self.toss(state, move, chance)

    def tosses_apart(self, state: StateT) -> bool:
        """Whether seats toss at the same time, and no seat's move changes another's chance.

        Tosses are then simulated side by side, and a page gets only those that it watches.
        """
        return False

    def sees_toss(self, state: StateT, thrower: int, seat: int | None) -> bool:
        """Whether this seat, or a watcher, gets the recording. `state` is the one after it."""
        return True

    @abstractmethod
    def apply(self, state: StateT, seat: int, move: MoveT, chance: ChanceT) -> Outcome[StateT]:
        """Make a checked move."""

    def stand_in(self, state: StateT, seat: int, move: MoveT, chance: ChanceT) -> Outcome[StateT]:
        """Like `apply`, for a move made in place of a person who is away or out of time."""
        return self.apply(state, seat, move, chance)

    def can_take_back(self, state: StateT, seat: int) -> bool:
        """Whether the rules let this seat undo its latest move. The table allows only a person."""
        return False

    def take_back(self, state: StateT, seat: int) -> Outcome[StateT]:
        """The match as before that move. Notes cannot be struck out, so a further one says so."""
        raise NotImplementedError("A game with `can_take_back` needs `take_back`.")

    def makes_final(self, state: StateT, seat: int) -> Sequence[int]:
        """Whose moves may become final by this awaited seat's next. A bot gives them a moment."""
        return ()

    @abstractmethod
    def totals(self, state: StateT) -> Sequence[int]:
        """Each seat's score so far."""

    def measure(self, state: StateT) -> Measure:
        """Of a match that has finished."""
        return Measure(units=self.rounds(state)[0], bests=list(self.totals(state)))

    def insights(self, state: StateT, notes: Sequence[Noted[Any]]) -> Sequence[Insight]:
        """For each seat of a finished match. Awards and the season's figures are made from them."""
        return [Insight(course=[total]) for total in self.totals(state)]

    def count_moves(
        self, state: StateT, notes: Sequence[Noted[Any]], seat: int, stand_in_moves: int
    ) -> MoveCount | None:
        """For a match that was stored before own moves were counted. None if it cannot be told."""
        return None

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @abstractmethod
    def view(self, state: StateT, seat: int | None) -> Model:
        """All that this seat, or a watcher, may know of the match."""

    def own_fields(self, state: StateT, seat: int) -> Fields | None:
        """The fields in which this seat's view differs from the watcher's, with their values.

        With them, what all seats share is built only once. With None, each seat's whole `view` is.
        """
        return None

    def has_secrets(self, state: StateT) -> bool:
        """If not, every seat is sent the watcher's view, which is then built only once."""
        return True

    def show(self, event: Model, seat: int | None) -> Model | None:
        """An event as this seat, or a watcher, may see it."""
        return event

    @abstractmethod
    def knowledge(self, state: StateT, seat: int) -> KnowledgeT:
        """What a bot in this seat decides from: the view, and what a person could remember."""

    @abstractmethod
    def decide(self, knowledge: KnowledgeT, rank: Rank, rng: Random) -> MoveT:
        """A bot's next move. It may be asked at any point of a turn that a person began."""

    def warm(self) -> None:
        """Load or compile all that the master needs. A worker calls it once, before any request."""
        rng = Random(0)
        settings = self.settings_type()
        state = self.start(settings, self.seat_limits(settings)[0], self.draw_start(rng)).state
        for _ in range(WARMING_MOVES):
            for seat in self.awaited(state)[:1]:
                move = self.decide(self.knowledge(state, seat), "master", rng)
                state = self.apply(state, seat, move, self.draw_for(state, seat, move, rng)).state

    @abstractmethod
    def review(self, state: StateT, notes: Sequence[Noted[Any]]) -> Model:
        """A `review_type` for anyone to see, of a match that is over or was stopped.

        The notes are in the order of play. With `review_asks_master` it runs in a warm worker.
        """


def places(totals: Sequence[int]) -> list[int]:
    """Each seat's place; equal scores share one (1, 1, 3)."""
    return [1 + sum(other > total for other in totals) for total in totals]
