"""The picture bubbles in which the computers greet, gloat and despair. None is ever about a child."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from ...play.seats import Seat
from ...ui.canvas import Canvas
from ...ui.easing import overshoot, phase
from ...ui.geometry import Box, around

BUBBLE_SECONDS = 2.6
_WIDTH_BY_HEIGHT = 4 / 3


class Feeling(StrEnum):
    GREET = "greet"
    GLOAT = "gloat"
    DESPAIR = "despair"


@dataclass(frozen=True)
class Temper:
    """The picture in the bubble `sways` by degrees, and `hops` and `slides` by a share of its size."""

    pace: float
    sound: str
    sways: float = 0
    hops: float = 0
    slides: float = 0


_TEMPERS = {
    "snail": Temper(2.2, "pop", sways=6, slides=0.06),
    "hedgehog": Temper(11, "boing", hops=0.1),
    "raccoon": Temper(7, "swap", slides=0.07),
    "owl": Temper(4, "hint", sways=12),
    "dragon": Temper(6, "fire", sways=3, hops=0.08),
}
_SPARE_ANIMAL = Temper(6, "pop", sways=9)


def draw_bubble(canvas: Canvas, seat: Seat, feeling: Feeling, room: Box, age: float) -> None:
    """As large as the `room` allows, with its tail at the left edge. A person has none."""
    if seat.is_human or age <= 0:
        return
    height = min(room.height, room.width / _WIDTH_BY_HEIGHT)
    box = Box(room.x, room.centery - height / 2, height * _WIDTH_BY_HEIGHT, height)
    temper, is_rival = _TEMPERS.get(seat.character, _SPARE_ANIMAL), seat.character in _TEMPERS
    beat = canvas.wave(temper.pace)
    picture = around((box.x + height * (0.72 + temper.slides * beat), box.centery), height * 0.66)
    canvas.cover(box)
    grown = 1 if canvas.look.calm else overshoot(phase(age, 0, 0.25))
    with canvas.moved((box.x, box.centery), max(0.2, grown)):
        canvas.sprite(f"bubbles/{seat.character if is_rival else 'anybody'}", box)
        canvas.sprite(
            f"bubbles/{seat.character}-{feeling}" if is_rival else f"bubbles/{feeling}",
            picture.move(0, -height * temper.hops * abs(beat)),
            angle=temper.sways * beat,
        )
        if is_rival:
            sign = around((box.right - height * 0.19, box.y + height * 0.2), height * 0.38)
            canvas.sprite(f"bubbles/{feeling}", sign)


class Chatter:
    """What the computers among the `seats` are saying. A bubble outlasts the moment that caused it."""

    def __init__(self, seats: Sequence[Seat], play_sound: Callable[[str], None]) -> None:
        self._seats, self._play_sound = seats, play_sound
        self._said: dict[int, tuple[Feeling, float]] = {}

    def greet(self) -> None:
        """One after the other, once the screen has opened."""
        computers = [index for index, seat in enumerate(self._seats) if not seat.is_human]
        self._said = {seat: (Feeling.GREET, -0.4 - 0.5 * order) for order, seat in enumerate(computers)}

    def say(self, seat: int, feeling: Feeling) -> None:
        """Saying the same again only makes it last."""
        if not self._seats[seat].is_human:
            is_same = self.feeling_of(seat) is feeling
            self._said[seat] = feeling, min(self._said[seat][1], 0.3) if is_same else 0.0

    def hush(self) -> None:
        self._said = {}

    def talks(self, seat: int) -> bool:
        """Its bubble is in sight, where its name would be."""
        return seat in self._said and self._said[seat][1] > 0

    def feeling_of(self, seat: int) -> Feeling | None:
        return self._said[seat][0] if seat in self._said else None

    def update(self, seconds: float) -> bool:
        """True while there is anything to show. Only a greeting has a sound of its own."""
        was_talking = bool(self._said)
        for seat, (feeling, age) in list(self._said.items()):
            if feeling is Feeling.GREET and age <= 0 < age + seconds:
                self._play_sound(_TEMPERS.get(self._seats[seat].character, _SPARE_ANIMAL).sound)
            self._said[seat] = feeling, age + seconds
            if age > BUBBLE_SECONDS:
                del self._said[seat]
        return was_talking

    def draw(self, canvas: Canvas, seat: int, room: Box) -> None:
        if seat in self._said:
            feeling, age = self._said[seat]
            draw_bubble(canvas, self._seats[seat], feeling, room, age)
