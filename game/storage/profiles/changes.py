"""Joins two copies of a card so that the order does not matter.

What is earned only grows, and is united. What is chosen can change, so the card notes when it last did, and
the later choice holds: the name, group, animal, ticks, year, and every text in the extras, such as a hat.
"""

import time
from collections.abc import Iterator
from typing import TypeAlias

import msgspec

from ...play.names import short_name
from ..formats.merging import best_of_both
from ..formats.trees import Tree, completed
from .card import LOST_CARD
from .register import REGISTER, full_name, group_in, with_group, with_name
from .year import SCHOOL_SECTION

CHANGED = "changed"

_Place: TypeAlias = tuple[str, ...]
_YEAR = ("extras", SCHOOL_SECTION, "year")


def stamped(before: Tree, after: Tree) -> Tree:
    old = _chosen(before)
    changed = (place for place, value in _chosen(after).items() if value != old.get(place, ""))
    return stamped_at(after, *changed)


def stamped_at(card: Tree, *places: _Place) -> Tree:
    """Later than the choice that it replaces, even if this computer's clock is behind."""
    stamps, now = _stamps(card), int(time.time() * 1000)
    new = {_label(place): max(now, stamps.get(_label(place), 0) + 1) for place in places}
    return card | {"extras": card["extras"] | {CHANGED: stamps | new}} if new else card


def merged_cards(own: Tree, other: Tree, favour_own: bool = True) -> Tree:
    """Where neither choice is later, either the own one stays, or one that every computer agrees on."""
    if own["name"] == LOST_CARD.name:
        own, other, favour_own = other, own, True
    favour_own = favour_own or other["name"] == LOST_CARD.name
    unset = {key: value for key, value in other.items() if own.get(key) is None}
    merged = completed(own, other) | unset | {"extras": best_of_both(own["extras"], other["extras"])}
    ours, theirs, own_stamps, other_stamps = _chosen(own), _chosen(other), _stamps(own), _stamps(other)
    for place in (place for place in ours if place in theirs):
        lead = own_stamps.get(_label(place), 0) - other_stamps.get(_label(place), 0)
        if lead:
            merged = _with_choice(merged, place, (ours if lead > 0 else theirs)[place])
        elif not favour_own and place != _YEAR:
            merged = _with_choice(merged, place, min(ours[place], theirs[place], key=_fullest_first))
        elif place == ("name",):
            merged = with_name(merged, ours[place], own["name"])
    return merged


def _fullest_first(choice: Tree) -> tuple[int, bytes]:
    text = msgspec.json.encode(choice, order="sorted")
    return -len(text), text


def _chosen(card: Tree) -> dict[_Place, Tree]:
    extras = card["extras"]
    school = extras.get(SCHOOL_SECTION)
    sections = {name: part for name, part in extras.items() if name not in (REGISTER, CHANGED)}
    return dict(_texts(sections, ("extras",))) | {
        ("name",): full_name(card["name"], extras),
        ("group",): group_in(extras),
        ("animal",): card["animal"],
        ("choices",): card["choices"],
        _YEAR: school.get("year") if isinstance(school, dict) else None,
    }


def _texts(tree: Tree, place: _Place) -> Iterator[tuple[_Place, str]]:
    if isinstance(tree, str):
        yield place, tree
    elif isinstance(tree, dict):
        for key, part in tree.items():
            yield from _texts(part, (*place, key))


def _with_choice(card: Tree, place: _Place, choice: Tree) -> Tree:
    if place == ("name",):
        is_same = full_name(card["name"], card["extras"]) == choice
        return with_name(card, choice, card["name"] if is_same else short_name(choice))
    return with_group(card, choice) if place == ("group",) else _replaced(card, place, choice)


def _replaced(tree: Tree, place: _Place, value: Tree) -> Tree:
    if not place:
        return value
    if not (isinstance(tree, dict) and place[0] in tree):
        return tree
    return tree | {place[0]: _replaced(tree[place[0]], place[1:], value)}


def _stamps(card: Tree) -> dict[str, int]:
    stamps = card["extras"].get(CHANGED)
    listed = stamps.items() if isinstance(stamps, dict) else ()
    return {label: stamp for label, stamp in listed if type(stamp) is int}


def _label(place: _Place) -> str:
    return ".".join(place).removeprefix("extras.")
