"""A profile's animal, name, school year and language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ....i18n.languages import language_of
from ....input.intents import Owner
from ....learning.levels import YEARS
from ....play.names import MAX_FULL_NAME_LENGTH
from ....play.seats import ANIMALS
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns, grid
from ....ui.pointing import Pointing
from .. import figures
from ..language_picker import LanguagePicker
from ..name_entry import NameEntry
from ..screen import Dialog
from ..shell import Shell

_BOX = Box(180, 14, 920, 676)


class Particulars(NamedTuple):
    """An empty `language` is the computer's."""

    animal: str
    name: str = ""
    year: int | None = None
    language: str = ""


class ProfileEditor(Dialog):
    """The year may be left out, and a second press takes it back."""

    def __init__(
        self,
        shell: Shell,
        child: Particulars,
        on_done: Callable[[Particulars], object],
    ) -> None:
        super().__init__(shell)
        self._animal, self._name, self._year, self._language = child
        self._on_done = on_done
        self._points_the_way = False

    def ask_year(self) -> None:
        """For a child who has chosen the animal already."""
        self._points_the_way = True
        self.focus("years")
        self.shell.speak(self.say("party.which_year"))

    def pointings(self) -> Sequence[Pointing]:
        return (
            [Pointing(("years" if self._year is None else "done",), always=True, answers=self._year is None)]
            if self._points_the_way
            else ()
        )

    def first_focus(self, owner: Owner) -> str:
        return f"animal:{self._animal}"

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, _BOX, self.say("join.choose")):
            self.draw_back_button(canvas, Box(204, 28, 76, 66))
            for animal, box in zip(ANIMALS, grid(Box(212, 102, 856, 258), 4, 2, 10), strict=True):
                node = Node(
                    f"animal:{animal}",
                    box,
                    self.say(f"character.{animal}"),
                    partial(self._choose, animal),
                    group="animals",
                )
                with canvas.pressable(node):
                    widgets.option_plate(canvas, box, animal == self._animal)
                    figures.animal(
                        canvas,
                        animal,
                        around(widgets.face_of(box).center, 112),
                        "cheer" if animal == self._animal else "idle",
                    )
            self._draw_years(canvas)
            name = Node(
                "name", Box(212, 590, 360, 76), self._name or self.say("setup.your_name"), self._ask_name
            )
            widgets.button(canvas, name, "keyboard", size=34)
            spoken = language_of(self._language or self.shell.language_for(())).name
            widgets.button(
                canvas,
                Node("language", Box(584, 590, 240, 76), spoken, self._ask_language),
                "language",
                size=28,
            )
            widgets.button(
                canvas,
                Node("done", Box(836, 590, 232, 76), self.say("common.done"), self._finish),
                "check",
                theme.GREEN,
                38,
            )
        self.draw_prompts(canvas)

    def _draw_years(self, canvas: Canvas) -> None:
        canvas.text(self.say("party.which_year"), Box(212, 366, 856, 40), 28)
        for year, box in zip(YEARS, columns(Box(212, 410, 856, 166), len(YEARS), 10), strict=True):
            label = self.say(f"profiles.year_{year}")
            with canvas.pressable(
                Node(f"year:{year}", box, label, partial(self._choose_year, year), group="years")
            ):
                widgets.option_plate(canvas, box, year == self._year)
                canvas.sprite(f"years/{year}", around((box.centerx, box.y + 56), 102))
                canvas.text(label, Box(box.x + 4, box.y + 106, box.width - 8, 28), 23)
                age = self.say(f"profiles.age_{year}")
                canvas.text(age, Box(box.x + 4, box.y + 133, box.width - 8, 23), 18, face="body")

    def _choose_year(self, year: int) -> None:
        self._year = None if year == self._year else year
        if self._year is not None:
            self.focus("done")

    def _choose(self, animal: str) -> None:
        self._animal = animal

    def _ask_name(self) -> None:
        self.shell.manager.push(
            NameEntry(self.shell, self._name, self._named, MAX_FULL_NAME_LENGTH, self._language)
        )

    def _ask_language(self) -> None:
        def chosen(language: str) -> None:
            self._language = language

        self.shell.manager.push(LanguagePicker(self.shell, self._language, chosen, offers_usual=True))

    def _named(self, name: str) -> None:
        self._name = name
        self.focus("done")

    def _finish(self) -> None:
        self.shell.manager.pop()
        self._on_done(Particulars(self._animal, self._name, self._year, self._language))
