"""Rewrites a map into the plain subset that pytmx reads correctly.

pytmx drops the text of text objects and `class=`, shows the children of hidden groups, and crashes on
fractional offsets, XML layers, missing tilesets and several kinds of property.
"""

from collections.abc import Iterator
from math import cos, radians, sin
from xml.etree.ElementTree import Element, SubElement

from .errors import LevelError
from .layer_data import tile_ids
from .xml_file import number

MAX_CELLS_A_SIDE = 64
MAX_LAYERS = 32
_MAX_GROUP_DEPTH = 16
_SHAPES = ("ellipse", "point", "polygon", "polyline", "capsule")


def plain_map(source: Element) -> Element:
    """Flat, visible csv and object layers. An object's text becomes its `name`, its class its `type`."""
    size = _size(source)
    root = Element("map", {name: str(value) for name, value in size.items()})
    properties = SubElement(root, "properties")
    for entry in source.findall("properties/property"):
        if (name := tidy(entry.get("name"))) in ("arena", "game"):
            SubElement(properties, "property", name=name, value=tidy(entry.get("value") or entry.text))
    for layer, left, top in visible_layers(source):
        if layer.tag == "layer":
            ids = tile_ids(layer, size["width"] * size["height"])
            copy = SubElement(root, "layer", root.attrib, name=tidy(layer.get("name")))
            SubElement(copy, "data", encoding="csv").text = ",".join(map(str, ids))
        elif layer.tag == "objectgroup":
            copy = SubElement(root, "objectgroup", name=tidy(layer.get("name")))
            copy.extend(_plain_object(item, left, top) for item in layer.findall("object") if _shown(item))
    return root


def tidy(text: str | None) -> str:
    return " ".join((text or "").split()).lower()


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
    text = item.find("text")
    if text is not None:
        name, kind = (text.text or "").strip(), "text"
    elif "template" in item.attrib:
        name, kind = "", "template"
    elif "gid" in item.attrib or any(child.tag in _SHAPES for child in item):
        name, kind = "", "other"
    else:
        name, kind = tidy(item.get("name")), tidy(item.get("type") or item.get("class")) or "rectangle"
    # Tiled turns an object about its top left corner, which moves its centre.
    width, height, angle = number(item, "width"), number(item, "height"), radians(number(item, "rotation"))
    x = left + number(item, "x") + (width * cos(angle) - height * sin(angle) - width) / 2
    y = top + number(item, "y") + (width * sin(angle) + height * cos(angle) - height) / 2
    return Element("object", name=name, type=kind, x=str(x), y=str(y), width=str(width), height=str(height))
