"""Checks what is on screen as a careful eye would."""

import os
import re
from itertools import combinations

from game.i18n import LANGUAGES
from game.i18n.languages import PSEUDO
from game.input.intents import DIRECTIONS
from game.ui.focus import neighbour

SIZES = ((1024, 600), (1920, 1080), (1024, 768))
SMALLEST_TARGET, SMALLEST_TEXT = 44, 10
CHECKED_LANGUAGES = os.environ.get("ZAHLENSTEIN_LANGUAGES", "").split() or (*LANGUAGES, PSEUDO)
CONNECTED = set()


def text_faults(canvas):
    for placed in canvas.texts:
        if not placed.fitted.fits or not canvas.window.contains(placed.box):
            yield f"clipped text {placed.text!r}"
        if placed.fitted.size < SMALLEST_TEXT:
            yield f"tiny text {placed.text!r}"
        if not all(canvas.fonts.has_glyph(placed.fitted.face, character) for character in placed.text):
            yield f"missing glyph in {placed.text!r}"
        if re.search(r"\{\w+\}", placed.text):
            yield f"unfilled placeholder in {placed.text!r}"
    for one, other in combinations(canvas.texts, 2):
        if one.box.overlaps(other.box):
            yield f"overlapping texts {one.text!r} and {other.text!r}"


def layout_faults(driver):
    canvas = driver.app.manager.canvas
    yield from text_faults(canvas)
    for node in canvas.nodes:
        if min(node.box.size) * canvas.scale < SMALLEST_TARGET or not canvas.window.contains(node.box):
            yield f"small or clipped target {node.id}"
    for one, other in combinations(canvas.nodes, 2):
        if one.key == other.key or one.box.overlaps(other.box):
            yield f"overlapping targets {one.id} and {other.id}"


def unreachable(nodes):
    """Pairs of nodes with no way from the first to the second by the four directions."""
    if (arrangement := tuple((node.id, node.group, node.box) for node in nodes)) in CONNECTED:
        return
    ways = {
        node.id: {(neighbour(nodes, node, way) or node).id for way in DIRECTIONS.values()} for node in nodes
    }
    for start in ways:
        reached, frontier = {start}, [start]
        while frontier:
            found = ways[frontier.pop()] - reached
            reached |= found
            frontier += found
        if missed := ways.keys() - reached:
            yield f"a gamepad cannot get from {start} to {sorted(missed)}"
            return
    CONNECTED.add(arrangement)


def assert_well_laid_out(driver):
    """In every language, and a stretched one, at the smallest size. A missing message raises `KeyError`."""
    app = driver.app
    size, language = app.system.window.size, app.shell.say.language
    owners = {node.owner for node in driver.nodes} - {None} or {None}
    faults = [fault for owner in owners for fault in unreachable(driver.scene.nodes_of(owner))]
    for other_size, codes in zip(SIZES, (CHECKED_LANGUAGES, ["de"], ["en"]), strict=True):
        app.system.window.resize(other_size)
        for code in codes:
            app.shell.say.language = code
            app.manager.redraw()
            faults += [
                f"{type(driver.scene).__name__} {other_size} {code}: {fault}"
                for fault in layout_faults(driver)
                # Stretched words may shrink, as long as they fit.
                if not (code == PSEUDO and fault.startswith("tiny text"))
            ]
    app.system.window.resize(size)
    app.shell.say.language = language
    app.manager.redraw()
    assert not faults, "\n".join(faults[:20])
