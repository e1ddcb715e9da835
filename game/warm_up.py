"""What the title can do without, but later scenes would otherwise load in the middle of a frame."""

from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module

from .catalog import GAMES, PUBLISHED_ARENAS

# The way to a first game comes first. A package's modules are all loaded.
_FIRST = ("scenes.menus.setup", "level_files", "scenes.table", "learning", "scenes.games")
_REST = ("scenes", "storage", "play", "boards")
_ENGINES = ("ai.arena", "ai.einstein")


def warm_up_steps() -> Iterator[Callable[[], object]]:
    """None changes anything but caches, so any thread may take them, and nobody has to."""
    yield from _imports(_FIRST)
    from .boards.chances import chances
    from .journey.route_files import builtin_route
    from .learning.choices import Choices
    from .learning.training.stock import stock
    from .level_files import builtin_level
    from .level_files.party import GAME_OF_LAYOUT, builtin_layout

    yield from (partial(builtin_level, game) for game in GAMES)
    yield from _imports(_REST)
    yield builtin_route
    yield from (partial(builtin_layout, name) for name in GAME_OF_LAYOUT)
    yield from _imports(_ENGINES)
    yield partial(stock, Choices())
    yield from (partial(chances, arena) for arena in PUBLISHED_ARENAS)


def _imports(packages: tuple[str, ...]) -> Iterator[Callable[[], object]]:
    from pkgutil import walk_packages

    for name in packages:
        package = import_module(f".{name}", __package__)
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            yield partial(import_module, module.name)
