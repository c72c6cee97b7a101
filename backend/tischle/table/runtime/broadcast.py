"""Sends a table's state to everyone at it. What they share is built and packed once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from typing import Protocol

from ormsgpack import packb

from tischle.games.base import Event, Fields
from tischle.packing import Frame
from tischle.refusal import Refusal
from tischle.table.model.document import Table
from tischle.table.model.patch import Differ
from tischle.table.model.views import State, TableView
from tischle.table.rules import view_filter

# Up to this many seats, every socket hears of every move at once.
FEW_SEATS = 8


class Client(Protocol):
    """Someone at a table. No method may wait for them."""

    token_hash: str | None

    def send(self, message: State) -> None: ...

    def dismiss(self, why: Refusal) -> None:
        """Tells the client, and closes."""


@dataclass(slots=True)
class Stream:
    """What one socket of protocol 2 has been sent, and wants to be."""

    sent: Fields | None = None
    """The last state, without its events. With None the next one goes whole."""
    count: int = 0
    watching: Container[int] = ()
    missed: list[Fields] | None = None
    """The events of the changes that were kept back from it; None if it is up to date."""

    def can_wait(self, mover: int) -> bool:
        """Whether this is a phone that does not show that seat."""
        return bool(self.sent and self.sent["me"] and not self._watches(mover, self.sent))

    def miss(self, states: view_filter.States) -> None:
        assert self.sent is not None
        events = self._wanted(states.dumped_events(self.sent["you"]), self.sent)
        self.missed = [*(self.missed or ()), *events]

    def next_frame(self, state: Fields, differ: Differ, all_tosses: bool) -> Frame:
        state = dict(state)
        events = state.pop("events")
        if not all_tosses:
            events = self._wanted(events, state)
        if self.missed is not None:
            events, self.missed = self.missed + events, None
        before, self.sent, self.count = self.sent, state, self.count + 1
        if before is None:
            return Frame(packb(state | {"events": events, "n": self.count}))
        change = {"type": "change", "n": self.count, "patch": differ.patch(before, state)}
        return Frame(packb(change | {"events": events} if events else change))

    def _wanted(self, events: list[Fields], state: Fields) -> list[Fields]:
        return [e for e in events if e["type"] != "thrown" or self._watches(e["seat"], state)]

    def _watches(self, seat: int, state: Fields) -> bool:
        return seat == state["you"] or seat in self.watching


class Socket(ABC):
    """A `Client` that takes its states as msgpack frames."""

    stream: Stream | None = None
    """None for protocol 1, in which every state goes whole."""

    @abstractmethod
    def send_frame(self, frame: Frame) -> None: ...


class _WholeStates:
    """Protocol 1. The table, which grows with its people, is one piece in all frames."""

    def __init__(self) -> None:
        self._tables: dict[bool, bytes] = {}
        self._frames: dict[str | None, Frame] = {}

    def frame(self, token: str | None, state: Fields) -> Frame:
        if token not in self._frames:
            if (inside := state["outside"] is None) not in self._tables:
                self._tables[inside] = packb(state["table"])
            # It is the last field, packed as a nil whose one byte it replaces.
            own = packb(state | {"table": None})[:-1]
            self._frames[token] = Frame(own, self._tables[inside], True, bool(state["events"]))
        return self._frames[token]


class Broadcast:
    def __init__(self) -> None:
        self.clients: list[Client] = []
        self.kept_back: view_filter.States | None = None
        """The latest change, while some sockets may not have had it."""
        self._welcome: view_filter.States | None = None

    def connected(self, table: Table) -> frozenset[str]:
        """The ids of the players who have a client here."""
        tokens = {client.token_hash for client in self.clients} - {None}
        people = (player for player in table.players if not player.gone_home)
        return frozenset(person.id for person in people if not tokens.isdisjoint(person.tokens))

    def send(
        self,
        to: Sequence[Client],
        table: Table,
        public: TableView,
        events: Sequence[Event],
        now: float,
        apart: int | None = None,
    ) -> None:
        """A move made `apart` by one of many is kept back from the phones that don't watch it."""
        self._welcome = None
        states = view_filter.States(table, public, events, now)
        if apart is None or len(table.seats) <= FEW_SEATS:
            # First, so that no event arrives beside a state of other seats or another match.
            self.send_batch(now)
            self._deliver(to, states)
            return
        self.kept_back, at_once = states, []
        for client in to:
            if isinstance(client, Socket) and client.stream and client.stream.can_wait(apart):
                client.stream.miss(states)
            else:
                at_once.append(client)
        self._deliver(at_once, states)

    def send_batch(self, now: float) -> None:
        self.send_missed(self.clients, now)
        self.kept_back = None

    def send_missed(self, to: Sequence[Client], now: float) -> None:
        if (states := self.kept_back) is None:
            return
        states.now, differ = now, Differ()
        for client in to:
            if isinstance(client, Socket) and client.stream and client.stream.missed is not None:
                state: Fields = states.dumped(client.token_hash) | {"events": []}
                client.send_frame(client.stream.next_frame(state, differ, all_tosses=False))

    def welcome(
        self, to: Sequence[Client], table: Table, view: Callable[[], TableView], now: float
    ) -> None:
        """All who join a crowd before its next news get one view, and then one patch of it."""
        if self._welcome is None or self._welcome.table is not table:
            self._welcome = view_filter.States(table, view(), (), now)
        self._welcome.now = now
        self._deliver(to, self._welcome)

    def _deliver(self, to: Sequence[Client], states: view_filter.States) -> None:
        table, differ = states.table, Differ()
        apart = table.match is not None and table.rules.simultaneous
        # All big screens have one state, as have all sockets of one token.
        dumped: dict[str | None, Fields] = {}
        whole = _WholeStates()
        for client in to:
            token = client.token_hash
            if not isinstance(client, Socket):
                client.send(states.of(token))
                continue
            state = dumped.get(token) or dumped.setdefault(token, states.dumped(token))
            if client.stream is None:
                client.send_frame(whole.frame(token, state))
            else:
                all_tosses = not apart or state["me"] is None
                client.send_frame(client.stream.next_frame(state, differ, all_tosses))

    def dismiss_all(self, why: Refusal) -> None:
        clients, self.clients = self.clients, []
        for client in clients:
            client.dismiss(why)
