"""The difference between two plain values, as protocol 2 sends it.

A patch is a map with an entry for each key, or each index written as text, whose value differs.
An entry that is a map is a patch of that value, one that is a list holds the new list or map, and
any other is the new value itself. A list may grow by its next indices; nothing is ever removed.
"""

from typing import Any, TypeAlias

Patch: TypeAlias = dict[str, Any]
# Up to this length, a list of numbers or words is about as short as its patch.
SHORT_LIST = 6
_NESTED = {dict, list, tuple}
_MISSING = object()


def _entry(old: Any, new: Any) -> Any:
    """Of two values that differ."""
    kind = type(new)
    if kind not in _NESTED:
        return new
    if kind is type(old) is dict and old.keys() <= new.keys():
        return {
            key: _entry(before, value)
            for key, value in new.items()
            if (before := old.get(key, _MISSING)) != value
        }
    if kind is type(old) is list and len(old) <= len(new) and _worth_patching(new):
        return {
            str(at): _entry(before, value)
            for at, value in enumerate(new)
            if (before := old[at] if at < len(old) else _MISSING) != value
        }
    return [new]


def _worth_patching(items: list[Any]) -> bool:
    return len(items) > SHORT_LIST or type(items[0]) in _NESTED


class Differ:
    """For the states of one change. Each pair of parts that they share is compared only once."""

    def __init__(self) -> None:
        # By identity. Both parts are kept with their entry, so that no other can take their ids.
        self._known: dict[tuple[int, int], tuple[Any, Any, Any]] = {}

    def patch(self, old: dict[str, Any], new: dict[str, Any], depth: int = 1) -> Patch:
        """`new` has every key of `old`. Parts are looked for down to `depth` maps below it."""
        patch = {}
        for key, value in new.items():
            if (before := old.get(key, _MISSING)) is value:
                continue
            if type(value) not in _NESTED:
                if before != value:
                    patch[key] = value
                continue
            if (known := self._known.get(pair := (id(before), id(value)))) is None:
                known = self._known[pair] = self._of_parts(before, value, depth), before, value
            if known[0]:
                patch[key] = known[0]
        return patch

    def _of_parts(self, old: Any, new: Any, depth: int) -> Any:
        """Empty if they are equal."""
        if depth and type(old) is type(new) is dict and old.keys() <= new.keys():
            return self.patch(old, new, depth - 1)
        return None if old == new else _entry(old, new)
