"""Keeps children from the adults' pages: four square roots, which primary school does not teach, or a PIN."""

from collections.abc import Callable
from functools import partial
from math import ceil, inf
from random import Random

from ....storage.folder import DataFolder
from ....storage.pin import Pin
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import around
from ....ui.scene import Scene
from ...kit.message import Message
from ...kit.shell import Shell
from .code_entry import BELOW_THE_PAD, CODE_LENGTH, PLATE, CodeEntry
from .way_back_in import WayBackIn

_TRIES, _PAUSE_SECONDS = 3, 30
_SECONDS_FOR_MORE_FILES = 60


class Gate:
    """It stays open for as long as the scene that it let somebody into is on the stack."""

    def __init__(self, shell: Shell, folder: DataFolder, has_folders: bool) -> None:
        self._has_folders = has_folders
        self._shell, self._manager, self._folder = shell, shell.manager, folder
        self._behind: Scene | None = None
        self._lock = _Lock(lambda: shell.manager.guard.now)
        self._takes_files_until = -inf

    def guard(self, then: Callable[[], object]) -> None:
        asking = next((scene for scene in self._manager.stack if isinstance(scene, GateScene)), None)
        if self._behind in self._manager.stack:
            then()
        elif asking:
            asking.waiting.append(lambda: self._admit(then))
        else:
            admit = partial(self._admit, then)
            self._manager.push(GateScene(self._shell, self._folder, self._has_folders, self._lock, admit))

    def guard_file(self, take: Callable[[], object]) -> None:
        """Whoever drops one file after another is asked once."""

        def taken() -> None:
            self._takes_files_until = self._lock.clock() + _SECONDS_FOR_MORE_FILES
            take()

        if self._lock.clock() < self._takes_files_until:
            taken()
        else:
            self.guard(taken)

    def _admit(self, then: Callable[[], object]) -> None:
        stack, depth = self._manager.stack, len(self._manager.stack)
        then()
        if self._behind not in stack and len(stack) > depth:
            self._behind = stack[depth]


class _Lock:
    """Counts wrong tries. It outlasts the dialog, so that closing that does not end a pause."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._misses, self._paused_until = 0, -inf

    @property
    def seconds_left(self) -> int:
        return ceil(max(0, self._paused_until - self.clock()))

    def count(self, right: bool) -> None:
        self._misses = 0 if right else self._misses + 1
        if self._misses >= _TRIES:
            self._misses, self._paused_until = 0, self.clock() + _PAUSE_SECONDS


class GateScene(CodeEntry):
    """`waiting` is done once it has been passed."""

    def __init__(
        self, shell: Shell, folder: DataFolder, has_folders: bool, lock: _Lock, then: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self.waiting = [then]
        self._has_folders = has_folders
        self._folder, self._lock, self._pin = folder, lock, Pin(folder)
        self._asks_pin = self._pin.is_set
        self._missed_at: float | None = None
        # Not from the game's seed: a visit to the adults' pages must not change the next game's dice.
        self._rng = Random()
        self._deal()
        shell.speak(self.say("gate.title"))

    @property
    def busy(self) -> bool:
        return self._lock.seconds_left > 0

    def draw(self, canvas: Canvas) -> None:
        with self.plate(canvas, PLATE, self.say("gate.title")):
            canvas.icon("lock", around((PLATE.right - 62, PLATE.y + 48), 52), theme.VIOLET)
            captions = [] if self._asks_pin else [f"√{root * root}" for root in self._roots]
            self.draw_code(canvas, self._message(), captions)
            if self._asks_pin:
                node = Node("forgot", BELOW_THE_PAD, self.say("gate.forgot"), self._forgot)
                widgets.button(canvas, node, "question", theme.SAND, 26)
            else:
                canvas.text(self.say("gate.children"), BELOW_THE_PAD.inflate(160, 0), 23, theme.MUTED, "body")
        self.draw_prompts(canvas)

    def submit(self, digits: str) -> None:
        if self.busy:
            self.audio.play("refuse")
            return
        right = self._pin.matches(digits) if self._asks_pin else digits == "".join(map(str, self._roots))
        self._lock.count(right)
        if not right:
            self.audio.play("refuse")
            self._missed_at = self.age
            self._deal()
            return
        self.shell.manager.pop()
        if self._pin.is_set and not self._asks_pin:
            self.shell.manager.push(WayBackIn(self.shell, self._folder, self._has_folders))
        else:
            for action in self.waiting:
                action()

    def _message(self) -> Message:
        if self.busy:
            return Message(self.say("gate.wait", count=self._lock.seconds_left), "history", 0)
        asked = self.say("gate.ask_pin" if self._asks_pin else "gate.ask_roots")
        if self._missed_at is None:
            return Message(asked, "info")
        return Message(f"{self.say('gate.wrong')} {asked}", "question", self._missed_at)

    def _deal(self) -> None:
        self._roots = self._rng.sample(range(2, 10), CODE_LENGTH)

    def _forgot(self) -> None:
        """The way back in is for adults too, so the roots come first."""
        self._asks_pin, self._missed_at, self._digits = False, None, ""
