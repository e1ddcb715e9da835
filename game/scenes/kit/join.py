"""Everyone presses a button to take a seat, then chooses an animal, all at the same time."""

from collections.abc import Callable
from functools import partial

from ...input.intents import KEYBOARD, MOUSE, Command, Device, Intent, Owner, Point, Press, Unplugged
from ...input.parts import PARTS, KeyboardSplit
from ...input.seating import Seating
from ...play.seats import ANIMALS, MAX_SEATS, Seat
from ...storage.store import Store
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.focus import Cursor, Node
from ...ui.geometry import Box, around, columns, rows
from ...ui.key_pictures import draw_key_tag, draw_keyboard
from ...ui.pager import Pager
from ...ui.press_guard import is_press
from . import figures
from .children.chooser import ChildChooser
from .children.faces import draw_face
from .lobby import Lobby, Place, key_of
from .screen import Screen
from .seat_card import draw_seat_card
from .shell import Shell

_PLACES = Box(110, 100, 1060, 236)
_ANIMALS = Box(40, 358, 1200, 166)
_KEYBOARD = Box(40, 544, 620, 140)
_MORE_SEATS = Box(676, 544, 304, 140)
_MORE_SEATS_BY_TOUCH = Box(160, 566, 780, 98)
_NEXT = Box(1008, 554, 224, 122)


