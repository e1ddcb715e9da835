"""How Blitz is played."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from ..arena import ROW_LENGTH, Board, Claim, Draw, Term, Variant, evaluate, find_sum, laid_tiles, tile_sets
from ..arena.rows import runs_through
from ..arena.sums import MAX_TILES, check_tiles
from ..grid import Area, Cell
from ..protocol import Chance, Decision, Finished, IllegalAction
from . import dealing, notation, scoring
from .events import Burst, Event, Missed, Scored
from .state import SECOND, Action, BlitzState, Swap, Wait, WrongResult

_Outcome = tuple[BlitzState, Sequence[Event]]


@dataclass(frozen=True)
class BlitzRules:
    """Time passes through `Wait`. Unlike in the arena, a wrong answer is a move and has its price.

    Dealing relies on every line of the board having a field that two tiles can make.
    """

    variant: Variant
    board: Board

    @cached_property
    def area(self) -> Area:
        return self.board.area_for(2)

    @cached_property
    def fields(self) -> tuple[Cell, ...]:
        return tuple(self.board.fields(self.area))

    def start(self) -> BlitzState:
        return BlitzState()

    def turn(self, state: BlitzState) -> Decision | Chance[Action] | Finished:
        if not state.time_left:
            return Finished((1,), None, "time_up")
        if dealing.is_full(self.variant, state.hand):
            return Decision(0)
        return Chance(tuple((Draw(tile), 1) for tile in self._next_draws(state)))

    def actions(self, state: BlitzState) -> Sequence[Action]:
        """One correct claim per field and set of tiles, a swap, and a second's wait."""
        return [*self.claims(state), Swap(), Wait(SECOND)] if isinstance(self.turn(state), Decision) else ()

    def apply(self, state: BlitzState, action: Action) -> _Outcome:
        if not state.time_left:
            raise IllegalAction("game_over")
        variant, hand = self.variant, state.hand
        match dealing.is_full(variant, hand), action:
            case False, Draw(tile) if tile in self._next_draws(state):
                return replace(state, hand=dealing.with_drawn(variant, hand, tile, self._targets(state))), ()
            case True, Wait(time) if time >= 0:
                return _later(state, time), ()
            case True, Swap():
                return self._dealt(state, hand.held), ()
            case True, WrongResult(term, number) if self._result(state, term) != number:
                return _miss(state, number)
            case True, Claim() as claim:
                return self._claim(state, claim)
        raise IllegalAction("not_now")

    def parse(self, text: str) -> Action:
        return notation.parse_action(text)

    def notate(self, action: Action) -> str:
        return notation.format_action(action)

    def free_cells(self, state: BlitzState) -> list[Cell]:
        return [cell for cell in self.fields if cell not in state.chips]

    def claims(self, state: BlitzState, most_tiles: int = MAX_TILES) -> list[Claim]:
        """Those that make the longest line come first."""
        choices = [tiles for tiles in tile_sets(state.hand.held) if len(tiles) <= most_tiles]
        return [
            Claim(cell, term)
            for cell in self.best_cells(state)
            for tiles in choices
            if (term := find_sum(self.variant, tiles, self.board.number_at(cell)))
        ]

    def best_cells(self, state: BlitzState, number: int | None = None) -> list[Cell]:
        """The free fields, or those with the `number`, by the length of the line that a chip would make."""
        cells = (cell for cell in self.free_cells(state) if number in (None, self.board.number_at(cell)))
        return sorted(cells, key=lambda cell: -max(map(len, _runs_with(state, cell))))

    def _next_draws(self, state: BlitzState) -> Sequence[int]:
        return dealing.next_draws(self.variant, state.hand, self.board.practised)

    def _targets(self, state: BlitzState) -> Set[int]:
        return {self.board.number_at(cell) for cell in self.free_cells(state)}

    def _dealt(self, state: BlitzState, used: Sequence[int]) -> BlitzState:
        return replace(state, hand=dealing.without(self.variant, state.hand, used, self._targets(state)))

    def _result(self, state: BlitzState, term: Term) -> int:
        check_tiles(self.variant, term, state.hand.held)
        return evaluate(self.variant, term)

    def _claim(self, state: BlitzState, claim: Claim) -> _Outcome:
        if claim.cell not in self.fields:
            raise IllegalAction("outside_area")
        if claim.cell in state.chips:
            raise IllegalAction("field_taken")
        number = self.board.number_at(claim.cell)
        if self._result(state, claim.sum) != number:
            return _miss(state, number)
        used, runs = [laid.tile for laid in laid_tiles(claim.sum)], _runs_with(state, claim.cell)
        points = scoring.field_points(state, len(used))
        events: list[Event] = [Scored(claim.cell, points, state.quick_time_left > 0, max(map(len, runs)))]
        # A corrected answer takes its field, but only the next one begins a new combo.
        streak = 0 if state.misses else state.streak + 1
        after = replace(
            state,
            chips=state.chips | {claim.cell},
            points=state.points + points,
            streak=streak,
            longest_streak=max(streak, state.longest_streak),
            quick_time_left=scoring.QUICK_TIME if streak else 0,
            misses=0,
            fields=state.fields + 1,
        )
        if row := frozenset(cell for run in runs if len(run) >= ROW_LENGTH for cell in run):
            burst = Burst(row, scoring.row_points(state, len(row)), scoring.row_seconds(state))
            events.append(burst)
            after = _burst(after, burst)
        return self._dealt(after, used), events


def _runs_with(state: BlitzState, cell: Cell) -> list[list[Cell]]:
    return runs_through(dict.fromkeys(state.chips | {cell}, 0), cell)


def _later(state: BlitzState, time: int) -> BlitzState:
    return replace(
        state, time_left=max(0, state.time_left - time), quick_time_left=max(0, state.quick_time_left - time)
    )


def _miss(state: BlitzState, number: int) -> _Outcome:
    lost = scoring.seconds_lost(state)
    after = replace(state, streak=0, quick_time_left=0, misses=state.misses + 1)
    return _later(after, lost * SECOND), [Missed(number, lost)]


def _burst(state: BlitzState, burst: Burst) -> BlitzState:
    return replace(
        state,
        chips=state.chips - burst.cells,
        points=state.points + burst.points,
        time_left=state.time_left + burst.seconds * SECOND,
        rows=state.rows + 1,
    )
