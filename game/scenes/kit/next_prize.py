"""A player's tickets and the prize that they are nearing, as every result screen shows them."""

from collections.abc import Iterable
from functools import partial

from ...fairground.grounds import Grounds
from ...play.seats import Seat
from ...ui import effects, theme
from ...ui.canvas import Canvas
from ...ui.easing import ease_out, overshoot, phase
from ...ui.focus import Node
from ...ui.geometry import Box, around
from ...ui.pointing import Pointing, always_at
from .prizes import draw_prize
from .shell import Shell

_COUNT_FROM, _COUNT_UNTIL, _COUNT_STEPS = 0.7, 1.7, 10


def _draw_bar(canvas: Canvas, box: Box, share: float, words: str, thickness: float = 0.6) -> None:
    """A ticket, and a bar that fills."""
    side = box.height
    bar = Box(
        box.x + side * 0.7, box.centery - side * thickness / 2, box.width - side * 0.7, side * thickness
    )
    canvas.slab(bar, theme.NIGHT, bar.height / 2)
    if share:
        filled = bar.height + (bar.width - bar.height) * min(1, share)
        canvas.slab(Box(bar.x, bar.y, filled, bar.height), theme.LEAF, bar.height / 2)
    canvas.text(words, bar.inflate(-side * 0.4, 0), bar.height * 0.77, theme.WHITE)
    canvas.sprite("pieces/ticket", around((box.x + side * 0.5, box.centery), side * 0.96))


def draw_price(canvas: Canvas, box: Box, tickets: int, price: int) -> None:
    _draw_bar(canvas, box, tickets / price, str(price), 0.78)


def draw_next_prize(canvas: Canvas, box: Box, grounds: Grounds, tickets: int) -> None:
    """A ticket, a bar that fills, and the prize."""
    side, prize = box.height, grounds.next_prize
    count = f"{tickets} / {prize.price}" if prize and tickets < prize.price else str(tickets)
    _draw_bar(
        canvas, Box(box.x, box.y, box.width - side * 0.9, side), tickets / prize.price if prize else 1, count
    )
    picture = around((box.right - side * 0.6, box.centery - side * 0.1), side * 1.2)
    if prize is None:
        canvas.sprite("pieces/trophy", picture)
    else:
        hop = 6 * abs(canvas.wave(5)) * (tickets >= prize.price)
        draw_prize(canvas, prize, picture.move(0, -hop))


class PrizeStrips:
    """Each counts up what its player has just earned, and leads to their fairground."""

    def __init__(self, shell: Shell, seats: Iterable[Seat]) -> None:
        self._shell = shell
        self._earned = {seat: shell.takings.take_unseen(seat) for seat in seats if seat.is_human}

    def pointings(self, age: float) -> list[Pointing]:
        """The hand shows the way to somebody who can buy a prize, and has never done so."""
        for seat in self._earned if age > _COUNT_UNTIL else ():
            if self._shell.takings.grounds(seat).first_prize_waits:
                return always_at(_id_of(seat))
        return []

    def draw(self, canvas: Canvas, seat: Seat, box: Box, age: float) -> None:
        """Nothing for a computer."""
        if seat not in self._earned:
            return
        grounds, earned = self._shell.takings.grounds(seat), self._earned[seat]
        shown = 1 if canvas.look.calm else phase(age, _COUNT_FROM, _COUNT_UNTIL)
        counted = ease_out(round(shown * _COUNT_STEPS) / _COUNT_STEPS)
        tickets = max(0, grounds.tickets - round(earned * (1 - counted)))
        is_in_reach = grounds.next_prize is not None and tickets >= grounds.next_prize.price
        label = self._shell.say("title.fairground")
        node = Node(
            _id_of(seat), box, label, partial(self._visit, seat), group="prizes", radius=box.height / 2
        )
        with canvas.pressable(node):
            colour = theme.GOLD if is_in_reach else theme.VIOLET
            canvas.slab(box, colour, node.radius, 4, edge=theme.WHITE, edge_width=3)
            draw_next_prize(canvas, box.inflate(-12, -4).move(0, -2), grounds, tickets)
        if earned and shown:
            corner = (box.x + box.height * 0.5, box.bottom - 6)
            effects.burst(canvas, corner, shown, 70)
            with canvas.moved(by=(0, 20 * (1 - overshoot(phase(shown, 0, 0.4))))):
                canvas.slab(around(corner, 58, 28), theme.GREEN, 14, edge=theme.WHITE, edge_width=2)
                canvas.text(f"+{earned}", around(corner, 50, 26), 23)

    def _visit(self, seat: Seat) -> None:
        self._earned[seat] = 0
        self._shell.go.fairground(seat)


def _id_of(seat: Seat) -> str:
    return f"prize:{seat.character}"
