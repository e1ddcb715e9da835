"""Reads XML that anybody may have written, within fixed limits."""

from math import isfinite
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from .errors import LevelError

MAX_FILE_BYTES = 1_000_000
_MAX_COORDINATE = 10**9


def read_xml(path: Path, root_tag: str) -> Element:
    try:
        if path.exists() and not path.is_file():
            raise LevelError("not_a_file")
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise LevelError("not_found") from None
    except OSError as error:
        raise LevelError("unreadable", cause=error.strerror) from error
    if len(data) > MAX_FILE_BYTES:
        raise LevelError("file_too_big", limit=MAX_FILE_BYTES // 10**6)
    root = _parse(data.lstrip())
    if root.tag != root_tag:
        raise LevelError("not_a_map")
    return root


def _parse(data: bytes) -> Element:
    def refuse_entities(*_declaration: object) -> None:
        # Tiled never writes entities, and nested ones can expand to gigabytes.
        raise LevelError("not_a_map")

    if data.startswith(b"{"):
        raise LevelError("json_map")
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.StartElementHandler = builder.start
    parser.EndElementHandler = builder.end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = refuse_entities
    try:
        parser.Parse(data, True)
    except LevelError:
        raise
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise LevelError("broken_xml", line=parser.CurrentLineNumber) from error
    return builder.close()


def number(element: Element, attribute: str, default: float = 0) -> float:
    text = element.get(attribute)
    try:
        value = default if text is None else float(text)
    except ValueError:
        value = float("nan")
    if not isfinite(value) or abs(value) > _MAX_COORDINATE:
        raise LevelError("bad_attribute", element=element.tag, attribute=attribute, value=str(text)[:20])
    return value
