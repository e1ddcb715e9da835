"""Splits many children into divisions that each fit one screen."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import Generic, NamedTuple, Protocol, TypeVar


class Named(Protocol):
    @property
    def name(self) -> str: ...


Child = TypeVar("Child", bound=Named)


class Division(NamedTuple, Generic[Child]):
    """`letters` says where in the alphabet it lies, if its group had to be split or shares it."""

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


def in_groups(groups: Mapping[str, Sequence[Child]], most: int) -> list[Division[Child]]:
    """Where there would be more than `most` divisions, small neighbours share one."""
    apart = [part for group, children in groups.items() for part in divided(group, children, most)]
    if len(apart) <= most:
        return apart
    runs: list[list[Division[Child]]] = []
    for part in apart:
        if runs and sum(len(one.children) for one in (*runs[-1], part)) <= most:
            runs[-1].append(part)
        else:
            runs.append([part])
    return [run[0] if len(run) == 1 else _joined(run) for run in runs]


def _joined(run: Sequence[Division[Child]]) -> Division[Child]:
    span = "\u2013".join(f"{part.group} {part.letters}".strip() or "?" for part in (run[0], run[-1]))
    return Division("", span, [child for part in run for child in part.children])


def _span_of(children: Sequence[Named]) -> str:
    return "\u2013".join(dict.fromkeys(child.name[:2] or "?" for child in (children[0], children[-1])))
