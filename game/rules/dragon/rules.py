"""How the dragon is fought."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..grid import Cell
from ..party import ROUND, Action, Aim, Burst, FieldRules, Gift
from ..party.rules import Outcome
from ..protocol import Chance, Finished
from .breath import BREEDS, CASTLE, PHASES, Breath, Shape
from .events import Hit, PhaseBegan, Saved, Scorched, Warned
from .state import DragonState

BEATEN, ESCAPED = "dragon_beaten", "dragon_escaped"
SAVE_POINTS = 2
# A new heart is larger for a group that is early and smaller for a late one, so that fights end closely.
_SECOND_WIND = 0.6
_SMALLEST_HEART, _LARGEST_HEART = 0.5, 1.4


@dataclass(frozen=True, kw_only=True)
class DragonRules(FieldRules[DragonState]):
    """Every point hurts the dragon. `strength` is how many it takes from a group that keeps an even pace."""

    strength: int
    breaths: tuple[Breath, ...] = BREEDS[CASTLE]

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.strength < PHASES:
            raise ValueError(f"a dragon's strength is at least {PHASES}")

    def start(self) -> DragonState:
        heart = self._heart(0, 0)
        return DragonState(self._lined_up(), health=heart, full_health=heart, acts_at=self.breaths[0].rest)

    def side(self, seat: int) -> int:
        return 0

    def next_moment(self, state: DragonState) -> int:
        return min(super().next_moment(state), state.acts_at)

    def appeal(self, state: DragonState, seat: int, cell: Cell) -> int:
        return 2 * super().appeal(state, seat, cell) + 3 * (cell in state.threatened)

    def progress(self, state: DragonState) -> float:
        """From 0 to 1, where the dragon is beaten."""
        return (state.phase + 1 - state.health / state.full_health) / PHASES

    @cached_property
    def _shapes(self) -> list[list[Shape]]:
        single_fields: list[Shape] = [(cell,) for cell in self.field.cells]
        found = (dict.fromkeys(filter(None, breath.shapes(self.field))) for breath in self.breaths)
        return [list(shapes) or single_fields for shapes in found]

    def _heart(self, phase: int, time: int) -> int:
        spare = (ROUND - time) / (ROUND * (PHASES - phase) / PHASES)
        size = min(max(float(spare**_SECOND_WIND), _SMALLEST_HEART), _LARGEST_HEART)
        return max(1, round(self.strength / PHASES * size))

    def _gift_for(self, state: DragonState, seat: int) -> Gift:
        lead = self.progress(state) - state.time / ROUND
        return Gift.BOOTS if lead > 0.05 else Gift.PAIR if lead > -0.1 else Gift.SHOWER

    def _ending(self, state: DragonState) -> Finished | None:
        if state.health and state.time < ROUND:
            return None
        return Finished((1,) * self.seats, None, ESCAPED if state.health else BEATEN)

    def _chance(self, state: DragonState) -> Chance[Action] | None:
        if not self._takes_aim(state):
            return super()._chance(state)
        # It likes best what would hurt most.
        shapes = self._shapes[state.phase]
        return Chance(tuple((Aim(shape), 1 + len(state.chips.keys() & shape) ** 2) for shape in shapes))

    def _takes_aim(self, state: DragonState) -> bool:
        return not state.breathing_in and state.time >= state.acts_at

    def _apply_own(self, state: DragonState, action: Action) -> Outcome[DragonState]:
        if not (isinstance(action, Aim) and self._takes_aim(state)):
            return super()._apply_own(state, action)
        cells, warning = frozenset(action.cells), self.breaths[state.phase].warning
        after = replace(state, breathing_in=True, threatened=cells, acts_at=state.time + warning)
        return after, [Warned(cells, warning)]

    def _wait(self, state: DragonState, time: int) -> Outcome[DragonState]:
        state, events = super()._wait(state, time)
        if not state.breathing_in or state.time < state.acts_at:
            return state, events
        fire = state.threatened
        singed = tuple(seat for seat, animal in enumerate(state.animals) if animal.cell in fire)
        left = {cell: side for cell, side in state.chips.items() if cell not in fire}
        scorched = Scorched(fire, fire.intersection(state.chips), singed)
        return self._rest(replace(state, chips=left)), [*events, scorched]

    def _place(self, state: DragonState, seat: int, cell: Cell) -> Outcome[DragonState]:
        state, (claimed, *burst) = super()._place(state, seat, cell)
        if cell not in state.threatened:
            return state, [claimed, *burst]
        after = replace(state, threatened=state.threatened - {cell}).with_points(seat, SAVE_POINTS)
        return after, [claimed, Saved(seat, cell, SAVE_POINTS), *burst]

    def _reward(self, state: DragonState, seat: int, points: int) -> Outcome[DragonState]:
        after, events = super()._reward(state, seat, points)
        damage = after.animals[seat].points - state.animals[seat].points
        events.append(Hit(seat, damage, sum(isinstance(event, Burst) for event in events)))
        while damage >= after.health and after.phase + 1 < PHASES:
            damage -= after.health
            heart = self._heart(after.phase + 1, after.time)
            after = self._rest(replace(after, phase=after.phase + 1, health=heart, full_health=heart))
            events.append(PhaseBegan(after.phase))
        return replace(after, health=max(0, after.health - damage)), events

    def _rest(self, state: DragonState) -> DragonState:
        acts_at = state.time + self.breaths[state.phase].rest
        return replace(state, breathing_in=False, threatened=frozenset(), acts_at=acts_at)
