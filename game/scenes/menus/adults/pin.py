"""Sets, changes or removes the PIN."""

from ....storage.notices import NotSaved
from ....storage.pin import Pin
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ...kit.message import Message
from ...kit.shell import Shell
from .code_entry import BELOW_THE_PAD, PLATE, CodeEntry


class PinSetting(CodeEntry):
    """A new PIN is entered twice, since a slip would lock its owner out."""

    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._pin = Pin(store.folder)
        self._first = ""
        self._differed_at: float | None = None

    def draw(self, canvas: Canvas) -> None:
        asked = "again" if self._first else "choose" if self._differed_at is None else "differed"
        with self.plate(canvas, PLATE, self.say("gate.change" if self._pin.is_set else "gate.set")):
            self.draw_code(canvas, Message(self.say(f"gate.{asked}"), "lock", self._differed_at))
            if self._pin.is_set:
                node = Node("remove", BELOW_THE_PAD, self.say("gate.remove"), lambda: self._save(None))
                widgets.button(canvas, node, "close", size=26)
            else:
                canvas.text(self.say("gate.about"), BELOW_THE_PAD.inflate(160, 0), 23, theme.MUTED, "body")
        self.draw_prompts(canvas)

    def submit(self, digits: str) -> None:
        if not self._first:
            self.audio.play("press")
            self._first, self._differed_at = digits, None
        elif digits == self._first:
            self._save(digits)
        else:
            self.audio.play("refuse")
            self._first, self._differed_at = "", self.age

    def _save(self, digits: str | None) -> None:
        change_pin(self.shell, self._pin, digits)
        self.back()


def change_pin(shell: Shell, pin: Pin, digits: str | None) -> None:
    """Tells how it went."""
    try:
        pin.change(digits)
    except NotSaved as failure:
        shell.manager.notify(failure.notice.text(shell.say))
    else:
        shell.audio.play("correct")
        shell.manager.notify(shell.say("gate.saved" if digits else "gate.removed"))
