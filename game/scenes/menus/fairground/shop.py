"""The shop: every prize as a picture, with a bar that shows how near it is."""

from collections.abc import Callable, Sequence
from functools import partial

from ....fairground.grounds import Grounds
from ....fairground.prizes import PRIZE_BY_ID, PRIZES, Prize, PrizeKind
from ....input.intents import Owner
from ....journey.rewards import STARS_NEEDED, wearing
from ....play.seats import Seat
from ....storage.fairground import SavedFairground
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, grid
from ....ui.pointing import Pointing, always_at
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.next_prize import draw_price
from ...kit.prizes import draw_prize, draw_ticket_count, prize_name
from ...kit.screen import Dialog, Screen
from ...kit.shell import Shell
from ...kit.stars import draw_star_count
from .motion import Bustle

_TABS, _CARDS = Box(250, 8, 780, 92), Box(24, 116, 1232, 570)
_SHELF_EMBLEMS = {
    PrizeKind.RIDE: "carousel",
    PrizeKind.STALL: "ice-cream",
    PrizeKind.DECORATION: "apple-tree",
    PrizeKind.VISITOR: "puppy",
    PrizeKind.HAT: "wizard",
}


def _shelf_of(prize: Prize) -> PrizeKind:
    return PrizeKind.HAT if prize.is_outfit else prize.kind


class PrizeShop(Screen):
    """It has left the stack when `take` gets a prize that is owned, or is to be bought."""

    music = None

    def __init__(
        self, shell: Shell, saved: SavedFairground, seat: Seat, take: Callable[[Prize], None]
    ) -> None:
        super().__init__(shell)
        self._saved, self._seat, self._take = saved, seat, take
        self._suggested = saved.content.next_prize or PRIZES[0]
        self._shelf = _shelf_of(self._suggested)

    def first_focus(self, owner: Owner) -> str:
        return f"prize:{self._suggested.id}"

    def pointings(self) -> Sequence[Pointing]:
        if not self._saved.content.first_prize_waits:
            return () if any(map(self._saved.content.can_buy, PRIZES)) else [Pointing(("back",))]
        shelf = _shelf_of(self._suggested)
        return always_at(self.first_focus(None) if shelf is self._shelf else f"shelf:{shelf}")

    def is_young(self, owner: Owner) -> bool:
        return self.shell.young.includes(self._seat)

    def _open_shelf(self, shelf: PrizeKind) -> None:
        self._shelf = shelf

    def _look_at(self, prize: Prize) -> None:
        if self._saved.content.owns(prize):
            self._leave_with(prize)
        else:
            buy = partial(self._leave_with, prize)
            self.shell.manager.push(PrizeOffer(self.shell, self._saved, self._seat, prize, buy))

    def on_return(self) -> None:
        self._suggested = self._saved.content.next_prize or self._suggested

    def _leave_with(self, prize: Prize) -> None:
        self.shell.manager.pop()
        self._take(prize)

    def draw(self, canvas: Canvas) -> None:
        grounds = self._saved.content
        self.draw_menu_frame(canvas, "")
        draw_ticket_count(canvas, Box(1080, 18, 184, 60), grounds.tickets)
        for shelf, box in zip(_SHELF_EMBLEMS, centred_row(_TABS, len(_SHELF_EMBLEMS), 132, 14), strict=True):
            self._draw_tab(canvas, shelf, box, grounds)
        shown = [prize for prize in PRIZES if _shelf_of(prize) is self._shelf]
        across, down = next(shape for shape in ((4, 3), (5, 3), (6, 3)) if shape[0] * shape[1] >= len(shown))
        for prize, box in zip(shown, grid(_CARDS, across, down, 14), strict=False):
            self._draw_card(canvas, prize, box, grounds)

    def _draw_tab(self, canvas: Canvas, shelf: PrizeKind, box: Box, grounds: Grounds) -> None:
        label, show = self.say(f"fair.shelf.{shelf}"), partial(self._open_shelf, shelf)
        with canvas.pressable(Node(f"shelf:{shelf}", box, label, show, group="shelves", sound="deal")):
            is_shown = shelf is self._shelf
            colour, edge = (theme.CREAM, theme.GOLD) if is_shown else (theme.VIOLET, None)
            canvas.slab(box, colour, 20, widgets.LIP, edge=edge)
            draw_prize(canvas, PRIZE_BY_ID[_SHELF_EMBLEMS[shelf]], widgets.face_of(box).inflate(-8, -8))
            if any(grounds.can_buy(prize) for prize in PRIZES if _shelf_of(prize) is shelf):
                canvas.sprite("pieces/ticket", around((box.right - 14, box.top + 16), 38))

    def _draw_card(self, canvas: Canvas, prize: Prize, box: Box, grounds: Grounds) -> None:
        look = partial(self._look_at, prize)
        node = Node(f"prize:{prize.id}", box, prize_name(self.say, prize), look, group="prizes", radius=24)
        is_owned, is_in_reach = grounds.owns(prize), grounds.can_buy(prize)
        with canvas.pressable(node):
            colour = theme.GOLD if is_in_reach else theme.SKY if is_owned else theme.CREAM
            canvas.slab(box, colour, node.radius, widgets.LIP, edge=theme.WHITE if is_in_reach else None)
            is_looked_at = self.cursors[None].node_id == node.id and canvas.look.liveliness > 0
            picture = Box(box.x, box.y + 6, box.width, box.height - (20 if is_owned else 52))
            draw_prize(canvas, prize, picture, self.age * is_looked_at)
            if is_owned:
                widgets.tick(canvas, (box.right - 24, box.top + 24))
            else:
                draw_price(
                    canvas, around((box.centerx, box.bottom - 29), 164, 42), grounds.tickets, prize.price
                )
            if prize == grounds.wish:
                canvas.sprite("pieces/heart", around((box.right - 28, box.top + 28), 44))


