"""A round of Rush, Dragon or Race, from its countdown to the whistle."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ....input.intents import MOUSE, Command, Device, Intent, Owner, Point, Press, Typed, Unplugged
from ....input.parts import KeyboardSplit
from ....input.reader import InputReader
from ....input.seating import Seating
from ....learning.party_questions import LearnersQuestions
from ....rules import Cell
from ....rules.party import SECOND, Tumbled
from ....rules.party.rules import LAST_SECONDS
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, Spot
from ....ui.pointing import Pointing
from ....ui.preloader import Preloader
from ...kit.countdown import Countdown, draw_banner
from ...kit.pause import PauseEntry, PauseMenu
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...kit.station.answer_device import answer_device
from ...kit.takeover import Takeover
from .controls import PartyControls, PartyDevices
from .covers import draw_cover
from .helping_hand import at_the_answer, at_the_options, is_stuck
from .pointers import PartyPointers
from .views import PartyView

_TICKING_SECONDS = 5
_WHISTLE_SECONDS, _ENDING_SECONDS, _ENDING_OF_PRACTICE = 1.2, 3.2, 1.4
# The answers are logged at once. The round itself is larger, and is written no oftener than this.
_SECONDS_BETWEEN_SAVES = 5.0


class RoundHooks(NamedTuple):
    """`on_end` is called as the round ends, and `on_done` when the players have seen that."""

    save: Callable[[], None]
    on_end: Callable[[], None]
    on_done: Callable[[], None]
    on_leave: Callable[[], None]
    show_how: Callable[[], None]


class PartyScene(Screen):
    has_clock = True

    def __init__(
        self,
        shell: Shell,
        reader: InputReader,
        seating: Seating,
        view: PartyView,
        questions: LearnersQuestions,
        hooks: RoundHooks,
    ) -> None:
        super().__init__(shell, view.played.plan.seats)
        self.view, self.round = view, view.played
        self.cursors = {}
        self.countdown = Countdown(self.audio)
        self.devices = PartyDevices(seating, view.contestants)
        self._reader, self._seating, self._questions, self._hooks = reader, seating, questions, hooks
        self._controls = PartyControls(
            self.say, self.round, view.contestants, reader.direction_of, lambda: self.audio.play("refuse")
        )
        self._pointers = PartyPointers(view, self._go_to)
        self._preloader = Preloader()
        self._seconds_over: float | None = None
        self._saved_at = self.round.now
        self._spoken: object = None
        self._young = [seat for seat in self.round.plan.people if self.is_young(seat)]
        self.music = self._track

    @property
    def busy(self) -> bool:
        return True

    @property
    def is_running(self) -> bool:
        return not self.countdown.left and not self.round.is_over

    @property
    def _track(self) -> str:
        is_late = self.round.seconds_left <= LAST_SECONDS / SECOND and not self.round.plan.practice
        return "last-seconds" if is_late else self.view.music

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.devices.refresh()
        self._pointers.seats = self.devices.seats_of(MOUSE)
        if not self.devices.are_complete and not self.round.is_over:
            self._stop()
            seats = self.round.plan.seats
            self.shell.manager.push(Takeover(self.shell, self._seating, seats, self._hooks.on_leave, True))
            return
        if self.countdown.left:
            self.countdown.update(seconds)
            self._pointers.show_hint()
        elif self.is_running:
            self._controls.update()
            self._run(seconds)
        self._show_events(seconds)
        if self.round.is_over:
            self._end(seconds)

    def _run(self, seconds: float) -> None:
        self.round.run(seconds)
        if self.round.is_over:
            return
        if self.round.seconds_left <= _TICKING_SECONDS and not self.round.plan.practice:
            self.countdown.call_out(self.round.seconds_left)
        if self._track != self.music:
            self.music = self._track
            self.audio.play_music(self.music)
        if self.round.now - self._saved_at >= _SECONDS_BETWEEN_SAVES * SECOND:
            self._save()
        self._read_aloud()
        for seat in self._young:
            if is_stuck(self.view, seat) and (question := self.round.question(seat)):
                self._questions.give_away(seat, question)

    def _show_events(self, seconds: float) -> None:
        events = self.round.take_events()
        self.view.update(seconds, events)
        for sound in dict.fromkeys(self.view.sounds):
            self.audio.play(sound)
        self.view.sounds.clear()
        for event in events:
            if (
                isinstance(event, Tumbled)
                and self.shell.settings.rumble
                and event.seat in self.round.plan.people
            ):
                self._reader.rumble(self.view.contestants[event.seat].device or self.device)

    def _read_aloud(self) -> None:
        """There is one voice: for the only person, or else for the only one who needs pips."""
        people = self.round.plan.people
        listeners = people if len(people) == 1 else [one for one in people if self.view.contestants[one].pips]
        question = self.round.question(listeners[0]) if len(listeners) == 1 else None
        if question and question is not self._spoken:
            self._spoken = question
            with self.say.using(self.view.contestants[listeners[0]].language or self.say.language):
                self.shell.speak(question.content.spoken(self.say))

    def _end(self, seconds: float) -> None:
        is_practice = self.round.plan.practice
        if self._seconds_over is None:
            self._seconds_over = 0.0
            self.audio.play("correct" if is_practice else "whistle")
            self._hooks.on_end()
            return
        self._seconds_over += seconds
        if self._seconds_over >= (_ENDING_OF_PRACTICE if is_practice else _ENDING_SECONDS):
            self._hooks.on_done()

    def _save(self) -> None:
        self._saved_at = self.round.now
        self._hooks.save()

    def _stop(self) -> None:
        """Play goes on after a new countdown."""
        self.round.pause()
        self._pointers.let_go()
        self.countdown = Countdown(self.audio)
        if self.round.now != self._saved_at:
            self._save()

    def _pause(self) -> None:
        if self.round.is_over:
            return
        self._stop()
        entries = [PauseEntry("how_to", "learn", self._hooks.show_how)]
        if self.round.plan.practice:
            entries.insert(0, PauseEntry("skip_try", "forward", self._hooks.on_done))
        if not self.devices.is_alone:
            entries.append(PauseEntry("devices", "gamepad", self._hand_out_devices))
        self.shell.manager.push(PauseMenu(self.shell, self._hooks.on_leave, entries))

    def _hand_out_devices(self) -> None:
        for seat in self.round.plan.people:
            self._seating.drop(self.round.plan.seats[seat].character)
        self.shell.manager.pop()

    def leave(self) -> None:
        if not self.round.is_over:
            self._stop()
        elif self._seconds_over is None:
            self._end(0)

    def on_away(self) -> None:
        self._pause()

    # Input

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        return self.devices.keyboard_split

    def track(self, point: Point, spot: Spot) -> None:
        super().track(point, spot)
        if self.is_running and self._pointers.must_drag:
            self.touched = point.finger is not None
            self._pointers.point(point, spot)

    def receive(self, intent: Intent, node: Node | None) -> None:
        if isinstance(intent, Unplugged):
            if self.devices.is_alone and intent.device == self.device:
                self._pause()
        elif node or isinstance(intent, Point):
            super().receive(intent, node)
        elif self.is_running:
            for seat in self.devices.seats_of(intent.device):
                self._control(seat, intent)

    def _control(self, seat: int, intent: Press | Typed) -> None:
        self.device = intent.device
        self._questions.devices[seat] = answer_device(intent.device, touched=False)
        if isinstance(intent, Typed):
            self._controls.type(seat, intent)
        else:
            self._controls.press(seat, intent)

    def _go_to(self, seat: int, cell: Cell) -> None:
        self._questions.devices[seat] = answer_device(MOUSE, self.touched)
        self.view.contestants[seat].typed = ""
        self.round.go_to(seat, cell)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        view, is_paused = self.view, self.shell.manager.top is not self
        view.draw(canvas)
        if self.is_running:
            self._pointers.add_nodes(canvas)
        elif not self.round.is_over:
            for seat in self.round.plan.people:
                draw_cover(canvas, view.question_box(seat), view.contestants[seat])
        if is_paused:
            return
        self._pointers.draw(canvas)
        if self.countdown.left:
            self.countdown.draw(canvas, theme.STAGE.center)
            self._preloader.step(canvas, view.drawings(canvas))
        elif self._seconds_over and self._seconds_over < _WHISTLE_SECONDS and self._time_is_up:
            # Not in the last frame of play, which goes to saving the round.
            draw_banner(canvas, theme.STAGE.center, self.say("blitz.time_up"), self._seconds_over)
        pause = Node("pause", view.pause_box, self.say("table.pause"), self._pause, shortcut=Command.PAUSE)
        widgets.button(canvas, pause, "pause")
        if self.round.plan.practice:
            self._draw_try(canvas)

    def _draw_try(self, canvas: Canvas) -> None:
        pause = self.view.pause_box
        box = Box(pause.right + 8, pause.y, 216, pause.height)
        widgets.button(
            canvas,
            Node("skip_try", box, self.say("pause.skip_try"), self._hooks.on_done),
            None,
            theme.GOLD,
            24,
        )

    def is_young(self, owner: Owner) -> bool:
        return isinstance(owner, int) and self.shell.young.includes(self.round.plan.seats[owner])

    def pointings(self) -> Sequence[Pointing]:
        view, plan = self.view, self.round.plan
        if not self.is_running:
            return ()
        stuck = [seat for seat in (plan.people if plan.practice else self._young) if is_stuck(view, seat)]
        return [
            *(at_the_answer(view, seat) for seat in stuck),
            *(at_the_options(view, seat) for seat in self._young),
        ]

    @property
    def _time_is_up(self) -> bool:
        return self.round.seconds_left <= 0 and not self.round.plan.practice
