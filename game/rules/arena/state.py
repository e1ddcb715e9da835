"""The arena's state and actions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto

from ..grid import Cell
from .sums import DIGITS, HUNDREDS, JOKER, Term
from .variants import CHIPS as CHIPS
from .variants import HAND_LIMIT as HAND_LIMIT

_NUMBER_TILES = Counter(dict.fromkeys(DIGITS, 3))
_HUNDRED_TILES = Counter(dict.fromkeys(HUNDREDS, 2))


class Phase(Enum):
    OPENING = auto()
    EXCHANGE = auto()
    DRAW = auto()
    DRAW_HUNDRED = auto()
    CALCULATE = auto()
    OVER = auto()


@dataclass(frozen=True)
class Player:
    """`place` is set once the player has left the game. `passes` counts since anyone's last chip."""

    tiles: tuple[int, ...] = ()
    hundred: int | None = None
    bonus: bool = False
    chips: int = CHIPS
    passes: int = 0
    place: int | None = None

    @property
    def held(self) -> tuple[int, ...]:
        """Tiles of every kind."""
        return self.tiles + ((self.hundred,) if self.hundred else ()) + ((JOKER,) if self.bonus else ())

    def without(self, returned: Iterable[int]) -> "Player":
        tiles, hundred, bonus = list(self.tiles), self.hundred, self.bonus
        for tile in returned:
            if tile == JOKER:
                bonus = False
            elif tile in HUNDREDS:
                hundred = None
            else:
                tiles.remove(tile)
        return replace(self, tiles=tuple(tiles), hundred=hundred, bonus=bonus)


@dataclass(frozen=True)
class Table:
    """Everything on the table. The supplies are whatever nobody holds."""

    players: tuple[Player, ...]
    mover: int = 0
    phase: Phase = Phase.OPENING
    chips: frozenset[tuple[Cell, int]] = frozenset()
    turns_begun: int = 0
    draws_due: int = 0
    claims_made: int = 0
    winner: int | None = None
    ending: str = ""

    @property
    def player(self) -> Player:
        return self.players[self.mover]

    @property
    def owners(self) -> dict[Cell, int]:
        return dict(self.chips)

    @property
    def remaining(self) -> list[int]:
        return [seat for seat, player in enumerate(self.players) if player.place is None]

    @property
    def number_supply(self) -> Counter[int]:
        """Of the published game's tiles. `ArenaRules.supply` knows a house variant's too."""
        return _NUMBER_TILES - Counter(tile for player in self.players for tile in player.tiles)

    @property
    def hundred_supply(self) -> Counter[int]:
        return _HUNDRED_TILES - Counter(player.hundred for player in self.players if player.hundred)

    def with_player(self, seat: int, player: Player) -> "Table":
        return replace(self, players=(*self.players[:seat], player, *self.players[seat + 1 :]))


@dataclass(frozen=True)
class Draw:
    tile: int


@dataclass(frozen=True)
class Exchange:
    """Rule 7: the tiles given back, perhaps none, perhaps with the hundred-tile."""

    tiles: tuple[int, ...] = ()


@dataclass(frozen=True)
class Claim:
    cell: Cell
    sum: Term


@dataclass(frozen=True)
class EndTurn:
    """A pass, unless a field was taken in this turn."""


Action = Draw | Exchange | Claim | EndTurn
