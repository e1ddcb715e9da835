"""Dragon: everybody's chips against his fire."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from .....i18n import Translator
from .....learning import Question
from .....level_files.party import BoardLevel
from .....play.party import PartyRound
from .....rules import Cell
from .....rules.dragon import DragonState, Hit, PhaseBegan, Saved, Scorched, Warned
from .....rules.dragon.breath import BREEDS
from .....rules.party import Burst
from .....ui import theme
from .....ui.canvas import Canvas
from .....ui.easing import phase
from .....ui.geometry import Spot, Vector, around
from .....ui.preloader import Drawing
from ....kit import boss
from . import field_effects
from .dragon_boss import INHALING, DragonBoss
from .field_board import ChipLook
from .field_view import FieldView
from .view import Contestant

_FLIGHT, _BURNING, _FIREBALL = 0.35, 1.3, 70


class DragonView(FieldView):
    music = "dragon"
    clock_box = around((872, 60), 100)

    def __init__(
        self, say: Translator, played: PartyRound[Question], contestants: Sequence[Contestant]
    ) -> None:
        super().__init__(say, played, contestants)
        level = played.plan.level
        assert isinstance(level, BoardLevel)
        assert self.field.lair
        self._breaths = BREEDS[level.breed]
        self._boss = DragonBoss(self.board, self.field.lair, self.cues, self.state, level.breed)
        self._inhaled_for = 0

    @property
    def state(self) -> DragonState:
        state = self.played.state
        assert isinstance(state, DragonState)
        return state

    def update(self, seconds: float, events: Sequence[object]) -> None:
        super().update(seconds, events)
        state = self.state
        self._boss.follow(state, seconds)
        is_due = state.breathing_in and state.acts_at - self.played.now <= INHALING
        if is_due and self._inhaled_for != state.acts_at and not self.played.is_over:
            self._inhaled_for = state.acts_at
            self.sounds.append("inhale")

    def drawings(self, canvas: Canvas) -> Iterator[Drawing]:
        yield from self._boss.drawings(canvas)
        for step in range(5):
            yield partial(self._draw_warning, canvas, Cell(0, 0), step / 4)
        yield partial(self._draw_burning, self.field.cells[0], canvas, 0)
        yield from super().drawings(canvas)

    def _sides(self) -> list[ChipLook]:
        return [ChipLook(theme.TEAL, ("pieces/star", "pieces/star"))]

    def _winners(self) -> Collection[int]:
        return () if self.played.outcome and self.state.health else range(len(self.contestants))

    def _prize(self, seat: int) -> str:
        return "flame" if self.state.health else "trophy"

    def _furnish(self, canvas: Canvas) -> None:
        super()._furnish(canvas)
        self._boss.draw_plates(canvas)

    def _draw_setting(self, canvas: Canvas) -> None:
        state, played = self.state, self.played
        mood, progress = self._boss.mood(state, played.now, played.outcome is not None)
        self._boss.draw(canvas, mood, progress)
        self._boss.draw_hearts(canvas)
        nearness = 1 - (state.acts_at - played.now) / self._breaths[state.phase].warning
        for cell in () if played.is_over else sorted(state.threatened):
            self._draw_warning(canvas, cell, nearness)

    def _react(self, event: object) -> None:
        super()._react(event)
        cues, delay, mouth = self.cues, self.chips.delay, self._boss.mouth
        match event:
            case Warned():
                cues.sound("whoosh")
            case Saved(_, cell, _):
                box = self.board.box(cell)
                cues.sound("shield", delay)
                cues.show(field_effects.rising("gift-shield", around(box.center, 64), 44), 0.8, delay)
                cues.show(partial(_draw_fireball, box.center, mouth), _FLIGHT, delay)
            case Burst(_, cells, _):
                for cell in sorted(cells):
                    cues.show(
                        field_effects.flying("star", self.board.box(cell).center, mouth, 54), _FLIGHT, delay
                    )
            case Hit():
                self._hit(event)
            case Scorched():
                self._scorch(event)
            case PhaseBegan():
                self._boss.feel("angry", 1.6, delay + _FLIGHT + 0.5)
                cues.sound("roar", delay + _FLIGHT + 0.5)
                cues.show(field_effects.rising("heart-empty", around(mouth, 84), 130), 1.2, delay + _FLIGHT)
                self._stir_crowd("gasp", delay + 2.4)

    def _hit(self, event: Hit) -> None:
        """A row makes him reel. Anything less only tickles, and does not put him off his breath."""
        cues, mouth = self.cues, self._boss.mouth
        arrival = _FLIGHT + (self.chips.delay if event.rows else 0)
        self._boss.hurt(arrival)
        if event.rows:
            self._boss.feel("hit", 0.7, arrival)
            cues.sound("dragon-hit", arrival)
            cues.show(field_effects.rising("impact", around(mouth + Vector(74, -96), 90), 10), 0.4, arrival)
        else:
            source = self.board.box(self.state.animals[event.seat].cell).center
            cues.show(field_effects.flying("star", source, mouth, 36), _FLIGHT)
            cues.show(field_effects.rising("impact", around(mouth - (40, 20), 52), 10), 0.25, arrival)

    def _scorch(self, event: Scorched) -> None:
        cues, mouth = self.cues, self._boss.mouth
        if not event.cells:
            # With every field saved, all that comes out is smoke.
            self._boss.feel("dizzy", 1.6)
            cues.sound("pop")
            cues.show(field_effects.rising("puff", around(mouth + Vector(0, 30), 100), 70), 1.2)
            return
        self._boss.feel("fire", 0.9)
        cues.sound("fire")
        self._stir_crowd("gasp", 1.2)
        for index, cell in enumerate(
            sorted(event.cells, key=lambda at: mouth.distance_to(self.board.box(at).center))
        ):
            start = 0.04 * index
            cues.show(partial(_draw_fireball, mouth, self.board.box(cell).center), _FLIGHT, start)
            cues.show(partial(self._draw_burning, cell), _BURNING, start + _FLIGHT)
            if cell in event.chips_lost:
                self.chips.change(cell, None, start + _FLIGHT)
        for seat in event.singed:
            self.animals.act(seat, "bump")
            cues.show(partial(self._draw_singed, seat), 2.2, _FLIGHT)
        if len(event.chips_lost) > 1:
            self._boss.feel("gloat", 1.2, 0.9)
            cues.sound("dragon-laugh", 0.9)

    def _end(self) -> None:
        super()._end()
        if self.played.plan.practice:
            return
        if self.state.health:
            # He has the last laugh, and everybody gets a warm hat.
            self._boss.feel("fire", 0.6)
            self.cues.sound("dragon-laugh", 0.6)
            for seat in range(len(self.contestants)):
                head = self.animals.box(seat).center
                self.cues.show(partial(_draw_fireball, self._boss.mouth, head), _FLIGHT)
                self.cues.show(partial(self._draw_singed, seat), 6, _FLIGHT)
        else:
            arrival = self.chips.delay + _FLIGHT
            self._boss.feel("dizzy", 1.1, arrival + 0.01)
            self.cues.sound("dragon-down", arrival)

    def _draw_warning(self, canvas: Canvas, cell: Cell, nearness: float) -> None:
        box = self.board.box(cell)
        if not canvas.look.high_contrast:
            canvas.slab(box, theme.ORANGE, box.width * 0.2, alpha=0.22)
        boss.warning(canvas, box.inflate(10, 10), nearness)

    def _draw_burning(self, cell: Cell, canvas: Canvas, progress: float) -> None:
        """The field can be answered on at once, so its number stays in sight."""
        box, animals = self.board.box(cell), self.state.animals
        if any(cell in (animal.cell, animal.parcel) for animal in animals):
            return
        with canvas.moved(alpha=1 - round(4 * phase(progress, 0.7, 1)) / 4):
            boss.scorched(canvas, box.inflate(6, 6))
            canvas.cover(box)
            label = str(self.state.numbers[cell])
            canvas.text(label, box, box.height * min(0.58, 1.3 / len(label)), theme.CREAM, outline=theme.INK)

    def _draw_singed(self, seat: int, canvas: Canvas, progress: float) -> None:
        box = self.animals.box(seat)
        if progress < 0.75:
            boss.flame(canvas, (box.centerx, box.top + 10), 38)
        else:
            field_effects.rising("puff", around((box.centerx, box.top), 40))(canvas, phase(progress, 0.75, 1))


def _draw_fireball(start: Spot, end: Spot, canvas: Canvas, progress: float) -> None:
    boss.fireball(canvas, start, end, progress, _FIREBALL)
