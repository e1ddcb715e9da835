"""Splits many children into divisions that each fit one screen."""

from collections.abc import Sequence
from math import ceil
from typing import Generic, NamedTuple, Protocol, TypeVar


class Named(Protocol):
    @property
    def name(self) -> str: ...


Child = TypeVar("Child", bound=Named)


class Division(NamedTuple, Generic[Child]):
    """`letters` says where in the alphabet it lies, if its group had to be split."""

    group: str
    letters: str
    children: Sequence[Child]


def divided(group: str, children: Sequence[Child], most: int) -> list[Division[Child]]:
    """Into as few even parts as can be. The children come in alphabetical order."""
    count = ceil(len(children) / most)
    parts = [
        children[part * len(children) // count : (part + 1) * len(children) // count] for part in range(count)
    ]
    return [Division(group, _span_of(part) if count > 1 else "", part) for part in parts]


def _span_of(children: Sequence[Named]) -> str:
    return "\u2013".join(dict.fromkeys(child.name[:2] or "?" for child in (children[0], children[-1])))
