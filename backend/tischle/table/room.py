"""Where the room was."""

from tischle.table.runtime.room import Room

__all__ = ["Room"]
