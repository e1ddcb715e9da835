"""Reads the journey's world map. One pixel of the map is one unit of the stage."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from .errors import LevelError
from .normalise import tidy, visible_layers
from .tilesets import Tilesets
from .xml_file import number, read_xml

_MIRRORED = 1 << 31
_TILE_BITS = (1 << 28) - 1
_LARGEST_PROP = 2000


@dataclass(frozen=True)
class Prop:
    """A tile object. `motion` is its class. A `parallax` below 1 lets it pass slowly, as far things do."""

    picture: Path
    box: tuple[float, float, float, float]
    mirrored: bool
    motion: str
    parallax: float


@dataclass(frozen=True)
class World:
    """`props` go from back to front. `spots` has the place of each stop, by its id."""

    width: float
    props: tuple[Prop, ...]
    spots: Mapping[str, tuple[float, float]]


def read_world(path: Path) -> World:
    """Raises `LevelError`."""
    try:
        source = read_xml(path, "map")
        width = number(source, "width") * number(source, "tilewidth")
        return World(width, tuple(_props(source, Tilesets(source, path.parent))), _spots(source))
    except LevelError as error:
        error.file = path.name
        raise


def _objects(source: Element) -> Iterator[tuple[Element, Element, float, float]]:
    for layer, left, top in visible_layers(source):
        for item in layer.findall("object"):
            if item.get("visible") != "0":
                yield layer, item, left + number(item, "x"), top + number(item, "y")


def _class_of(item: Element) -> str:
    return tidy(item.get("type") or item.get("class"))


def _props(source: Element, tilesets: Tilesets) -> Iterator[Prop]:
    for layer, item, x, bottom in _objects(source):
        if (text := item.get("gid")) is None:
            continue
        gid = int(text) if text.isdecimal() and len(text) <= 10 else 0
        picture = tilesets.picture(gid & _TILE_BITS)
        width, height = number(item, "width"), number(item, "height")
        if not picture or picture.path.suffix != ".svg":
            raise LevelError("prop_without_picture", object=item.get("id", "?"))
        if min(width, height) < 1 or max(width, height) > _LARGEST_PROP:
            raise LevelError("prop_size", object=item.get("id", "?"), limit=_LARGEST_PROP)
        box = (x, bottom - height, width, height)
        yield Prop(picture.path, box, bool(gid & _MIRRORED), _class_of(item), number(layer, "parallaxx", 1))


def _spots(source: Element) -> dict[str, tuple[float, float]]:
    spots: dict[str, tuple[float, float]] = {}
    for _, item, x, y in _objects(source):
        if _class_of(item) == "stop":
            name = tidy(item.get("name"))
            if name in spots:
                raise LevelError("doubled_stop", name=name[:40])
            spots[name] = (x, y)
    return spots
