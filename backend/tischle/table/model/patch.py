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


def difference(old: dict[str, Any], new: dict[str, Any]) -> Patch:
    """`new` has every key of `old`."""
    return {
        key: entry(before, value)
        for key, value in new.items()
        if (before := old.get(key, _MISSING)) is not value and before != value
    }


def entry(old: Any, new: Any) -> Any:
    """Of two values that differ."""
    kind = type(new)
    if kind not in _NESTED:
        return new
    if kind is type(old) is dict and old.keys() <= new.keys():
        return difference(old, new)
    if kind is type(old) is list and len(old) <= len(new) and _worth_patching(new):
        return {
            str(at): entry(before, value)
            for at, value in enumerate(new)
            if (before := old[at] if at < len(old) else _MISSING) is not value and before != value
        }
    return [new]


def _worth_patching(items: list[Any]) -> bool:
    return len(items) > SHORT_LIST or type(items[0]) in _NESTED
