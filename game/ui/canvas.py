"""Collects one frame as a list of stamps, in stage units and at the window's own resolution.

Scenes describe the whole picture each time they draw; a painter repaints only what changed.
"""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import lru_cache
from math import sin
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ..i18n.languages import ENGLISH, language_of
from ..input.intents import KEYBOARD, Command, Device, Owner
from ..platform.pictures import LINE_HEIGHT, Align, Face, Fill, Lettering, Picture, Shape, Size, Sprite, Stamp
from ..platform.system import Fonts
from ..resources import art
from . import shapes, text, theme
from .easing import arc
from .focus import Node
from .geometry import Box, Spot, Vector, around, pixels
from .prompts import Prompter

# Zoom and angle move in steps, so that an animation reuses its scaled copies.
_ZOOM_STEPS, _ANGLE_STEP = 40, 3
_AS_IT_IS = nullcontext()


class PlacedText(NamedTuple):
    """`box` is the room that the letters really take."""

    text: str
    box: Box
    fitted: text.Fitted


class Look(Struct, frozen=True):
    """What holds for a whole frame.

    `liveliness` fades to 0 when nobody has played for a while, and idle motion with it. `presses` gives
    the progress of each squashing node, and `drags` how far each is dragged.
    `prompts` names the controls of the device in use, and the `prompter` knows those of any other.
    """

    time: float = 0
    liveliness: float = 0
    calm: bool = False
    high_contrast: bool = False
    presses: Mapping[tuple[Owner, str], float] = {}
    drags: Mapping[tuple[Owner, str], Vector] = {}
    prompts: Mapping[Command, str] = {}
    prompter: Prompter | None = None
    language: str = ENGLISH

    def controls_of(self, device: Device) -> Mapping[Command, int]:
        return self.prompter.controls(device) if self.prompter else {}

    def key_name(self, code: int) -> str:
        return self.prompter.name(KEYBOARD, code) if self.prompter else ""


_Stills = dict[Hashable, tuple[list[Stamp], list[PlacedText]]]


