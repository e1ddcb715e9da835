"""Chooses who sits in one seat: a person with an animal, or a computer."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from ....ai.protocol import LEVELS
from ....input.intents import Owner
from ....input.seating import Seating
from ....play.adapting import FIRST_RATING, level_for
from ....play.seats import ANIMALS, OPPONENTS, Seat, computer
from ....rules.house import CLOCKS, Challenge
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ...kit import figures
from ...kit.children.chooser import ChildChooser
from ...kit.name_entry import NameEntry
from ...kit.screen import Dialog
from ...kit.shell import Shell
from ...kit.wardrobe import Wardrobe

_BOX = Box(70, 18, 1140, 668)
_PEOPLE = Box(164, 42, 1020, 122)
_COMPUTERS = Box(164, 180, 1020, 168)


class SeatEditor(Dialog):
    def __init__(self, shell: Shell, store: Store, seating: Seating, index: int) -> None:
        super().__init__(shell)
        self._store, self._seating = store, seating
        self._index = index

    @property
    def _seats(self) -> tuple[Seat, ...]:
        return self._store.remembered.content.seats

    @property
    def _seat(self) -> Seat:
        return self._seats[self._index]

    @property
    def _others(self) -> tuple[Seat, ...]:
        return self._seats[: self._index] + self._seats[self._index + 1 :]

    def first_focus(self, owner: Owner) -> str:
        seat = self._seat
        if seat.is_human:
            return f"animal:{seat.character}" if seat.character in ANIMALS else "wardrobe"
        return "adapts" if seat.adapts else f"level:{seat.level}"

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, _BOX):
            canvas.icon("person", around((120, _PEOPLE.centery), 60), theme.MUTED)
            canvas.icon("computer", around((120, _COMPUTERS.centery), 60), theme.MUTED)
            self._draw_animals(canvas)
            self._draw_opponents(canvas)
            if self._seat.is_human:
                self._draw_person_options(canvas)
            else:
                about = "opponent.adapts" if self._seat.adapts else f"opponent.{self._seat.level}"
                figures.animal(canvas, self._seat.figure, around((300, 466), 190), "cheer")
                canvas.text(self.say(about), Box(430, 390, 720, 150), 32, theme.INK, "body", "left")
            if len(self._seats) > 2:
                remove = Node(
                    "remove", Box(730, 586, 236, 76), self.say("setup.remove"), self._remove, group="end"
                )
                widgets.button(canvas, remove, "close", size=25)
            done = Node("done", Box(978, 586, 206, 76), self.say("common.done"), self.back, group="end")
            widgets.button(canvas, done, "check", theme.GREEN, 36)
        self.draw_prompts(canvas)

    def _draw_animals(self, canvas: Canvas) -> None:
        taken = {seat.character for seat in self._others}
        for character, box in zip(ANIMALS, columns(_PEOPLE, len(ANIMALS), 10), strict=True):
            chosen = self._seat.is_human and self._seat.character == character
            label, choose = self.say(f"character.{character}"), partial(self._choose_animal, character)
            with canvas.pressable(
                Node(f"animal:{character}", box, label, choose, character not in taken, "animals")
            ):
                widgets.option_plate(canvas, box, chosen)
                figures.animal(
                    canvas, character, around(widgets.face_of(box).center, 100), "cheer" if chosen else "idle"
                )

    def _draw_opponents(self, canvas: Canvas) -> None:
        *places, last = columns(_COMPUTERS, len(LEVELS) + 1, 10)
        for level, character, box in zip(LEVELS, OPPONENTS, places, strict=True):
            label, choose = (
                self.say(f"character.{character}"),
                partial(self._put, computer(level, self._others)),
            )
            with canvas.pressable(Node(f"level:{level}", box, label, choose, group="computers")):
                widgets.option_plate(canvas, box, self._seat.level == level and not self._seat.adapts)
                figures.animal(canvas, character, around((box.centerx, box.y + 56), 96))
                canvas.text(label, Box(box.x + 6, box.y + 104, box.width - 12, 28), 24)
                widgets.stars(canvas, around((box.centerx, box.y + 144), 120, 22), level)
        adapting = computer(level_for(FIRST_RATING), self._others, adapts=True)
        with canvas.pressable(
            Node("adapts", last, self.say("setup.adapts"), partial(self._put, adapting), group="computers")
        ):
            widgets.option_plate(canvas, last, self._seat.adapts)
            canvas.icon("adapt", around((last.centerx, last.y + 54), 80), theme.VIOLET)
            canvas.text(self.say("setup.adapts"), Box(last.x + 8, last.y + 98, last.width - 16, 58), 24)

    def _draw_person_options(self, canvas: Canvas) -> None:
        seat, say = self._seat, self.say
        challenges = [(challenge, say(f"challenge.{challenge}")) for challenge in Challenge]
        clocks = [
            (seconds, say("setup.seconds", count=seconds) if seconds else say("setup.no_clock"))
            for seconds in CLOCKS
        ]
        canvas.icon("adapt", around((120, 406), 54), theme.MUTED)
        widgets.choice(
            canvas,
            "challenge",
            Box(164, 374, 560, 66),
            challenges,
            seat.challenge,
            lambda value: self._change(challenge=value),
            27,
        )
        canvas.text(
            say(f"challenge.{seat.challenge}_about"), Box(744, 368, 440, 80), 22, theme.MUTED, "body", "left"
        )
        canvas.icon("history", around((120, 500), 54), theme.MUTED)
        widgets.choice(
            canvas,
            "clock",
            Box(164, 468, 560, 66),
            clocks,
            seat.clock,
            lambda value: self._change(clock=value),
            27,
        )
        canvas.text(say("setup.clock_about"), Box(744, 462, 440, 80), 22, theme.MUTED, "body", "left")
        name = Node(
            "name", Box(96, 586, 270, 76), seat.name or say("setup.name"), self._ask_name, group="end"
        )
        widgets.button(canvas, name, "keyboard")
        profile = Node(
            "profile", Box(378, 586, 220, 76), say("profiles.profile"), self._ask_profile, group="end"
        )
        widgets.button(
            canvas,
            profile,
            "check" if seat.profile else "person",
            theme.GOLD if seat.profile else theme.VIOLET,
        )

        wardrobe = Node(
            "wardrobe", Box(610, 586, 108, 76), say("setup.wardrobe"), self._open_wardrobe, group="end"
        )
        widgets.button(canvas, wardrobe, "star")

    def _open_wardrobe(self) -> None:
        taken = {seat.character for seat in self._others}
        self.shell.manager.push(Wardrobe(self.shell, self._seat, taken, self._dress))

    def _dress(self, seat: Seat) -> None:
        self._put(seat)
        if seat.profile:
            self._store.save_outfit(seat)

    def _ask_profile(self) -> None:
        self.shell.manager.push(ChildChooser(self.shell, self._store, self._take_profile))

    def _take_profile(self, child: Seat) -> None:
        if child.profile and any(seat.profile == child.profile for seat in self._others):
            self.shell.manager.notify(self.say("profiles.seated", name=self.shell.name_of(child)))
            return
        usable = child.profile and all(seat.character != child.character for seat in self._others)
        self._change(
            character=child.character if usable else self._seat.character,
            name=child.name,
            profile=child.profile,
            hat=child.hat if child.profile else "",
        )

    def _named(self, name: str) -> None:
        """Another name is another person, whose answers must not go to the old profile."""
        if name != self._seat.name:
            self._change(name=name, profile="")

    def _ask_name(self) -> None:
        self.shell.manager.push(NameEntry(self.shell, self._seat.name, self._named))

    def _choose_animal(self, character: str) -> None:
        self._put(replace(self._seat, character=character) if self._seat.is_human else Seat(character))

    def _change(self, **changes: Any) -> None:
        self._put(replace(self._seat, **changes))

    def _put(self, seat: Seat) -> None:
        self._seating.rename(self._seat.character, seat.character if seat.is_human else None)
        self._store.remember(seats=(*self._seats[: self._index], seat, *self._seats[self._index + 1 :]))

    def _remove(self) -> None:
        self.back()
        self._seating.rename(self._seat.character, None)
        self._store.remember(seats=self._others)
