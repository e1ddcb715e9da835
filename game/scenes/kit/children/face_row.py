"""The title's row of children. One press says "that's me"."""

from contextlib import AbstractContextManager
from functools import partial

from ....play.seats import ANIMALS, Seat
from ....storage.store import Store
from ....storage.who_plays import GUEST
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import overshoot, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from .. import figures
from ..shell import Shell
from .faces import draw_face


def _rising(canvas: Canvas, index: int, age: float, sway: float = 0) -> AbstractContextManager[None]:
    """A face that is still out of sight is not rasterised yet, which keeps the first frame short."""
    risen = overshoot(phase(age, index * 0.05, index * 0.05 + 0.45))
    return canvas.moved(by=(0, 60 * (1 - risen) + sway), alpha=float(risen > 0.05))


class FaceRow:
    """While there is no child, the animals offer themselves."""

    def __init__(self, shell: Shell, store: Store) -> None:
        self._shell, self._store = shell, store

    def draw(self, canvas: Canvas, row: Box, age: float) -> None:
        if self._store.profiles:
            self._draw_children(canvas, row, self._store.who.faces(), age)
        else:
            self._draw_animals(canvas, row, age)

    def _draw_children(self, canvas: Canvas, row: Box, children: list[Seat], age: float) -> None:
        shell, player = self._shell, self._store.who.player
        *places, guest, other = centred_row(row, len(children) + 2, 132, 12)
        for index, (seat, box) in enumerate(zip(children, places, strict=True)):
            is_playing = player is not None and player.profile == seat.profile
            card = box.inflate(8, 8) if is_playing else box.inflate(-6, -14)
            node = Node(
                f"child:{seat.profile}",
                card,
                shell.name_of(seat),
                partial(self._choose, seat),
                group="faces",
                sound="star",
            )
            with _rising(canvas, index, age):
                if is_playing:
                    canvas.sprite("pieces/glow", around(box.center, 250), tint=theme.GOLD)
                draw_face(canvas, node, seat, is_playing)
        small = partial(Node, group="faces")
        as_guest = small(
            "guest", guest.inflate(-6, -14), shell.say("title.guest"), partial(self._choose, GUEST)
        )
        is_guest = player is not None and not player.profile
        widgets.card_button(canvas, as_guest, "person", theme.CREAM if is_guest else theme.VIOLET)
        if is_guest:
            widgets.tick(canvas, (as_guest.box.right - 10, as_guest.box.top + 10), 38)
        if len(children) < len(self._store.profiles):
            find = small("find", other.inflate(-6, -14), shell.say("title.all_children"), self._find)
            widgets.card_button(canvas, find, "teams", theme.TEAL)
        else:
            new = small("new", other.inflate(-6, -14), shell.say("title.new_child"), self._create)
            widgets.card_button(canvas, new, "plus", theme.VIOLET)

    def _draw_animals(self, canvas: Canvas, row: Box, age: float) -> None:
        places = centred_row(row.inflate(0, -22).move(0, 12), len(ANIMALS), 120, 6)
        shelf = places[0].union(places[-1]).inflate(14, 14)
        canvas.slab(shelf, theme.PURPLE, 32, alpha=0.85)
        widgets.ribbon(canvas, self._shell.say("title.who"), (row.centerx, shelf.top - 16))
        for index, (animal, box) in enumerate(zip(ANIMALS, places, strict=True)):
            cheers = canvas.look.liveliness == 1 and int(age * 1.2) % (len(ANIMALS) + 2) == index
            label, create = self._shell.say(f"character.{animal}"), partial(self._create, animal)
            with (
                canvas.pressable(Node(f"animal:{animal}", box, label, create, group="faces", radius=40)),
                _rising(canvas, index, age, 3 * canvas.wave(2.4, index)),
            ):
                figures.animal(canvas, animal, around(box.center, 116), "cheer" if cheers else "idle")

    def _choose(self, seat: Seat) -> None:
        self._store.who.choose(seat)
        title = self._shell.manager.top
        title.focus(title.first_focus(None))

    def _find(self) -> None:
        from .chooser import ChildChooser

        self._shell.manager.push(ChildChooser(self._shell, self._store, self._choose))

    def _create(self, animal: str | None = None) -> None:
        from .chooser import new_child

        new_child(self._shell, self._store, self._choose, animal)
