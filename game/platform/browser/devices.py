"""Translates the page's reports."""

from collections.abc import Iterator
from pathlib import Path

from ..events import Edited, Event, FileDropped, PadButton, PadGone, PadStick, Pointer, Presence
from ..keys import PLAIN_BUTTONS, Button, is_lettered
from .keyboard import BrowserKeyboard
from .link import KeyReport, LayoutReport, Link, PadReport, PointerReport, PresenceReport, Report, TextReport

# The browser's standard gamepad. 6 and 7 are its triggers, which the desktop does not read either.
_STANDARD_BUTTONS = {
    **dict(enumerate((Button.SOUTH, Button.EAST, Button.WEST, Button.NORTH))),
    **dict(enumerate((Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER), 4)),
    **dict(enumerate((Button.SELECT, Button.START, Button.LEFT_STICK, Button.RIGHT_STICK), 8)),
    **dict(enumerate((Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT, Button.HOME), 12)),
}


class BrowserDevices:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._keyboard = BrowserKeyboard()
        self._pads: dict[int, PadReport] = {}

    def poll(self) -> list[Event]:
        reports, self._link.tick.reports = self._link.tick.reports, []
        return [event for report in reports for event in self._read(report)]

    def rumble(self, pad: int) -> None:
        self._link.send("rumble", pad)

    def key_name(self, code: int) -> str:
        return self._keyboard.name(code)

    def code_at(self, place: str) -> int:
        return self._keyboard.code_at(place)

    def has_letters(self, pad: int) -> bool:
        return pad in self._pads and self._pads[pad].standard and is_lettered(self._pads[pad].name)

    def _read(self, report: Report) -> Iterator[Event]:
        match report:
            case KeyReport():
                yield from self._keyboard.events(report)
            case LayoutReport():
                self._keyboard.layout |= report.characters
            case PointerReport():
                yield Pointer(report.phase, report.position, report.finger, report.secondary)
            case PadReport():
                yield from self._pad_events(report)
            case PresenceReport():
                yield Presence(report.away)
            case TextReport(kind="edited"):
                yield Edited(report.text)
            case TextReport(kind="file"):
                yield FileDropped(Path(report.text))

    def _pad_events(self, now: PadReport) -> Iterator[Event]:
        before = self._pads.pop(now.pad, None) or PadReport(now.pad)
        if now.pressed is None:
            yield PadGone(now.pad)
            return
        self._pads[now.pad] = now
        for index in sorted(now.pressed ^ (before.pressed or frozenset())):
            button = _STANDARD_BUTTONS.get(index) if now.standard else PLAIN_BUTTONS.get(index, index)
            if button is not None:
                yield PadButton(now.pad, int(button), index in now.pressed)
        if now.stick != before.stick:
            yield PadStick(now.pad, *now.stick)
