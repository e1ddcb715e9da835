"""Lets a package load its modules only when a name from them is wanted. The title needs few of them."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module


def names_on_demand(package: str, modules: Sequence[str]) -> Callable[[str], object]:
    """The package's `__getattr__`. It looks through the `modules` in order, so the light ones come first."""

    def find(name: str) -> object:
        if name in modules:
            return import_module(f".{name}", package)
        for module in modules if name in sys.modules[package].__all__ else ():
            if name in (names := vars(import_module(f".{module}", package))):
                setattr(sys.modules[package], name, names[name])
                return names[name]
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return find