class Canvas:
    """`before` is the last frame's canvas, whose still parts can be used again."""

    def __init__(self, size: Size, fonts: Fonts, look: Look, before: "Canvas | None" = None) -> None:
        self.size = size
        self.fonts = fonts
        self.look = look
        self.scale = min(size[0] / theme.STAGE.width, size[1] / theme.STAGE.height)
        self.window = around(theme.STAGE.center, size[0] / self.scale, size[1] / self.scale)
        self.stamps: list[Stamp] = []
        self.carried: list[Stamp] = []
        self.upcoming: list[Stamp] = []
        self.nodes: list[Node] = []
        self.texts: list[PlacedText] = []
        self.has_hand = False
        self._owner: Owner = None
        self._stills: _Stills = {}
        self._stills_before: _Stills = before._stills if before else {}
        self._zoom, self._alpha = 1.0, 1.0
        self._x, self._y = -self.window.x * self.scale, -self.window.y * self.scale

    def wave(self, speed: float, offset: float = 0) -> float:
        """From -1 to 1, for idle motion."""
        return sin(self.look.time * speed + offset) * self.look.liveliness

    def colour(self, colour: str) -> str:
        return _colour(colour, self.look.high_contrast)

    def pixels(self, box: Box) -> Size:
        return pixels(box, self.scale)

    def moved(
        self, pivot: Spot = (0, 0), zoom: float = 1, by: Spot = (0, 0), alpha: float = 1
    ) -> AbstractContextManager[None]:
        """Shifts, zooms and fades what is drawn inside. Nodes stay where they are."""
        return _Moved(self, pivot, zoom, by, alpha)

    @contextmanager
    def owned_by(self, owner: Owner) -> Iterator[None]:
        """The nodes that are declared inside belong to this player."""
        before, self._owner = self._owner, owner
        try:
            yield
        finally:
            self._owner = before

    @contextmanager
    def looking(self, look: Look) -> Iterator[None]:
        before, self.look = self.look, look
        try:
            yield
        finally:
            self.look = before

    def prompting(self, device: Device | None) -> AbstractContextManager[None]:
        """What is drawn inside names this device's controls. None leaves it to the device in use."""
        if device is None or self.look.prompter is None:
            return nullcontext()
        return self.looking(replace(self.look, prompts=self.look.prompter.prompts(device)))

    def add_node(self, node: Node) -> Node:
        self.nodes.append(node if self._owner is None else replace(node, owner=self._owner))
        return self.nodes[-1]

    def pressable(self, node: Node) -> AbstractContextManager[None]:
        """Registers the node. What is drawn inside squashes when it is pressed."""
        node = self.add_node(node)
        key, look = node.key, self.look
        is_plain = node.enabled and key not in look.presses and key not in look.drags
        return _AS_IT_IS if is_plain else self._handled(node)

    @contextmanager
    def _handled(self, node: Node) -> Iterator[None]:
        squash = arc(self.look.presses.get(node.key, 0)) * min(0.12, 12 / node.box.width)
        with self.moved(node.box.center, 1 - squash), self.dragged(node.key if node.draggable else None):
            yield
        if not node.enabled:
            self.slab(node.box, theme.NIGHT, node.radius, alpha=0.6)

    @contextmanager
    def dragged(self, key: tuple[Owner, str] | None) -> Iterator[None]:
        """While the node with this key is dragged, what is drawn inside follows, above everything else."""
        if key is None or key not in self.look.drags:
            yield
            return
        first = len(self.stamps)
        with self.moved(by=self.look.drags[key]):
            yield
        self.carried += self.stamps[first:]
        del self.stamps[first:]

    def still(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Repeats what `draw` gave for this key in the last frame. It must neither move nor declare nodes."""
        key = (
            key,
            self.size,
            self._x,
            self._y,
            self._zoom,
            self._alpha,
            self.look.high_contrast,
            self.look.language,
        )
        if known := self._stills_before.get(key):
            self._stills[key] = known
            self.stamps += known[0]
            self.texts += known[1]
        else:
            stamps, texts = len(self.stamps), len(self.texts)
            draw()
            self._stills[key] = (self.stamps[stamps:], self.texts[texts:])

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """What is drawn inside is not shown. The painter gets it ready, so that it will cause no stall."""
        stamps, texts = len(self.stamps), len(self.texts)
        yield
        self.upcoming += self.stamps[stamps:]
        del self.stamps[stamps:], self.texts[texts:]

    def place(
        self,
        picture: Picture,
        centre: Spot,
        angle: float = 0,
        alpha: float = 1,
        stand_in: Picture | None = None,
    ) -> None:
        zoom, unit, alpha = self._zoom, self.scale * self._zoom, alpha * self._alpha
        opacity = 255 if alpha >= 1 else round(255 * alpha)
        if opacity <= 0 or zoom < 1 / _ZOOM_STEPS:
            return
        zoom = 1 if zoom == 1 else round(zoom * _ZOOM_STEPS) / _ZOOM_STEPS
        turn = round(angle / _ANGLE_STEP) * _ANGLE_STEP % 360 if angle else 0
        x, y = self._x + centre[0] * unit, self._y + centre[1] * unit
        self.stamps.append(Stamp(picture, x, y, zoom, turn, opacity, stand_in))

    def sprite(
        self,
        name: str,
        box: Box,
        mood: str | None = None,
        tint: str | None = None,
        angle: float = 0,
        alpha: float = 1,
        paint: str | None = None,
        mirrored: bool = False,
    ) -> None:
        """`tint` colours the whole picture, `paint` only its `currentColor` parts."""
        width, height = box.width, box.height
        sprite = _sprite(
            name, width, height, self.scale, self.look.high_contrast, mood, tint, paint, mirrored
        )
        self.place(sprite, (box.x + width / 2, box.y + height / 2), angle, alpha)

    def icon(self, name: str, box: Box, colour: str = theme.CREAM) -> None:
        self.sprite(f"icons/{name}", box, tint=colour)

    def slab(
        self,
        box: Box,
        colour: str,
        radius: float = 20,
        lip: float = 0,
        gloss: bool = False,
        edge: str | None = None,
        edge_width: float = 5,
        alpha: float = 1,
    ) -> None:
        width, height, plain = box.width, box.height, self.look.high_contrast
        slab = _slab(width, height, self.scale, plain, colour, radius, lip, gloss, edge, edge_width, alpha)
        self.place(slab, (box.x + width / 2, box.y + height / 2))

    def disc(
        self, centre: Spot, diameter: float, colour: str, edge: str | None = None, alpha: float = 1
    ) -> None:
        self.slab(
            around(centre, diameter), colour, diameter, edge=edge, edge_width=diameter / 14, alpha=alpha
        )

    def ring(
        self,
        box: Box,
        colour: str,
        radius: float,
        width: float = 5,
        dashed: bool = False,
        halo: str | None = None,
    ) -> None:
        form = (self.pixels(box), self.colour(colour), radius * self.scale, width * self.scale, dashed, halo)
        self.place(shapes.ring(*form), box.center)

    def path(self, points: Sequence[Spot], colour: str, width: float, fill: str | None = None) -> None:
        xs, ys = [point[0] for point in points], [point[1] for point in points]
        box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(width + 4, width + 4)
        local = tuple(
            (round((x - box.x) * self.scale, 1), round((y - box.y) * self.scale, 1)) for x, y in points
        )
        form = (self.pixels(box), local, self.colour(colour), width * self.scale, fill and self.colour(fill))
        self.place(shapes.path(*form), box.center)

    def text(
        self,
        words: str,
        box: Box,
        size: float,
        colour: str = theme.INK,
        face: Face = "display",
        align: Align = "centre",
        outline: str | None = None,
    ) -> Box:
        """Returns the room that the letters take."""
        if not words:
            return around(box.center, 0)
        look, y = self.look, box.y + box.height / 2
        room, style = (box.width, box.height, self.scale), (size, colour, face, align, outline)
        lettering, fitted, width, height = _lettering(
            self.fonts, words, room, style, look.language, look.high_contrast
        )
        x = box.x + (
            box.width / 2 if align == "centre" else width / 2 if align == "left" else box.width - width / 2
        )
        self.place(lettering, (x, y))
        taken = Box(x - width / 2, y - height / 2, width, height)
        self.texts.append(PlacedText(words, taken, fitted))
        return taken

    def cover(self, box: Box) -> None:
        """Notes that the texts drawn here so far are about to be hidden."""
        self.texts = [placed for placed in self.texts if not placed.box.overlaps(box)]

    def shade(self, alpha: float) -> None:
        """Darkens the whole window, in strips to save memory."""
        (width, height), step = self.size, 64
        strip = Fill((width, step), self.colour(theme.NIGHT), alpha)
        self.stamps += [Stamp(strip, width / 2, y + step / 2) for y in range(0, height, step)]


class _Moved:
    """A class, because a generator would take three times as long, hundreds of times in a frame."""

    __slots__ = ("_canvas", "_move", "_saved")

    def __init__(self, canvas: Canvas, pivot: Spot, zoom: float, by: Spot, alpha: float) -> None:
        self._canvas, self._move = canvas, (pivot, zoom, by, alpha)

    def __enter__(self) -> None:
        canvas, (pivot, zoom, by, alpha) = self._canvas, self._move
        self._saved = canvas._x, canvas._y, canvas._zoom, canvas._alpha
        unit = canvas.scale * canvas._zoom
        canvas._x += (pivot[0] * (1 - zoom) + by[0]) * unit
        canvas._y += (pivot[1] * (1 - zoom) + by[1]) * unit
        canvas._zoom *= zoom
        canvas._alpha *= alpha

    def __exit__(self, *error: object) -> None:
        canvas = self._canvas
        canvas._x, canvas._y, canvas._zoom, canvas._alpha = self._saved


def _colour(colour: str, high_contrast: bool) -> str:
    return theme.HIGH_CONTRAST.get(colour, colour) if high_contrast else colour


# A picture that is the same object as in the last frame is neither built, hashed nor compared again.


@lru_cache(maxsize=512)
def _sprite(
    name: str,
    width: float,
    height: float,
    scale: float,
    high_contrast: bool,
    mood: str | None,
    tint: str | None,
    paint: str | None,
    mirrored: bool,
) -> Sprite:
    tint, paint = tint and _colour(tint, high_contrast), paint and _colour(paint, high_contrast)
    size = pixels(Box(0, 0, width, height), scale)
    return Sprite(art(name), size, mood, tint, flips=(mirrored, False, False), paint=paint)


@lru_cache(maxsize=512)
def _slab(
    width: float,
    height: float,
    scale: float,
    high_contrast: bool,
    colour: str,
    radius: float,
    lip: float,
    gloss: bool,
    edge: str | None,
    edge_width: float,
    alpha: float,
) -> Shape:
    if high_contrast and lip and not edge:
        edge, edge_width, gloss = theme.text_on(colour), 2.5, False
    colour, edge = _colour(colour, high_contrast), edge and _colour(edge, high_contrast)
    size = pixels(Box(0, 0, width, height), scale)
    return shapes.slab(size, colour, radius * scale, lip * scale, gloss, edge, edge_width * scale, alpha)


@lru_cache(maxsize=512)
def _lettering(
    fonts: Fonts,
    words: str,
    room: tuple[float, float, float],
    style: tuple[float, str, Face, Align, str | None],
    language: str,
    high_contrast: bool,
) -> tuple[Lettering, text.Fitted, float, float]:
    """With the width and height that it takes. `room` ends with the scale."""
    (width, height, scale), (size, colour, face, align, outline) = room, style
    if face == "display" and language_of(language).heavy_type and any(map(str.isalpha, words)):
        # Otherwise only the words that need it would change their type.
        face = "heavy"
    fitted = text.fit(fonts, words, face, round(size * scale), *pixels(Box(0, 0, width, height), scale))
    edge = max(1, round(fitted.size * 0.07)) if outline else 0
    colour, outline = _colour(colour, high_contrast), outline and _colour(outline, high_contrast)
    lettering = Lettering(fitted.face, fitted.size, fitted.lines, colour, align, outline, edge)
    height = fitted.size * (LINE_HEIGHT * len(fitted.lines) - 0.4) / scale
    return lettering, fitted, (fitted.width + 2 * edge) / scale, height
