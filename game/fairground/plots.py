"""Where things stand. The fairground grows by a meadow at a time, always before it is full."""

from msgspec.structs import replace

from .grounds import Grounds
from .prizes import Prize, PrizeKind

MEADOWS = ("spring", "seaside", "sunset", "night")
PLOTS_IN_A_MEADOW = 10
THINGS_FOR_A_MEADOW = 8
VISITORS_ON_A_PATH = 7

# A move is one number, its turn times this plus the plot, so that the later move wins a merge.
# For a visitor, the plot stands for the meadow and the place along its path.
_TURN = 1000


def count_things(grounds: Grounds) -> int:
    return sum(not prize.is_outfit for prize in grounds.owned)


def open_meadows(grounds: Grounds) -> int:
    return min(len(MEADOWS), 1 + count_things(grounds) // THINGS_FOR_A_MEADOW)


def plots_of(meadow: int) -> range:
    return range(meadow * PLOTS_IN_A_MEADOW, (meadow + 1) * PLOTS_IN_A_MEADOW)


def standing(grounds: Grounds) -> dict[int, Prize]:
    """By plot. What was never placed, or lost its plot in a merge, takes the first that is free."""
    plots = range(open_meadows(grounds) * PLOTS_IN_A_MEADOW)
    things = [prize for prize in grounds.owned if prize.needs_plot]
    taken: dict[int, Prize] = {}
    for prize in sorted(things, key=lambda prize: -grounds.moves.get(prize.id, 0)):
        if prize.id in grounds.moves and (plot := grounds.moves[prize.id] % _TURN) in plots:
            taken.setdefault(plot, prize)
    free = [plot for plot in plots if plot not in taken]
    return taken | dict(zip(free, (prize for prize in things if prize not in taken.values()), strict=False))


def plot_of(grounds: Grounds, prize: Prize) -> int | None:
    return next((plot for plot, one in standing(grounds).items() if one == prize), None)


def visitors_in(grounds: Grounds, meadow: int) -> list[Prize]:
    """From left to right. Those who were never placed, or find their path full, spread by themselves."""
    visitors = [prize for prize in grounds.owned if prize.kind is PrizeKind.VISITOR]
    paths: list[list[Prize]] = [[] for _ in range(open_meadows(grounds))]
    for prize in sorted(visitors, key=lambda prize: -grounds.moves.get(prize.id, 0)):
        wanted = grounds.moves.get(prize.id, _TURN - 1) % _TURN // PLOTS_IN_A_MEADOW
        has_room = wanted < len(paths) and len(paths[wanted]) < VISITORS_ON_A_PATH
        (paths[wanted] if has_room else min(paths, key=len)).append(prize)
    return sorted(paths[meadow], key=lambda prize: grounds.moves.get(prize.id, _TURN - 1) % _TURN)


def with_visitor_moved(grounds: Grounds, visitor: Prize, meadow: int, place: int) -> Grounds:
    """To this place along the meadow's path. On a full one, it changes places with who stands there."""
    start = meadow_of(grounds, visitor)
    if start is None or not 0 <= meadow < open_meadows(grounds):
        return grounds
    paths = [visitors_in(grounds, one) for one in range(open_meadows(grounds))]
    paths[start].remove(visitor)
    if len(paths[meadow]) >= VISITORS_ON_A_PATH:
        paths[start].append(paths[meadow].pop(min(place, VISITORS_ON_A_PATH - 1)))
    paths[meadow].insert(place, visitor)
    turn = _next_turn(grounds)
    moves = {
        one.id: turn + plots_of(index)[along]
        for index, path in enumerate(paths)
        for along, one in enumerate(path)
    }
    return replace(grounds, moves=grounds.moves | moves)


def _next_turn(grounds: Grounds) -> int:
    return (max(grounds.moves.values(), default=0) // _TURN + 1) * _TURN


def meadow_of(grounds: Grounds, prize: Prize) -> int | None:
    if (plot := plot_of(grounds, prize)) is not None:
        return plot // PLOTS_IN_A_MEADOW
    return next((one for one in range(open_meadows(grounds)) if prize in visitors_in(grounds, one)), None)


def with_moved(grounds: Grounds, prize: Prize, plot: int) -> Grounds:
    """It changes places with what stands there, and all else stays. Unchanged if that cannot be."""
    start, layout = plot_of(grounds, prize), standing(grounds)
    if start is None or not 0 <= plot < open_meadows(grounds) * PLOTS_IN_A_MEADOW:
        return grounds
    swap = {start: plot, plot: start}
    turn = _next_turn(grounds)
    moves = {
        one.id: turn + swap.get(place, place)
        for place, one in layout.items()
        if one.id not in grounds.moves or grounds.moves[one.id] % _TURN != swap.get(place, place)
    }
    return replace(grounds, moves=grounds.moves | moves)


def with_built(grounds: Grounds, prize: Prize, near: int) -> Grounds:
    """Buys the prize, and puts it on the free plot that is nearest to this one."""
    bought, taken = grounds.with_bought(prize), standing(grounds)
    if bought == grounds or not prize.needs_plot:
        return bought
    free = (plot for plot in range(open_meadows(bought) * PLOTS_IN_A_MEADOW) if plot not in taken)
    meadow = plots_of(near // PLOTS_IN_A_MEADOW)
    return with_moved(bought, prize, min(free, key=lambda plot: (plot not in meadow, abs(plot - near))))
