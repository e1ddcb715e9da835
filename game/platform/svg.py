"""The SVG that a sprite stands for, for any painter."""

from functools import lru_cache
from pathlib import Path
from xml.etree import ElementTree

from ..resources import ASSETS
from .pictures import Sprite

UNREADABLE = (OSError, ValueError, ElementTree.ParseError)
BACKDROP_PROPORTION = 16 / 9
SKY_SHARE = 0.7
"""Of what a wide window cuts off a backdrop."""

_MOODS = {
    *("idle", "blink", "think", "cheer", "shrug", "gasp", "ouch", "dizzy"),
    *("halo", "tail", "stand", "crouch", "hop", "run-1", "run-2", "bump", "tumble", "ride"),
    *("scheme", "inhale", "fire", "hit", "angry", "gloat", "asleep"),
}

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


def svg_of(sprite: Sprite) -> bytes:
    """In its mood and colours. Raises one of `UNREADABLE`."""
    svg = _source(sprite.path, sprite.mood)
    for drawn, wanted in sprite.swaps:
        svg = svg.replace(drawn.encode(), wanted.encode())
    return svg.replace(b"currentColor", sprite.paint.encode()) if sprite.paint else svg


def is_missing_art(path: str) -> bool:
    """Somebody's own map can be played with a gap. A fault in the game's own art must not go unnoticed."""
    return Path(path).is_relative_to(ASSETS) and not Path(path).exists()


@lru_cache(maxsize=64)
def _source(path: str, mood: str | None) -> bytes:
    """A figure's file holds one top-level group per mood; only the one asked for stays."""
    if mood is None:
        return Path(path).read_bytes()
    root = ElementTree.parse(path).getroot()
    for group in [child for child in root if child.get("id") in _MOODS]:
        if group.get("id") == mood:
            group.attrib.pop("display", None)
        else:
            root.remove(group)
    source: bytes = ElementTree.tostring(root)
    return source
