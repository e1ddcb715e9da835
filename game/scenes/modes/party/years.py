"""Guests say by picture how big they are, all at once, so that each gets questions that fit."""

from collections.abc import Callable, Sequence
from functools import partial

from ....input.intents import MOUSE, Device, Owner
from ....input.seating import Seating
from ....learning.levels import ADULT, YEARS
from ....play.seats import Seat
from ....storage.guests import Guests
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Cursor, Node
from ....ui.geometry import Box, around, columns, rows
from ....ui.pointing import Pointing
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.screen import Screen
from ...kit.shell import Shell

_ROWS = Box(30, 96, 1220, 588)
_TALLEST_ROW = 200
_USUAL_YEAR = 2
_SECONDS_TO_SEE = 0.7


class YearsScene(Screen):
    """It goes on by itself once all `asked` have chosen. A row belongs to its guest's device."""

    breather = Breather(0.4)

    def __init__(
        self,
        shell: Shell,
        seating: Seating,
        guests: Guests,
        seats: Sequence[Seat],
        asked: Sequence[Seat],
        then: Callable[[], None],
        back: Callable[[], None],
    ) -> None:
        super().__init__(shell, seats)
        self._guests, self._seats, self._asked = guests, seats, asked
        self._then, self._back = then, back
        self._chosen: dict[Seat, int] = {}
        self._chosen_at = 0.0
        devices = {seat: seating.device_of(seat.character) for seat in asked}
        self._owners = {seat: None if device == MOUSE else device for seat, device in devices.items()}
        self.cursors = {owner: Cursor() for owner in self._owners.values()}
        shell.speak(self.say("party.which_year"))

    @property
    def busy(self) -> bool:
        return len(self._chosen) == len(self._asked)

    def owner_of(self, device: Device) -> Owner:
        return device if device in self.cursors else None

    def cursor_colour(self, owner: Owner) -> str | None:
        return theme.SEAT_COLOURS[self._seats.index(self._next_of(owner))]

    def first_focus(self, owner: Owner) -> str:
        seat = self._next_of(owner)
        year = self._guests.in_seat(seat).year
        return f"year:{seat.character}:{_USUAL_YEAR if year is None else year}"

    def pointings(self) -> Sequence[Pointing]:
        waiting = [seat for seat in self._asked if seat not in self._chosen]
        return [Pointing((f"years:{seat.character}",), self._owners[seat], answers=True) for seat in waiting]

    def is_young(self, owner: Owner) -> bool:
        """Nobody has said yet."""
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.busy and self.age > self._chosen_at + _SECONDS_TO_SEE:
            for seat, year in self._chosen.items():
                self._guests.set_year(seat, year)
            self._then()

    def back(self) -> None:
        self._back()

    def _next_of(self, owner: Owner) -> Seat:
        own = [seat for seat in self._asked if self._owners[seat] == owner]
        return next((seat for seat in own if seat not in self._chosen), own[-1])

    def _choose(self, seat: Seat, year: int) -> None:
        self._chosen[seat], self._chosen_at = year, self.age
        self.shell.speak(self.say(f"profiles.year_{year}"))
        if self._next_of(owner := self._owners[seat]) not in self._chosen:
            self.focus(self.first_focus(owner), owner)

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("party.which_year"))
        count = len(self._asked)
        area = around(_ROWS.center, _ROWS.width, min(_ROWS.height, count * _TALLEST_ROW))
        for seat, row in zip(self._asked, rows(area, count, 8), strict=True):
            widgets.panel(canvas, row, edge=theme.SEAT_COLOURS[self._seats.index(seat)])
            face = around((row.x + 84, row.centery - 2), min(row.height - 26, 136))
            figures.animal(canvas, seat.figure, face, "cheer" if seat in self._chosen else "think")
            options = columns(
                Box(row.x + 166, row.y + 14, row.width - 184, row.height - 32), len(YEARS) + 1, 10
            )
            with canvas.owned_by(self._owners[seat]):
                for year, box in zip((*YEARS, ADULT), options, strict=True):
                    self._draw_option(canvas, seat, year, box)

    def _draw_option(self, canvas: Canvas, seat: Seat, year: int, box: Box) -> None:
        label, choose = self.say(f"profiles.year_{year}"), partial(self._choose, seat, year)
        group = f"years:{seat.character}"
        with canvas.pressable(
            Node(f"year:{seat.character}:{year}", box, label, choose, group=group, sound="star")
        ):
            widgets.option_plate(canvas, box, self._chosen.get(seat) == year)
            side = min(box.height - 36, 120)
            canvas.sprite(f"years/{year}", around((box.centerx, box.y + 3 + (box.height - 36) / 2), side))
            canvas.text(label, Box(box.x + 4, box.bottom - 35, box.width - 8, 28), 22)
