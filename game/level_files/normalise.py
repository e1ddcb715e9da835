"""Rewrites a map into the plain subset that pytmx reads correctly.

pytmx drops the text of text objects and `class=`, shows the children of hidden groups, and crashes on
fractional offsets, XML layers, missing tilesets and several kinds of property.
"""

import unicodedata
from collections.abc import Iterator
from math import cos, radians, sin
from xml.etree.ElementTree import Element, SubElement

from .errors import LevelError
from .layer_data import tile_ids
from .xml_file import number

MAX_CELLS_A_SIDE = 64
MAX_LAYERS = 32
MAX_TILES = 65_536
MAX_OBJECTS = 2000
_MAX_GROUP_DEPTH = 16
_LONGEST_TEXT = 200
_SHAPES = ("ellipse", "point", "polygon", "polyline", "capsule")
# These classes count whatever shape the object has.
_PLACES = ("hole", "start", "gate", "ramp", "puddle")


def plain_map(source: Element) -> Element:
    """Flat, visible csv and object layers. An object's text becomes its `name`, its class its `type`."""
    size = _size(source)
    root = Element("map", {name: str(value) for name, value in size.items()})
    properties = SubElement(root, "properties")
    for entry in source.findall("properties/property"):
        if (name := tidy(entry.get("name"))) in ("arena", "game", "breed", "practise"):
            SubElement(properties, "property", name=name, value=tidy(entry.get("value") or entry.text))
    layers = visible_layers(source)
    _check_amounts([layer for layer, _, _ in layers], size["width"] * size["height"])
    for layer, left, top in layers:
        if layer.tag == "layer":
            ids = tile_ids(layer, size["width"] * size["height"])
            copy = SubElement(root, "layer", root.attrib, name=tidy(layer.get("name")))
            SubElement(copy, "data", encoding="csv").text = ",".join(map(str, ids))
        elif layer.tag == "objectgroup":
            copy = SubElement(root, "objectgroup", name=tidy(layer.get("name")))
            # A list, because `extend` would turn a generator's `LevelError` into a `TypeError`.
            copy.extend([_plain_object(item, left, top) for item in layer.findall("object") if _shown(item)])
    return root


def tidy(text: str | None) -> str:
    return " ".join(_as_seen(text).split()).lower()


def _as_seen(text: str | None) -> str:
    """Text pasted from a web page or a word processor brings invisible characters along."""
    return "".join(
        char for char in (text or "").strip()[:_LONGEST_TEXT] if unicodedata.category(char) != "Cf"
    ).strip()


def _check_amounts(layers: list[Element], cells: int) -> None:
    if cells * sum(layer.tag == "layer" for layer in layers) > MAX_TILES:
        raise LevelError("too_many_tiles", limit=MAX_TILES)
    if sum(len(layer.findall("object")) for layer in layers) > MAX_OBJECTS:
        raise LevelError("too_many_objects", limit=MAX_OBJECTS)


def visible_layers(source: Element) -> list[tuple[Element, float, float]]:
    """Each layer with its offset in pixels, from the bottom up."""
    layers = list(_walk(source, 0, 0, 0))
    if len(layers) > MAX_LAYERS:
        raise LevelError("too_many_layers", limit=MAX_LAYERS)
    return layers


def _walk(group: Element, left: float, top: float, depth: int) -> Iterator[tuple[Element, float, float]]:
    if depth > _MAX_GROUP_DEPTH:
        raise LevelError("too_many_layers", limit=MAX_LAYERS)
    for child in group:
        if child.tag in ("group", "layer", "objectgroup", "imagelayer") and _shown(child):
            x, y = left + number(child, "offsetx"), top + number(child, "offsety")
            yield from _walk(child, x, y, depth + 1) if child.tag == "group" else [(child, x, y)]


def _shown(element: Element) -> bool:
    return element.get("visible") != "0"


def _size(source: Element) -> dict[str, int]:
    if source.get("infinite") == "1":
        raise LevelError("infinite")
    if source.get("orientation", "orthogonal") != "orthogonal":
        raise LevelError("not_orthogonal")
    size = {name: int(number(source, name)) for name in ("width", "height", "tilewidth", "tileheight")}
    if min(size.values()) < 1:
        raise LevelError("no_size")
    if max(size["width"], size["height"]) > MAX_CELLS_A_SIDE:
        raise LevelError("map_too_big", limit=MAX_CELLS_A_SIDE)
    return size


def _plain_object(item: Element, left: float, top: float) -> Element:
    name, kind = _name_and_kind(item)
    width, height, angle = number(item, "width"), number(item, "height"), radians(number(item, "rotation"))
    # Tiled places and turns an object by its top left corner, but a tile object by its bottom left one.
    down = -height if "gid" in item.attrib else height
    x = left + number(item, "x") + (width * cos(angle) - down * sin(angle)) / 2
    y = top + number(item, "y") + (width * sin(angle) + down * cos(angle)) / 2
    if abs(sin(angle)) > abs(cos(angle)):
        width, height = height, width
    x, y = x - width / 2, y - height / 2
    return Element("object", name=name, type=kind, x=str(x), y=str(y), width=str(width), height=str(height))


def _name_and_kind(item: Element) -> tuple[str, str]:
    name, kind = tidy(item.get("name")), tidy(item.get("type") or item.get("class"))
    if "template" in item.attrib:
        return item.attrib["template"][-40:], "template"
    if (kind or name) in _PLACES:
        return name, kind or name
    if (text := item.find("text")) is not None:
        return _as_seen(text.text), "text"
    if "gid" in item.attrib or any(child.tag in _SHAPES for child in item):
        return "", "other"
    return name, kind or "rectangle"
