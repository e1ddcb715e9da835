"""Takes one player's answers, pressed or typed: to a question that is set, or to a sum laid from tiles."""

from collections.abc import Callable, Container
from functools import partial

from ....input.intents import DIRECTIONS, KEYBOARD, Command, Intent, Owner, Press, Typed
from ....learning import Means, Question
from ....learning.coach import Feedback
from ....rules import IllegalAction
from ....rules.arena import Operation, Variant
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box
from ....ui.pointing import Pointing, always_at
from ....ui.press_guard import is_press
from ..coach.tutor import Tutor
from ..message import Message
from ..screen import Screen
from . import keypad
from .answer_device import answer_device
from .builder import SumBuilder
from .draft import Line
from .entry import ResultEntry
from .layout import StationLayout
from .leading import at_the_pad, toward_a_field
from .prompts import NextPress, next_press
from .question_panel import draw_question
from .reach import FieldFinder, can_go_further, field_for
from .sum_panel import draw_dead_end, draw_sum

_DIGITS = "0123456789"
_OPERATIONS = {
    sign: operation
    for operation, signs in zip(Operation, ("+", "-−", "*xX×·", "/:÷"), strict=True)
    for sign in signs
}


def _any_field(number: int, tiles: int) -> str:
    return "board"


class AnswerStation:
    """The `tutor` times and records every answer; `on_answer` then hears how it went.

    `on_refusal` gets a press that cannot be right. A sum that leads to no field is a `dead_end`:
    it is praised, and its tiles come back.
    The cursor moves on to what is needed next, so that a sum takes few presses on a gamepad.
    """

    def __init__(
        self,
        screen: Screen,
        box: Box,
        owner: Owner,
        tutor: Tutor,
        on_refusal: Callable[[IllegalAction], None],
        on_answer: Callable[[Feedback], None] = lambda feedback: None,
        find_field: FieldFinder | None = None,
    ) -> None:
        self.layout, self.owner, self.tutor = StationLayout.within(box), owner, tutor
        self.has_pad = True
        self._pips = False
        self._box = box
        self.solved = False
        self.dead_end: Line | None = None
        self._screen = screen
        self._on_refusal, self._on_answer, self._find_field = on_refusal, on_answer, find_field or _any_field
        self._builder: SumBuilder | None = None
        self._set: Question | None = None
        self._entry = ResultEntry()
        self._is_typing = False

    def ask(self, question: Question, has_pad: bool = True, pips: bool = False) -> None:
        """Without a pad, the question has the whole box, and the scene offers fields to `choose` from."""
        self._pips = pips
        self.has_pad, self.layout = has_pad, StationLayout.within(self._box, has_pad)
        self._builder, self._set, self._entry = None, question, ResultEntry()
        self.solved = self._is_typing = False

    def deal(self, variant: Variant, held: tuple[int, ...], fills_in: bool = False) -> None:
        self._builder, self._set, self.dead_end = SumBuilder(variant, held, fills_in), None, None
        self.has_pad, self.layout = True, StationLayout.within(self._box)
        self.solved = self._is_typing = False

    @property
    def builder(self) -> SumBuilder:
        assert self._builder is not None, "no tiles were dealt"
        return self._builder

    @property
    def question(self) -> Question | None:
        """The one that waits for its answer."""
        if self._builder:
            return line.question if (line := self._builder.draft.open_line) else None
        return None if self.solved else self._set

    @property
    def entry(self) -> ResultEntry | None:
        """What has been entered, while the number pad is open for a result."""
        entry = self._builder.entry if self._builder else None if self.solved else self._entry
        return entry if isinstance(entry, ResultEntry) else None

    @property
    def entered(self) -> str:
        return self.entry.text if self.entry else ""

    @property
    def next_press(self) -> NextPress:
        return next_press(self.builder, self._find_field)

    def prompt(self) -> Message:
        """For a sum that is being laid."""
        if self.dead_end:
            return Message(self._screen.say("arena.dead_end", number=self.dead_end.result), "check")
        return Message(self._screen.say(f"arena.{self.next_press.name}"), self.next_press.icon)

    def pointings(self, wished: int | None = None) -> list[Pointing]:
        """Where only one node leads on, anybody is shown it. A child may have `wished` for a number."""
        if self._builder is None:
            is_on_pad = self.has_pad and (self.entered or self.tutor.coaching)
            return [at_the_pad(self.entered) if is_on_pad else Pointing(("board",), answers=True)]

        def find(number: int, tiles: int) -> str | None:
            return self._find_field(number, tiles) if wished in (None, number) else None

        return always_at(self.next_press.only_node) or [toward_a_field(self._builder, find)]

    def update(self, seconds: float) -> None:
        self.tutor.update(seconds, self.question)
        for line in self._builder.draft.lines if self._builder else ():
            self.tutor.give_away(line.question)

    # Input

    def choose(self, number: int, coach: bool = True) -> None:
        """A field with this number was pressed as the answer: one of the screen's group `board`."""
        self._screen.shell.manager.guard.spend()
        if question := self.question:
            offered = {node.label for node in self._screen.nodes_of(self.owner) if node.group == "board"}
            self._answer(question, number, len(offered), coach)
            if self.entry:
                self._change(self.entry.cleared())

    def ask_for_help(self) -> None:
        if question := self.question:
            self.tutor.help_with(question, self._means(0))

    def intercepts(self, intent: Intent) -> bool:
        """Whoever types means Enter for what they typed, wherever a stick or mouse has left the cursor."""
        command = intent.command if isinstance(intent, Press) else None
        if intent.device != KEYBOARD:
            self._is_typing = self._is_typing and not is_press(intent)
        elif command in (*DIRECTIONS, Command.NEXT_GROUP, Command.PREVIOUS_GROUP):
            self._is_typing = False
        elif self._is_typing and isinstance(intent, Press) and command is Command.CONFIRM:
            # The space bar confirms as well, but not in `1 000` or `3 + 4`.
            if intent.types:
                return True
            if self.question:
                self._attempt(self._equals, typed=True)
                return True
        return False

    def type(self, typed: Typed) -> bool:
        """False if the character means nothing here."""
        press = None if self.solved else self._meaning_of(typed)
        if press:
            self._is_typing = True
            self._attempt(press, typed=True)
        return press is not None

    def back(self) -> bool:
        """False if there was nothing to take back."""
        was_stuck, self.dead_end = self.dead_end, None
        if not (self._take_back() or was_stuck):
            return False
        self._screen.audio.play("back")
        self._lead_cursor(pad_was_open=True, typed=False)
        return True

    def _meaning_of(self, typed: Typed) -> Callable[[], object] | None:
        character, builder = typed.character, self._builder
        # On a French keyboard the 6 is the minus as well, which it means only where an operation can follow.
        can_operate = builder and not builder.entry and builder.draft.last_laid and character in _OPERATIONS
        if typed.digit and not can_operate:
            character = typed.digit
        if character in "=?":
            return self._equals
        if builder and character in _OPERATIONS and (self.entered or not self.entry):
            return partial(self._operate, _OPERATIONS[character])
        is_stray = bool(self.entered) if character == " " else self.entry is not None and not typed.bound
        if character in _DIGITS or is_stray:
            return partial(self._enter, character)
        return None

    def _enter(self, character: str) -> None:
        if self.entry and self.question:
            self._change(self.entry.with_character(character, self.question.answer))
        else:
            self.builder.press_digit(character)

    def _operate(self, operation: Operation) -> None:
        if self.entered and operation in self.builder.draft.variant.operations:
            self._submit()
        self.builder.press_operation(operation)

    def _equals(self) -> None:
        if self.entry:
            self._submit()
        else:
            self.builder.ask_result()

    def _submit(self) -> None:
        entry, question = self.entry, self.question
        if entry is None or question is None:
            raise IllegalAction("type_a_result")
        self._change(entry.cleared())
        number = entry.number(self._screen.say.customs.signs.thousands)
        if not self._answer(question, number, len(question.candidates)):
            raise IllegalAction("wrong_result", number=number)
        if self._builder:
            self._builder.finish_line(entry.then)

    def _answer(self, question: Question, number: int, choices: int, coach: bool = True) -> bool:
        feedback = self.tutor.answered(question, number, self._means(choices), coach)
        self.solved = feedback.right and self._set is not None
        self._on_answer(feedback)
        return feedback.right

    def _means(self, choices: int) -> Means:
        screen = self._screen
        return Means(answer_device(screen.device, screen.touched), choices)

    def _take_back(self) -> bool:
        if self.entry and self.entered:
            self._change(self.entry.erased())
            return True
        return self._builder is not None and self._builder.back()

    def _change(self, entry: ResultEntry) -> None:
        if self._builder:
            self._builder.entry = entry
        else:
            self._entry = entry

    def _attempt(self, press: Callable[[], object], typed: bool = False) -> None:
        before = self._builder.draft if self._builder else None
        pad_was_open = self._builder is None or self._builder.entry is not None
        self.dead_end = None
        try:
            press()
        except IllegalAction as refusal:
            self._on_refusal(refusal)
            return
        after = self._builder.draft if self._builder else None
        if before and after and after != before:
            finished = len(after.lines) > len(before.lines)
            self._screen.audio.play("correct" if finished else "tile" if after.last_laid else "operation")
        elif not self.solved:
            self._screen.audio.play("digit")
        if before and after and len(after.lines) > len(before.lines):
            self._give_back_if_stuck(after.lines[-1])
        self._lead_cursor(pad_was_open, typed)

    def _give_back_if_stuck(self, line: Line) -> None:
        draft, find = self.builder.draft, self._find_field
        if not field_for(line.outcome, find) and not can_go_further(draft, find):
            self.dead_end, self._is_typing = line, False
            self.builder.show([])
            self._screen.audio.play("swap")

    def _lead_cursor(self, pad_was_open: bool, typed: bool) -> None:
        focus = partial(self._screen.focus, owner=self.owner)
        if self.entry and typed:
            focus("submit")
        elif self._builder is None or self._builder.entry:
            if not pad_was_open:
                focus("digit:1")
        elif (draft := self._builder.draft).right:
            focus("result" if typed or self.next_press.only_node else "board")
        elif draft.left and not draft.operation and not draft.tens_waiting:
            # A child who has entered a result has named the field, so the cursor may go there.
            named = field_for(draft.left, self._find_field) if pad_was_open and draft.just_solved else None
            focus(named or ("operations" if any(draft.hand) else "board"))
        else:
            focus("tiles")

    # Drawing

    def draw_plates(self, canvas: Canvas, colour: str) -> None:
        """The panel for the calculation, edged in the player's colour, and the tray for the tiles."""
        self._draw_plates(canvas, colour, self.layout)

    def draw_with_coach(
        self, canvas: Canvas, colour: str, top: float, close: Callable[[], object], instead: str = ""
    ) -> None:
        """The open question and the pad move down, and the coach fills the room from `top` to them."""
        layout, box = StationLayout.under_coach(self._box, self.has_pad), self._box
        self._draw_plates(canvas, colour, layout)
        with canvas.owned_by(self.owner):
            self.tutor.draw(canvas, Box(box.x, top, box.width, layout.panel.y - top - 4), close, instead)
            if question := self.question:
                draw_question(
                    canvas,
                    self._screen.say,
                    layout.sum.inflate(0, -6),
                    question,
                    self.entered,
                    pips=self._pips,
                )
            self._draw_pad(canvas, layout)

    def draw(self, canvas: Canvas, raised: Container[int] = (), marked: bool = False) -> None:
        """`raised` wiggles tiles, as a hint does. `marked` points out a set question as missed."""
        say, builder, layout = self._screen.say, self._builder, self.layout
        with canvas.owned_by(self.owner):
            if self._set:
                draw_question(
                    canvas, say, layout.sum, self._set, self.entered, self.solved, marked, self._pips
                )
            if builder is None:
                self._draw_pad(canvas, layout)
                return
            if self.dead_end and not builder.draft.left:
                draw_dead_end(canvas, say, layout.sum, self.dead_end)
            else:
                result = draw_sum(canvas, say, layout.sum, builder.draft, self.entered)
            if builder.entry:
                self._draw_pad(canvas, layout)
                return
            keypad.draw_hand(canvas, layout, builder.draft.hand, self.press_slot, raised, wiggles=True)
            self.draw_operations(canvas)
            if builder.draft.right:
                ask = partial(self._attempt, builder.ask_result)
                canvas.add_node(Node("result", result, "?", ask, group="result", sound=None, radius=16))

    def draw_operations(self, canvas: Canvas) -> None:
        keypad.draw_operations(canvas, self._screen.say, self.layout, self.builder, self._attempt)

    def press_slot(self, slot: int) -> None:
        self._attempt(partial(self.builder.press_slot, slot))

    def _draw_plates(self, canvas: Canvas, colour: str, layout: StationLayout) -> None:
        widgets.panel(canvas, layout.panel, edge=colour)
        if self.has_pad:
            canvas.slab(layout.tray, theme.PURPLE, 26, alpha=0.94)

    def _draw_pad(self, canvas: Canvas, layout: StationLayout) -> None:
        if self.has_pad and not self.solved:
            keypad.draw_number_pad(
                canvas,
                self._screen.say,
                layout.pad,
                lambda digit: self._attempt(partial(self._enter, digit)),
                partial(self._attempt, self._take_back),
                partial(self._attempt, self._submit) if self.entry else None,
            )
