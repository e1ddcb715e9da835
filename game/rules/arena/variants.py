"""The arenas, as data."""

from dataclasses import dataclass
from enum import StrEnum

ROW_LENGTH = 4
CHIPS = 10
HAND_LIMIT = 5
CLAIMS_PER_TURN = 2
NUMBER_TILES = 27


class Operation(StrEnum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"


@dataclass(frozen=True)
class Variant:
    """`top` ends the arena's range. With `capped`, no result of any step may exceed it.

    `pro_draws` is how many number tiles a Pro draws in a turn.
    The fields after it default to the published game, from which only a `house` variant departs.
    Where `pass_renews_hand`, a pass gives all tiles back, and there is no exchange.
    """

    id: str
    top: int
    operations: tuple[Operation, ...]
    capped: bool = False
    has_bonus: bool = False
    has_tens: bool = False
    has_hundreds: bool = False
    pro_draws: int = 3
    house: bool = False
    pips: bool = False
    lowest: int = 0
    digits: range = range(1, 10)
    hand_limit: int = HAND_LIMIT
    pass_renews_hand: bool = False
    claims_per_turn: int = CLAIMS_PER_TURN
    row_length: int = ROW_LENGTH
    chips: int = CHIPS

    @property
    def copies(self) -> int:
        """How many tiles there are of each digit."""
        return NUMBER_TILES // len(self.digits)


_PLUS_MINUS = (Operation.ADD, Operation.SUBTRACT)
_ALL_FOUR = tuple(Operation)

VARIANTS = {
    variant.id: variant
    for variant in (
        Variant("10", 10, _PLUS_MINUS),
        Variant("20", 20, _PLUS_MINUS),
        Variant("100", 100, _ALL_FOUR, capped=True, pro_draws=2),
        Variant("dezi", 100, _ALL_FOUR, capped=True, has_bonus=True, has_tens=True),
        Variant("profi", 1000, _ALL_FOUR, capped=True, has_bonus=True, has_hundreds=True),
        Variant(
            "6",
            6,
            (Operation.ADD,),
            capped=True,
            pro_draws=4,
            house=True,
            pips=True,
            lowest=2,
            digits=range(1, 4),
            hand_limit=3,
            pass_renews_hand=True,
            claims_per_turn=1,
            row_length=3,
            chips=7,
        ),
    )
}
