"""The controls and plates that scenes are built from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from ..input.intents import Command, Owner
from . import theme
from .canvas import Canvas
from .focus import Node
from .geometry import Box, Spot, around, columns
from .prompts import BUTTON_POSITIONS

Value = TypeVar("Value")
LIP = 7


def face_of(box: Box) -> Box:
    """The part of a slab above its lip."""
    return Box(box.x, box.y, box.width, box.height - LIP)


def panel(canvas: Canvas, box: Box, colour: str = theme.CREAM, edge: str | None = None) -> None:
    canvas.slab(box, colour, 28, lip=LIP, edge=edge, edge_width=6)


def heading(canvas: Canvas, words: str, box: Box, size: float = 46) -> None:
    canvas.text(words, box, size, theme.CREAM, outline=theme.INK)


def button(
    canvas: Canvas, node: Node, icon: str | None = None, colour: str = theme.VIOLET, size: float = 30
) -> None:
    """An icon and the node's label side by side. A square button shows the icon alone."""
    face, ink = face_of(node.box), theme.text_on(colour)
    with canvas.pressable(node):
        canvas.slab(node.box, colour, node.radius, LIP, gloss=True)
        if icon and node.box.width < 1.7 * node.box.height:
            canvas.icon(icon, around(face.center, min(face.size) * 0.68), ink)
        else:
            room = face.inflate(-20, -4)
            if icon:
                side = min(face.height * 0.62, size * 1.6)
                canvas.icon(icon, around((room.left + 6 + side / 2, face.centery), side), ink)
                room = Box(room.left + side + 12, room.y, room.width - side - 16, room.height)
            canvas.text(node.label, room, size, ink)
    if node.shortcut in canvas.look.prompts and node.shortcut:
        key_cap(canvas, canvas.look.prompts[node.shortcut], (node.box.centerx, node.box.bottom - 1))


def _cap_width(name: str) -> float:
    return 30 if name in BUTTON_POSITIONS else min(112, max(22, 12 + 9 * len(name)))


def key_cap(canvas: Canvas, name: str, centre: Spot) -> Box:
    if name in BUTTON_POSITIONS:
        return _face_buttons(canvas, name, centre)
    box = around(centre, _cap_width(name), 22)
    canvas.slab(box, theme.NIGHT, 11, edge=theme.LILAC, edge_width=1.5)
    canvas.text(name, box.inflate(-6, 0), 14, theme.CREAM, "body")
    return box


def _face_buttons(canvas: Canvas, lit: str, centre: Spot) -> Box:
    box = around(centre, _cap_width(lit))
    canvas.slab(box, theme.NIGHT, box.width, edge=theme.LILAC, edge_width=1.5)
    for name, (right, down) in zip(BUTTON_POSITIONS, ((0, 1), (1, 0), (-1, 0), (0, -1)), strict=True):
        spot = (box.centerx + 7.5 * right, box.centery + 7.5 * down)
        canvas.disc(spot, 10 if name == lit else 5, theme.GOLD if name == lit else theme.LILAC)
    return box


def choice(
    canvas: Canvas,
    name: str,
    box: Box,
    options: Sequence[tuple[Value, str]],
    current: Value,
    choose: Callable[[Value], object],
    size: float = 24,
) -> None:
    for (value, label), part in zip(options, columns(box, len(options), 8), strict=True):
        node = Node(f"{name}:{value}", part, label, partial(choose, value), group=name, radius=16)
        with canvas.pressable(node):
            option_plate(canvas, part, value == current)
            canvas.text(label, face_of(part).inflate(-16, 0).move(0, 1), size)


def option_plate(canvas: Canvas, box: Box, chosen: bool) -> None:
    """The chosen option is raised and ticked, not just coloured."""
    canvas.slab(box, theme.GOLD if chosen else theme.SAND, 16, LIP if chosen else 3, gloss=chosen)
    if chosen:
        tick(canvas, (box.right - 12, box.top + 11), 24)


def tick(canvas: Canvas, centre: Spot, diameter: float = 34) -> None:
    canvas.disc(centre, diameter, theme.LEAF, edge=theme.WHITE)
    canvas.icon("check", around(centre, diameter * 0.62), theme.WHITE)


def switch(canvas: Canvas, node: Node, on: bool) -> None:
    track = around(node.box.center, 92, 46)
    knob = (track.right - 23 if on else track.left + 23, track.centery)
    with canvas.pressable(node):
        canvas.slab(track, theme.LEAF if on else theme.MUTED, 23)
        canvas.disc(knob, 38, theme.WHITE)
        canvas.icon("check" if on else "close", around(knob, 22), theme.LEAF if on else theme.MUTED)


