"""What comes first after a lost game: the best move of everyone who lost it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ....input.intents import Intent, Owner
from ....level_files import Scenery
from ....play.review import Review
from ....play.seats import Seat
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import overshoot, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ....ui.press_guard import Breather, is_press
from ....ui.scenery import draw_backdrop
from ...games.screens import ReviewView
from ...kit import figures
from ...kit.picture_words import draw_picture
from ...kit.screen import Screen
from ...kit.shell import Shell

_SECONDS = 5.0
_BOARD = Box(40, 100, 600, 600)
_CARD = Box(670, 110, 570, 470)


@dataclass(frozen=True)
class ProudMoment:
    """A seat's best move, once its `review` has found it."""

    review: Review
    view: ReviewView
    seat: int

    @property
    def player(self) -> Seat:
        return self.review.game.setup.seats[self.seat]

    @property
    def index(self) -> int | None:
        return self.review.best_move(self.seat) if self.review.ready else None


class BestMovesScene(Screen):
    """Costs no press: it moves on by itself, or sooner at any press."""

    breather = Breather(0.6)
    has_clock = True
    music = None

    def __init__(
        self, shell: Shell, moments: Sequence[ProudMoment], scenery: Scenery, then: Callable[[], None]
    ) -> None:
        super().__init__(shell, [moment.player for moment in moments])
        self.moments, self._backdrop, self._then = moments, scenery.backdrop, then
        self._headline = self.say("best_move.yours" if len(moments) == 1 else "best_move.everyones")
        self._found = False
        self._shown = 0.0

    @property
    def busy(self) -> bool:
        return True

    def leave(self) -> None:
        for moment in self.moments:
            moment.review.close()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._found:
            self._shown += seconds
        elif all(moment.review.ready for moment in self.moments):
            self._found = True
            self.audio.play("award")
            self.shell.speak(self._headline)
        if self._shown > _SECONDS:
            self.back()

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if is_press(intent):
            self.back()
        return False

    def back(self) -> None:
        self.shell.manager.pop()
        self._then()

    def cursor_colour(self, owner: Owner) -> str | None:
        return None

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._backdrop, dimmed=True)
        widgets.heading(canvas, self._headline, Box(140, 12, 1000, 80), 60)
        if len(self.moments) == 1:
            self._draw_alone(canvas, self.moments[0])
            onward = around((_CARD.centerx, 646), 220, 84)
        else:
            cards = centred_row(Box(20, 96, 1240, 530), len(self.moments), 400, 16)
            for moment, card in zip(self.moments, cards, strict=True):
                self._draw_among_others(canvas, moment, card)
            onward = around((theme.STAGE.centerx, 672), 220, 72)
        node = Node("onward", onward, self.say("common.forward"), self.back, radius=26)
        widgets.button(canvas, node, "forward", theme.GREEN)

    def _draw_alone(self, canvas: Canvas, moment: ProudMoment) -> None:
        widgets.panel(canvas, _CARD, edge=theme.GOLD)
        self._draw_player(canvas, moment, around((_CARD.centerx, _CARD.y + 136), 200))
        self._draw_move(canvas, moment, _BOARD, Box(_CARD.x + 24, _CARD.y + 262, _CARD.width - 48, 180))

    def _draw_among_others(self, canvas: Canvas, moment: ProudMoment, card: Box) -> None:
        widgets.panel(canvas, card, edge=theme.SEAT_COLOURS[moment.seat])
        board = around((card.centerx, card.y + 196), 368)
        self._draw_move(canvas, moment, board, Box(card.x + 142, card.y + 392, card.width - 156, 112))
        self._draw_player(canvas, moment, around((card.x + 72, card.y + 446), 104))

    def _draw_player(self, canvas: Canvas, moment: ProudMoment, face: Box) -> None:
        canvas.sprite("pieces/rays", around(face.center, face.width * 1.3), tint=theme.GOLD)
        figures.animal(canvas, moment.player.figure, face, "cheer")
        effects.burst(canvas, face.center, phase(self._shown, 0.2, 1.2), face.width, "star")
        if grown := 1 if canvas.look.calm else overshoot(phase(self._shown, 0, 0.4)):
            rosette = around(
                (face.right - face.width * 0.02, face.bottom - face.height * 0.2), face.width * 0.5
            )
            with canvas.moved(rosette.center, grown):
                canvas.sprite("pieces/rosette-gold", rosette)

    def _draw_move(self, canvas: Canvas, moment: ProudMoment, board: Box, words: Box) -> None:
        if (index := moment.index) is not None:
            moment.view.draw_spotlight(canvas, board, index)
            action = moment.review.steps[index].action
            draw_picture(canvas, self.say, moment.view.picture(index, action), words, 88)
