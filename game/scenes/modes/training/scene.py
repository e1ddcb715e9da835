"""Training: one question at a time, answered on a field or on the number pad. No clock runs."""

from collections.abc import Callable, Sequence
from math import ceil

from ....catalog import kind_of
from ....input.intents import KEYBOARD, MOUSE, Command, Device, Intent, Owner, Press, Typed, Unplugged
from ....input.parts import KeyboardSplit
from ....learning.coach import Feedback
from ....learning.practice import Practice
from ....learning.training import Task
from ....play.seats import Seat
from ....rules import IllegalAction
from ....storage.settings import SPEEDS
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, grid
from ....ui.pointing import Pointing, always_at
from ....ui.press_guard import Breather, is_press
from ...kit import figures
from ...kit.coach.panel import OVER_BOARD
from ...kit.coach.tutor import Tutor
from ...kit.message import Message, draw_message, refusal_message
from ...kit.party_buttons import draw_party_buttons
from ...kit.player_cards import CARDS_BOX, card_plate
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...kit.station.layout import BESIDE_BOARD
from ...kit.station.station import AnswerStation
from .fields import TaskFields, answer_field, first_field, is_full_board

_CHEER_SECONDS = 1.5
_STUCK_SECONDS = 16.0


class TrainingScene(Screen):
    """`on_done` follows the last task, and `on_leave` the way out before that.

    With `on_game`, the party games are on offer instead.
    """

    has_clock = True
    breather = Breather(0.35)

    def __init__(
        self,
        shell: Shell,
        seat: Seat,
        practice: Practice,
        tutor: Tutor,
        on_done: Callable[[], None],
        on_leave: Callable[[], None],
        on_game: Callable[[str], None] | None = None,
    ) -> None:
        super().__init__(shell, [seat])
        self.practice, self.tutor = practice, tutor
        self._seat, self._on_done, self._on_leave = seat, on_done, on_leave
        self._on_game = on_game
        self._explains = False
        self._own_device: Device | None = None
        self.station = AnswerStation(self, BESIDE_BOARD, None, tutor, self._refused, self._answered)
        self._cheering: float | None = None
        self._show_task()
        self.music = kind_of(self.task.arena).music

    @property
    def busy(self) -> bool:
        return self._cheering is not None

    def explain_to(self, device: Device | None) -> None:
        """Each task begins with the coach. Other players' devices cannot answer for this one."""
        self._explains, self._own_device = True, device
        self._show_task()

    def permits(self, device: Device, node: Node | None) -> bool:
        return self._own_device is None or device in (self._own_device, MOUSE)

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        own = self._own_device
        return KeyboardSplit(seated, typist=own if own and own.kind == "keyboard" else KEYBOARD)

    def first_focus(self, owner: Owner) -> str:
        return "digit:1" if self._coach_hides_fields else first_field(self.task)

    def is_young(self, owner: Owner) -> bool:
        return self.shell.young.includes(self._seat)

    def pointings(self) -> Sequence[Pointing]:
        """Whoever is stuck for long is led to the coach, where help is recorded as help."""
        if self.busy:
            return ()
        if not self.tutor.shows_answer:
            return [Pointing(("help",), after=_STUCK_SECONDS), *self.station.pointings()]
        return self.station.pointings() if self._coach_hides_fields else always_at(answer_field(self.task))

    @property
    def _coach_hides_fields(self) -> bool:
        """Whoever has a pad gets the larger picture. Whoever has only fields keeps them."""
        return self.tutor.coaching is not None and self.station.has_pad

    def _show_task(self) -> None:
        assert self.practice.task is not None
        self.task: Task = self.practice.task
        self.station.ask(self.task.question, is_full_board(self.task), self.task.pips)
        self._refusal: Message | None = None
        self.fresh_since = self.age
        self.shell.manager.guard.renew()
        if self._explains:
            self.tutor.explain(self.task.question)
        else:
            self.shell.speak(self.task.question.spoken(self.say))
        self.focus(self.first_focus(None))

    def _move_on(self) -> None:
        self._cheering, self.stale = None, True
        if self.practice.task:
            self.audio.play("deal")
            self._show_task()
        else:
            self._on_done()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.station.update(seconds)
        if self._cheering is not None:
            self._cheering += seconds * SPEEDS[self.shell.settings.speed]
            if self._cheering > _CHEER_SECONDS:
                self._move_on()

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if isinstance(intent, Unplugged) and intent.device == self._own_device:
            self._own_device = None
        # A press skips the cheering, but must not answer a task that nobody has seen.
        if self.busy and not (node and node.id == "back"):
            if is_press(intent) and not (isinstance(intent, Press) and intent.types):
                self._move_on()
            return False
        return super().prepare_for(intent, node)

    def on_repeat(self) -> None:
        if self.busy:
            self._move_on()

    def receive(self, intent: Intent, node: Node | None) -> None:
        if is_press(intent):
            self._refusal = None
        if not self.station.intercepts(intent):
            super().receive(intent, node)

    def on_text(self, typed: Typed) -> None:
        self.station.type(typed)

    def back(self) -> None:
        if self.station.back():
            return
        if self.tutor.coaching:
            self._close_coach()
        else:
            self.focus("back")

    def _close_coach(self) -> None:
        self.tutor.coaching = None
        self.shell.manager.guard.renew()

    def _refused(self, refusal: IllegalAction) -> None:
        self.audio.play("refuse")
        is_coached = self.tutor.coaching and refusal.code == "wrong_result"
        if not (is_coached or self.task.pips):
            self._refusal = refusal_message(self.say, refusal, self.age)

    def _answered(self, feedback: Feedback) -> None:
        if feedback.right:
            self.practice.finish_task(feedback.attempt.known)
            self._cheering, self._praise = 0.0, feedback.remark
            in_a_row = [*reversed(self.practice.known), False].index(False)
            self.audio.play(f"chip-{(max(1, in_a_row) - 1) % 4 + 1}")

    def _press_field(self, number: int) -> None:
        self.station.choose(number)
        if not self.busy:
            self.audio.play("refuse")

    def draw(self, canvas: Canvas) -> None:
        fields, colour = TaskFields(canvas, self.say, self.task, self._seat), theme.SEAT_COLOURS[0]
        fields.draw_floor("cheer" if self.busy else "idle")
        if self._coach_hides_fields:
            self.tutor.draw(canvas, OVER_BOARD, self._close_coach)
        else:
            fields.draw(self._press_field, self.tutor.shows_answer, self._cheering)
        if self.tutor.coaching and not self._coach_hides_fields:
            instead = self._refusal.text if self._refusal else ""
            self.station.draw_with_coach(canvas, colour, CARDS_BOX.top, self._close_coach, instead)
        else:
            self._draw_progress(canvas)
            self.station.draw_plates(canvas, colour)
            self.station.draw(canvas, marked=self.tutor.coaching is not None)
            draw_message(canvas, self._message(), self.station.layout.prompt, self.age)
        self.draw_back_button(
            canvas, Box(728, 638, 76, 68), "home" if self._on_game else "back", self._on_leave
        )
        if self._on_game:
            draw_party_buttons(canvas, self.say, Box(822, 638, 232, 68), self._on_game)
        node = Node(
            "help",
            Box(1072, 638, 194, 68),
            self.say("training.help"),
            self.station.ask_for_help,
            not self.busy,
            "help",
            Command.HINT,
            "hint",
        )
        widgets.button(canvas, node, "hint")

    def _message(self) -> Message:
        if self.busy:
            return Message(self._praise.text(self.say), "check")
        entering = "arena.enter_result" if self.tutor.coaching else "training.prompt"
        usual = self.say(entering if self.station.has_pad else "training.point")
        return self._refusal or Message(self.task.question.prompt(self.say) or usual, "target")

    def _draw_progress(self, canvas: Canvas) -> None:
        """A star for a task known at once, and a tick for one worked out with help."""
        card_plate(canvas, CARDS_BOX, 0, active=False)
        figures.animal(
            canvas,
            self._seat.figure,
            around((CARDS_BOX.x + 68, CARDS_BOX.centery), 112),
            "cheer" if self.busy else "idle",
        )
        known, length = self.practice.known, self.practice.length
        down = ceil(length / 13)
        places = grid(Box(CARDS_BOX.x + 134, CARDS_BOX.y + 12, 390, 112), ceil(length / down), down, 0)
        for index, place in enumerate(places[:length]):
            side = min(48, *place.size)
            if index >= len(known):
                canvas.disc(place.center, side * (0.6 if index == len(known) else 0.3), theme.LILAC)
            elif known[index]:
                canvas.sprite("pieces/star", around(place.center, side))
            else:
                widgets.tick(canvas, place.center, side * 0.8)
