"""The difference between two plain values, as protocol 2 sends it.

A patch is a map with an entry for each key, or each index written as text, whose value differs.
An entry that is a map is a patch of that value, one that is a list holds the new list or map, and
any other is the new value itself. A list may grow by its next indices; nothing is ever removed.
"""

from typing import Any, TypeAlias

Patch: TypeAlias = dict[str, Any]
# Up to this length, a list of numbers or words is about as short as its patch.
SHORT_LIST = 6


def _whole(value: Any) -> Any:
    return [value] if isinstance(value, dict | list | tuple) else value


class Differ:
    """For the states of one change. Each pair of parts that they share is compared only once."""

    def __init__(self) -> None:
        # By identity. Both parts are kept with their entry, so that no other can take their ids.
        self._known: dict[tuple[int, int], tuple[Any, Any, Any]] = {}

    def patch(self, old: dict[str, Any], new: dict[str, Any]) -> Patch:
        """`new` has every key of `old`."""
        return {
            key: self._entry(old.get(key), value)
            for key, value in new.items()
            if key not in old or (old[key] is not value and old[key] != value)
        }

    def _entry(self, old: Any, new: Any) -> Any:
        kind = type(new)
        if kind is not type(old) or (kind is not dict and kind is not list):
            return _whole(new)
        key = id(old), id(new)
        if key not in self._known:
            self._known[key] = (
                self._of_maps(old, new) if kind is dict else self._of_lists(old, new),
                old,
                new,
            )
        return self._known[key][0]

    def _of_maps(self, old: dict[str, Any], new: dict[str, Any]) -> Any:
        return self.patch(old, new) if old.keys() <= new.keys() else [new]

    def _of_lists(self, old: list[Any], new: list[Any]) -> Any:
        if len(new) < len(old) or (len(new) <= SHORT_LIST and not isinstance(new[0], dict | list)):
            return [new]
        return {
            str(at): self._entry(old[at], value) if at < len(old) else _whole(value)
            for at, value in enumerate(new)
            if at >= len(old) or old[at] != value
        }
