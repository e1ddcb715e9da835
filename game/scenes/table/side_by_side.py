"""Two tables on one screen. Each is a scene of its own, which gets the intents of its players."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ...input.intents import KEYBOARD, MOUSE, Device, Intent, Owner, Point, Unplugged
from ...input.parts import KeyboardSplit
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Spot
from ...ui.pointing import Pointing
from ...ui.press_guard import Breather
from ...ui.scene import Scene
from ...ui.scenery import draw_backdrop
from ..kit.screen import Screen
from ..kit.shell import Shell
from .finished_board import draw_finished_board
from .half import PAUSE_BOX, Half
from .scene import TableScene
from .sharing import BoardSharing

# A second press that was meant for the board just left must not land on the other.
CROSSING_SECONDS = 0.3
_HURRIED_PACE = 4


class SideBySide(Screen):
    """`on_done` follows the last game that counts. A node's or cursor's owner is its table's side."""

    has_clock = True

    def __init__(
        self,
        shell: Shell,
        tables: Sequence[TableScene[Any]],
        backdrop: Path | None,
        on_done: Callable[[], None],
    ) -> None:
        super().__init__(shell, ())
        self.tables, self.music = tables, tables[0].music
        self._halves: list[Half] = [table.mode.half for table in tables if table.mode.half]
        self._backdrop, self._on_done = backdrop, on_done
        self._sharing = BoardSharing(tables, shell.manager.device)
        self._grasped_sides: dict[int | None, int] = {}
        self._ended_at: dict[int, float] = {}

    @property
    def busy(self) -> bool:
        return any(bool(table.devices.cheering) if table.is_over else table.busy for table in self.tables)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.tables[0].devices.one_dropped_out:
            self.tables[0].controls.ask_for_takeover()
            return
        if self._sharing.update():
            self.fresh_since, self.stale = self.age, True
        people_are_done = [table.is_over for table in self.tables if table.game.setup.humans]
        only_computers_play = bool(people_are_done) and all(people_are_done)
        for side, table in enumerate(self.tables):
            table.is_attended = self._sharing.is_attended(side)
            table.in_front.update(
                seconds * (_HURRIED_PACE if only_computers_play and not table.is_over else 1)
            )
            self.stale |= table.stale
            if table.is_over:
                self._ended_at.setdefault(side, self.age)
        if all(half.is_friendly or half.side in self._ended_at for half in self._halves):
            self._on_done()

    # Input

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        """With a part of the keyboard at each board, nobody can tell whose a digit is."""
        at_tables = [
            {device for device in table.devices.all if device.kind == "keyboard"} for table in self.tables
        ]
        if all(at_tables) and len(set().union(*at_tables)) > 1:
            return KeyboardSplit(seated, typist=None)
        typists = (table.devices.typist for table, own in zip(self.tables, at_tables, strict=True) if own)
        shared = next(iter(at_tables[0] & at_tables[1]), None)
        return KeyboardSplit(seated, typist=shared or next(typists, KEYBOARD))

    def breather_for(self, device: Device) -> Breather:
        return Breather(CROSSING_SECONDS, longest=1.0) if self._sharing.plays_both(device) else self.breather

    def pane_for(self, intent: Intent, spot: Spot | None) -> Scene:
        if isinstance(intent, Unplugged):
            return self
        if isinstance(intent, Point) and spot:
            side: int | None = self._side_under(intent, spot)
        else:
            side = self._sharing.side_for(intent)
        if side is None:
            self.audio.play("focus")
            return self
        self.say.language = self._language_at(self.tables[side])
        return self.tables[side].in_front

    def _language_at(self, table: TableScene[Any]) -> str:
        return self.shell.language_for(table.audience or ())

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        # A pad that has a seat of its own brings up the takeover instead.
        was_at_work = isinstance(intent, Unplugged) and self._sharing.forget(intent.device)
        if was_at_work and not self.tables[0].devices.one_dropped_out:
            self.tables[0].controls.pause()
        return False

    def _side_under(self, point: Point, spot: Spot) -> int:
        """A pointer stays with the board where it came down, for as long as it is down."""
        side = int(spot[0] >= theme.STAGE.centerx)
        # After a press on the pause button, it is the pause menu that sees the pointer go up.
        if point.phase == "down" and not PAUSE_BOX.holds(spot):
            self._grasped_sides[point.finger] = side
        side = self._grasped_sides.get(point.finger, side)
        if point.phase == "up":
            self._grasped_sides.pop(point.finger, None)
        self._sharing.point(side, point.phase == "down")
        self.tables[1 - side].in_front.hovering = False
        return side

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, self._backdrop)
        # With everybody pressing at once, the prompts of the device in use would flicker.
        with canvas.prompting(min(self.tables[0].devices.all | self.tables[1].devices.all, default=None)):
            self.tables[0].controls.draw_pause(canvas, PAUSE_BOX)
        pause = canvas.nodes[-1]
        for half, table in zip(self._halves, self.tables, strict=True):
            language = self._language_at(table)
            with self.say.using(language), canvas.looking(replace(canvas.look, language=language)):
                nodes, pane = self._draw_half(canvas, half, table), table.in_front
            pane.adopt([*nodes, pause])
            self.cursors[half.side] = pane.cursors[None]
            canvas.nodes += [replace(node, owner=half.side) for node in nodes]

    def adopt(self, nodes: Sequence[Node]) -> None:
        """The tables lead their own cursors."""
        self.nodes = nodes

    def pointings(self) -> Sequence[Pointing]:
        panes = enumerate(table.in_front for table in self.tables)
        return [replace(one, owner=side) for side, pane in panes for one in pane.pointings()]

    def is_young(self, owner: Owner) -> bool:
        return isinstance(owner, int) and self.tables[owner].is_young(None)

    def cursor_colour(self, owner: Owner) -> str | None:
        if not isinstance(owner, int):
            return None
        table = self.tables[owner]
        pane = table.in_front
        if pane is not table:
            return pane.cursor_colour(None) if pane.device != MOUSE or pane.hovering else None
        is_pointed_at = self._sharing.worker_of(owner) in (MOUSE, None)
        return table.cursor_colour(None) if (table.hovering if is_pointed_at else table.is_attended) else None

    def _draw_half(self, canvas: Canvas, half: Half, table: TableScene[Any]) -> list[Node]:
        """Returns the nodes of whatever is in front."""
        nodes = self._draw_pane(canvas, table)
        if half.side in self._ended_at:
            draw_finished_board(canvas, table, half.middle, self.age - self._ended_at[half.side])
            return []
        return nodes if table.in_front is table else self._draw_pane(canvas, table.in_front)

    def _draw_pane(self, canvas: Canvas, pane: Scene) -> list[Node]:
        first, is_live = len(canvas.nodes), self.shell.manager.top is self
        presses = pane.presses if is_live and not canvas.look.calm else {}
        with canvas.looking(replace(canvas.look, presses=presses, drags=pane.drags if is_live else {})):
            pane.draw(canvas)
        pane.stale = False
        nodes, canvas.nodes = canvas.nodes[first:], canvas.nodes[:first]
        return nodes
