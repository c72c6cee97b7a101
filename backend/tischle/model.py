"""The base classes of everything that is stored or sent."""

from collections.abc import Callable
from typing import Any, ParamSpec, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict

A = TypeVar("A")
P = ParamSpec("P")
R = TypeVar("R")
_set = object.__setattr__


class Model(BaseModel):
    """An immutable value. Its lists and dicts are shared between copies: never change them."""

    model_config = ConfigDict(frozen=True, json_schema_serialization_defaults_required=True)

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed."""
        if not changes.keys() <= vars(self).keys():
            unknown = ", ".join(changes.keys() - vars(self).keys())
            raise TypeError(f"{type(self).__name__} has no field {unknown}.")
        return self.model_copy(update=changes)


class Input(Model):
    """A value from a client: no coercion between types, and only finite numbers."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)


def unchecked(constructor: Callable[P, R]) -> Callable[P, R]:
    """A model's constructor without validation, for the views that each move makes by the dozen.

    mypy checks the arguments instead. The model's defaults must be plain values.
    """
    model = cast(type[Model], constructor)
    defaults = {name: field.default for name, field in model.model_fields.items()}
    names = set(defaults)

    def construct(**fields: Any) -> Model:
        made = object.__new__(model)
        _set(made, "__dict__", defaults | fields)
        _set(made, "__pydantic_fields_set__", names)
        _set(made, "__pydantic_extra__", None)
        _set(made, "__pydantic_private__", None)
        return made

    return cast(Callable[P, R], construct)


def remembers_last(function: Callable[[A], R]) -> Callable[[A], R]:
    """For a pure function that is given the very same model once for each socket at a table."""
    last: tuple[A, R] | None = None

    def remembering(value: A) -> R:
        nonlocal last
        known = last
        if known is None or known[0] is not value:
            known = last = value, function(value)
        return known[1]

    return remembering
