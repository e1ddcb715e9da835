"""Chooses a language. Each is written, and spoken, in itself."""

from collections.abc import Callable
from functools import partial
from math import ceil

from ...i18n import LANGUAGES
from ...i18n.languages import language_of
from ...input.intents import Owner
from ...ui import widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, around, grid
from .screen import Dialog
from .shell import Shell

_ACROSS, _ROW, _MOST_HEIGHT = 3, 112, 560


class LanguagePicker(Dialog):
    """With `offers_usual`, the empty code stands for the computer's language."""

    def __init__(
        self, shell: Shell, chosen: str, choose: Callable[[str], object], offers_usual: bool = False
    ) -> None:
        super().__init__(shell)
        self._chosen, self._choose = chosen, choose
        self._codes = (*LANGUAGES, "") if offers_usual else LANGUAGES

    def first_focus(self, owner: Owner) -> str:
        return f"language:{self._chosen}"

    def speak_label(self, node: Node) -> None:
        code = node.id.removeprefix("language:")
        with self.say.using(code if code in LANGUAGES else self.say.language):
            super().speak_label(node)

    def draw(self, canvas: Canvas) -> None:
        down = ceil(len(self._codes) / _ACROSS)
        height = min(_MOST_HEIGHT, down * _ROW)
        box = around((640, 350), 960, height + 124)
        with self.plate(canvas, box, self.say("settings.language")):
            self.draw_back_button(canvas, Box(box.x + 24, box.y + 14, 76, 66))
            places = grid(Box(box.x + 30, box.y + 94, box.width - 60, height), _ACROSS, down, 12)
            for code, place in zip(self._codes, places, strict=False):
                label = language_of(code).name if code else self.say("profiles.usual_language")
                node = Node(f"language:{code}", place, label, partial(self._pick, code), group="languages")
                with canvas.pressable(node):
                    widgets.option_plate(canvas, place, code == self._chosen)
                    canvas.text(label, widgets.face_of(place).inflate(-24, -12), 36, face="heavy")
        self.draw_prompts(canvas)

    def _pick(self, code: str) -> None:
        self.shell.manager.pop()
        self._choose(code)
