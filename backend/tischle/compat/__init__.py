"""Keeps every name of version 0.1 importable from where it was, with a DeprecationWarning.

Importing `tischle` installs it, and nothing else in the package may use it. `moved.py` lists each
old place, and `shims.py` has what exists only for old programs.
"""

import sys
import warnings
from collections.abc import Sequence
from functools import partial, wraps
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from inspect import isclass, isfunction, signature
from types import ModuleType
from typing import Any

from tischle.compat.moved import ARGUMENTS, MODULES, NAMES


def _warn(old: str, new: str) -> None:
    warnings.warn(f"{old} is deprecated: see {new}.", DeprecationWarning, stacklevel=3)


def _with_old_arguments(value: Any) -> Any:
    """A function, or a class's constructor, that also takes its arguments by their old names."""
    function = vars(value).get("__init__") if isclass(value) else value
    if not isfunction(function) or hasattr(function, "takes_old_names"):
        return value
    renamed = {old: new for old, new in ARGUMENTS if new in signature(function).parameters}
    if not renamed:
        return value

    @wraps(function)
    def call(*given: Any, **named: Any) -> Any:
        return function(*given, **{renamed.get(name, name): it for name, it in named.items()})

    vars(call)["takes_old_names"] = renamed
    if not isclass(value):
        return call
    value.__init__ = call  # type: ignore[method-assign]
    return value


def _place(module: str, name: str) -> tuple[ModuleType, str]:
    """Where an old name is now."""
    if target := NAMES.get(module, {}).get(name):
        new, _, new_name = target.partition(":")
        return import_module(f"tischle.{new}"), new_name or name
    if not name.startswith("__"):
        for new in MODULES.get(module, "").split():
            if hasattr(found := import_module(f"tischle.{new}"), name):
                return found, name
    raise AttributeError(f"module 'tischle.{module}' has no attribute {name!r}")


def _old_name(module: str, name: str) -> Any:
    found, new_name = _place(module, name)
    _warn(f"tischle.{module}.{name}", f"{found.__name__}.{new_name}")
    return _with_old_arguments(getattr(found, new_name))


class _OldModule(ModuleType):
    """Reads and writes through to the new places."""

    def __getattr__(self, name: str) -> Any:
        return _with_old_arguments(getattr(*_place(self.__name__.removeprefix("tischle."), name)))

    def __setattr__(self, name: str, value: Any) -> None:
        if name.startswith("__") or isinstance(value, _OldModule):
            super().__setattr__(name, value)
        else:
            setattr(*_place(self.__name__.removeprefix("tischle."), name), value)


class _Importer(MetaPathFinder, Loader):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        module = fullname.removeprefix("tischle.")
        if module == fullname or module not in MODULES.keys() | NAMES.keys():
            return None
        living = PathFinder.find_spec(fullname, path)
        if living is None or living.loader is None:
            is_package = any(old.startswith(f"{module}.") for old in MODULES)
            return ModuleSpec(fullname, self, is_package=is_package)
        living.loader = _WithOldNames(living.loader, module)
        return living

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        new = MODULES[module.__name__.removeprefix("tischle.")].split()[0]
        _warn(module.__name__, f"tischle.{new}")


class _WithOldNames(Loader):
    """Loads a module that is still there, but has lost some names."""

    def __init__(self, loader: Loader, module: str) -> None:
        self._loader = loader
        self._module = module

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = partial(_old_name, self._module)
        self._loader.exec_module(module)


def install() -> None:
    sys.meta_path.insert(0, _Importer())
