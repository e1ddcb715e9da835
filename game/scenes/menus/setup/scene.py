"""Picks the game and the players. Every choice is remembered at once."""

from functools import partial
from itertools import compress

from ....catalog import kind_of
from ....input.intents import Owner
from ....input.seating import Seating
from ....play.cup import Cup
from ....play.own_game import pupil_among
from ....play.seats import MAX_SEATS, Seat, free_animal
from ....play.setup import Setup
from ....storage.remembered import Remembered
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row
from ...games.cards import draw_game_cards
from ...kit import figures
from ...kit.screen import Screen
from ...kit.seat_card import draw_seat_card
from ...kit.shell import Shell
from .seat_editor import SeatEditor

_GAMES_BOX = Box(24, 100, 1232, 214)
_SEATS_BOX = Box(24, 334, 1232, 236)
_TUTORIAL_BOX = Box(24, 590, 220, 92)
_OPTION_BOXES = (Box(254, 590, 222, 92), Box(486, 590, 182, 92))
_ROLL_BOX = Box(678, 590, 86, 92)
_BOARDS_BOX = Box(470, 590, 290, 92)
_CUP_BOX = Box(774, 590, 188, 92)
_START_BOX = Box(976, 590, 280, 92)


class SetupScene(Screen):
    def __init__(self, shell: Shell, store: Store, seating: Seating) -> None:
        super().__init__(shell, store.remembered.content.seats)
        self._store, self._seating = store, seating

    def on_return(self) -> None:
        self.address(self._remembered.seats)

    @property
    def _remembered(self) -> Remembered:
        return self._store.remembered.content

    @property
    def _starter(self) -> int:
        return self._remembered.starter % len(self._remembered.seats)

    @property
    def offers_tutorial(self) -> bool:
        return kind_of(self._remembered.game).course not in self._store.who.introduced(self._pupil)

    @property
    def _pupil(self) -> Seat:
        return pupil_among(self._remembered.seats)

    def first_focus(self, owner: Owner) -> str:
        return "start"

    def back(self) -> None:
        if any(self._seating.device_of(seat.character) for seat in self._remembered.seats):
            self.shell.go.rejoin()
        else:
            super().back()

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("setup.title"))
        draw_game_cards(
            canvas,
            self.say,
            _GAMES_BOX,
            self._remembered.game,
            lambda game: self._store.remember(game=game),
        )
        self._draw_seats(canvas)
        if self._store.game.content:
            canvas.text(self.say("setup.replaces"), Box(560, 690, 696, 26), 17, theme.LILAC, "body", "right")
        action = partial(Node, group="actions", radius=26)
        learn = partial(self.shell.go.tutorial, self._remembered.game, self._start, self.shell.go.setup)
        tutorial = action("tutorial", _TUTORIAL_BOX, self.say("setup.tutorial"), learn)
        widgets.button(canvas, tutorial, "learn", theme.GOLD if self.offers_tutorial else theme.VIOLET)
        self._draw_options(canvas)
        if kind_of(self._remembered.game).has_die:
            self._draw_who_rolls(canvas)
        if kind_of(self._remembered.game).has_own_boards:
            widgets.button(
                canvas,
                action("boards", _BOARDS_BOX, self.say("setup.boards"), self.shell.go.boards),
                "tile",
            )
        widgets.button(
            canvas, action("cup", _CUP_BOX, self.say("cup.title"), self.shell.go.plan_cup), "trophy"
        )
        widgets.button(
            canvas, action("start", _START_BOX, self.say("setup.start"), self._start), "play", theme.GREEN, 50
        )

    def draw_above_cursor(self, canvas: Canvas) -> None:
        if self.offers_tutorial:
            widgets.pointing_hand(canvas, (_TUTORIAL_BOX.x + 78, _TUTORIAL_BOX.y + 16), from_above=True)

    def _start(self) -> None:
        chosen, kind = self._remembered, kind_of(self._remembered.game)
        if self.offers_tutorial:
            self._store.who.introduce(self._pupil, (*self._store.who.introduced(self._pupil), kind.course))
        if len(chosen.seats) in kind.seat_counts:
            self.shell.go.new_game(Setup.chosen(kind.id, chosen.seats, chosen.starter, chosen.arrange))
        else:
            self.shell.go.new_cup(Cup(chosen.seats, (kind.id,), False, chosen.arrange, self._starter))

    def _draw_seats(self, canvas: Canvas) -> None:
        seats = self._remembered.seats
        places = centred_row(_SEATS_BOX, min(len(seats) + 1, MAX_SEATS), 250, 20)
        for index, (seat, box) in enumerate(zip(seats, places, strict=False)):
            node = Node(
                f"seat:{index}",
                box,
                self.shell.name_of(seat),
                partial(self._edit, index),
                group="seats",
                radius=28,
            )
            with canvas.pressable(node):
                draw_seat_card(canvas, self.shell, box, index, seat, self._seating.device_of(seat.character))
                canvas.disc((box.right - 32, box.y + 32), 38, theme.VIOLET)
                canvas.icon("swap", around((box.right - 32, box.y + 32), 26))
        if len(seats) < MAX_SEATS:
            box = places[-1]
            with canvas.pressable(
                Node("add", box, self.say("setup.add"), self._add, group="seats", radius=28)
            ):
                canvas.slab(box, theme.PURPLE, 28, alpha=0.85)
                canvas.ring(box, theme.LILAC, 28, 4, dashed=True)
                canvas.icon("person", around((box.centerx - 22, box.y + 96), 92), theme.LILAC)
                canvas.icon("plus", around((box.centerx + 46, box.y + 80), 56), theme.LILAC)
                canvas.text(
                    self.say("setup.add"), Box(box.x + 14, box.y + 156, box.width - 28, 44), 28, theme.LILAC
                )

    def _add(self) -> None:
        seats = self._remembered.seats
        self._store.remember(seats=(*seats, Seat(free_animal(seats))))
        self.focus(f"seat:{len(seats)}")
        self._edit(len(seats))

    def _edit(self, index: int) -> None:
        self.shell.manager.push(SeatEditor(self.shell, self._store, self._seating, index))

    def _draw_who_rolls(self, canvas: Canvas) -> None:
        people = [seat for seat in self._remembered.seats if seat.is_human]
        by_hand = any(map(self.shell.young.rolls_own_die, people))

        def switch() -> None:
            for seat in people:
                self._store.who.choose_to_roll(seat, not by_hand)
            self.shell.speak(self.say("setup.no_roll" if by_hand else "setup.own_roll"))

        label = self.say("setup.own_roll" if by_hand else "setup.no_roll")
        with canvas.pressable(Node("roll", _ROLL_BOX, label, switch, bool(people), "actions", radius=26)):
            canvas.slab(_ROLL_BOX, theme.GOLD if by_hand else theme.VIOLET, 26, widgets.LIP, gloss=True)
            figures.die(canvas, 5, _ROLL_BOX.move(-8, -14).center, 50)
            with canvas.moved(alpha=1 if by_hand else 0.45):
                canvas.sprite("pieces/hand", around(_ROLL_BOX.move(14, 12).center, 48))
            if by_hand:
                widgets.tick(canvas, (_ROLL_BOX.right - 8, _ROLL_BOX.top + 6), 32)

    def _draw_options(self, canvas: Canvas) -> None:
        remembered, remember = self._remembered, self._store.remember
        starter = remembered.seats[self._starter]
        options = (
            (
                "starter",
                "setup.younger",
                self.shell.name_of(starter),
                partial(remember, starter=(self._starter + 1) % len(remembered.seats)),
            ),
            (
                "arrange",
                "setup.stones",
                self.say("setup.arranged" if remembered.arrange else "setup.dealt"),
                partial(remember, arrange=not remembered.arrange),
            ),
        )
        kind = kind_of(remembered.game)
        offered = compress(options, (kind.names_starter, kind.can_arrange))
        for (name, caption, value, action), box in zip(offered, _OPTION_BOXES, strict=False):
            picture = around((box.x + 34, box.y + 43), 52)
            with canvas.pressable(Node(name, box, value, action, group="actions", radius=26)):
                canvas.slab(box, theme.VIOLET, 26, widgets.LIP, gloss=True)
                if name == "starter":
                    figures.animal(canvas, starter.figure, picture)
                else:
                    canvas.sprite(
                        "pieces/hand" if remembered.arrange else "icons/shuffle", picture.inflate(-10, -10)
                    )
                words = Box(box.x + 62, box.y + 12, box.width - 70, 26)
                canvas.text(self.say(caption), words, 18, theme.CREAM, "body")
                canvas.text(value, Box(words.x, words.bottom, words.width, 38), 26, theme.CREAM)
