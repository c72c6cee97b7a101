"""Who plays in which group. A group's match knows only places, from 0; the table only seats."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import TypeVar

from tischle.games.stichle.cards import Card
from tischle.games.stichle.rules import StichleState, laid_by
from tischle.games.stichle.wire import Laid, PadRow, Trick
from tischle.model import Model

T = TypeVar("T")

LARGEST = 6
MOST_SEATS = 24


def count(seats: int) -> int:
    """The fewest groups that hold them."""
    return max(1, ceil(seats / LARGEST))


def filled(seats: int) -> int:
    """The seats of groups of one size."""
    return count(seats) * ceil(seats / count(seats))


class Group(Model):
    seats: list[int]
    """By place."""
    match: StichleState
    spare_deck: list[Card] | None = None
    """Drawn when it finished early, in case the host has the table play on after all."""

    @property
    def done(self) -> bool:
        return self.match.round.step == "done"

    def seated_cards(self, cards: Sequence[Laid]) -> list[Laid]:
        return [laid_by(self.seats[laid.seat], laid.card, laid.guise) for laid in cards]

    def seated_trick(self, trick: Trick) -> Trick:
        return trick.but(cards=self.seated_cards(trick.cards), winner=self.seats[trick.winner])

    def entered(self, by_place: Sequence[T], by_seat: Sequence[T]) -> list[T]:
        """The whole table's list, with this group's values in it."""
        values = list(by_seat)
        for seat, value in zip(self.seats, by_place, strict=True):
            values[seat] = value
        return values


class GroupsState(Model):
    groups: list[Group]
    pad: list[PadRow]
    """The groups' pads as one, by seat. A group has zeros in a round that it has not finished."""

    @property
    def seats(self) -> int:
        return len(self.groups) * len(self.groups[0].seats)

    def find(self, seat: int) -> tuple[Group, int]:
        """A seat's group, and its place there."""
        group = next(group for group in self.groups if seat in group.seats)
        return group, group.seats.index(seat)

    def with_group(self, changed: Group) -> "GroupsState":
        return self.but(groups=[changed if g.seats == changed.seats else g for g in self.groups])

    def with_matches(self, matches: Iterable[StichleState]) -> "GroupsState":
        groups = [group.but(match=it) for group, it in zip(self.groups, matches, strict=True)]
        return self.but(groups=groups)

    @property
    def matches(self) -> list[StichleState]:
        return [group.match for group in self.groups]

    def by_seat(self, by_group: Iterable[Sequence[T]]) -> list[T]:
        """One list for the whole table, out of each group's by place."""
        values = {
            seat: value
            for group, by_place in zip(self.groups, by_group, strict=True)
            for seat, value in zip(group.seats, by_place, strict=True)
        }
        return [values[seat] for seat in range(len(values))]
