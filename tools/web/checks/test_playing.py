from game.rules.einstein import square_name
from game.rules.grid import Cell

from ..visitor import SMALL, TABLET, Visitor
from .conftest import NewContext, PlainHandler

_STEPS = "list(top.game.match.notation())"
_CELLS = "[[*animal.cell] for animal in top.round.state.animals]"
_EAST, _UP, _LEFT = 1, 12, 14
# The build leaves out much of Python's library, and the game imports most of itself only when it is needed.
_IMPORT_ALL = """
import importlib, pathlib
files = pathlib.Path("/app").glob("game/**/*.pyc")
names = [".".join(file.with_suffix("").parts[2:]).removesuffix(".__init__") for file in files]
len([importlib.import_module(name) for name in names if not name.startswith(("game.ai.", "game.i18n.po_"))])
"""
_IS_AT_TABLE = "hasattr(top, 'person')"
# Sound is listened in on. The voices and the gamepad are stand-ins.
_DEVICES = """
window.heard = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
  heard.push(this.loop ? "music" : "effect");
  start.call(this);
};
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [false, true].map((is) => ({ name: "A", lang: "en-GB", localService: is }));
speechSynthesis.speak = (line) => { heard.push(line.voice.localService ? "speech" : "far"); line.onend?.(); };
window.pad = { index: 0, id: "Xbox", mapping: "standard", axes: [0, 0], buttons: [] };
navigator.getGamepads = () => [pad];
"""


def move(visitor: Visitor) -> bool:
    """Any legal one in EinStein. False once the game is over."""
    visitor.until(f"not {_IS_AT_TABLE} or top.person is not None or top.playback.waits")
    if not visitor.look(_IS_AT_TABLE):
        return False
    if visitor.look("top.person is None"):
        visitor.press("die")
        return True
    squares = "[[*square] for square in (move.origin, move.target)]"
    squares = f"move = top.game.match.rules.actions(top.game.match.state)[0]; {squares}"
    before = visitor.look(_STEPS)
    visitor.press(*(square_name(Cell(*square)) for square in visitor.look(squares)))
    assert visitor.look(f"not {_IS_AT_TABLE} or len({_STEPS}) > {len(before)}")
    return True


def test_a_game_on_a_tablet_goes_on_after_a_reload_and_without_the_host(
    new_context: NewContext, address: str
) -> None:
    context = new_context(**TABLET)
    child = Visitor(context, touch=True)
    child.open(f"{address}?seed=1")
    assert child.page.evaluate(
        "[...document.querySelectorAll('canvas')].map(one => [one.width, one.height])"
    ) == [[2048, 1536]]
    child.press("animal:fox", "name")
    child.until("top.text_field() is not None")
    child.page.tap("#field")
    composing = context.new_cdp_session(child.page)
    composing.send("Input.imeSetComposition", {"text": "Zoe", "selectionStart": 3, "selectionEnd": 3})
    child.page.keyboard.insert_text("Zoë")
    child.until("top.name == 'Zoë'")
    child.page.tap("#field", position={"x": 4, "y": 20})
    child.page.keyboard.insert_text("y")
    child.until("top.name == 'Zoëy'")
    child.press("done", "year:2", "done")
    child.await_scene("TitleScene")
    child.press("play")
    child.await_scene("SetupScene")
    child.page.go_back()
    child.await_scene("TitleScene")
    child.press("play", "game:einstein", "start")
    for _ in range(2):
        move(child)
    child.until("top.person is not None or top.playback.waits")
    steps = child.look(_STEPS)
    child.reach("complete")
    child.page.wait_for_function("navigator.serviceWorker.controller")
    assert composing.send("Page.getAppManifest")["errors"] == []
    faults = {
        fault["errorId"] for fault in composing.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert faults <= {"in-incognito"}

    PlainHandler.down = True
    child.page.reload()
    child.reach("title")
    assert "Zoëy" in child.texts
    child.press("continue")
    assert child.look(_STEPS) == steps
    child.touch = False
    child.page.set_viewport_size({"width": 512, "height": 300})
    child.until("app.system.painter.size == (1024, 600)")
    while move(child):
        continue
    child.await_scene("PodiumScene")
    child.press("review")
    child.until("top.review.ready")
    assert child.errors == []


def test_two_fingers_a_keyboard_and_a_gamepad_play_rush_with_sound(
    new_context: NewContext, address: str
) -> None:
    context = new_context(**SMALL, has_touch=True)
    context.add_init_script(_DEVICES)
    family = Visitor(context, touch=True)
    family.open(f"{address}?seed=1")
    family.reach("complete")
    family.press("party")
    family.until("app.shell.say('join.choose') in [placed.text for placed in canvas.texts]")
    family.press("back", "settings", "speech")
    push(family, _EAST)
    family.await_scene("TitleScene")
    family.press("adults")
    family.start_rush(["MOUSE", "MOUSE", "KEYBOARD", "Device('gamepad', 0)"])
    before = family.look(_CELLS)

    cards = [family.on_page(family.look(f"[*top.view.question_box({seat}).center]")) for seat in (0, 1)]
    field = "[*top.view.place_box({0}, next(one for one in top.round.options({0}) if one not in {1})).center]"
    taken = "[animal.cell for animal in top.round.state.animals]"
    fields = [family.on_page(family.look(field.format(seat, taken))) for seat in (0, 1)]
    screen = context.new_cdp_session(family.page)
    for phase, spots in (("touchStart", cards), ("touchMove", fields), ("touchEnd", [])):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(spots)]
        screen.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
        family.let_it_arrive()
    # At an edge, one of the two ways is barred.
    for key, button in (("ArrowUp", _UP), ("ArrowLeft", _LEFT)):
        family.keys(key)
        push(family, button)
    for seat in range(4):
        family.until(f"{_CELLS}[{seat}] != {before[seat]}")
    assert {"music", "effect", "speech"} == set(family.page.evaluate("heard"))

    family.page.set_viewport_size({"width": 450, "height": 800})
    family.until("app.manager.away")
    assert "turn the screen" in family.page.inner_text("#turn") and family.page.is_visible("#turn")
    assert family.errors == []


def test_every_part_of_the_game_loads_and_every_mode_opens(new_context: NewContext, address: str) -> None:
    visitor = Visitor(new_context(**SMALL))
    visitor.open(f"{address}?seed=1&lang=de")
    assert "Spielen" in visitor.texts
    assert visitor.look(_IMPORT_ALL) > 500
    for mode in visitor.look("[node.id for node in canvas.nodes if node.group in ('modes', '')]"):
        visitor.press(mode)
        assert visitor.scene not in ("TitleScene", "CrashScreen")
        visitor.look("app.go.title()")
    visitor.press("play", "game:profi", "start")
    visitor.until("top.person is not None")
    visitor.press("hint")
    visitor.until("top.hints.advice is not None")
    visitor.look("app.go.title()")
    visitor.press("quit")
    visitor.page.mouse.click(*visitor.spot("yes"))
    visitor.page.click("#again")
    visitor.reach("title")
    assert "continue" in visitor.nodes and visitor.errors == []


def push(visitor: Visitor, button: int) -> None:
    for pressed in (True, False):
        visitor.page.evaluate("([at, pressed]) => { pad.buttons[at] = { pressed }; }", [button, pressed])
        visitor.let_it_arrive()
