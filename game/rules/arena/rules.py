"""How the arena is played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from ..grid import Area, Cell
from ..protocol import Chance, Decision, Finished, IllegalAction
from . import endings, notation, turns
from .board import Board
from .events import BonusEarned, ChipPlaced, Eliminated, Event, Passed, RowCompleted, TilesReturned, TurnBegan
from .rows import runs_through
from .solver import find_sum, reachable, tile_sets
from .state import Action, Claim, Draw, EndTurn, Exchange, Phase, Player, Table
from .sums import DIGITS, JOKER, MIN_TILES, check_tiles, evaluate, laid_tiles
from .turns import Outcome, Ration
from .variants import CLAIMS_PER_TURN as CLAIMS_PER_TURN
from .variants import Variant

EXCHANGE_LIMIT = 3
TILES_PER_TURN = 3
PRO_MIN_TILES = 3


@dataclass(frozen=True)
class ArenaRules:
    """`starters` are the losers of the game before. Without any, everyone draws for the start.

    `pro_seats` play by the house option Pro: longer calculations, and in some arenas fewer tiles.
    """

    variant: Variant
    board: Board
    seats: int = 2
    starters: tuple[int, ...] = ()
    pro_seats: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if not 2 <= self.seats <= 4:
            raise ValueError(f"an arena has two to four players, not {self.seats}")
        if not {*self.starters, *self.pro_seats} <= set(range(self.seats)):
            raise ValueError("a starter or a Pro is not at the table")

    @cached_property
    def area(self) -> Area:
        return self.board.area_for(self.seats)

    @cached_property
    def lines(self) -> tuple[tuple[Cell, ...], ...]:
        return tuple(self.board.lines(self.area, self.variant.row_length))

    @cached_property
    def fields(self) -> tuple[Cell, ...]:
        return tuple(self.board.fields(self.area))

    @cached_property
    def rations(self) -> tuple[Ration, ...]:
        """By seat."""
        variant = self.variant
        usual = Ration(TILES_PER_TURN, variant.has_hundreds, variant.hand_limit)
        pro = Ration(variant.pro_draws, False, max(variant.hand_limit, variant.pro_draws))
        return tuple(pro if seat in self.pro_seats else usual for seat in range(self.seats))

    def start(self) -> Table:
        return Table((Player(chips=self.variant.chips),) * self.seats)

    def turn(self, state: Table) -> Decision | Chance[Action] | Finished:
        match state.phase:
            case Phase.OVER:
                places = tuple(player.place for player in state.players if player.place)
                return Finished(places, state.winner, state.ending)
            case Phase.EXCHANGE | Phase.CALCULATE:
                return Decision(state.mover)
        return Chance(tuple((Draw(tile), count) for tile, count in self._dealt_from(state).items()))

    def actions(self, state: Table) -> Sequence[Action]:
        """One claim per field and set of tiles, though `apply` accepts every correct calculation."""
        match state.phase:
            case Phase.EXCHANGE:
                return list(_exchanges(state.player))
            case Phase.CALCULATE:
                return [*self._claims(state), EndTurn()]
        return ()

    def apply(self, state: Table, action: Action) -> tuple[Table, Sequence[Event]]:
        match state.phase, action:
            case Phase.OVER, _:
                raise IllegalAction("game_over")
            case Phase.OPENING, Draw(tile) if self.supply(state)[tile]:
                contenders = self.starters or tuple(range(self.seats))
                return turns.draw_opening_tile(self.rations, state, contenders, tile)
            case Phase.DRAW | Phase.DRAW_HUNDRED, Draw(tile) if self.supply(state)[tile]:
                return turns.draw(self.rations, state, tile)
            case Phase.EXCHANGE, Exchange(tiles):
                return self._exchange(state, tiles)
            case Phase.CALCULATE, Claim() as claim:
                return self._claim(state, claim)
            case Phase.CALCULATE, EndTurn():
                return self._hand_over(state, []) if state.claims_made else self._pass(state)
        raise IllegalAction("not_now")

    def parse(self, text: str) -> Action:
        return notation.parse_action(text)

    def notate(self, action: Action) -> str:
        return notation.format_action(action)

    def supply(self, table: Table) -> Counter[int]:
        """The tiles among which the next draw is made."""
        if table.phase is Phase.DRAW_HUNDRED:
            return table.hundred_supply
        held = Counter(tile for player in table.players for tile in player.tiles)
        return Counter(dict.fromkeys(self.variant.digits, self.variant.copies)) - held

    def min_tiles(self, seat: int) -> int:
        return PRO_MIN_TILES if seat in self.pro_seats else MIN_TILES

    def free_cells(self, state: Table) -> list[Cell]:
        owners = state.owners
        return [cell for cell in self.fields if cell not in owners]

    def can_claim(self, state: Table) -> bool:
        numbers = {self.board.number_at(cell) for cell in self.free_cells(state)}
        choices = tile_sets(state.player.held, self.min_tiles(state.mover))
        return any(not numbers.isdisjoint(reachable(self.variant, tiles)) for tiles in choices)

    def _dealt_from(self, table: Table) -> Counter[int]:
        """`apply` takes any tile of the supply, so a game replays whether or not it was dealt this way."""
        supply, practised = self.supply(table), self.board.practised
        if not practised or table.phase is not Phase.DRAW or set(practised) & set(table.player.tiles):
            return supply
        return Counter({tile: supply[tile] for tile in practised if supply[tile]}) or supply

    def _claims(self, table: Table) -> Iterator[Claim]:
        free = self.free_cells(table)
        for tiles in tile_sets(table.player.held, self.min_tiles(table.mover)):
            for cell in free:
                if term := find_sum(self.variant, tiles, self.board.number_at(cell)):
                    yield Claim(cell, term)

    def _exchange(self, table: Table, tiles: tuple[int, ...]) -> Outcome:
        if JOKER in tiles:
            raise IllegalAction("keep_the_bonus")
        if Counter(tiles) - Counter(table.player.held):
            raise IllegalAction("tile_not_held")
        if sum(tile in DIGITS for tile in tiles) > EXCHANGE_LIMIT:
            raise IllegalAction("return_at_most_three")
        after = turns.begin_drawing(self.rations, table.with_player(table.mover, table.player.without(tiles)))
        return after, [TilesReturned(table.mover, tiles)] if tiles else []

    def _claim(self, table: Table, claim: Claim) -> Outcome:
        self._check(table, claim)
        seat, used = table.mover, tuple(laid.tile for laid in laid_tiles(claim.sum))
        table = table.with_player(seat, replace(table.player.without(used), chips=table.player.chips - 1))
        table = replace(
            table,
            players=tuple(replace(player, passes=0) for player in table.players),
            chips=table.chips | {(claim.cell, seat)},
            claims_made=table.claims_made + 1,
        )
        runs = runs_through(table.owners, claim.cell)
        events: list[Event] = [TilesReturned(seat, used), ChipPlaced(seat, claim.cell, max(map(len, runs)))]
        places = endings.free_places(table)
        if row := frozenset(cell for run in runs if len(run) >= self.variant.row_length for cell in run):
            table = replace(table, winner=seat if table.winner is None else table.winner)
            return self._hand_over(
                self._leave(table, places[0]), [*events, RowCompleted(seat, row, places[0])]
            )
        if final := endings.ended(table, self.lines):
            return final, events
        if table.player.chips == 0:
            return self._hand_over(self._leave(table, places[-1]), [*events, Eliminated(seat, places[-1])])
        if table.claims_made < self.variant.claims_per_turn and len(table.player.held) >= self.min_tiles(
            seat
        ):
            return table, events
        return self._hand_over(table, events)

    def _leave(self, table: Table, place: int) -> Table:
        return endings.leave(table, place, self.variant.chips)

    def _check(self, table: Table, claim: Claim) -> None:
        if claim.cell not in self.fields:
            raise IllegalAction("outside_area")
        if claim.cell in table.owners:
            raise IllegalAction("field_taken")
        check_tiles(self.variant, claim.sum, table.player.held)
        if len(laid_tiles(claim.sum)) < self.min_tiles(table.mover):
            raise IllegalAction("pro_needs_more", tiles=self.min_tiles(table.mover))
        number = self.board.number_at(claim.cell)
        if evaluate(self.variant, claim.sum) != number:
            raise IllegalAction("wrong_result", number=number)

    def _pass(self, table: Table) -> Outcome:
        events: list[Event] = [Passed(table.mover)]
        if self.variant.has_bonus and not table.player.bonus:
            events.append(BonusEarned(table.mover))
        player = replace(table.player, passes=table.player.passes + 1, bonus=self.variant.has_bonus)
        if self.variant.pass_renews_hand:
            events.append(TilesReturned(table.mover, player.tiles))
            player = replace(player, tiles=())
        return self._hand_over(table.with_player(table.mover, player), events)

    def _hand_over(self, table: Table, events: list[Event]) -> Outcome:
        if final := endings.ended(table, self.lines):
            return final, events
        seat = turns.next_seat(table)
        return turns.begin_turn(self.rations, table, seat), [*events, TurnBegan(seat)]


def _exchanges(player: Player) -> Iterator[Exchange]:
    for count in range(EXCHANGE_LIMIT + 1):
        for tiles in dict.fromkeys(combinations(sorted(player.tiles), count)):
            yield Exchange(tiles)
            if player.hundred:
                yield Exchange((*tiles, player.hundred))
