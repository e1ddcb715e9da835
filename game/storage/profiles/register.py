"""A child's full name, group and other ids. As an extra of the card, they leave it open to every release."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ...play.names import tidy_name
from ..formats.trees import Tree

REGISTER = "register"
ID_PATTERN = r"\A[0-9a-f]{16}\Z"
ALSO, APART = "also", "apart"
"""The ids of those who were merged into this child, and of namesakes who are known to be somebody else."""

_tidied = lru_cache(maxsize=2048)(tidy_name)


def full_name(short: str, extras: Tree) -> str:
    """An older release renames only the short name, and the full one is then out of date."""
    return (_text(extras, "short") == short and _text(extras, "name")) or short


def group_in(extras: Tree) -> str:
    return _text(extras, "group")


def ids_in(extras: Tree, key: str) -> frozenset[str]:
    listed = _register(extras).get(key)
    words = (one for one in listed if isinstance(one, str)) if isinstance(listed, list) else ()
    return frozenset(word for word in words if re.match(ID_PATTERN, word))


def with_name(card: Tree, name: str, short: str) -> Tree:
    entries = {"name": "", "short": ""} if name == short else {"name": name, "short": short}
    return _with(card, entries) | {"name": short}


def with_group(card: Tree, group: str) -> Tree:
    return _with(card, {"group": group})


def with_ids(card: Tree, key: str, ids: Iterable[str]) -> Tree:
    """In addition to those that it has."""
    return _with(card, {key: sorted(ids_in(card["extras"], key).union(ids))})


def _register(extras: Tree) -> dict[str, Tree]:
    register = extras.get(REGISTER)
    return register if isinstance(register, dict) else {}


def _text(extras: Tree, key: str) -> str:
    value = _register(extras).get(key)
    return _tidied(value) if isinstance(value, str) else ""


def _with(card: Tree, entries: dict[str, Tree]) -> Tree:
    register = {key: value for key, value in (_register(card["extras"]) | entries).items() if value}
    extras = card["extras"] | {REGISTER: register}
    return card | {"extras": {key: part for key, part in extras.items() if key != REGISTER or register}}
