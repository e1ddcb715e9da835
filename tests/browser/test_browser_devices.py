import json

import pytest

from game.input.bindings import KEYS, SPARE_KEYS
from game.platform.browser.devices import BrowserDevices
from game.platform.browser.link import Link
from game.platform.events import Key, PadButton, PadGone, PadStick, Text
from game.platform.keys import NUMBER_PAD, Button, KeyCode


class Reporter:
    def __init__(self):
        self._link = Link('{"size": [1, 1]}')
        self.devices = BrowserDevices(self._link)

    def __call__(self, kind, **report):
        self._link.receive(json.dumps({"size": [1, 1], "reports": [{"type": kind, **report}]}))
        return self.devices.poll()


@pytest.mark.parametrize(
    ("code", "key", "held", "events"),
    [
        ("KeyY", "z", {}, [Key(ord("z"), True, "y"), Text("z")]),
        ("KeyU", "Ж", {"shift": True}, [Key(ord("ж"), True, "u", shift=True), Text("Ж")]),
        ("KeyQ", "İ", {"shift": True}, [Key(ord("i"), True, "q", shift=True), Text("İ")]),
        ("Digit2", "é", {}, [Key(ord("2"), True, "2"), Text("é")]),
        (
            "KeyQ",
            "@",
            dict.fromkeys(("alt", "control", "types"), True),
            [Key(113, True, "q", True), Text("@")],
        ),
        ("KeyV", "v", {"control": True}, [Key(ord("v"), True, "v", control=True)]),
        ("Numpad8", "ArrowUp", {}, [Key({digit: code for code, digit in NUMBER_PAD.items()}["8"], True)]),
        ("", "Backspace", {}, [Key(KeyCode.BACKSPACE, True)]),
        ("", "ß", {}, [Key(ord("ß"), True), Text("ß")]),
        ("Equal", "Dead", {}, []),
    ],
)
def test_a_key_is_what_it_would_be_on_the_desktop(code, key, held, events):
    assert Reporter()("key", code=code, key=key, down=True, **held) == events


def test_a_key_is_let_go_as_the_key_that_it_was():
    report = Reporter()
    report("key", code="Slash", key="-", down=True)
    assert [key.code for key in report("key", code="Slash", key="_", down=False, shift=True)] == [ord("-")]
    assert report("key", code="KeyA", key="a", down=False) == []


def test_prompts_name_keys_as_the_desktop_does_and_follow_the_layout(driver):
    report = Reporter()
    for code in (*KEYS.values(), *SPARE_KEYS, *NUMBER_PAD):
        assert report.devices.key_name(code) == driver.app.system.devices.key_name(code)
    report("layout", characters={"KeyW": "z", "KeyA": "ф"})
    assert [chr(report.devices.code_at(place)) for place in "was"] == ["z", "a", "s"]


def test_a_gamepad_reports_only_what_has_changed():
    report = Reporter()
    pad = {"pad": 2, "name": "Xbox Wireless Controller"}
    assert report("pad", **pad, pressed=[0, 6]) == [PadButton(2, Button.SOUTH, True)]
    assert report.devices.has_letters(2)
    changes = [PadButton(2, Button.SOUTH, False), PadButton(2, Button.UP, True), PadStick(2, 1, 0)]
    assert report("pad", **pad, pressed=[12], stick=[1, 0]) == changes
    assert report("pad", pad=2) == [PadGone(2)]
    assert report("pad", pad=2, standard=False, pressed=[7]) == [PadButton(2, Button.START, True)]
