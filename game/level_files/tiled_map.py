"""A map as pytmx reads it, in the few terms that boards need."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import floor
from xml.etree.ElementTree import Element

import pytmx

from ..rules.grid import Area, Cell
from .normalise import plain_map


@dataclass(frozen=True)
class Mark:
    """An object: `cell` lies under its centre, and `area` holds the cells whose centres it covers."""

    layer: str
    kind: str
    name: str
    cell: Cell
    area: Area


@dataclass(frozen=True)
class PlacedTile:
    cell: Cell
    gid: int
    flips: tuple[bool, bool, bool]


class TiledMap:
    def __init__(self, source: Element) -> None:
        self._map = pytmx.TiledMap(allow_duplicate_names=True).parse_xml(plain_map(source))
        self.area = Area(0, 0, self._map.width, self._map.height)

    def property(self, name: str) -> str | None:
        value: str | None = self._map.properties.get(name)
        return value

    def marks(self) -> Iterator[Mark]:
        for layer in self._map.objectgroups:
            for item in layer:
                left, right = item.x / self._map.tilewidth, (item.x + item.width) / self._map.tilewidth
                top, bottom = item.y / self._map.tileheight, (item.y + item.height) / self._map.tileheight
                centre = Cell(floor((left + right) / 2), floor((top + bottom) / 2))
                area = Area(round(left), round(top), round(right) - round(left), round(bottom) - round(top))
                yield Mark(layer.name, item.type, item.name, centre, area)

    def tile_layers(self, within: Area | None = None) -> Iterator[tuple[str, list[PlacedTile]]]:
        # pytmx renumbers tiles; the tilesets know them by the map's own ids.
        originals = {
            renumbered: (gid, tuple(flags))
            for gid, uses in self._map.gidmap.items()
            for renumbered, flags in uses
        }
        cells = [cell for cell in (within or self.area).cells() if self.area.holds(cell)]
        for layer in self._map.layers:
            if isinstance(layer, pytmx.TiledTileLayer):
                gids = ((cell, layer.data[cell.row][cell.column]) for cell in cells)
                yield layer.name, [PlacedTile(cell, *originals[gid]) for cell, gid in gids if gid]
