"""Draws a round: everything but the station's content and the buttons."""

from msgspec.structs import replace

from ....i18n import Translator
from ....level_files import builtin_level
from ....play.blitz import BlitzRound
from ....play.seats import Seat
from ....rules.blitz import Scored
from ....ui import theme
from ....ui.canvas import Canvas
from ....ui.geometry import around
from ...kit import figures
from ...kit.arena_board import BOARD_BOX, ArenaBoardView
from ...kit.countdown import draw_banner
from ...kit.message import Message, draw_message
from ...kit.station.station import AnswerStation
from . import hud, move_effects
from .move_effects import EFFECT_SECONDS, MoveEffect
from .pace import Pace

_PRELOAD_SECONDS = 2.0


class RoundView:
    def __init__(
        self, say: Translator, seat: Seat, played: BlitzRound, to_beat: int, station: AnswerStation
    ) -> None:
        self._station = station
        self._say, self._seat, self._round, self._to_beat = say, seat, played, to_beat
        self._scenery = builtin_level(played.arena).scenery.fitted_to(played.rules.area)
        self._until_preload = 0.0
        self.effects_shown: list[MoveEffect] = []

    def update(self, seconds: float) -> None:
        self._until_preload -= seconds
        for effect in self.effects_shown:
            effect.age += seconds
        self.effects_shown = [effect for effect in self.effects_shown if effect.age < EFFECT_SECONDS]

    def board(self, canvas: Canvas) -> ArenaBoardView:
        rules = self._round.rules
        return ArenaBoardView(canvas, self._scenery, rules.board, rules.area, [self._seat])

    def draw_setting(self, canvas: Canvas, paused: bool) -> None:
        self._preload(canvas)
        cheering = not paused and (self._round.is_over or any(effect.burst for effect in self.effects_shown))
        # Between cheers the crowd holds still. Its swaying would repaint the whole board all the time.
        lively, canvas.look = canvas.look, replace(canvas.look, liveliness=0)
        self.board(canvas).draw_floor("cheer" if cheering else "idle")
        canvas.look = lively
        hud.draw_hud(canvas, self._say, self._round, self.effects_shown, self._seat.figure, self._to_beat)
        self._station.draw_plates(canvas, theme.SEAT_COLOURS[0])

    def draw_fields(self, canvas: Canvas) -> None:
        move_effects.draw_fields(canvas, self.board(canvas), self._round.state.chips, self.effects_shown)

    def draw_points(self, canvas: Canvas) -> None:
        for effect in self.effects_shown:
            move_effects.draw_points(canvas, self.board(canvas), effect, hud.SCORE_BOX.center)

    def draw_waiting(self, canvas: Canvas, pace: Pace, paused: bool) -> None:
        """No number shows while the clock stands still."""
        played = self._round
        figures.animal(
            canvas,
            self._seat.figure,
            around(self._station.layout.sum.center, 200),
            "cheer" if played.is_over else "idle",
        )
        for box in self._station.layout.slots(len(played.state.hand.held)):
            figures.number_plate(canvas, box, "", theme.LILAC)
        if played.is_over:
            for cell in played.state.chips:
                self.board(canvas).draw_chip(cell, 0, "cheer")
            draw_banner(canvas, BOARD_BOX.center, self._say("blitz.time_up"), pace.seconds_over)
        elif not paused:
            draw_message(
                canvas, Message(self._say("blitz.get_ready"), "flag"), self._station.layout.prompt, 0, 23
            )
            pace.countdown.draw(canvas, BOARD_BOX.center)

    def _preload(self, canvas: Canvas) -> None:
        """Keeps the pictures for a cheer in the cache. Making them during a burst would drop frames."""
        if self._until_preload <= 0:
            self._until_preload = _PRELOAD_SECONDS
            board, cell = self.board(canvas), self._round.rules.fields[0]
            gain = MoveEffect(Scored(cell, 0, False, 1))
            with canvas.ahead():
                board.draw_floor("cheer")
                board.draw_fields({cell: 0})
                board.draw_chip(cell, 0, "cheer")
                hud.draw_hud(canvas, self._say, self._round, [gain], self._seat.figure, 0)
