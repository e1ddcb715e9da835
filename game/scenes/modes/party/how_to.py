"""Shows how a game is played: one animal plays it over and over, beside the controls that it uses."""

from collections.abc import Callable, Sequence

from ....input.intents import MOUSE, Owner
from ....input.seating import Seating
from ....learning import Question
from ....learning.facts import ADD
from ....learning.questions.dots import Dots
from ....play.party import HowToPlay
from ....play.seats import Seat
from ....rules.party import Direction
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns, rows
from ....ui.press_guard import Breather
from ...kit.screen import Screen
from ...kit.shell import Shell
from .pointers import draw_drag, must_drag
from .views import VIEWS, Contestant, PartyView

_DRAG_SECONDS = 0.5
_ARROWS = {
    Direction.UP: (1, 0, 90),
    Direction.LEFT: (0, 1, 180),
    Direction.DOWN: (1, 1, 270),
    Direction.RIGHT: (2, 1, 0),
}


def _dice_sum(left: int, right: int) -> Question:
    return Dots(left, ADD, right)


class HowToScene(Screen):
    """`go` leads on. Before a first round there is also a try to `practise`."""

    has_clock = True
    breather = Breather(0.5)

    def __init__(
        self,
        shell: Shell,
        seating: Seating,
        game: str,
        seats: Sequence[Seat],
        go: Callable[[], None],
        practise: Callable[[], None] | None,
        back: Callable[[], None],
    ) -> None:
        super().__init__(shell, seats)
        self._game, self._go, self._practise, self._back = game, go, practise, back
        people = [seat for seat in seats if seat.is_human]
        self._devices = {seating.device_of(seat.character) for seat in people}
        self._drags = must_drag(game, sum(seating.device_of(seat.character) == MOUSE for seat in people))
        self._words = f"party.how_by_dragging.{game}" if self._drags else f"party.how.{game}"
        self._drag_start, self._drag_since = (0.0, 0.0), 0.0
        self._shown = HowToPlay(game, _dice_sum, people[0] if people else None)
        self._view = self._new_view()
        self.music = self._view.music
        shell.speak(self.say(self._words))

    @property
    def busy(self) -> bool:
        return True

    def back(self) -> None:
        self._back()

    def first_focus(self, owner: Owner) -> str:
        return "try" if self._practise else "go"

    def _new_view(self) -> PartyView:
        played = self._shown.round
        seat = played.plan.seats[0]
        player = Contestant(seat, self.shell.name_of(seat), theme.SEAT_COLOURS[0], pips=True)
        return VIEWS[self._game](self.say, played, [player])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._shown.run(seconds)
        if self._shown.round is not self._view.played:
            self._view = self._new_view()
        self._view.update(seconds, self._shown.round.take_events())
        # The voice explains the game meanwhile.
        self._view.sounds.clear()
        if self._shown.target is None:
            self._drag_start, self._drag_since = self._view.animal_box(0).center, self.age

    def draw(self, canvas: Canvas) -> None:
        view = self._view
        view.draw(canvas)
        devices = {device or self.shell.manager.device for device in self._devices}
        if MOUSE in devices:
            self._draw_hand(canvas)
        box = view.spare_box
        widgets.panel(canvas, box)
        inside = box.inflate(-32, -36)
        words, keys, buttons = rows(inside, 3, 10) if box.height > box.width else columns(inside, 3, 20)
        canvas.text(self.say(self._words), words, 28, face="body")
        if devices == {MOUSE}:
            canvas.icon("touch", around(keys.center, min(*keys.size, 130)), theme.VIOLET)
        else:
            self._draw_keys(canvas, keys)
        self._draw_buttons(canvas, buttons)
        self.draw_back_button(canvas, view.pause_box)

    def _draw_hand(self, canvas: Canvas) -> None:
        target = self._shown.target
        goal = self._view.place_box(0, target).center if target else None
        if self._drags:
            progress = (self.age - self._drag_since) / _DRAG_SECONDS
            draw_drag(canvas, self._drag_start, goal or self._drag_start, theme.SEAT_COLOURS[0], progress)
        elif goal:
            widgets.pointing_hand(canvas, goal)

    def _draw_keys(self, canvas: Canvas, box: Box) -> None:
        unit = min(box.width / 4.6, box.height / 2)
        keys = around(box.center, 4.6 * unit, 2 * unit)
        for direction, (column, row, angle) in _ARROWS.items():
            is_down = self._shown.holding is direction
            key = Box(keys.x + column * unit, keys.y + row * unit + 4 * is_down, unit - 4, unit - 4)
            canvas.slab(key, theme.GOLD if is_down else theme.LILAC, 12, 0 if is_down else 5)
            canvas.sprite("icons/next", key.inflate(-16, -16), tint=theme.INK, angle=angle)
        is_down = self._shown.pressing
        button = around((keys.right - 0.7 * unit, keys.centery + 4 * is_down), 1.4 * unit)
        canvas.slab(button, theme.GOLD if is_down else theme.GREEN, unit, 0 if is_down else 6)
        canvas.icon("check", button.inflate(-0.6 * unit, -0.6 * unit), theme.INK)

    def _draw_buttons(self, canvas: Canvas, box: Box) -> None:
        first, second = rows(box, 2, 10)
        if self._practise:
            node = Node("try", first, self.say("party.try"), self._practise)
            widgets.button(canvas, node, "footsteps", theme.GOLD, 34)
        widgets.button(canvas, Node("go", second, self.say("setup.start"), self._go), "play", theme.GREEN, 40)
