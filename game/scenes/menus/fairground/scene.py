"""The fairground: one meadow at a time, where things are pressed, built and moved."""

from collections.abc import Sequence
from functools import partial
from math import cos, sin

from ....fairground import plots
from ....fairground.prizes import Prize
from ....input.intents import Command, Owner
from ....journey.rewards import wearing
from ....play.seats import Seat
from ....storage.store import Store
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import arc, bounce, phase
from ....ui.focus import Node
from ....ui.geometry import Box, Spot, around, columns
from ....ui.pointing import Pointing, always_at
from ...kit import bodies
from ...kit.fair.rig import PRIZE_SIZE, Rig
from ...kit.prizes import MOTIONS, draw_prize, draw_ticket_count, prize_name
from ...kit.screen import Screen
from ...kit.shell import Shell
from ...kit.wardrobe import Wardrobe
from . import meadow
from .motion import Bustle
from .shop import PrizeShop
from .trophy_hall import TrophyHall

_FIRST_PLOT = 2
_CHILD = "child"
_VISITOR_SIZE, _STROLLING_SPEED = 132, 26
_LANDING_SECONDS, _CHEERING_SECONDS = 0.5, 4.0


class FairgroundScene(Screen):
    """A pointer drags things to their plots. Any device can also pick one up and put it down.

    What is `carried` keeps its plot until it is put down, so nothing is ever left without one.
    """

    music = "arena-100"

    def __init__(self, shell: Shell, store: Store, seat: Seat) -> None:
        super().__init__(shell, [seat])
        self._store, self._saved = store, store.player(seat).fairground
        self.seat = store.dressed(seat)
        self.bustle = Bustle(shell)
        self.meadow = 0
        self.carried: Prize | None = None
        self._is_arranging = False
        self._touched_last: Prize | None = None
        self._arrival: tuple[Prize, float] | None = None
        self._cheered_at = -_CHEERING_SECONDS
        shell.speak(self.say("fair.title"))

    @property
    def busy(self) -> bool:
        return self.bustle.is_moving

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.bustle.update(seconds)

    def first_focus(self, owner: Owner) -> str:
        return "shop"

    def is_young(self, owner: Owner) -> bool:
        return self.shell.young.includes(self.seat)

    def pointings(self) -> Sequence[Pointing]:
        """All the way to the first prize. After that, the hand never urges anybody to buy."""
        grounds = self._saved.content
        if self.carried:
            is_first = plots.count_things(grounds) == 1
            return [Pointing((self._free_place(),), always=is_first)]
        if grounds.first_prize_waits:
            return always_at("shop")
        if self._is_arranging:
            return [Pointing(("move",))]
        if grounds.new_trophies:
            return [Pointing(("trophies",))]
        return [] if grounds.has_bought else [Pointing(("back",))]

    def back(self) -> None:
        if self.carried or self._is_arranging:
            self.carried, self._is_arranging = None, False
        else:
            super().back()

    def _free_place(self) -> str:
        if self.carried is None or self.carried.needs_plot:
            return f"plot:{self._free_plot()}"
        visitors = plots.visitors_in(self._saved.content, self.meadow)
        return f"visitor:{visitors[-1].id}" if visitors else "walk"

    @property
    def _on_the_move(self) -> Prize | None:
        return self.carried or (self._touched_last if self.drags else None)

    def _free_plot(self) -> int:
        """In the meadow that is shown, and best that of what is carried."""
        layout, here = plots.standing(self._saved.content), plots.plots_of(self.meadow)
        return min(here, key=lambda plot: (layout.get(plot) != self.carried, plot in layout))

    def _press_plot(self, plot: int) -> None:
        prize = plots.standing(self._saved.content).get(plot)
        self._touched_last = None
        if self.carried:
            self._put(self.carried, plot)
        elif prize is None:
            self._open_shop(plot)
        elif self._is_arranging:
            self.carried = self._touched_last = prize
            self.audio.play("select")
        else:
            self._touched_last = prize
            self.bustle.excite(prize.id)

    def _drop_on_plot(self, plot: int) -> None:
        if self._touched_last:
            self._put(self._touched_last, plot)

    def _put(self, prize: Prize, plot: int) -> None:
        if prize.needs_plot:
            self._saved.change(lambda grounds: plots.with_moved(grounds, prize, plot))
            self._land(prize)
        else:
            self._put_on_path(prize, meadow.plot_box(plot).centerx)

    def _put_on_path(self, visitor: Prize, x: float) -> None:
        count = len({visitor, *plots.visitors_in(self._saved.content, self.meadow)})
        place = min(range(count), key=lambda index: abs(meadow.lanes(count)[index].centerx - x))
        self._saved.change(lambda grounds: plots.with_visitor_moved(grounds, visitor, self.meadow, place))
        self._land(visitor)

    def _press_visitor(self, visitor: Prize, lane: Box) -> None:
        if self.carried and not self.carried.needs_plot:
            self._put_on_path(self.carried, lane.centerx)
        elif self._is_arranging and not self.carried:
            self.carried = self._touched_last = visitor
            self.audio.play("select")
        else:
            self._touched_last = None if self.carried else visitor
            self.bustle.excite(visitor.id)

    def _drop_on_visitor(self, lane: Box) -> None:
        if self._touched_last and not self._touched_last.needs_plot:
            self._put_on_path(self._touched_last, lane.centerx)

    def _land(self, prize: Prize) -> None:
        self.carried = self._touched_last = None
        self._arrival = prize, self.age
        self.audio.play("land")
        self.bustle.excite(prize.id)

    def _show_meadow(self, index: int) -> None:
        if index < plots.open_meadows(self._saved.content):
            self.meadow = index
            if self.carried:
                self.focus(self._free_place())

    def _drop_on_meadow(self, index: int) -> None:
        if self._touched_last:
            self.carried, self._touched_last = self._touched_last, None
            self._show_meadow(index)

    def activate(self, node: Node) -> None:
        self._touched_last = None
        super().activate(node)

    def _toggle_arranging(self) -> None:
        self.carried, self._is_arranging = None, not self._is_arranging
        if self._is_arranging:
            self.focus("plots")

    def _open_shop(self, plot: int | None = None) -> None:
        self.carried, self._is_arranging = None, False
        self.shell.manager.push(PrizeShop(self.shell, self._saved, self.seat, partial(self._take, plot)))

    def _take(self, plot: int | None, prize: Prize) -> None:
        """Buys the prize, unless it is owned, and shows it. Without a `plot`, the child still chooses one."""
        before = self._saved.content
        near = plots.plots_of(self.meadow)[_FIRST_PLOT] if plot is None else plot
        self._saved.change(lambda grounds: plots.with_built(grounds, prize, near))
        grounds = self._saved.content
        if not grounds.owns(prize):
            return
        if prize.is_outfit:
            self._dress(wearing(self.seat, prize.id))
        else:
            self.meadow = plots.meadow_of(grounds, prize) or 0
            self.focus(f"plot:{plots.plot_of(grounds, prize)}" if prize.needs_plot else f"visitor:{prize.id}")
            if prize.needs_plot and plot is None and not before.owns(prize):
                self.carried = prize
            else:
                self._arrival = prize, self.age
                self.bustle.excite(prize.id)
        if not before.owns(prize):
            self._cheered_at = self.age
            self.audio.play("fanfare")
        if plots.open_meadows(grounds) > plots.open_meadows(before):
            self.shell.speak(self.say("fair.grown"))

    def _dress(self, seat: Seat) -> None:
        self.seat = seat
        self._store.save_outfit(seat)
        self.bustle.excite(_CHILD)

    def _open_wardrobe(self) -> None:
        self.shell.manager.push(Wardrobe(self.shell, self.seat, (), self._dress))

    def _open_hall(self) -> None:
        self.shell.manager.push(TrophyHall(self.shell, self._saved))

    def draw(self, canvas: Canvas) -> None:
        grounds, say = self._saved.content, self.say
        meadow.draw_ground(canvas, self.meadow)
        layout = plots.standing(grounds)
        for plot in sorted(plots.plots_of(self.meadow), key=lambda plot: meadow.plot_box(plot).y):
            self._draw_plot(canvas, plot, layout.get(plot))
        on_path = partial(Node, group="path")
        stand = on_path("trophies", meadow.TROPHY_STAND, say("fair.trophies"), self._open_hall)
        meadow.draw_trophy_stand(canvas, stand, grounds)
        self._draw_child(
            canvas, on_path("wardrobe", meadow.CHILD, say("journey.wardrobe"), self._open_wardrobe)
        )
        visitors = plots.visitors_in(grounds, self.meadow)
        if (moving := self._on_the_move) and not moving.needs_plot:
            meadow.draw_offered_walk(canvas)
            if not visitors:
                put = partial(self._put_on_path, moving, 0)
                canvas.add_node(Node("walk", meadow.WALK, say("fair.free"), put, group="path", sound=None))
        for prize, lane in zip(visitors, meadow.lanes(len(visitors)), strict=True):
            self._draw_visitor(canvas, prize, lane)
        meadow.draw_booth(canvas, on_path("shop", meadow.BOOTH, say("fair.shop"), self._open_shop), grounds)
        self._draw_top_row(canvas, can_arrange=plots.count_things(grounds) > 0)
        self.draw_prompts(canvas)

    def draw_above_cursor(self, canvas: Canvas) -> None:
        """What is carried hovers where the cursor is."""
        if self.carried and not self.drags:
            cursor = self.cursors[None].node(self.nodes)
            is_place = cursor and cursor.id.startswith(("plot:", "visitor:", "walk"))
            box = cursor.box if cursor and is_place else meadow.plot_box(self._free_plot())
            above = around(box.center, 200).move(0, -44 + 6 * canvas.wave(4))
            canvas.sprite("pieces/glow", around(above.center, 300), tint=theme.WHITE)
            draw_prize(
                canvas, self.carried, above, self.bustle.clock(self.carried.id), guest=self.seat.figure
            )
        if self.age - self._cheered_at < _CHEERING_SECONDS:
            effects.confetti(canvas, self.age - self._cheered_at + 0.6)

    def _draw_top_row(self, canvas: Canvas, can_arrange: bool) -> None:
        grounds = self._saved.content
        self.draw_back_button(canvas, Box(20, 14, 76, 70))
        widgets.heading(canvas, self.shell.name_of(self.seat), Box(110, 14, 296, 66), 42)
        things, opened = plots.count_things(grounds), plots.open_meadows(grounds)
        for index, box in enumerate(columns(meadow.TABS, len(plots.MEADOWS), 10)):
            is_open = index < opened
            node = Node(
                f"meadow:{index}",
                box,
                self.say(f"fair.meadow.{plots.MEADOWS[index]}" if is_open else "fair.closed"),
                partial(self._show_meadow, index),
                group="meadows",
                sound="deal" if is_open else "refuse",
                radius=14,
                drop=partial(self._drop_on_meadow, index) if is_open else None,
            )
            meadow.draw_tab(canvas, node, index, things, index == self.meadow)
            if index and things == index * plots.THINGS_FOR_A_MEADOW and self._cheered_at >= 0:
                effects.burst(
                    canvas, box.center, (self.age - self._cheered_at) % 1 * (index != self.meadow), 90
                )
        if can_arrange:
            label = self.say("common.done" if self._is_arranging else "fair.move")
            move = Node("move", Box(980, 14, 84, 70), label, self._toggle_arranging, shortcut=Command.HINT)
            widgets.button(canvas, move, *(("check", theme.GREEN) if self._is_arranging else ("move",)))
        draw_ticket_count(canvas, Box(1080, 18, 184, 60), grounds.tickets)

    def _draw_plot(self, canvas: Canvas, plot: int, prize: Prize | None) -> None:
        box, is_lifted = meadow.plot_box(plot), prize is not None and prize == self.carried
        node = Node(
            f"plot:{plot}",
            box,
            prize_name(self.say, prize) if prize else self.say("fair.free"),
            partial(self._press_plot, plot),
            group="plots",
            sound=None if prize or self.carried else "press",
            radius=28,
            drop=partial(self._drop_on_plot, plot),
        )
        moving, is_dragged = self._on_the_move, self._touched_last is not None and node.key in self.drags
        is_free = prize is None or is_lifted or is_dragged
        meadow.draw_soil(canvas, plot, is_free, is_free and moving is not None and moving.needs_plot)
        with canvas.pressable(node), canvas.dragged(node.key if is_dragged else None):
            if prize and (is_dragged or not is_lifted):
                self._draw_standing(canvas, prize, box)

    def _draw_standing(self, canvas: Canvas, prize: Prize, box: Box) -> None:
        landed, bustle = self._landed(canvas, prize), self.bustle
        with canvas.moved(by=(0, -50 * bounce(landed) - 6)):
            draw_prize(
                canvas, prize, box, bustle.clock(prize.id), bustle.act(prize.id), self._guest_of(prize)
            )
        effects.burst(canvas, (box.centerx, box.bottom - 50), landed, 140)
        self._draw_handle(canvas, (box.centerx, box.bottom - 22))

    def _draw_handle(self, canvas: Canvas, handle: Spot) -> None:
        if self._is_arranging and not self.carried:
            canvas.disc(handle, 48, theme.VIOLET, edge=theme.WHITE)
            canvas.icon("move", around(handle, 32))

    def _guest_of(self, prize: Prize) -> str:
        """The child gets on whichever ride they press."""
        return self.seat.figure if self.bustle.act(prize.id) else ""

    def _landed(self, canvas: Canvas, prize: Prize) -> float:
        if canvas.look.calm or self._arrival is None or self._arrival[0] != prize:
            return 1
        return phase(self.age - self._arrival[1], 0, _LANDING_SECONDS)

    def _draw_visitor(self, canvas: Canvas, prize: Prize, lane: Box) -> None:
        width, clock = min(lane.width, _VISITOR_SIZE), self.bustle.clock(prize.id)
        reach = (lane.width - width) / 2
        angle = clock * _STROLLING_SPEED / max(reach, 40) + prize.price
        box = around((lane.centerx + reach * sin(angle), lane.centery), width, lane.height)
        press, drop = partial(self._press_visitor, prize, lane), partial(self._drop_on_visitor, lane)
        label, target = prize_name(self.say, prize), lane if self._on_the_move else box
        node = Node(f"visitor:{prize.id}", target, label, press, group="path", sound=None, drop=drop)
        is_dragged = self._touched_last == prize and node.key in self.drags
        foot, facing = (box.centerx, box.bottom - 12), 1 if cos(angle) > 0 else -1
        with canvas.pressable(node), canvas.dragged(node.key if is_dragged else None):
            canvas.sprite("pieces/shadow", around(foot, 100, 22))
            if is_dragged or prize != self.carried:
                unit = _VISITOR_SIZE / PRIZE_SIZE
                MOTIONS[prize.id](Rig(canvas, foot, unit, clock, self.bustle.act(prize.id), facing=facing))
        self._draw_handle(canvas, foot)
        effects.burst(canvas, box.center, self._landed(canvas, prize), 110)

    def _draw_child(self, canvas: Canvas, node: Node) -> None:
        act, foot = self.bustle.act(_CHILD), (node.box.centerx, node.box.bottom - 10)
        with canvas.pressable(node), canvas.moved(foot, 1 + round(4 * arc(act)) / 5):
            pose: bodies.Pose = "cheer" if act else "stand"
            bodies.animal(canvas, self.seat.figure, foot, 124, theme.ORANGE, pose, act * 3, marked=False)