def stepper(
    canvas: Canvas, name: str, box: Box, value: int, top: int, change: Callable[[int], object]
) -> None:
    """Minus, a bar that fills, and plus."""
    side = box.height
    for icon, step, x in (("minus", -1, box.left), ("plus", 1, box.right - side)):
        action = partial(change, value + step)
        node = Node(f"{name}:{icon}", Box(x, box.y, side, side), icon, action, 0 <= value + step <= top, name)
        button(canvas, node, icon)
    for index, bar in enumerate(columns(box.inflate(-2 * side - 24, -14), top, 5)):
        height = bar.height * (0.3 + 0.7 * (index + 1) / top) if index < value else 7
        canvas.slab(
            Box(bar.x, bar.bottom - height, bar.width, height), theme.LEAF if index < value else theme.SAND, 4
        )


def stars(canvas: Canvas, box: Box, earned: int, total: int = 5) -> None:
    for index, part in enumerate(columns(box, total, 0)):
        side = min(part.size)
        if index < earned:
            canvas.sprite("pieces/star", around(part.center, side))
        else:
            canvas.disc(part.center, side * 0.3, theme.LILAC, alpha=0.6)


def pointing_hand(canvas: Canvas, at: Spot, size: float = 84, from_above: bool = False) -> Box:
    """The fingertip taps on `at`; near the bottom edge, from above. To point at a node, see `pointing`."""
    tap = 7 + 7 * canvas.wave(6)
    flipped = from_above or at[1] + size > theme.STAGE.bottom
    sign = -1 if flipped else 1
    centre = (at[0] + sign * (0.2 * size + 0.4 * tap), at[1] + sign * (0.46 * size + tap))
    canvas.sprite("pieces/hand", around(centre, size), angle=180 if flipped else 0)
    canvas.has_hand = True
    return around(centre, size)


def point_at(canvas: Canvas, key: tuple[Owner, str]) -> None:
    """The hand taps on the node with this key, if it has been drawn."""
    for box in [node.box for node in canvas.nodes if node.key == key]:
        pointing_hand(canvas, (box.centerx + box.width * 0.2, box.centery - 6))


def toast(canvas: Canvas, message: str) -> None:
    box = Box(170, canvas.window.top + 10, 940, 64)
    canvas.cover(box)
    canvas.slab(box, theme.CREAM, 24, edge=theme.GOLD)
    canvas.icon("info", around((box.x + 38, box.centery), 38), theme.VIOLET)
    canvas.text(message, Box(box.x + 68, box.y + 6, box.width - 90, box.height - 12), 23, face="body")


def ribbon(canvas: Canvas, words: str, centre: Spot) -> None:
    box = around(centre, 340, 30)
    canvas.slab(box, theme.GOLD, 15, edge=theme.INK, edge_width=2)
    canvas.text(words, box.inflate(-20, 0), 21)


def warning_tag(canvas: Canvas, warning: str) -> None:
    """Hangs from the top edge, where no scene has anything to press."""
    box = Box(120, canvas.window.top - 12, 400, 42)
    canvas.cover(box)
    canvas.slab(box, theme.EMBER, 12, edge=theme.WHITE, edge_width=2)
    canvas.icon("warning", around((box.x + 22, box.y + 26), 22), theme.WHITE)
    canvas.text(warning, Box(box.x + 38, box.y + 13, box.width - 48, 26), 18, theme.WHITE, "body")


def prompt_strip(canvas: Canvas, labels: Sequence[tuple[Command, str]]) -> None:
    """Names the main controls of the device in use, along the bottom edge."""
    x = 16.0
    for command, label in labels:
        if name := canvas.look.prompts.get(command):
            width = _cap_width(name)
            cap = key_cap(canvas, name, (x + width / 2, 704))
            canvas.text(label, Box(cap.right + 6, 692, 84, 24), 16, theme.CREAM, "body", "left", theme.NIGHT)
            x = cap.right + 96


def count_badge(canvas: Canvas, centre: Spot, label: str, diameter: float = 26) -> None:
    canvas.disc(centre, diameter, theme.GOLD, edge=theme.INK)
    canvas.text(label, around(centre, diameter - 4), diameter * 0.68)


def card_button(canvas: Canvas, node: Node, icon: str, colour: str) -> None:
    """A large icon above the label, for those who cannot read it."""
    face, ink = face_of(node.box), theme.text_on(colour)
    with canvas.pressable(node):
        canvas.slab(node.box, colour, node.radius, LIP, gloss=True)
        canvas.icon(icon, around((face.centerx, face.y + face.height * 0.38), face.height * 0.56), ink)
        canvas.text(
            node.label,
            Box(face.x + 8, face.bottom - 42, face.width - 16, 36),
            min(27, face.width * 0.18),
            ink,
        )
