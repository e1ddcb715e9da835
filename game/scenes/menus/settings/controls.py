"""Remaps the keys or the gamepad's buttons."""

from collections.abc import Callable
from functools import partial

from ....input.bindings import Bindings
from ....input.intents import KEYBOARD, Command, Device, Intent, Press
from ....input.reader import InputReader
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, grid
from ....ui.press_guard import is_press
from ....ui.prompts import control_name
from ...kit.screen import Screen
from ...kit.shell import Shell

_LISTEN_SECONDS = 6.0
_PANEL = Box(140, 100, 1000, 580)
_SUM_CHARACTERS = "0123456789+-*/x:=?"
_ICONS = {
    Command.CONFIRM: ("check", 0),
    Command.BACK: ("erase", 0),
    Command.PAUSE: ("pause", 0),
    Command.UNDO: ("undo", 0),
    Command.HINT: ("hint", 0),
    Command.PREVIOUS_GROUP: ("previous", 0),
    Command.NEXT_GROUP: ("forward", 0),
    Command.UP: ("next", 90),
    Command.DOWN: ("next", 270),
    Command.LEFT: ("back", 0),
    Command.RIGHT: ("next", 0),
}


class ControlsScene(Screen):
    """`kind` is `keyboard` or `gamepad`. Listening ends by itself, so no device can get stuck in it."""

    music = None

    def __init__(self, shell: Shell, reader: InputReader, change: Callable[..., None], kind: str) -> None:
        super().__init__(shell)
        self._reader, self._change = reader, change
        self._kind = kind
        self._field = "keys" if kind == "keyboard" else "buttons"
        self._listening: Command | None = None
        self._deadline = 0.0

    @property
    def _bindings(self) -> Bindings:
        return self._reader.keys if self._kind == "keyboard" else self._reader.buttons

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._listening and self.age > self._deadline:
            self._listening, self.stale = None, True

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if self._listening is None:
            return super().prepare_for(intent, node)
        if isinstance(intent, Press) and intent.device.kind == self._kind and intent.control is not None:
            self._bind(self._listening, intent.control)
        elif is_press(intent):
            self._listening = None
        return False

    def _bind(self, command: Command, control: int) -> None:
        name = (
            self._reader.devices.key_name(control).lower().removeprefix("keypad ")
            if self._kind == "keyboard"
            else ""
        )
        if len(name) == 1 and name in _SUM_CHARACTERS:
            self.audio.play("refuse")
            self.shell.manager.notify(self.say("settings.key_types"))
            return
        self.audio.play("correct")
        displaced = self._bindings.command_for(control)
        if displaced and displaced is not command and self._bindings.controls.get(displaced) == control:
            freed = self._name_of(self._bindings.controls[command])
            self.shell.manager.notify(
                self.say("settings.swapped", command=self.say(f"command.{displaced}"), control=freed)
            )
        self._listening = None
        self._change(**{self._field: self._bindings.rebound(command, control)})

    def _name_of(self, control: int) -> str:
        """As the pad in use prints it, if one is."""
        any_pad = Device("gamepad", -1)
        device = (
            KEYBOARD
            if self._kind == "keyboard"
            else self.device
            if self.device.kind == "gamepad"
            else any_pad
        )
        return control_name(self.say, self._reader, device, control)

    def _listen(self, command: Command) -> None:
        self._listening, self._deadline = command, self.age + _LISTEN_SECONDS

    def way_on(self) -> str:
        return "back"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say(f"settings.{self._kind}"))
        widgets.panel(canvas, _PANEL)
        *places, last = grid(_PANEL.inflate(-48, -56).move(0, -3), 2, 6, 20)
        for (command, control), place in zip(self._bindings.controls.items(), places, strict=False):
            icon, angle = _ICONS[command]
            canvas.sprite(
                f"icons/{icon}", around((place.x + 24, place.centery), 40), tint=theme.VIOLET, angle=angle
            )
            canvas.text(
                self.say(f"command.{command}"),
                Box(place.x + 56, place.y, 210, place.height),
                26,
                align="left",
            )
            listening = command is self._listening
            label = self.say("settings.press") if listening else self._name_of(control)
            node = Node(
                f"bind:{command}",
                Box(place.right - 190, place.y, 190, place.height),
                label,
                partial(self._listen, command),
            )
            widgets.button(canvas, node, colour=theme.GOLD if listening else theme.TEAL, size=27)
        reset = partial(self._change, **{self._field: {}})
        widgets.button(canvas, Node("reset", last, self.say("settings.reset"), reset), "again")
