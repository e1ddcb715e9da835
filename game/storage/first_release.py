"""What the first release can read. It takes a game, animal or hat that it does not know for damage."""

from .formats.trees import Tree
from .formats.versions import Migration, Versions

FIRST_ANIMALS = (
    *("fox", "frog", "cat", "bunny", "panda", "penguin", "pig", "lion"),
    *("koala", "monkey", "tiger", "unicorn"),
)
_GAMES = ("einstein", "10", "20", "100", "dezi", "profi")
_KNOWN = {
    "game": _GAMES,
    "arena": _GAMES,
    "rounds": _GAMES,
    "character": (*FIRST_ANIMALS, "snail", "hedgehog", "raccoon", "owl", "dragon"),
    "hat": ("", "party", "flowers", "propeller", "pirate", "viking", "wizard"),
}


def knows_all_names(tree: Tree, field: str = "") -> bool:
    if isinstance(tree, dict):
        return all(knows_all_names(part, key) for key, part in tree.items())
    if isinstance(tree, list):
        return all(knows_all_names(part, field) for part in tree)
    return not isinstance(tree, str) or field not in _KNOWN or tree in _KNOWN[field]


SEATED_VERSIONS = Versions(Migration(down=lambda tree: tree if knows_all_names(tree) else None))
"""Of a document with seats. Version 2 has newer names, and the first release leaves it untouched."""
