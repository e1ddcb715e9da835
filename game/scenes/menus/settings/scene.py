"""The settings. Each takes effect and is saved at once."""

from collections.abc import Callable
from functools import partial

from ....input.intents import Owner
from ....input.reader import InputReader
from ....platform.system import SpeechStatus
from ....storage.settings import SPEEDS, VOLUME_STEPS
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns, rows
from ...kit.language_picker import LanguagePicker
from ...kit.screen import Screen
from ...kit.shell import Shell
from .controls import ControlsScene

_LEFT, _RIGHT = Box(24, 100, 696, 580), Box(736, 100, 520, 580)
_SWITCHES = (
    ("fullscreen", "fullscreen"),
    ("reduced_motion", "motion"),
    ("high_contrast", "contrast"),
    ("chance_bar", "chart"),
    ("rumble", "gamepad"),
    ("speech", "sound"),
)


class SettingsScene(Screen):
    music = None

    def __init__(self, shell: Shell, reader: InputReader, change: Callable[..., None]) -> None:
        super().__init__(shell, ())
        self._reader, self._change = reader, change

    @property
    def _voice(self) -> SpeechStatus:
        return self.shell.speak.speech.status(self.say.language)

    def first_focus(self, owner: Owner) -> str:
        return "language"

    def way_on(self) -> str:
        return "back"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("title.settings"))
        widgets.panel(canvas, _LEFT)
        widgets.panel(canvas, _RIGHT)
        settings, say = self.shell.settings, self.say
        language, music, effects, speed, controls = rows(_LEFT.inflate(-44, -70), 5, 42)
        place = self._label(canvas, language, "language", "language")
        widgets.button(
            canvas, Node("language", place, say.customs.name, self._pick_language), "forward", size=30
        )
        for name, icon, row in (("music", "music", music), ("effects", "sound", effects)):
            box = self._label(canvas, row, name, icon)
            widgets.stepper(
                canvas, name, box, getattr(settings, name), VOLUME_STEPS, partial(self._set, name)
            )
        speeds = [(name, say(f"settings.{name}")) for name in SPEEDS]
        widgets.choice(
            canvas,
            "speed",
            self._label(canvas, speed, "speed", "speed"),
            speeds,
            str(settings.speed),
            partial(self._set, "speed"),
        )
        places = columns(self._label(canvas, controls, "controls", "dpad"), 2, 8)
        for kind, box in zip(("keyboard", "gamepad"), places, strict=True):
            remap = partial(self._remap, kind)
            widgets.button(
                canvas,
                Node(f"remap:{kind}", box, say(f"settings.{kind}"), remap, group="controls"),
                kind,
                size=25,
            )
        for (name, icon), row in zip(
            _SWITCHES, rows(Box(758, 122, 476, 486), len(_SWITCHES), 16), strict=True
        ):
            on, box = getattr(settings, name), self._label(canvas, row, name, icon, 366)
            node = Node(
                name,
                box,
                say(f"settings.{name}"),
                partial(self._set, name, not on),
                group="switches",
                radius=30,
            )
            widgets.switch(canvas, node, on)
        if self._voice not in (SpeechStatus.READY, SpeechStatus.CHECKING):
            canvas.text(say(self._voice.key), Box(758, 606, 476, 58), 19, theme.EMBER, "body", "left")
        if not self.audio.available:
            canvas.text(
                say("settings.no_audio"),
                Box(_LEFT.x + 22, effects.bottom + 6, 650, 28),
                19,
                theme.EMBER,
                "body",
            )

    def _label(self, canvas: Canvas, row: Box, name: str, icon: str, width: float = 232) -> Box:
        """Returns the room that is left for the control."""
        canvas.icon(icon, around((row.x + 26, row.centery), 48), theme.VIOLET)
        canvas.text(
            self.say(f"settings.{name}"), Box(row.x + 62, row.y, width - 70, row.height), 28, align="left"
        )
        return Box(row.x + width, row.y, row.width - width, row.height)

    def _set(self, name: str, value: object) -> None:
        self._change(**{name: value})
        if name == "speech":
            self.shell.speak.stop()
            self.shell.speak(self.say("settings.voice_sample"))

    def _pick_language(self) -> None:
        self.shell.manager.push(LanguagePicker(self.shell, self.say.language, partial(self._set, "language")))

    def _remap(self, kind: str) -> None:
        self.shell.manager.push(ControlsScene(self.shell, self._reader, self._change, kind))
