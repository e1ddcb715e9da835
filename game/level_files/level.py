"""A whole map: its game, its board and its scenery."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element

from ..resources import LEVELS
from ..rules.arena import VARIANTS, Board
from ..rules.grid import Area, Cell
from ..rules.party_games import PARTY_GAMES
from .errors import LevelError
from .fields import arena_board, einstein_area, practised_tiles
from .normalise import visible_layers
from .scenery import Layer, Scenery
from .templates import detach_templates
from .tiled_map import TiledMap
from .tilesets import Tilesets, find_image
from .xml_file import read_xml

EINSTEIN = "einstein"
# For each game whose map gives only scenery, how to find the board on it.
_FIXED_BOARDS = {EINSTEIN: einstein_area}


@dataclass(frozen=True)
class Level:
    """`game` is `einstein` or an arena's id. Only an arena has a `board`."""

    game: str
    board: Board | None
    scenery: Scenery


@cache
def builtin_level(game: str) -> Level:
    return _read(builtin_path(game))


def builtin_path(game: str) -> Path:
    return LEVELS / (f"arena-{game}.tmx" if game in VARIANTS else f"{game}.tmx")


def read_level(path: Path) -> Level:
    """Raises `LevelError`. A map whose pictures cannot be found borrows the built-in scenery."""
    level = _read(path)
    scenery, builtin = level.scenery, builtin_level(level.game).scenery
    whole, holes = Area(0, 0, scenery.width, scenery.height), level.board.holes if level.board else ()
    if not scenery.has_floor(cell for cell in whole.cells() if cell not in holes):
        scenery = builtin.fitted_to(whole).without_fields(holes)
    return replace(level, scenery=replace(scenery, backdrop=scenery.backdrop or builtin.backdrop))


@contextmanager
def opened_map(path: Path) -> Iterator[tuple[Element, TiledMap]]:
    """A `LevelError` from within gets the file's name."""
    try:
        source = read_xml(path, "map")
        detach_templates(source, path.parent)
        yield source, TiledMap(source)
    except LevelError as error:
        error.file = path.name or str(path)
        raise


def game_of(tiled: TiledMap) -> str:
    game = tiled.property("arena") or tiled.property("game")
    if game is None:
        raise LevelError("no_arena")
    return game


def _read(path: Path) -> Level:
    with opened_map(path) as (source, tiled):
        game, marks = game_of(tiled), list(tiled.marks())
        if game in _FIXED_BOARDS:
            board, area = None, _FIXED_BOARDS[game](marks)
        elif game in VARIANTS:
            board, area = arena_board(marks, VARIANTS[game], tiled.area)
            board = replace(
                board, practised=practised_tiles(tiled.property("practise") or "", VARIANTS[game])
            )
        elif game in PARTY_GAMES:
            raise LevelError("party_map", game=game)
        else:
            raise LevelError("unknown_arena", arena=game[:20])
        return Level(game, board, scenery_around(source, tiled, area, path.parent))


def scenery_around(source: Element, tiled: TiledMap, board: Area, folder: Path) -> Scenery:
    picture_of = Tilesets(source, folder).picture
    in_view = Area(board.left - 1, board.top - 1, board.width + 2, board.height + 2)
    layers = []
    for name, placed in tiled.tile_layers(within=in_view):
        tiles = {
            Cell(tile.cell.column - board.left, tile.cell.row - board.top): replace(picture, flips=tile.flips)
            for tile in placed
            if (picture := picture_of(tile.gid))
        }
        layers.append(Layer(name, tiles))
    images = (find_image(layer.find("image"), folder) for layer, _, _ in visible_layers(source))
    return Scenery(board.width, board.height, tuple(layers), next(filter(None, images), None))
