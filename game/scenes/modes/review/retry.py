"""Lets a player make one decision again, and says how it went."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from ....ai.protocol import Verdict
from ....input.intents import Owner
from ....match import SeededLuck
from ....play.game import Game, Record
from ....play.review import Review, grade_retry
from ....play.searches import judge
from ....play.thinker import Search, Thinker
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ...kit import figures
from ...kit.message import Message, draw_message
from ...kit.screen import Dialog
from ...kit.shell import Shell
from ...table.mode import TableMode


class RetryTable(TableMode):
    """Shows the bare position: no arrow, no reason, no hint and no winning chance."""

    offers_help = False
    has_banner = True

    def __init__(
        self, shell: Shell, thinker: Thinker, review: Review, index: int, again: Callable[[], None]
    ) -> None:
        super().__init__(self._give_verdict, self._return_to_review)
        self._shell, self._thinker, self._again = shell, thinker, again
        self._depth = len(shell.manager.stack)
        moment = review.moment(index)
        assert moment is not None
        self._original = moment.verdict
        # The review has named the better move, so this is neither timed nor recorded.
        seats = tuple(replace(seat, profile="", clock=0) for seat in review.game.setup.seats)
        self.game = Game(
            Record(replace(review.game.setup, seats=seats), 0), SeededLuck(0), review.steps[index].before
        )

    def is_done(self, game: Game) -> bool:
        return bool(game.match.steps)

    def draw_banner(self, canvas: Canvas, box: Box) -> None:
        box = Box(*box.topleft, box.width, min(box.height, 190))
        widgets.panel(canvas, box, edge=theme.GOLD)
        draw_message(
            canvas, Message(self._shell.say("review.find_better"), "again"), box.inflate(-32, -36), 0, 27
        )

    def _give_verdict(self) -> None:
        self._shell.manager.push(
            RetryVerdict(
                self._shell, self._thinker, self.game, self._original, self._try_again, self.on_leave
            )
        )

    def _try_again(self) -> None:
        self._return_to_review()
        self._again()

    def _return_to_review(self) -> None:
        while len(self._shell.manager.stack) > self._depth:
            self._shell.manager.pop()


class RetryVerdict(Dialog):
    def __init__(
        self,
        shell: Shell,
        thinker: Thinker,
        game: Game,
        original: Verdict[Any],
        again: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__(shell)
        step, rules = game.match.steps[0], game.match.rules
        self._figure = game.setup.seats[step.seat or 0].figure
        self._again, self._leave = again, leave
        self._original = original
        self._grading = thinker.think(Search(judge, rules, step.before, step.action))
        self.grade: str | None = None

    @property
    def busy(self) -> bool:
        return self.grade is None

    def first_focus(self, owner: Owner) -> str:
        return "again"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.grade is None and self._grading.done():
            self.grade = grade_retry(self._original, self._grading.result())
            self.audio.play({"best": "row", "better": "correct"}.get(self.grade, "pass"))
            self.focus("leave" if self.grade == "best" else "again")

    def back(self) -> None:
        self._leave()

    def draw(self, canvas: Canvas) -> None:
        box = around(theme.STAGE.center, 760, 430)
        with self.plate(canvas, box):
            mood = {"best": "cheer", "better": "idle"}.get(self.grade or "", "think")
            figures.animal(canvas, self._figure, around((box.centerx, box.y + 112), 170), mood)
            words = self.say(f"review.retry_{self.grade}" if self.grade else "review.thinking")
            canvas.text(words, Box(box.x + 30, box.y + 206, 700, 90), 32, face="body")
            again, leave = columns(Box(box.x + 50, box.y + 312, 660, 84), 2, 20)
            widgets.button(canvas, Node("again", again, self.say("review.retry"), self._again), "again")
            widgets.button(
                canvas, Node("leave", leave, self.say("common.done"), self._leave), "check", theme.GREEN
            )
        if self.grade == "best":
            effects.confetti(canvas, self.age + 0.6)
