"""Fills in objects that were made from one of Tiled's templates. pytmx would leave them empty."""

from pathlib import Path
from xml.etree.ElementTree import Element

from .errors import LevelError
from .links import linked_file
from .normalise import MAX_OBJECTS
from .xml_file import read_xml

MAX_TEMPLATES = 100
MAX_TEMPLATE_BYTES = 10_000


def detach_templates(source: Element, folder: Path) -> bool:
    """Whether there were any. An object whose template cannot be read keeps its `template` attribute."""
    instances = [item for item in source.iter("object") if "template" in item.attrib]
    if len(instances) > MAX_OBJECTS:
        raise LevelError("too_many_objects", limit=MAX_OBJECTS)
    links = list(dict.fromkeys(item.attrib["template"] for item in instances))
    models = {link: _model(link, folder) for link in links[:MAX_TEMPLATES]}
    for item in instances:
        if (model := models.get(item.attrib["template"])) is not None:
            _inherit(item, model)
    return bool(instances)


def _model(link: str, folder: Path) -> Element | None:
    path = linked_file(link, folder)
    try:
        return read_xml(path, "template", MAX_TEMPLATE_BYTES).find("object") if path else None
    except LevelError:
        return None


def _inherit(item: Element, model: Element) -> None:
    item.attrib = model.attrib | item.attrib
    del item.attrib["template"]
    # Beside its properties, an object has one child at most: its text or its shape.
    shape = next((child for child in model[:2] if child.tag != "properties"), None)
    if shape is not None and item.find(shape.tag) is None:
        item.append(shape)
