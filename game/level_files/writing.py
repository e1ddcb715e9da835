"""Writes maps for the user's folder, where they must open in Tiled without the game's own files."""

from pathlib import Path, PurePosixPath
from xml.etree import ElementTree

from ..resources import ASSETS, LEVELS
from ..rules.arena import Board
from .level import builtin_path
from .templates import detach_templates
from .xml_file import read_xml


def map_of(arena: str, board: Board) -> bytes:
    """The built-in map with this board's numbers. Its tileset is inside; `pictures_for` lie beside it."""
    source = _standalone(arena)
    numbers = [number for row in board.numbers for number in row]
    for text, number in zip(source.iterfind("objectgroup/object/text"), numbers, strict=True):
        text.text = str(number)
    if board.practised:
        (properties,) = source.findall("properties")
        ElementTree.SubElement(
            properties, "property", name="practise", value=", ".join(map(str, board.practised))
        )
        ElementTree.indent(source, " ")
    return _serialised(source)


def pictures_for(game: str) -> dict[str, Path]:
    """Each picture's link in a map from `map_of`, and the game's own file."""
    links = (image.attrib["source"] for image in _standalone(game).iter("image"))
    return {link: ASSETS / "art" / link for link in links}


def movable_copy(path: Path) -> bytes:
    """The file as it is or, since they would stay behind, with its templates detached."""
    source = read_xml(path, "map")
    return _serialised(source) if detach_templates(source, path.parent) else path.read_bytes()


def _standalone(game: str) -> ElementTree.Element:
    source = read_xml(builtin_path(game), "map")
    for entry in source.findall("tileset"):
        tileset = read_xml(LEVELS / entry.attrib.pop("source"), "tileset")
        entry.attrib |= {name: value for name, value in tileset.items() if "version" not in name}
        entry.extend(tileset)
    for image in source.iter("image"):
        image.set("source", "/".join(PurePosixPath(image.attrib["source"]).parts[-3:]))
    ElementTree.indent(source, " ")
    return source


def _serialised(source: ElementTree.Element) -> bytes:
    text: bytes = ElementTree.tostring(source, "UTF-8", xml_declaration=True)
    return text + b"\n"
