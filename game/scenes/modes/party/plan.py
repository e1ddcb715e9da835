"""Picks a whole party or one of its games. One press starts it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from ....input.intents import Owner
from ....play.party import DRAGON, RACE, RUSH, DragonSetting, PartySettings
from ....play.seats import MAX_SEATS, Seat
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, columns
from ....ui.press_guard import Breather
from ...kit import bodies, figures
from ...kit.screen import Screen
from ...kit.shell import Shell
from .roster import colour_of

_WHOLE_PARTY = (RACE, RUSH, DRAGON)
_PARTY = Box(30, 104, 440, 440)
_GAMES = Box(490, 104, 760, 260)
_CAST = Box(490, 380, 760, 164)
_OPTIONS = Box(30, 568, 1220, 104)
# Each setting's values, with their messages and icons.
_CHOICES: dict[str, dict[Any, tuple[str, str]]] = {
    "levelled": {True: ("own", "adapt"), False: ("same", "equal")},
    "dragon": {mood: (mood, "dragon") for mood in DragonSetting},
    "teams": {False: ("singly", "person"), True: ("teams", "teams")},
}


class PartyPlanScene(Screen):
    breather = Breather(0.5)

    def __init__(
        self,
        shell: Shell,
        seats: Sequence[Seat],
        settings: PartySettings,
        start: Callable[[tuple[str, ...], PartySettings], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(shell, seats)
        self._seats, self._settings, self._start, self._back = seats, settings, start, back

    def first_focus(self, owner: Owner) -> str:
        return "start"

    def back(self) -> None:
        self._back()

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("setup.title"))
        self._draw_party(canvas)
        for game, card in zip(_WHOLE_PARTY, columns(_GAMES, len(_WHOLE_PARTY), 16), strict=True):
            node = Node(f"game:{game}", card, self.say(f"game.{game}"), partial(self._play, game), radius=28)
            with canvas.pressable(node):
                widgets.panel(canvas, card)
                figures.emblem(canvas, game, around((card.centerx, card.y + 104), 176))
                canvas.text(node.label, Box(card.x + 10, card.y + 194, card.width - 20, 48), 38)
        self._draw_cast(canvas)
        self._draw_options(canvas)

    def _play(self, *games: str) -> None:
        self._start(games, self._settings)

    def _draw_party(self, canvas: Canvas) -> None:
        box = _PARTY
        node = Node("start", box, self.say("title.party"), partial(self._play, *_WHOLE_PARTY), radius=36)
        with canvas.pressable(node):
            canvas.slab(box, theme.GREEN, 36, widgets.LIP, gloss=True)
            spots = ((-104, 212), (0, 112), (104, 212))
            for index, (game, (right, down)) in enumerate(zip(_WHOLE_PARTY, spots, strict=True)):
                spot = (box.centerx + right, box.y + down + 5 * canvas.wave(3, 2 * index))
                figures.emblem(canvas, game, around(spot, 180))
            canvas.icon("play", around((box.x + 104, box.y + 364), 76), theme.INK)
            canvas.text(node.label, Box(box.x + 150, box.y + 320, 260, 88), 72, align="left")

    def _draw_cast(self, canvas: Canvas) -> None:
        order = [0, 2, 1, 3] if self._in_teams else list(range(len(self._seats)))
        places = centred_row(_CAST, len(order), 170, 10)
        for position, (index, place) in enumerate(zip(order, places, strict=True)):
            shift = (24 if position % 2 == 0 else -24) * self._in_teams
            spot, facing = (place.centerx + shift, place.bottom - 6), 1 if 2 * position < len(order) else -1
            bodies.animal(
                canvas, self._seats[index].figure, spot, 140, colour_of(index, self._in_teams), facing=facing
            )
        if self._in_teams:
            canvas.icon("lightning", around(_CAST.center, 64), theme.GOLD)

    @property
    def _in_teams(self) -> bool:
        return self._settings.teams and len(self._seats) == MAX_SEATS

    def _draw_options(self, canvas: Canvas) -> None:
        """Each press takes the next value."""
        names = [name for name in _CHOICES if name != "teams" or len(self._seats) == MAX_SEATS]
        for name, box in zip(names, centred_row(_OPTIONS, len(names), 396, 16), strict=True):
            value = getattr(self._settings, name)
            node = Node(name, box, self._label(name), partial(self._step, name), group="options", radius=26)
            with canvas.pressable(node):
                canvas.slab(box, theme.VIOLET, 26, widgets.LIP, gloss=True)
                canvas.icon(_CHOICES[name][value][1], around((box.x + 54, box.y + 48), 64))
                words = Box(box.x + 100, box.y + 12, box.width - 116, 50 if name == "dragon" else 74)
                canvas.text(node.label, words, 28, theme.CREAM)
                if name == "dragon":
                    moods, stars = list(DragonSetting), around((words.centerx, box.y + 76), 96, 26)
                    widgets.stars(canvas, stars, moods.index(value) + 1, len(moods))

    def _label(self, name: str) -> str:
        return self.say(f"party.option.{_CHOICES[name][getattr(self._settings, name)][0]}")

    def _step(self, name: str) -> None:
        values = list(_CHOICES[name])
        following = values[(values.index(getattr(self._settings, name)) + 1) % len(values)]
        self._settings = replace(self._settings, **{name: following})
        self.shell.speak(self._label(name))