class PrizeOffer(Dialog):
    """A prize in action. One that is too dear can be wished for, which makes it the next prize."""

    breather = Breather(0.4)

    def __init__(
        self, shell: Shell, saved: SavedFairground, seat: Seat, prize: Prize, buy: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._saved, self._seat, self._prize, self._buy = saved, seat, prize, buy
        self._bustle = Bustle(shell)

    @property
    def busy(self) -> bool:
        return self._bustle.is_moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._bustle.update(seconds)

    def first_focus(self, owner: Owner) -> str:
        return "buy" if self._saved.content.can_buy(self._prize) else "wish"

    def pointings(self) -> Sequence[Pointing]:
        grounds = self._saved.content
        return always_at("buy") if grounds.can_buy(self._prize) and not grounds.has_bought else ()

    def _confirm(self) -> None:
        self.back()
        self._buy()

    def _wish(self) -> None:
        self._saved.change(
            lambda grounds: grounds.with_wish(None if grounds.wish == self._prize else self._prize)
        )
        self.back()

    def draw(self, canvas: Canvas) -> None:
        grounds, prize, box = self._saved.content, self._prize, around(theme.STAGE.center, 760, 660)
        with self.plate(canvas, box, prize_name(self.say, prize)):
            self.draw_back_button(canvas, Box(box.x + 24, box.y + 16, 76, 66))
            stage = Box(box.x + 30, box.y + 94, box.width - 60, 420)
            self._draw_stage(canvas, stage)
            price, button = Box(stage.x, box.y + 540, 330, 84), Box(stage.right - 340, box.y + 534, 340, 96)
            draw_price(canvas, price, grounds.tickets, prize.price)
            if grounds.can_buy(prize):
                node = Node("buy", button, self.say("fair.buy"), self._confirm, sound="gift", radius=28)
                widgets.button(canvas, node, "check", theme.GREEN, 42)
            else:
                is_wish = grounds.wish == prize
                node = Node(
                    "wish", button, self.say("fair.unwish" if is_wish else "fair.wish"), self._wish, radius=28
                )
                widgets.button(canvas, node, "close" if is_wish else "heart", theme.PINK, 34)
        self.draw_prompts(canvas)

    def _draw_stage(self, canvas: Canvas, stage: Box) -> None:
        prize, bustle = self._prize, self._bustle
        canvas.slab(stage, theme.PURPLE, 28)
        canvas.sprite("pieces/rays", around(stage.center, stage.height), tint=theme.GOLD)
        picture = around(stage.center, 330).move(0, 26)
        node = Node("try", picture, prize_name(self.say, prize), partial(bustle.excite, prize.id), sound=None)
        with canvas.pressable(node):
            if prize.is_outfit:
                mood = "cheer" if bustle.act(prize.id) else "idle"
                figures.animal(canvas, wearing(self._seat, prize.id).figure, picture.inflate(-30, -30), mood)
            else:
                draw_prize(
                    canvas, prize, picture, bustle.clock(prize.id), bustle.act(prize.id), self._seat.figure
                )
        if prize.id in STARS_NEEDED:
            canvas.icon("footsteps", around((stage.right - 180, stage.y + 42), 40))
            draw_star_count(canvas, Box(stage.right - 150, stage.y + 16, 134, 52), STARS_NEEDED[prize.id])
