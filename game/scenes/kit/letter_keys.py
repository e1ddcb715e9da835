"""The keyboard on screen: a tab for each script, and pages of accents and of Chinese characters."""

from collections.abc import Callable
from functools import partial
from math import ceil

from ...i18n import Translator
from ...i18n.keyboards import SAMPLES, chinese_characters, letters_of, own_script
from ...i18n.languages import Language
from ...i18n.scripts import script_of
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, centred_row, grid

_ACROSS, _MOST_KEYS = 11, 44
_CHINESE = "Hani"


class LetterKeys:
    """It begins with the script of the `name`. `more` are keys for every script."""

    def __init__(
        self, say: Translator, customs: Language, name: str, more: str, focus: Callable[[str], None]
    ) -> None:
        self._say, self._customs, self._more, self._focus = say, customs, more, focus
        self._samples = {own_script(customs): customs.alphabet[:2].capitalize()} | SAMPLES
        scripts = (script for script in map(script_of, name) if script in self._samples)
        self._script = next(scripts, own_script(customs))
        self._offer = ""
        self._take: Callable[[str], None] | None = None
        self._page = 0

    @property
    def first_key(self) -> str:
        return f"letter:{self._letters[0]}"

    @property
    def _letters(self) -> str:
        return self._offer or letters_of(self._script, self._customs) + self._more * (
            self._script != _CHINESE
        )

    def offer(self, letters: str, take: Callable[[str], None] | None = None) -> None:
        """In place of the usual keys, for one press. That goes to `take`, if there is one."""
        self._offer, self._take, self._page = letters, take, 0
        self._focus(self.first_key)

    def withdraw_offer(self) -> bool:
        """False if there was none."""
        had_one = bool(self._offer)
        if had_one:
            self.offer("")
        return had_one

    def draw(
        self, canvas: Canvas, tabs: Box, box: Box, cased: Callable[[str], str], type_: Callable[[str], None]
    ) -> None:
        self._draw_tabs(canvas, tabs)
        letters = self._letters
        has_pages = len(letters) > _MOST_KEYS
        room = _MOST_KEYS - has_pages
        shown = letters[self._page * room :][:room]
        places = grid(box, _ACROSS, 4 if has_pages else max(3, ceil(len(shown) / _ACROSS)), 8)
        if self._script in ("Arab", "Hebr"):
            places = [place.move(2 * (box.centerx - place.centerx), 0) for place in places]
        for letter, place in zip(shown, places, strict=False):
            press = partial(self._press, letter, self._take or (lambda one: type_(cased(one))))
            label = letter if self._take or self._script == _CHINESE else cased(letter)
            node = Node(f"letter:{letter}", place, label, press, group="letters", sound="digit")
            widgets.button(canvas, node, colour=theme.SKY if self._offer else theme.GOLD, size=42)
        if has_pages:
            turn = partial(self._turn_page, ceil(len(letters) / room))
            widgets.button(
                canvas,
                Node("more", places[-1], self._say("join.more"), turn, group="letters"),
                "forward",
                theme.TEAL,
            )

    def _draw_tabs(self, canvas: Canvas, row: Box) -> None:
        """Chinese only where the computer can draw it."""
        samples = {
            script: text for script, text in self._samples.items() if canvas.fonts.has_glyph("body", text[0])
        }
        for (script, sample), box in zip(
            samples.items(), centred_row(row, len(samples), 120, 8), strict=True
        ):
            with canvas.pressable(
                Node(f"script:{script}", box, sample, partial(self._turn_to, script), group="scripts")
            ):
                widgets.option_plate(canvas, box, script == self._script)
                canvas.text(sample, widgets.face_of(box).inflate(-12, -6), 30, face="body")

    def _turn_to(self, script: str) -> None:
        self._script = script
        self.offer("")

    def _turn_page(self, pages: int) -> None:
        self._page = (self._page + 1) % pages

    def _press(self, letter: str, take: Callable[[str], None]) -> None:
        if self._script == _CHINESE and not self._offer:
            self.offer(chinese_characters(letter))
            return
        self.withdraw_offer()
        take(letter)
