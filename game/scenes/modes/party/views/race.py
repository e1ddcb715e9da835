"""Race: each seat drives along a strip of its own, through the gate with the right answer."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import tanh
from statistics import fmean

from .....i18n import Translator
from .....learning import Question
from .....level_files.party import TrackLevel
from .....play.party import PartyRound
from .....rules import Cell
from .....rules.party import ROUND, SECOND, Asked, Blocked, Direction, Hopped, Solved, Tumbled
from .....rules.party.rules import LAST_SECONDS
from .....rules.places import places_by
from .....rules.race import GHOST_AHEAD, Boosted, Jumped, Overtook, Splashed
from .....ui import effects
from .....ui.canvas import Canvas
from .....ui.geometry import Box
from .....ui.preloader import Drawing
from .clock import draw_clock
from .race_card import RacersCard, draw_card
from .race_cart import CartView, draw_ghost
from .race_drive import PUDDLE, RAMP, Drive, Pass, approach
from .race_gate import GateView
from .race_ground import Roadside, draw_distance, draw_line
from .race_layout import strips_for
from .race_standings import draw_done, draw_place, draw_way
from .view import Contestant, PartyView

_CLOCK = Box(1192, 4, 82, 82)
_STUNT_SOUNDS = {RAMP: "boing", PUDDLE: "splat"}
_COLUMN = 110
"""How far a boost carries a cart for each of the map's columns."""
_LAST_SPURT = 1.5
_CHEER_DELAY = 0.7
# A lead of so many points puts a cart three quarters of the way from the middle to the front.
_CLEAR_LEAD = 10


