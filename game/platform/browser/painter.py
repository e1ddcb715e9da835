"""Sends frames to the page. Each picture is described once, and goes by a number from then on."""

from collections.abc import Hashable, Iterable
from itertools import count
from pathlib import Path

from msgspec.structs import asdict

from ..pictures import LINE_HEIGHT, Backdrop, Collage, Frame, Lettering, Picture, Size, Sprite, Stamp
from ..svg import BACKDROP_PROPORTION, SKY_SHARE, UNREADABLE, is_missing_art, svg_of
from .link import Link

MOST_NUMBERS = 5000


class PagePainter:
    # While the page makes a scene's pictures, it asks for no frame.
    ready = True

    def __init__(self, link: Link) -> None:
        self._link = link
        self._numbers: dict[Hashable, int] = {}
        self._new_numbers = count(1)
        self._last: Frame | None = None

    @property
    def size(self) -> Size:
        return self._link.tick.size

    def forget(self) -> None:
        self._last = None

    def keep_for_iris(self, calm: bool = False) -> bool:
        if self._last:
            self._link.send("keepForIris")
        return self._last is not None

    def prepare(self, frame: Frame) -> None:
        self._link.send("prepare", [self._number(one.picture) for one in (*frame.stamps, *frame.upcoming)])

    def paint(self, frame: Frame) -> bool:
        if frame is self._last or frame == self._last:
            return False
        self._last = frame
        if len(self._numbers) > MOST_NUMBERS:
            self._keep_only((*frame.stamps, *frame.upcoming))
        known, number = self._numbers.get, self._number
        stamps = [
            (
                known(one.picture) or number(one.picture),
                one.x,
                one.y,
                one.zoom,
                one.angle,
                one.opacity,
                number(one.stand_in) if one.stand_in else 0,
            )
            for one in frame.stamps
        ]
        self._link.send("paint", self.size, stamps, frame.iris, frame.iris_colour)
        if frame.upcoming:
            self._link.send("prepare", [number(one.picture) for one in frame.upcoming])
        return True

    def _keep_only(self, stamps: Iterable[Stamp]) -> None:
        pictures = {one.picture for one in stamps}
        self._numbers = {key: number for key, number in self._numbers.items() if key in pictures}
        self._link.send("keepOnly", list(self._numbers.values()))

    def _number(self, picture: Picture) -> int:
        return self._numbers.get(picture) or self._define(
            picture, type(picture).__name__, asdict(picture) | self._details(picture)
        )

    def _define(self, key: Hashable, kind: str, fields: dict[str, object]) -> int:
        number = self._numbers[key] = next(self._new_numbers)
        self._link.send("define", number, kind, fields)
        return number

    def _details(self, picture: Picture) -> dict[str, object]:
        match picture:
            case Sprite():
                return {"path": None, "source": self._source(picture)}
            case Backdrop():
                source = self._source(Sprite(picture.path, picture.size))
                return {"path": None, "source": source, "proportion": BACKDROP_PROPORTION, "sky": SKY_SHARE}
            case Collage(parts=parts, ground=ground):
                placed = [(self._number(part), x, y) for part, x, y in parts]
                return {"parts": placed, "ground": self._number(ground) if ground else 0}
            case Lettering(size=size):
                return {"step": round(size * LINE_HEIGHT)}
        return {}

    def _source(self, sprite: Sprite) -> int:
        """All sizes of a sprite share it."""
        key = (sprite.path, sprite.mood, sprite.paint, sprite.swaps)
        return self._numbers.get(key) or self._define(key, "Source", _content_of(sprite))


def _content_of(sprite: Sprite) -> dict[str, object]:
    try:
        if sprite.path.endswith(".svg"):
            return {"svg": svg_of(sprite).decode(errors="replace")}
        return {"base64": Path(sprite.path).read_bytes()}
    except UNREADABLE:
        if is_missing_art(sprite.path):
            raise
        return {}
