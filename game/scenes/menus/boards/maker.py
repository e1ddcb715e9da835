"""The board maker: an arena and what to practise on the left, the board that results on the right."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from ....boards import Kind, NumberGroup, kinds_in, make_board, topics_in
from ....catalog import PUBLISHED_ARENAS
from ....input.intents import Owner
from ....level_files import builtin_level
from ....rules.arena import Board
from ....storage.boards import BoardFolder
from ....storage.notices import NotSaved
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import arc, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns, grid
from ...kit import figures
from ...kit.screen import Screen
from ...kit.shell import Shell
from .naming import board_name
from .preview import draw_preview

_ARENAS_BOX = Box(24, 100, 700, 136)
_PANEL = Box(24, 250, 700, 432)
_KINDS_BOX, _ALL_BOX = Box(44, 270, 500, 66), Box(556, 270, 148, 66)
_TOPICS_BOX = Box(44, 354, 660, 244)
_ADVICE_BOX = Box(44, 606, 660, 58)
_PREVIEW_BOX = Box(748, 92, 508, 490)
_SHUFFLE_BOX, _SAVE_BOX = Box(748, 590, 224, 92), Box(986, 590, 270, 92)
# The press shows at once, and the preview when its many pictures have had time to be made.
_SECONDS_BEFORE_PREVIEW = 0.1
_GRIDS = {10: (5, 2), 11: (4, 3), 21: (7, 3)}


class BoardMaker(Screen):
    """Leaves by itself once the board is saved, and then calls `on_saved`."""

    def __init__(
        self, shell: Shell, folder: BoardFolder, usual_game: str, seed: int, on_saved: Callable[[Path], None]
    ) -> None:
        super().__init__(shell)
        self._folder = folder
        self._on_saved = on_saved
        self._rng = Random(seed)
        self._arena = usual_game if usual_game in PUBLISHED_ARENAS else PUBLISHED_ARENAS[0]
        self._kind = kinds_in(self._arena)[0]
        self._ticks: defaultdict[tuple[str, Kind], set[NumberGroup]] = defaultdict(set)
        self._topics = topics_in(self._arena, self._kind)
        self._dealt_at = -1.0
        self.board: Board | None = None
        self._previewed: tuple[str, Board | None] = self._arena, None

    @property
    def _ticked(self) -> set[NumberGroup]:
        return self._ticks[self._arena, self._kind]

    def first_focus(self, owner: Owner) -> str:
        return f"arena:{self._arena}"

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.age > self._dealt_at + _SECONDS_BEFORE_PREVIEW:
            self._previewed = self._arena, self.board

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("boards.maker"))
        for arena, card in zip(
            PUBLISHED_ARENAS, columns(_ARENAS_BOX, len(PUBLISHED_ARENAS), 10), strict=True
        ):
            self._draw_arena(canvas, arena, card)
        self._draw_panel(canvas)
        bump = 0 if canvas.look.calm else 0.03 * arc(phase(self.age - self._dealt_at, 0, 0.25))
        arena, board = self._previewed
        with canvas.moved(by=(0, -bump * _PREVIEW_BOX.height)):
            draw_preview(canvas, _PREVIEW_BOX, builtin_level(arena).scenery, board)
        if arena != self._arena:
            with canvas.ahead():
                draw_preview(canvas, _PREVIEW_BOX, builtin_level(self._arena).scenery, None)
        action = partial(Node, enabled=self.board is not None, group="actions", radius=26)
        shuffle = action("shuffle", _SHUFFLE_BOX, self.say("boards.shuffle"), self._deal, sound="deal")
        widgets.button(canvas, shuffle, "shuffle")
        save = action("save", _SAVE_BOX, self.say("boards.save"), self._save)
        widgets.button(canvas, save, "check", theme.GREEN, 36)

    def _draw_arena(self, canvas: Canvas, arena: str, card: Box) -> None:
        chosen, choose = arena == self._arena, partial(self._choose, arena, self._kind)
        node = Node(f"arena:{arena}", card, self.say(f"game.{arena}"), choose, group="arenas", radius=22)
        colour = theme.CREAM if chosen else theme.VIOLET
        with canvas.pressable(node):
            canvas.slab(card, colour, 22, widgets.LIP, edge=theme.GOLD if chosen else None)
            bob = 2 * canvas.wave(3) if chosen else 0
            figures.emblem(canvas, arena, around((card.centerx, card.y + 50 + bob), 80))
            canvas.text(
                node.label, Box(card.x + 8, card.y + 92, card.width - 16, 32), 24, theme.text_on(colour)
            )
            if chosen:
                widgets.tick(canvas, (card.right - 10, card.top + 10))

    def _draw_panel(self, canvas: Canvas) -> None:
        widgets.panel(canvas, _PANEL)
        kinds = [(kind, self.say(f"boards.kind.{kind}")) for kind in kinds_in(self._arena)]
        if len(kinds) > 1:
            widgets.choice(
                canvas, "kind", _KINDS_BOX, kinds, self._kind, partial(self._choose, self._arena), 28
            )
        else:
            canvas.text(self.say("boards.which_numbers"), _KINDS_BOX.inflate(-16, 0), 32, align="left")
        label = self.say("boards.none" if self._ticked else "boards.all")
        widgets.button(canvas, Node("all", _ALL_BOX, label, self._tick_all, group="kind", radius=16), size=28)
        for topic, box in zip(self._topics, grid(_TOPICS_BOX, *_GRIDS[len(self._topics)], 10), strict=False):
            self._draw_topic(canvas, topic, box)
        canvas.text(self._advice(), _ADVICE_BOX, 21, theme.MUTED, "body")

    def _advice(self) -> str:
        if self.board is None:
            return self.say(f"boards.tick.{self._kind}")
        tiles = self.board.practised
        key = "boards.practised" if tiles else "boards.balanced"
        return self.say(key, count=len(tiles), tiles=", ".join(map(str, tiles)))

    def _draw_topic(self, canvas: Canvas, topic: NumberGroup, box: Box) -> None:
        single, ticked = topic.first == topic.last, topic in self._ticked
        label = str(topic.first) if single else f"{topic.first}\n{self.say('boards.up_to', last=topic.last)}"
        toggle = partial(self._toggle, topic)
        node = Node(f"topic:{topic.first}", box, label, toggle, group="topics", sound="tile", radius=16)
        face = widgets.face_of(box).inflate(-12, -4)
        with canvas.pressable(node):
            widgets.option_plate(canvas, box, ticked)
            if self._kind is Kind.TABLES:
                canvas.text(label, Box(face.x, face.y + 8, face.width, 62), 52)
                products = f"{topic.first}, {2 * topic.first}, …"
                canvas.text(products, Box(face.x, face.y + 72, face.width, 26), 18, face="body")
            else:
                canvas.text(label, face, 44 if single else 30)

    def _choose(self, arena: str, kind: Kind) -> None:
        kinds = kinds_in(arena)
        # Coming from an arena that has no times tables, those are offered first.
        keeps_kind = kind in kinds and len(kinds_in(self._arena)) > 1
        choice = arena, kind if keeps_kind else kinds[0]
        if choice != (self._arena, self._kind):
            self._arena, self._kind = choice
            self._topics = topics_in(*choice)
            self._deal()

    def _toggle(self, topic: NumberGroup) -> None:
        self._ticked.symmetric_difference_update({topic})
        self._deal()

    def _tick_all(self) -> None:
        self._ticks[self._arena, self._kind] = set() if self._ticked else set(self._topics)
        self._deal()

    def _deal(self) -> None:
        self.board = make_board(self._arena, sorted(self._ticked), self._rng) if self._ticked else None
        self._dealt_at = self.age

    def _save(self) -> None:
        assert self.board is not None
        name = board_name(self.say, self._kind, sorted(self._ticked))
        try:
            path = self._folder.save(name, self._arena, self.board)
        except NotSaved as failure:
            self.shell.manager.notify(failure.notice.text(self.say))
            return
        self.audio.play("star")
        self.back()
        self._on_saved(path)
