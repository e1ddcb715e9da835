"""Asks which child it is. Among many, the group comes first and then the face."""

from collections.abc import Callable, Sequence
from functools import partial

from ....classes.divisions import Division, divided, in_groups
from ....input.intents import Owner
from ....play.seats import ANIMALS, Seat
from ....storage.profiles import MAX_PROFILES, Profile
from ....storage.store import Store
from ....storage.who_plays import GUEST
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, grid, rows
from ....ui.pager import Pager
from .. import figures
from ..screen import Screen
from ..shell import Shell
from .editor import Particulars, ProfileEditor
from .faces import draw_face

_CARDS = Box(108, 98, 1064, 486)
_ACTIONS = Box(116, 598, 1048, 84)
_GRIDS = ((5, 1), (5, 2), (6, 3), (8, 4))
_MOST_CARDS = 32
_TALLEST_CARD = 228


def _places(count: int) -> list[Box]:
    """As large as their number allows."""
    across, down = next(shape for shape in _GRIDS if shape[0] * shape[1] >= count)
    area = around(_CARDS.center, _CARDS.width, min(_CARDS.height, down * _TALLEST_CARD))
    lines = rows(area, down, 12)
    return [box for line in lines for box in centred_row(line, min(across, count), 200, 12)][:count]


class ChildChooser(Screen):
    """It has left the stack when `then` gets the child, or the guest."""

    def __init__(self, shell: Shell, store: Store, then: Callable[[Seat], object]) -> None:
        super().__init__(shell, ())
        self._store, self._then = store, then
        self._pager = Pager(_MOST_CARDS)
        self._opened: Division[Profile] | None = None
        profiles = store.profiles
        self._divisions = (
            divided("", list(profiles), _MOST_CARDS)
            if len(profiles) <= _MOST_CARDS
            else in_groups({group: profiles.in_group(group) for group in (*profiles.groups, "")}, _MOST_CARDS)
        )
        self._faces: list[Seat] = []
        if len(self._divisions) == 1:
            self._faces = self._dressed(self._divisions[0].children)
        shell.speak(self.say("profiles.who"))

    def first_focus(self, owner: Owner) -> str:
        return "profiles" if self._faces else "groups" if self._divisions else "animals"

    def back(self) -> None:
        if self._opened:
            self._opened, self._faces = None, []
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("profiles.who"))
        if self._faces:
            self._draw_faces(canvas)
        elif self._divisions:
            self._draw_divisions(canvas)
        else:
            self._draw_invitation(canvas)
        new, guest = centred_row(_ACTIONS, 2, 380, 24)
        action = partial(Node, group="actions", radius=26)
        widgets.button(canvas, action("new", new, self.say("profiles.new"), self._create), "plus", size=36)
        as_guest = action("guest", guest, self.say("profiles.guest"), partial(self._pick, GUEST))
        widgets.button(canvas, as_guest, "person", size=36)

    def _draw_faces(self, canvas: Canvas) -> None:
        for index, (seat, box) in enumerate(zip(self._faces, _places(len(self._faces)), strict=True)):
            pick = partial(self._pick, seat)
            draw_face(
                canvas, Node(f"profile:{index}", box, self.shell.name_of(seat), pick, group="profiles"), seat
            )

    def _draw_divisions(self, canvas: Canvas) -> None:
        page = self._pager.page_of(self._divisions)
        for (index, division), box in zip(page, _places(len(page)), strict=True):
            label = f"{division.group} {division.letters}".strip() or self.say("profiles.no_group")
            node = Node(f"group:{index}", box, label, partial(self._open, division), group="groups")
            with canvas.pressable(node):
                canvas.slab(box, theme.CONFETTI[index % len(theme.CONFETTI)], 20, widgets.LIP, gloss=True)
                words, crowd = rows(widgets.face_of(box).inflate(-12, -12), 2, 0)
                canvas.text(label, words, words.height * 0.7)
                some = division.children[:3]
                for child, place in zip(some, centred_row(crowd, len(some), crowd.height, -6), strict=True):
                    figures.animal(canvas, child.animal, around(place.center, place.width))
        self._pager.draw(canvas, self.say, len(self._divisions))

    def _draw_invitation(self, canvas: Canvas) -> None:
        for character, box in zip(ANIMALS, grid(_CARDS.inflate(-220, -20), 4, 2, 12), strict=True):
            label, create = self.say(f"character.{character}"), partial(self._create, character)
            node = Node(f"animal:{character}", box, label, create, group="animals")
            draw_face(canvas, node, Seat(character))

    def _dressed(self, children: Sequence[Profile]) -> list[Seat]:
        return [self._store.dressed(child.seat) for child in children]

    def _open(self, division: Division[Profile]) -> None:
        self._opened, self._faces = division, self._dressed(division.children)

    def _create(self, animal: str | None = None) -> None:
        new_child(self.shell, self._store, self._pick, animal, self._opened.group if self._opened else "")

    def _pick(self, seat: Seat) -> None:
        if not seat.profile:
            # Whoever played this animal at a party may have been a grown-up.
            self._store.guests.set_year(seat, None)
        self.shell.manager.pop()
        self._then(self._store.dressed(seat))


def new_child(
    shell: Shell, store: Store, then: Callable[[Seat], object], animal: str | None = None, group: str = ""
) -> None:
    """Without an `animal`, it suggests the one that the fewest have."""
    profiles = store.profiles

    def create(child: Particulars) -> None:
        profile = profiles.create(child.animal, child.name, group, child.year)
        profile.set_language(child.language)
        store.who.welcome(profile.seat)
        then(profile.seat)

    if profiles.is_full:
        shell.manager.notify(shell.say("learning.error.too_many", count=MAX_PROFILES))
        return
    taken = [profile.animal for profile in profiles]
    editor = ProfileEditor(shell, Particulars(animal or min(ANIMALS, key=taken.count)), create)
    if animal:
        editor.ask_year()
    shell.manager.push(editor)


def as_player(shell: Shell, store: Store, then: Callable[[Seat], object]) -> None:
    """Goes on as whoever is playing, and asks only if the game cannot tell."""

    def chosen(seat: Seat) -> None:
        store.who.choose(seat)
        then(seat)

    if player := store.who.player:
        chosen(player)
    else:
        shell.manager.push(ChildChooser(shell, store, chosen))
