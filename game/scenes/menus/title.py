"""The title menu."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from ...input.intents import Owner
from ...play.seats import Seat
from ...storage.last_played import Played
from ...storage.store import Store
from ...storage.who_plays import GUEST
from ...ui import theme, widgets
from ...ui.canvas import Canvas
from ...ui.easing import overshoot, phase
from ...ui.focus import Node
from ...ui.geometry import Box, around, centred_row
from ...ui.opening import LOGO_BOX
from ...ui.pointing import Pointing
from ...ui.scenery import draw_backdrop
from ..kit import figures
from ..kit.assignment import draw_assignment_button
from ..kit.children.face_row import FaceRow
from ..kit.confirm import Confirm
from ..kit.next_prize import draw_next_prize
from ..kit.screen import FESTIVAL, Screen
from ..kit.shell import Shell
from ..kit.task_pictures import draw_task
from ..modes import MODES

if TYPE_CHECKING:
    from ...classes.assignment import Homework

DEMONSTRATION_AFTER = 30.0
_START_UP_SECONDS = 0.15
_FACE_ROW = Box(24, 196, 1232, 146)
_TASKS, _MAIN_ROW, _FAIRGROUND = Box(62, 376, 300, 144), Box(386, 376, 508, 144), Box(918, 376, 300, 144)
_MODE_ROW = Box(40, 544, 1200, 134)


class TitleScene(Screen):
    has_clock = True

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._faces = FaceRow(shell, store)
        self._address_the_player()
        # Looking for an assignment reads the child's answers, so the game's first frames go without.
        self._is_starting = not shell.manager.stack and store.current_child() is not None

    @property
    def buttons_speak(self) -> bool:
        return True

    @property
    def _waiting(self) -> Played | None:
        return self._store.to_continue(self._store.who.player)

    @property
    def _homework(self) -> "Homework | None":
        child = None if self._is_starting else self._store.current_child()
        profile = self._store.profiles.get(child.profile) if child else None
        return profile.homework_on(date.today()) if profile else None

    def first_focus(self, owner: Owner) -> str:
        if (homework := self._homework) and not homework.is_done:
            return "assignment"
        return "continue" if self._waiting else "play"

    def pointings(self) -> Sequence[Pointing]:
        """Until somebody has said who they are, or has played, the hand invites them to."""
        is_first_start = not self._store.profiles and not self._store.remembered.exists
        if self._store.who.player is None and (is_first_start or self._store.profiles):
            return [Pointing(("faces",), always=True, answers=True)] if self.age > 1 else ()
        return super().pointings()

    def back(self) -> None:
        answers = (("title.stay", "play"), ("title.quit", "quit"))
        self._store.folder.save_again()
        title = self.say("title.quit_title")
        about = self.say("unsaved.quit" if self._store.folder.trouble else "title.quit_about")
        self.shell.manager.push(Confirm(self.shell, title, about, self.shell.go.quit, answers))

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._address_the_player()
        if self._is_starting and self.nodes and self.age > _START_UP_SECONDS:
            self._is_starting, self.stale = False, True
            if self._homework:
                self.focus(self.first_focus(None))
        left_alone = min(self.age, self.shell.manager.seconds_without_input) > DEMONSTRATION_AFTER
        if left_alone and not self.shell.settings.reduced_motion:
            self.shell.go.demonstration()

    def _address_the_player(self) -> None:
        player = self._store.who.player
        self.address([player] if player else ())

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, FESTIVAL)
        arrived = 1.0 if canvas.look.calm else self.age
        self._draw_decoration(canvas, arrived)
        self._faces.draw(canvas, _FACE_ROW, arrived)
        self._draw_main_row(canvas)
        player = self._store.who.player or (None if self._store.profiles else GUEST)
        if (homework := self._homework) and player:
            draw_assignment_button(canvas, self.say, _TASKS, homework, partial(self._begin_homework, player))
        elif not self._is_starting:
            self._draw_tasks(canvas, player)
        self._draw_fairground(canvas, player)
        modes = [mode for mode in MODES if mode.is_offered(self._store) or (homework and mode.id == "tasks")]
        for mode, box in zip(modes, centred_row(_MODE_ROW, len(modes), 178, 18), strict=True):
            action = partial(self.shell.go.mode, mode.id)
            node = Node(mode.id, box, self.say(f"title.{mode.id}"), action, group="modes", radius=26)
            widgets.card_button(canvas, node, mode.icon, mode.colour)
        go = self.shell.go
        corners = (
            ("settings", "settings", go.settings, 20),
            ("history", "history", go.history, 106),
            ("adults", "chart", go.adults, 1098),
            ("quit", "quit", self.back, 1184),
        )
        for name, icon, press, x in corners:
            widgets.button(canvas, Node(name, Box(x, 14, 76, 70), self.say(f"title.{name}"), press), icon)
        canvas.text(
            self.say("title.credit"), Box(640, 690, 624, 26), 16, theme.CREAM, "body", "right", theme.NIGHT
        )
        self.draw_prompts(canvas)

    def _begin_homework(self, player: Seat) -> None:
        self.shell.takings.on_tasks = False
        self.shell.go.train(player)

    def _draw_main_row(self, canvas: Canvas) -> None:
        go, saved = self.shell.go, self._waiting
        places = centred_row(_MAIN_ROW, 2 if saved else 1, 440, 16)
        big = partial(Node, group="main", radius=36)
        if saved:
            node = big("continue", places[0], self.say("title.continue"), partial(go.carry_on, saved))
            widgets.card_button(canvas, node, "next", theme.GOLD)
            self._draw_what_waits(canvas, saved, around((places[0].left + 44, places[0].top + 44), 76))
        with canvas.moved(by=(0, 3 * canvas.wave(3))):
            play = big("play", places[-1], self.say("title.play"), go.own_game)
            if saved:
                widgets.card_button(canvas, play, "play", theme.GREEN)
            else:
                widgets.button(canvas, play, "play", theme.GREEN, 62)

    def _draw_tasks(self, canvas: Canvas, player: Seat | None) -> None:
        node = Node("tasks", _TASKS, self.say("title.tasks"), partial(self.shell.go.mode, "tasks"), radius=28)
        takings = self.shell.takings
        done = takings.tasks_done(player) if player else ()
        with self._side_card(canvas, node) as room:
            for task, box in zip(
                takings.tasks(player or GUEST), centred_row(room, 3, room.height, 4), strict=True
            ):
                draw_task(canvas, task, around(box.center, box.width), task.errand in done)

    def _draw_fairground(self, canvas: Canvas, player: Seat | None) -> None:
        visit = partial(self.shell.go.fairground, player)
        with self._side_card(
            canvas, Node("fairground", _FAIRGROUND, self.say("title.fairground"), visit, radius=28)
        ) as room:
            if player:
                grounds = self.shell.takings.grounds(player)
                draw_next_prize(canvas, room.inflate(0, -16).move(0, 4), grounds, grounds.tickets)
            else:
                canvas.icon("fairground", around(room.center, room.height), theme.VIOLET)

    @contextmanager
    def _side_card(self, canvas: Canvas, node: Node) -> Iterator[Box]:
        """Gives the room above its label."""
        box = node.box
        with canvas.pressable(node):
            widgets.panel(canvas, box)
            canvas.text(node.label, Box(box.x + 10, box.bottom - 47, box.width - 20, 36), 27)
            yield Box(box.x + 12, box.y + 8, box.width - 24, box.height - 54)

    def _draw_what_waits(self, canvas: Canvas, played: Played, box: Box) -> None:
        """A game's emblem, or else the mode's icon and whose round it is."""
        mode = next((mode for mode in MODES if mode.id == played.activity), None)
        if mode:
            canvas.disc(box.center, 64, mode.colour, edge=theme.WHITE)
            canvas.icon(mode.icon, around(box.center, 40), theme.INK)
        elif record := self._store.record_of(played):
            figures.emblem(canvas, record.setup.game, box)
        if played.seat:
            figures.animal(canvas, played.seat.figure, box.move(160, 0))

    def _draw_decoration(self, canvas: Canvas, arrived: float) -> None:
        for index, (x, y, size) in enumerate(
            ((250, 130, 74), (1040, 126, 80), (66, 170, 62), (1214, 166, 66))
        ):
            drift = (8 * canvas.wave(0.7, index), 12 * canvas.wave(1.1, index * 2))
            canvas.sprite("pieces/balloon", around((x, y), size).move(*drift))
        with canvas.moved(by=(0, 5 * canvas.wave(1.6) - 120 * (1 - overshoot(phase(arrived, 0, 0.5))))):
            canvas.sprite("logo", LOGO_BOX)
            for index, spot in enumerate(((358, 44), (576, 27), (768, 141), (918, 56))):
                canvas.sprite("pieces/sparkle", around(spot, 44), alpha=max(0, canvas.wave(1.5, index * 1.9)))
