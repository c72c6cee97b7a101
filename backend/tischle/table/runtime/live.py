"""A table's copy in memory, with who is at it. The parts of a room share it."""

from collections.abc import Callable, Sequence

from tischle.games.base import Event
from tischle.refusal import Refusal
from tischle.table.model import refusals
from tischle.table.model.document import Table
from tischle.table.model.presence import Attendance, Presence
from tischle.table.model.views import TableView
from tischle.table.rules import match, time_shift, timers, view_filter
from tischle.table.services import Services


class LiveTable:
    table: Table

    def __init__(
        self,
        services: Services,
        presence: Presence,
        on_change: Callable[[Sequence[Event], int | None], None],
        on_close: Callable[[Refusal], None],
    ) -> None:
        self.presence = presence
        self.closed: Refusal | None = refusals.TABLE_DELETED
        """Why there is no table to serve; None once one is loaded."""
        self.store_failed = False
        """The last write failed, so people may have been unable to move since."""
        self.jumped = 0.0
        """By how much the clock has been set in all, for a change that was being stored then."""
        self.now = services.clock.now
        self._pace = services.pace
        self._on_change = on_change
        self._on_close = on_close

    def adopt(self, stored: Table) -> None:
        """Takes a table that was read from the store."""
        now = self.now()
        table = time_shift.in_step(stored, None if self.closed else self.table, now, self._pace)
        self.table = table.but(host_seen_at=now) if table.host_seen_at is None else table
        self.closed = None

    def publish(self, events: Sequence[Event], apart: int | None = None) -> None:
        """Shows the table to everyone at it, with these events. `apart` is as in a `Change`."""
        self._on_change(events, apart)

    def close(self, why: Refusal) -> None:
        """Whoever opens the code from now on asks the store again."""
        self.closed, self.presence = why, Presence()
        self._on_close(why)

    def restart_timers(self, jump: float = 0.0) -> None:
        """For time in which nobody could move, and for a wall clock that was set by `jump`."""
        if self.closed:
            return
        before = self.view()
        self.table, self.jumped = time_shift.shifted(self.table, jump), self.jumped + jump
        self.presence = self.presence.afresh(self.now(), jump)
        # Pages read deadlines by the time in the last state, so after a jump they need a new one.
        if jump or self.view() != before:
            self.publish(())

    def move_timing(self) -> match.Timing:
        pace = self._pace * self.table.settings.tempo_factor
        return match.Timing(self.now(), pace, self.presence.attended_since)

    def attendance(self) -> Attendance:
        return self.presence.here(self.table, self.now())

    def next_due(self) -> timers.Due | None:
        pace = self._pace * self.table.settings.tempo_factor
        return timers.next_due(self.table, self.presence, pace, self.now())

    def view(self) -> TableView:
        return view_filter.table_view(self.table, self.presence, self.now())
