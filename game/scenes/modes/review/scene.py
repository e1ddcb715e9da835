"""Steps through a finished game."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from ....ai.protocol import Reason
from ....input.intents import Command, Owner
from ....level_files import Scenery
from ....play.game import Game
from ....play.review import TURNING_POINTS, Review
from ....play.thinker import Thinker
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ...games import screens_of
from ...kit import figures
from ...kit.message import Message, draw_message
from ...kit.picture_words import draw_picture
from ...kit.screen import Screen
from ...kit.shell import Shell

_HEADER = Box(728, 10, 450, 68)
_TURN = Box(1186, 10, 80, 68)
_FIGURE = Box(728, 86, 538, 322)
_REASON = Box(728, 416, 538, 118)
_HIGHLIGHTS = Box(728, 544, 538, 80)
_CONTROLS = Box(728, 636, 538, 70)


class ReviewScene(Screen):
    """Opens on the best move, as soon as the judge has found it. Graphs and numbers wait behind a button."""

    def __init__(
        self,
        shell: Shell,
        thinker: Thinker,
        game: Game,
        scenery: Scenery,
        retry: Callable[[Review, int], None],
    ) -> None:
        super().__init__(shell, game.setup.seats)
        self.review = Review(game, thinker)
        self.index = 0
        self._retry = retry
        self._settled = False
        self._celebrates = False
        self._shows_figures = False
        self._view = screens_of(game.setup.game).review(self.review, scenery)

    @property
    def busy(self) -> bool:
        return not (self.review.ready and self._settled)

    def leave(self) -> None:
        self.review.close()

    def first_focus(self, owner: Owner) -> str:
        return "forward"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.review.ready and not self._settled:
            best = self.review.best_move()
            self._show(best or 0, celebrates=best is not None)

    def _show(self, index: int, celebrates: bool = False) -> None:
        self.index, self._settled, self._celebrates = index, True, celebrates

    def _turn_panel(self) -> None:
        self._shows_figures = not self._shows_figures

    def draw(self, canvas: Canvas) -> None:
        review, moment = self.review, self.review.moment(self.index)
        seat = review.steps[self.index].seat or 0
        # The reasons speak to "you", so a computer's moves are shown without one.
        verdict = moment.verdict if moment and seat in review.pupils and self._settled else None
        if self._celebrates and verdict and not verdict.as_good:
            # The best of a bad game is praised here, and found fault with among the turning points.
            verdict = replace(verdict, reason=Reason("best_move.yours"), as_good=True)
        better = verdict.best if verdict and not verdict.as_good else None
        colour = theme.MUTED if better or seat not in review.pupils else theme.LEAF
        self._view.draw_position(canvas, self.index, colour, better)
        self._draw_header(canvas)
        widgets.panel(canvas, _FIGURE, edge=theme.GOLD if self._celebrates else None)
        inside = _FIGURE.inflate(-28, -34).move(0, -3)
        if self._shows_figures:
            self._view.draw_details(canvas, self.say, inside, self.index)
        elif self._settled:
            self._draw_pictures(canvas, inside, better)
        widgets.panel(canvas, _REASON, edge=theme.GOLD if better else None)
        message = Message(self.say("review.thinking"), "review")
        if verdict:
            message = Message(
                self.say(verdict.reason.key, **verdict.reason.values), "hint" if better else "check"
            )
        elif moment and self._settled:
            name = self.shell.name_of(review.game.setup.seats[seat])
            message = Message(self.say("review.rival_moved", name=name), "computer")
        draw_message(canvas, message, _REASON.inflate(-30, -26).move(0, -3), self.age, 27)
        self._draw_highlights(canvas)
        self._draw_controls(canvas, can_retry=better is not None and seat in review.game.setup.humans)

    def _draw_pictures(self, canvas: Canvas, box: Box, better: object) -> None:
        """The move that was played or, beside a light bulb, the better one."""
        step = self.review.steps[self.index]
        face = around((box.centerx, box.y + 60), 116)
        mood = "cheer" if self._celebrates else "think" if better else "idle"
        figures.animal(canvas, self.review.game.setup.seats[step.seat or 0].figure, face, mood)
        if self._celebrates:
            canvas.sprite("pieces/rosette-gold", around(face.move(104, 0).center, 92))
        elif better:
            canvas.icon("hint", around(face.move(100, -10).center, 72), theme.ORANGE)
        words = Box(box.x, box.y + 128, box.width, box.height - 128)
        draw_picture(canvas, self.say, self._view.picture(self.index, better or step.action), words)

    def _draw_header(self, canvas: Canvas) -> None:
        step = self.review.steps[self.index]
        index = step.seat or 0
        seat = self.review.game.setup.seats[index]
        canvas.slab(_HEADER, theme.PURPLE, 22, edge=theme.SEAT_COLOURS[index], edge_width=4)
        figures.animal(canvas, seat.figure, around((_HEADER.x + 42, _HEADER.centery), 56))
        canvas.text(
            self.shell.name_of(seat),
            Box(_HEADER.x + 78, _HEADER.y + 8, 184, 52),
            30,
            theme.CREAM,
            align="left",
        )
        self._view.draw_badge(canvas, (_HEADER.x + 294, _HEADER.centery), self.index)
        if self._shows_figures:
            count = self.say("review.move", number=self.index + 1, total=len(self.review.steps))
            canvas.text(count, Box(_HEADER.right - 128, _HEADER.y + 8, 116, 52), 20, theme.LILAC, "body")
        name, icon = ("pictures", "eye") if self._shows_figures else ("figures", "chart")
        turn = Node("figures", _TURN, self.say(f"best_move.{name}"), self._turn_panel, sound="swap")
        widgets.button(canvas, turn, icon, theme.TEAL)

    def _draw_highlights(self, canvas: Canvas) -> None:
        if not self.review.ready:
            return
        best = self.review.best_move()
        marks = [] if best is None else [("best", best, "star", self.say("review.best"))]
        for number, index in enumerate(self.review.turning_points(), 1):
            marks.append((f"turning:{number}", index, "hint", self.say("review.turning", number=number)))
        for (name, index, icon, label), box in zip(
            marks, columns(_HIGHLIGHTS, TURNING_POINTS + 1, 8), strict=False
        ):
            show = partial(self._show, index, celebrates=name == "best")
            with canvas.pressable(Node(name, box, label, show, group="highlights")):
                widgets.option_plate(canvas, box, (index, name == "best") == (self.index, self._celebrates))
                canvas.icon(icon, around((box.centerx, box.y + 26), 36), theme.INK)
                canvas.text(label, Box(box.x + 6, box.y + 44, box.width - 12, 28), 21)

    def _draw_controls(self, canvas: Canvas, can_retry: bool) -> None:
        home, previous, forward = columns(Box(*_CONTROLS.topleft, 262, _CONTROLS.height), 3, 8)
        self.draw_back_button(canvas, home, "close")
        steps = (
            ("previous", previous, -1, Command.PREVIOUS_GROUP),
            ("forward", forward, 1, Command.NEXT_GROUP),
        )
        for name, box, step, shortcut in steps:
            target = self.index + step
            allowed = 0 <= target < len(self.review.steps)
            node = Node(
                name,
                box,
                self.say(f"common.{name}"),
                partial(self._show, target),
                allowed,
                shortcut=shortcut,
                sound="deal",
            )
            widgets.button(canvas, node, name, theme.TEAL)
        box = Box(_CONTROLS.x + 270, _CONTROLS.y, 268, _CONTROLS.height)
        retry = Node(
            "retry", box, self.say("review.retry"), partial(self._retry, self.review, self.index), can_retry
        )
        widgets.button(canvas, retry, "again", theme.GREEN, 27)