class JoinScene(Screen):
    """`then` finds the line-up remembered. Where all play `at_once`, only a touch screen can be shared."""

    def __init__(
        self,
        shell: Shell,
        store: Store,
        seating: Seating,
        rumble: Callable[[Device], None],
        then: Callable[[], None],
        at_once: bool = False,
    ) -> None:
        super().__init__(shell, ())
        self._store, self._seating, self._rumble = store, seating, rumble
        self._then, self._at_once = then, at_once
        children = store.who.faces()
        self._has_others = len(store.profiles) > len(children)
        self.lobby = Lobby(store.remembered.content.seats, children, store.who.expected())
        self._pager = Pager(len(ANIMALS) - 1)
        self.cursors = {}

    def keep_seats(self) -> None:
        for seat in self._store.remembered.content.seats:
            device = self._seating.device_of(seat.character)
            self.lobby.places.append(Place(device, seat))
            if device:
                self.cursors[device] = Cursor()
                self.focus("next", device)

    def owner_of(self, device: Device) -> Owner:
        return device

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        joined = frozenset(place.device for place in self.lobby.places if place.device)
        # Once a part has a seat, a stray digit or Shift must not take a second one.
        return KeyboardSplit(joined, inviting=True, typist=None if self._is_split else KEYBOARD)

    def cursor_colour(self, owner: Owner) -> str | None:
        place = self.lobby.place_of(owner) if isinstance(owner, Device) else None
        return theme.SEAT_COLOURS[self.lobby.places.index(place)] if place else None

    def first_focus(self, owner: Owner) -> str:
        return self.lobby.suggestion(owner) if isinstance(owner, Device) else ""

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if isinstance(intent, Unplugged):
            self.lobby.remove(intent.device)
            self.cursors.pop(intent.device, None)
            return False
        if not super().prepare_for(intent, node):
            return False
        if self.lobby.place_of(intent.device) or not (is_press(intent) or isinstance(intent, Press)):
            return True
        command = intent.command if isinstance(intent, Press) else None
        if command is Command.PAUSE and intent.device == KEYBOARD and self._is_split:
            # Esc lies under the left hand, and is no wish for a seat on the right.
            return False
        wants_out = command in (Command.BACK, Command.PAUSE) and intent.device not in PARTS
        # The mouse may help with the buttons without playing itself.
        if (node and node.group != "animals" and node.id != "share") or (wants_out and not self._people):
            return True
        child = self.lobby.next_child
        self._join(intent.device)
        if child and command is Command.CONFIRM:
            self.lobby.choose(intent.device, key_of(child))
            self.focus(key_of(child), intent.device)
            self.shell.speak(self.shell.name_of(child))
        return isinstance(intent, Point) and node is not None and node.group == "animals"

    @property
    def _people(self) -> list[Place]:
        return [place for place in self.lobby.places if place.device]

    @property
    def _is_split(self) -> bool:
        return any(place.device in PARTS for place in self._people)

    def _join(self, device: Device) -> None:
        joined = self.lobby.join(device)
        self.audio.play("pop" if joined else "refuse")
        if joined:
            self.cursors[device] = Cursor()
            self._rumble(device)

    def back(self) -> None:
        if not self.lobby.place_of(self.device):
            self.shell.go.title()
            return
        self.audio.play("back")
        self.lobby.step_back(self.device)
        if not self.lobby.place_of(self.device):
            del self.cursors[self.device]

    def _choose(self, key: str) -> None:
        place, owner = self.lobby.place_of(self.device), self.lobby.owner_of(key)
        if (
            self.device == MOUSE
            and place
            and place.seat
            and place.seat.profile
            and self.lobby.offers[key].profile
        ):
            # Children who share a mouse or a screen each press their own face, and again to take it back.
            if owner is None and self.lobby.has_room:
                self._join(MOUSE)
                place = self.lobby.place_of(MOUSE)
            elif owner and owner.device == MOUSE and sum(one.device == MOUSE for one in self._people) > 1:
                self.audio.play("back")
                self.lobby.places.remove(owner)
                return
        if place and owner in (None, place):
            self.audio.play("star")
            self.lobby.choose(self.device, key)
            self.focus("next", self.device)
        else:
            self.audio.play("refuse")

    def _share(self) -> None:
        place = self.lobby.place_of(self.device)
        if place and place.seat and not (self._at_once and self.device != MOUSE):
            self._join(self.device)
        else:
            self.audio.play("refuse")

    def _finish(self) -> None:
        if len(self.lobby.places) == 1:
            self.lobby.add_computer()
        self._seating.clear()
        for place in self.lobby.places:
            if place.device and place.seat:
                self._seating.seat(place.seat.character, place.device)
        self._store.who.seat_together(tuple(self.lobby.seats))
        self._then()

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("join.title"), self.shell.go.title)
        for index, box in enumerate(columns(_PLACES, MAX_SEATS, 20)):
            self._draw_place(canvas, index, box)
        self._draw_offers(canvas)
        taken = {place.device: self.cursor_colour(place.device) for place in self._people}
        if self._is_on_a_tablet:
            share, robot = columns(_MORE_SEATS_BY_TOUCH, 2, 24)
        else:
            draw_keyboard(canvas, _KEYBOARD, taken)
            share, robot = rows(_MORE_SEATS, 2, 12)
        action, room = partial(Node, group="actions", radius=26), self.lobby.has_room
        label, icon = ("join.finger", "touch") if self._at_once else ("join.share", "person")
        widgets.button(canvas, action("share", share, self.say(label), self._share, room, sound=None), icon)
        widgets.button(
            canvas,
            action("computer", robot, self.say("join.computer"), self.lobby.add_computer, room),
            "computer",
        )
        done = action("next", _NEXT, self.say("common.forward"), self._finish, self.lobby.is_ready)
        widgets.card_button(canvas, done, "play", theme.GREEN)

    @property
    def _is_on_a_tablet(self) -> bool:
        """As far as can be told: so far there have been only fingers."""
        return self.touched and all(place.device == MOUSE for place in self._people)

    def _draw_offers(self, canvas: Canvas) -> None:
        offers, boxes = list(self.lobby.offers.items()), columns(_ANIMALS, len(ANIMALS), 22)
        if self._has_others:
            find = Node("find", boxes.pop(), self.say("title.all_children"), self._find, group="animals")
            widgets.card_button(canvas, find, "teams", theme.TEAL)
        self._pager.per_page = len(boxes) - 1
        if len(offers) > len(boxes):
            more = Node(
                "more", boxes.pop(), self.say("join.more"), self._turn_page, group="more", sound="deal"
            )
            widgets.card_button(canvas, more, "forward", theme.TEAL)
            offers = [offer for _, offer in self._pager.page_of(offers)]
        for (key, seat), box in zip(offers, boxes, strict=False):
            label, owner = self.shell.name_of(seat), self.lobby.owner_of(key)
            node = Node(key, box, label, partial(self._choose, key), group="animals", sound=None)
            colour = theme.SEAT_COLOURS[self.lobby.places.index(owner)] if owner else ""
            draw_face(canvas, node, seat, owner is not None, colour)

    def _find(self) -> None:
        def found(seat: Seat) -> None:
            self._pager.page = 0
            self._choose(self.lobby.offer(seat))

        self.shell.manager.push(ChildChooser(self.shell, self._store, found))

    def _turn_page(self) -> None:
        self._pager.page = (self._pager.page + 1) % self._pager.pages(len(self.lobby.offers))

    def _draw_computer(self, canvas: Canvas, index: int, box: Box, seat: Seat) -> None:
        """A press changes its level."""
        place, name = self.lobby.places[index], self.shell.name_of(seat)
        card = Box(box.x, box.y + 64, box.width, box.height - 64)
        with canvas.pressable(
            Node(f"level:{index}", card, name, partial(self.lobby.strengthen, place), group="places")
        ):
            draw_seat_card(canvas, self.shell, box, index, seat, None)
        leave = partial(self.lobby.places.remove, place)
        corner = Box(box.right - 58, box.y - 2, 60, 60)
        widgets.button(
            canvas,
            Node(f"remove:{index}", corner, self.say("join.remove"), leave, group="places", sound="back"),
            "close",
        )

    def draw_above_cursor(self, canvas: Canvas) -> None:
        """Each cursor carries its player's number."""
        for index, place in enumerate(self.lobby.places):
            cursor = self.cursors.get(place.device)
            if place.device and self.lobby.place_of(place.device) is place and cursor and cursor.shown:
                spot = (cursor.shown.x + 24 + 32 * index, cursor.shown.y)
                canvas.disc(spot, 32, theme.SEAT_COLOURS[index], edge=theme.WHITE)
                canvas.text(str(index + 1), around(spot, 26), 22)

    def _draw_place(self, canvas: Canvas, index: int, box: Box) -> None:
        place = self.lobby.places[index] if index < len(self.lobby.places) else None
        words = Box(box.x + 14, box.y + 148, box.width - 28, 68)
        if place and place.seat and not place.seat.is_human:
            self._draw_computer(canvas, index, box, place.seat)
            return
        if place and place.seat:
            draw_seat_card(
                canvas,
                self.shell,
                box,
                index,
                place.seat,
                place.device,
                not self._at_once,
                self._is_on_a_tablet,
            )
        elif place and place.device:
            widgets.panel(canvas, box, edge=theme.SEAT_COLOURS[index])
            picture, colour = around((box.centerx, box.y + 96), 110), theme.SEAT_COLOURS[index]
            if place.device.kind == "keyboard":
                draw_key_tag(canvas, place.device, picture.inflate(86, -10).move(0, 8), colour)
            else:
                canvas.icon(
                    "touch" if self._is_on_a_tablet else place.device.kind, picture.move(0, -12), colour
                )
            canvas.text(self.say("join.choose"), words, 28)
        else:
            canvas.slab(box, theme.PURPLE, 28, alpha=0.85)
            canvas.ring(box, theme.LILAC, 28, 4, dashed=True)
            if index == len(self.lobby.places) and (child := self.lobby.next_child):
                with canvas.moved(alpha=0.65):
                    figures.animal(canvas, child.figure, around((box.centerx, box.y + 80), 116))
            else:
                canvas.icon(
                    "person" if self._is_on_a_tablet else "gamepad",
                    around((box.centerx, box.y + 80), 100),
                    theme.LILAC,
                )
            others = (("keyboard", box.x + 40), ("mouse", box.right - 40))
            for kind, x in () if self._is_on_a_tablet else others:
                canvas.icon(kind, around((x, box.y + 80), 48), theme.LILAC)
            if index == len(self.lobby.seats) and not self._is_on_a_tablet:
                widgets.pointing_hand(canvas, (box.centerx + 40, box.y + 96), 52)
            canvas.text(
                self.say("join.choose" if self._is_on_a_tablet else "join.press"), words, 26, theme.LILAC
            )
        if place:
            widgets.count_badge(canvas, (box.right - 32, box.y + 32), str(index + 1), 34)