class RaceView(PartyView):
    music = "race"
    pause_box = Box(8, 4, 60, 56)
    spare_box = Box(984, 100, 290, 560)

    def __init__(
        self, say: Translator, played: PartyRound[Question], contestants: Sequence[Contestant]
    ) -> None:
        super().__init__(say, played, contestants)
        level, animals = played.plan.level, played.state.animals
        assert isinstance(level, TrackLevel)
        self.ghost_figure = contestants[0].seat.figure
        self._level = level
        self._strips = strips_for(len(contestants), level.track.lanes)
        self._drives = [
            Drive(strip, animal, played.now / SECOND * strip.road.height + self._way(0, animal.cell.column))
            for strip, animal in zip(self._strips, animals, strict=True)
        ]
        seats = list(zip(self._strips, contestants, self._drives, strict=True))
        self._carts = [CartView(*seat) for seat in seats]
        self._gates = [GateView(seat[1].translator(say), *seat) for seat in seats]
        self._cards: dict[int, RacersCard] = {}
        self._places = places_by(self.played.scores)
        self._ghost = float(played.plan.ghost.points_at(played.now)) if played.plan.ghost else None
        self._ended_at: float | None = None
        self._beyond_finish = 0.0

    def update(self, seconds: float, events: Sequence[object]) -> None:
        super().update(seconds, events)
        played, state = self.played, self.played.state
        for seat, (drive, animal) in enumerate(zip(self._drives, state.animals, strict=True)):
            met = drive.run(seconds, animal, self._pace(seat), played.is_over)
            self.sounds += [_STUNT_SOUNDS[kind] for kind in met]
        for event in events:
            self._show(event)
        before, self._places = self._places, places_by(self.played.scores)
        for drive, animal, old, new in zip(self._drives, state.animals, before, self._places, strict=True):
            drive.offers = animal.offers
            if old != new:
                drive.mark("placed")
        if played.plan.ghost and self._ghost is not None:
            self._ghost = approach(self._ghost, played.plan.ghost.points_at(played.now), 3.5, seconds)
        if played.is_over:
            self._finish(seconds)

    def draw(self, canvas: Canvas) -> None:
        calm, played, last = canvas.look.calm, self.played, len(self._strips) - 1
        rolled = [0 if calm else drive.rolled for drive in self._drives]
        draw_distance(canvas, self._level, self._strips[0], fmean(rolled))
        homes = self._homes(calm)
        for seat, (strip, drive) in enumerate(zip(self._strips, self._drives, strict=True)):
            roadside = Roadside(canvas, self._level, strip, rolled[seat])
            roadside.draw_ground()
            roadside.draw_props(played.is_over or drive.since("solved") < 1.5)
            self._draw_lines(canvas, seat, max(homes[: last + 1]))
        for seat in range(last + 1):
            self._draw_road_users(canvas, seat, homes)
        for seat in range(last + 1):
            self._draw_card(canvas, seat)
        self._draw_standings(canvas)
        if self._ended_at is not None and any(map(self._has_won, range(last + 1))):
            effects.confetti(canvas, self.age - self._ended_at)

    def drawings(self, canvas: Canvas) -> Iterator[Drawing]:
        strip = self._strips[0]
        yield from self._carts[0].shared_drawings(canvas)
        yield from self._gates[0].drawings(canvas)
        for cart in self._carts:
            yield from Roadside(canvas, self._level, cart.strip, 0).drawings()
            yield from cart.drawings(canvas)
        for place, step in product((1, 2, 3), range(8)):
            yield partial(draw_place, canvas, strip, place, step * 0.04)
        yield partial(draw_line, canvas, strip, 0, "finish")

    def place_box(self, seat: int, cell: Cell) -> Box:
        return self._strips[seat].target(cell.row)

    def question_box(self, seat: int) -> Box:
        return self._strips[seat].card

    def animal_box(self, seat: int) -> Box:
        (x, y), size = self._carts[seat].spot(self._homes(False)[seat], True), self._strips[seat].rider
        return Box(x - size / 2, y - size, size, size)

    def _show(self, event: object) -> None:
        match event:
            case Hopped(seat, _, end):
                self._drives[seat].steer(end.row)
                self._sound_for(seat, "hop")
            case Blocked(seat, Direction.UP | Direction.DOWN as direction):
                self._drives[seat].blocked_towards = 1 if direction is Direction.DOWN else -1
                self._drives[seat].mark("blocked")
                self._sound_for(seat, "bump")
            case Asked(seat) if self.played.now:
                self._drives[seat].mark("asked")
            case Solved(seat):
                drive = self._drives[seat]
                drive.passed = Pass(drive.offers, drive.row)
                drive.mark("solved")
                self.sounds.append("gate")
            case Boosted(seat, start, end):
                self._drives[seat].speed_on(self._way(start, end))
                if end > start:
                    self._sound_for(seat, "boost")
            case Jumped(seat):
                self._drives[seat].expect(RAMP)
            case Splashed(seat):
                self._drives[seat].expect(PUDDLE)
            case Tumbled(seat):
                self._drives[seat].tumble = event
                self._drives[seat].mark("tumbled")
                self.sounds.append("tumble")
            case Overtook(seat):
                self._drives[seat].mark("overtook")
                self.sounds.append("whoosh")

    def _sound_for(self, seat: int, sound: str) -> None:
        """A computer drives quietly, so that people hear their own presses."""
        if self.contestants[seat].seat.is_human:
            self.sounds.append(sound)

    def _finish(self, seconds: float) -> None:
        if self._ended_at is None:
            self._ended_at = self.age
            self.sounds += ["finish-line"] if self.played.outcome else []
        ago = self.age - self._ended_at
        if ago - seconds < _CHEER_DELAY <= ago and any(map(self._has_won, range(len(self._drives)))):
            self.sounds.append("cheer")
        self._beyond_finish += max(drive.speed for drive in self._drives) * seconds

    def _has_won(self, seat: int) -> bool:
        outcome = self.played.outcome
        return outcome is not None and outcome.places[seat] == 1 and outcome.reason != GHOST_AHEAD

    def _way(self, start: int, end: int) -> float:
        return (self._level.column_of(end) - self._level.column_of(start)) * _COLUMN

    def _pace(self, seat: int) -> float:
        played = self.played
        if not played.now or played.is_over or played.state.is_down(seat):
            return 0
        return _LAST_SPURT if played.now >= ROUND - LAST_SECONDS else 1

    def _points(self, calm: bool) -> list[float]:
        """Each seat's as far as the picture has come, and then the ghost's."""
        played = self.played
        if calm:
            return [*played.scores, *([played.plan.ghost.points_at(played.now)] if played.plan.ghost else [])]
        return [*(drive.points for drive in self._drives), *([] if self._ghost is None else [self._ghost])]

    def _homes(self, calm: bool) -> list[float]:
        """The leader drives furthest to the right."""
        points, (left, right) = self._points(calm), self._strips[0].cart_range
        middle = (max(points) + min(points)) / 2
        # A wide field is squeezed, so that those at its ends can still be told apart.
        scale = max(_CLEAR_LEAD, (max(points) - middle) / 1.3)
        return [(left + right + (right - left) * tanh((own - middle) / scale)) / 2 for own in points]

    def _draw_lines(self, canvas: Canvas, seat: int, leader: float) -> None:
        played, strip, drive = self.played, self._strips[seat], self._drives[seat]
        start, finish = fmean(strip.cart_range) + strip.rider * 0.8, leader + strip.rider * 0.5
        if not canvas.look.calm:
            draw_line(canvas, strip, start - drive.rolled, "start")
            if not played.plan.practice:
                ahead = played.seconds_left * drive.cruise * _LAST_SPURT - self._beyond_finish
                draw_line(canvas, strip, finish + ahead, "finish")
        elif not played.now:
            draw_line(canvas, strip, start, "start")
        elif played.outcome:
            draw_line(canvas, strip, finish, "finish")

    def _draw_road_users(self, canvas: Canvas, seat: int, homes: Sequence[float]) -> None:
        strip, state, cart, gate = self._strips[seat], self.played.state, self._carts[seat], self._gates[seat]
        animal, is_over = state.animals[seat], self.played.is_over
        ago = 0 if self._ended_at is None else self.age - self._ended_at
        spot = cart.spot(homes[seat], canvas.look.calm)
        cart.draw_on_road(canvas, spot[0])
        if self._ghost is not None and seat == 0:
            draw_ghost(canvas, strip, self.ghost_figure, homes[-1], self.played.now / 700)
        nose = spot[0] + strip.rider * 0.55
        if animal.answer is not None and not is_over:
            gate.draw_aim(canvas, animal.cell.row, nose)
        if not is_over or animal.answer is not None:
            gate.draw(canvas, animal, nose, ago if is_over else None)
        cheering = max(0, ago - _CHEER_DELAY) if self._has_won(seat) else 0
        cart.draw(canvas, spot, state.is_down(seat) and not is_over, cheering)

    def _draw_card(self, canvas: Canvas, seat: int) -> None:
        """It changes a frame after a right answer, whose own frame goes to choosing the next question."""
        played = self.played
        if self._drives[seat].since("solved") > 0 or seat not in self._cards:
            asked = None if played.is_over else played.question(seat)
            self._cards[seat] = RacersCard(
                played.scores[seat], asked.content if asked else None, played.state.is_down(seat)
            )
        who = self.contestants[seat]
        draw_card(canvas, who.translator(self.say), self.question_box(seat), who, self._cards[seat])

    def _draw_standings(self, canvas: Canvas) -> None:
        played, seats = self.played, len(self.contestants)
        if played.plan.practice:
            draw_done(canvas, self.contestants, played.scores)
            return
        points = self._points(canvas.look.calm)
        ghost = points[seats] if played.plan.ghost else None
        draw_way(canvas, self.contestants, points[:seats], ghost, played.now / ROUND)
        draw_clock(canvas, _CLOCK, played.seconds_left)
        for seat, (strip, drive) in enumerate(zip(self._strips, self._drives, strict=True)):
            if seats > 1 and played.scores[seat]:
                draw_place(canvas, strip, self._places[seat], drive.since("placed"))
