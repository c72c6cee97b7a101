"""Pages tell events by `type`, and servers and the schema by class name: each has one owner."""

from collections.abc import Mapping, Sequence

from tischle.model import Model


def check_event_names(events: Mapping[str, Sequence[type[Model]]]) -> None:
    """`events` has each owner's events: the table's, and every game's."""
    owners: dict[str, str] = {}
    for owner, kinds in events.items():
        for kind in kinds:
            for name in (kind.__name__, kind.model_fields["type"].default):
                if name in owners:
                    raise ValueError(f"{owner} and {owners[name]} both have an event {name!r}.")
                owners[name] = owner
