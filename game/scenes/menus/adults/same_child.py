"""Asks whether two namesakes from different computers are one child."""

from contextlib import suppress

from ....input.intents import Owner
from ....play.stepwise import Steps
from ....storage.profiles import Profile, ProfileError
from ....storage.profiles.namesakes import doubles, keep_apart, merging, merging_all, sure_doubles
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, around, centred_row, columns
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.children.faces import card_colour
from ...kit.screen import Dialog
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen

_BOX = around(theme.STAGE.center, 960, 640)
_CARDS = columns(Box(_BOX.x + 40, _BOX.y + 96, 880, 200), 2, 24)


class SameChild(AdultScreen, Dialog):
    """Goes through all such pairs, and then closes. A merge is for good, so the cursor starts on "later"."""

    breather = Breather(0.5)

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._look_again()

    def first_focus(self, owner: Owner) -> str:
        return "later"

    def on_return(self) -> None:
        self._look_again()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if not self._pair:
            self.back()

    def draw(self, canvas: Canvas) -> None:
        say = self.say
        with self.plate(canvas, _BOX, say("moving.same.title")):
            for (child, answers), box in zip(self._pair.items(), _CARDS, strict=False):
                self._draw_child(canvas, box, child, answers)
            canvas.text(say("moving.same.about"), Box(_BOX.x + 50, _BOX.y + 308, 860, 100), 25, face="body")
            yes, no = columns(Box(_BOX.x + 40, _BOX.y + 424, 880, 84), 2, 24)
            widgets.button(
                canvas, Node("yes", yes, say("moving.same.yes"), self._merge), "check", theme.GREEN, 30
            )
            widgets.button(canvas, Node("no", no, say("moving.same.no"), self._keep_apart), "teams", size=30)
            *first, later = centred_row(
                Box(_BOX.x + 40, _BOX.y + 526, 880, 80), 1 + (self._sure > 1), 428, 24
            )
            for box in first:
                node = Node("all", box, say("moving.same.all", count=self._sure), self._merge_all)
                widgets.button(canvas, node, "check", theme.TEAL, 28)
            widgets.button(
                canvas, Node("later", later, say("moving.same.later"), self.back), "history", theme.SAND, 28
            )
        self.draw_prompts(canvas)

    def _draw_child(self, canvas: Canvas, box: Box, child: Profile, answers: int) -> None:
        canvas.slab(box, card_colour(child.seat), 24)
        figures.animal(canvas, self._store.dressed(child.seat).figure, around((box.x + 86, box.centery), 150))
        words = Box(box.x + 170, box.y + 14, box.width - 184, 100)
        canvas.text(showable(child.name, 30), words, 30, align="left")
        lines = (showable(child.group, 18), self.say("moving.same.answers", count=answers))
        for place, line in enumerate(filter(None, lines)):
            canvas.text(
                line, Box(words.x, words.bottom + 34 * place, words.width, 32), 23, face="body", align="left"
            )

    def _look_again(self) -> None:
        profiles = self._store.profiles
        self._pair = {child: _answers_of(child) for child in next(iter(doubles(profiles)), ())}
        self._sure = len(sure_doubles(profiles))
        self.fresh_since, self.stale = self.age, True

    def _merge(self) -> None:
        if self._pair:
            self._work(merging(self._store.profiles, list(self._pair)), 1)

    def _merge_all(self) -> None:
        self._work(merging_all(self._store.profiles), self._sure)

    def _work(self, steps: Steps[object], count: int) -> None:
        def merged(_: object) -> None:
            self.shell.manager.notify(self.say("moving.merged", count=count))

        self.shell.manager.push(Working(self.shell, self.say("moving.merging"), steps, merged))

    def _keep_apart(self) -> None:
        if self._pair:
            keep_apart(*self._pair)
            self._look_again()


def _answers_of(child: Profile) -> int:
    with suppress(ProfileError):
        return len(child.lines())
    return 0
