"""Sends a table's state to everyone at it. What they share is built and packed once."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from tischle.model import Model
from tischle.packing import Frame, Packer
from tischle.refusal import Refusal
from tischle.table.model.document import Table
from tischle.table.model.views import State, TableView
from tischle.table.rules import view_filter


class Client(Protocol):
    """Someone at a table. No method may wait for them."""

    token_hash: str | None

    def send(self, message: State) -> None: ...

    def dismiss(self, why: Refusal) -> None:
        """Tells the client, and closes."""


class Socket(ABC):
    """A `Client` that takes its states as msgpack frames."""

    @abstractmethod
    def send_frame(self, frame: Frame) -> None: ...


class Broadcast:
    def __init__(self) -> None:
        self.clients: list[Client] = []

    def connected(self, table: Table) -> frozenset[str]:
        """The ids of the players who have a client here."""
        tokens = {client.token_hash for client in self.clients} - {None}
        return frozenset(player.id for player in table.players if player.token_hash in tokens)

    def send(
        self,
        to: Sequence[Client],
        table: Table,
        public: TableView,
        events: Sequence[Model],
        now: float,
    ) -> None:
        states, packer = view_filter.States(table, public, events, now), Packer()
        # All big screens have one state, as have all sockets of one token.
        frames: dict[str | None, Frame] = {}
        for client in to:
            token = client.token_hash
            if not isinstance(client, Socket):
                client.send(states.of(token))
                continue
            if token not in frames:
                state = states.of(token)
                own, shared = packer.pack(state, ("match", "events"), largest="table")
                frames[token] = Frame(own, shared, is_state=True, has_events=bool(state.events))
            client.send_frame(frames[token])

    def dismiss_all(self, why: Refusal) -> None:
        clients, self.clients = self.clients, []
        for client in clients:
            client.dismiss(why)
