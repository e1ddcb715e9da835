"""Reads the route from levels/journey/: the world map, and a file of stops for each region."""

import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..catalog import ARENAS, EINSTEIN, builtin_board
from ..i18n import has_message
from ..level_files import read_level
from ..level_files.journey import read_world
from ..level_files.party import LAIRS
from ..play.seats import OPPONENTS
from ..resources import LEVELS
from ..rules.arena import VARIANTS, ArenaRules
from .goals import Goal, Idea
from .puzzle_data import PuzzleData, arena_puzzle, move_puzzle
from .puzzles import Puzzle
from .route import Route, Stop

FOLDER = LEVELS / "journey"
_WORLD = "world.tmx"

_Level = Annotated[int, Meta(ge=1, le=5)]


class RouteError(ValueError):
    """Names the file, the stop and the cause."""


class _StopData(Struct, frozen=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,40}\Z")]
    goal: Goal
    line: dict[str, Annotated[str, Meta(min_length=1, max_length=60)]] = {}
    ideas: Annotated[tuple[Idea, ...], Meta(max_length=2)] = ()
    level: _Level | None = None
    board: str = ""
    dragon: str = ""
    puzzles: Annotated[tuple[PuzzleData, ...], Meta(max_length=8)] = ()


class _RegionData(Struct, frozen=True, forbid_unknown_fields=True):
    arena: str
    rival: str
    level: _Level
    stop: Annotated[tuple[_StopData, ...], Meta(min_length=1)]
    year: Annotated[int, Meta(ge=0, le=5)] | None = None


@cache
def builtin_route() -> Route:
    return read_route(FOLDER)


def read_route(folder: Path) -> Route:
    """Raises `RouteError`."""
    try:
        world = read_world(folder / _WORLD)
    except ValueError as error:
        raise RouteError(str(error)) from error
    stops: dict[str, Stop] = {}
    years: dict[str, int] = {}
    for path in sorted((folder / "regions").glob("*.toml")):
        with _blaming(path.name):
            region = _read_region(path)
            if any(stop.region == region.arena for stop in stops.values()):
                raise ValueError(f"another region has the arena {region.arena}")
        if region.year is not None:
            years[region.arena] = region.year
        for data in region.stop:
            with _blaming(f"{path.name}, stop {data.id}"):
                if data.id in stops:
                    raise ValueError("another stop has this id")
                if data.id not in world.spots:
                    raise ValueError(f"{_WORLD} has no point of the class 'stop' with this name")
                stops[data.id] = _stop(data, region, folder)
    if unused := sorted(world.spots.keys() - stops.keys()):
        raise RouteError(f"{_WORLD}: no region has the stop {unused[0]}")
    if not stops:
        raise RouteError(f"{_WORLD}: there are no stops")
    return Route(tuple(stops.values()), world, years)


@contextmanager
def _blaming(place: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, OSError, msgspec.ValidationError) as error:
        raise RouteError(f"{place}: {error}") from error


def _read_region(path: Path) -> _RegionData:
    region = msgspec.convert(tomllib.loads(path.read_text("utf-8-sig")), _RegionData)
    if region.arena not in ARENAS:
        raise ValueError(f"the arena is one of {', '.join(ARENAS)}, not {region.arena!r}")
    if region.rival not in OPPONENTS:
        raise ValueError(f"the rival is one of {', '.join(OPPONENTS)}, not {region.rival!r}")
    return region


def _stop(data: _StopData, region: _RegionData, folder: Path) -> Stop:
    game = EINSTEIN if data.goal is Goal.MOVE else region.arena
    if not data.line and not has_message(f"stop.{data.id}"):
        raise ValueError("line.en is missing")
    if (data.dragon not in LAIRS) if data.goal is Goal.DRAGON else data.dragon:
        raise ValueError(f"the goal dragon, and no other, has a dragon: one of {', '.join(LAIRS)}")
    if data.goal.has_puzzles != bool(data.puzzles):
        raise ValueError("a match has no puzzles" if data.puzzles else "it has no puzzles")
    own_map = read_level(folder / "boards" / data.board) if data.board else None
    if own_map and any(puzzle.numbers for puzzle in data.puzzles):
        raise ValueError("it has a board, so its puzzles can have no numbers")
    if own_map and own_map.game != game:
        raise ValueError(f"{data.board} is a board for {own_map.game}, not for {game}")
    board = (own_map and own_map.board) or builtin_board(region.arena)
    rules = ArenaRules(VARIANTS[region.arena], board)
    puzzles: list[Puzzle] = []
    for number, puzzle in enumerate(data.puzzles, 1):
        with _blaming(f"puzzle {number}"):
            puzzles.append(
                move_puzzle(puzzle) if data.goal is Goal.MOVE else arena_puzzle(puzzle, data.goal, rules)
            )
    level = data.level or region.level
    return Stop(
        data.id,
        region.arena,
        game,
        data.goal,
        data.ideas,
        data.line,
        region.rival,
        level,
        own_map,
        tuple(puzzles),
        data.dragon,
    )
