"""Asks which child it is."""

from collections.abc import Callable
from functools import partial

from ....input.intents import Owner
from ....play.seats import ANIMALS, Seat
from ....storage.profiles import MAX_PROFILES, Profile
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, rows
from ....ui.pager import Pager
from .. import figures
from ..screen import Screen
from ..shell import Shell
from .editor import ProfileEditor

_CARDS = Box(116, 104, 1048, 456)
_ACTIONS = Box(116, 586, 1048, 92)
_ACROSS = 5

Extra = tuple[str, str, Callable[[], object]]
"""A button beside "new": its name, icon and action."""


def seat_of(profile: Profile) -> Seat:
    return profile.seat


class ProfilePicker(Screen):
    def __init__(
        self,
        shell: Shell,
        store: Store,
        title_key: str,
        on_pick: Callable[[Profile], object],
        extra: Extra,
    ) -> None:
        super().__init__(shell)
        self._store, self._profiles = store, store.profiles
        self._title_key, self._on_pick, self._extra = title_key, on_pick, extra
        self._pager = Pager(2 * _ACROSS)

    def first_focus(self, owner: Owner) -> str:
        return "profiles" if self._profiles else "new"

    def draw(self, canvas: Canvas) -> None:
        profiles = list(self._profiles)
        self.draw_menu_frame(canvas, self.say(self._title_key))
        page = self._pager.page_of(profiles)
        lines = rows(_CARDS, 2, 16) if len(page) > _ACROSS else [around(_CARDS.center, _CARDS.width, 220)]
        places = [box for line in lines for box in centred_row(line, min(_ACROSS, len(page)), 200, 16)]
        for (index, profile), box in zip(page, places, strict=False):
            name = self.shell.name_of(seat_of(profile))
            with canvas.pressable(
                Node(
                    f"profile:{index}",
                    box,
                    name,
                    partial(self._on_pick, profile),
                    group="profiles",
                    radius=28,
                )
            ):
                widgets.panel(canvas, box)
                figures.animal(
                    canvas,
                    self._store.dressed(seat_of(profile)).figure,
                    around((box.centerx, box.y + 84), 140),
                )
                canvas.text(name, Box(box.x + 8, box.y + 160, box.width - 16, 42), 30)
        if not profiles:
            self._draw_invitation(canvas)
        self._pager.draw(canvas, self.say, len(profiles))
        new, other = centred_row(_ACTIONS, 2, 380, 24)
        widgets.button(
            canvas,
            Node("new", new, self.say("profiles.new"), self._create, group="actions", radius=26),
            "plus",
            theme.GREEN,
            36,
        )
        name, icon, action = self._extra
        widgets.button(
            canvas,
            Node(name, other, self.say(f"profiles.{name}"), action, group="actions", radius=26),
            icon,
            size=36,
        )

    def _draw_invitation(self, canvas: Canvas) -> None:
        box = around(_CARDS.center, 780, 340)
        widgets.panel(canvas, box)
        for character, place in zip(
            ANIMALS, centred_row(Box(box.x, box.y + 28, box.width, 150), 4, 150, 12), strict=False
        ):
            label, create = self.say(f"character.{character}"), partial(self._create, character)
            with canvas.pressable(
                Node(f"animal:{character}", place, label, create, group="animals", radius=40)
            ):
                figures.animal(canvas, character, place)
        canvas.text(self.say("profiles.why"), Box(box.x + 30, box.y + 196, 720, 116), 29, face="body")

    def _create(self, animal: str | None = None) -> None:
        profiles = self._profiles
        if profiles.is_full:
            self.shell.manager.notify(self.say("learning.error.too_many", count=MAX_PROFILES))
            return
        taken = [profile.animal for profile in profiles]
        editor = ProfileEditor(self.shell, animal or min(ANIMALS, key=taken.count), "", None, self._created)
        if animal:
            editor.focus("done")
        self.shell.manager.push(editor)

    def _created(self, animal: str, name: str, year: int | None) -> None:
        profile = self._profiles.create(animal, name)
        profile.set_year(year)
        self._on_pick(profile)
