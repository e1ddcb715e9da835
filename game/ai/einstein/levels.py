"""What sets the five levels apart: what they know, how far they look and how much they overlook."""

from collections.abc import Callable
from dataclasses import dataclass

from .network import shared_network
from .race import shared_race
from .search import Effort, Evaluation


@dataclass(frozen=True)
class Strength:
    """`attention` is the chance of noticing a move. Each further search compares the moves still in doubt."""

    load_evaluation: Callable[[], Evaluation]
    searches: tuple[Effort, ...]
    attention: float = 1.0
    arranges: bool = False


_ONE_REPLY = Effort(nodes=12, plies=1)

LEVELS = {
    1: Strength(shared_race, (), attention=0.1),
    2: Strength(shared_race, (), attention=0.4),
    3: Strength(shared_race, (), attention=0.78),
    4: Strength(shared_race, (_ONE_REPLY,)),
    5: Strength(
        shared_network,
        (
            Effort(nodes=220, tolerance=6e-4, full_width=30, margin=0.4),
            Effort(nodes=1000, tolerance=1.3e-4, full_width=40),
        ),
        arranges=True,
    ),
}
