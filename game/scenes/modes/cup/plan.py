"""Puts a cup together: a run of games, or the best of three, five or seven."""

from functools import partial

from ....catalog import ARENAS, EINSTEIN, PUBLISHED_ARENAS
from ....input.intents import Owner
from ....play.cup import BEST_OF, MAX_ROUNDS, Cup
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.geometry import Box, around, columns
from ...games.cards import draw_game_cards
from ...kit import figures
from ...kit.party_buttons import draw_party_buttons
from ...kit.screen import Screen
from ...kit.shell import Shell


class CupPlanScene(Screen):
    def __init__(self, shell: Shell, store: Store) -> None:
        super().__init__(shell)
        self._store = store
        self._game = store.remembered.content.game
        arena = self._game if self._game in ARENAS else PUBLISHED_ARENAS[0]
        self._run = [arena, EINSTEIN, arena]
        self._best_of = 0

    @property
    def _rounds(self) -> list[str]:
        return [self._game] * self._best_of or self._run

    def first_focus(self, owner: Owner) -> str:
        return "start"

    def draw(self, canvas: Canvas) -> None:
        self.draw_menu_frame(canvas, self.say("cup.title"))
        widgets.panel(canvas, Box(24, 100, 1232, 250))
        kinds = [
            (0, self.say("cup.run")),
            *((count, self.say("cup.best_of", count=count)) for count in BEST_OF),
        ]
        widgets.choice(canvas, "best_of", Box(44, 118, 1192, 66), kinds, self._best_of, self._choose_kind, 28)
        for index, box in enumerate(columns(Box(44, 200, 1192, 126), MAX_ROUNDS, 12)):
            self._draw_round(canvas, index, box)
        draw_game_cards(
            canvas, self.say, Box(24, 364, 1232, 214), self._game if self._best_of else None, self._pick
        )
        chosen = self._game if self._best_of else None
        draw_party_buttons(canvas, self.say, Box(24, 590, 396, 92), self._pick, chosen)
        advice = self.say("cup.pick_one" if self._best_of else "cup.pick_many")
        canvas.text(advice, Box(440, 596, 520, 80), 25, theme.CREAM, "body", "left", theme.NIGHT)
        start = Node(
            "start",
            Box(976, 590, 280, 92),
            self.say("setup.start"),
            self._start,
            bool(self._rounds),
            "start",
            radius=26,
        )
        widgets.button(canvas, start, "play", theme.GREEN, 50)

    def _draw_round(self, canvas: Canvas, index: int, box: Box) -> None:
        if index >= len(self._rounds):
            canvas.ring(box, theme.SAND, 20, 4, dashed=True)
            return
        label = self.say(f"game.{self._rounds[index]}")
        node = Node(f"round:{index}", box, label, partial(self._remove, index), group="rounds", sound="back")
        with canvas.pressable(node):
            canvas.slab(box, theme.SAND, 20, widgets.LIP)
            figures.emblem(canvas, self._rounds[index], around((box.centerx, box.y + 46), 80))
            canvas.text(label, Box(box.x + 6, box.y + 86, box.width - 12, 30), 24)
            canvas.icon("close", around((box.right - 20, box.y + 20), 22), theme.MUTED)

    def _choose_kind(self, best_of: int) -> None:
        self._best_of = best_of

    def _remove(self, index: int) -> None:
        rounds = self._rounds
        self._run, self._best_of = rounds[:index] + rounds[index + 1 :], 0
        self.focus(f"round:{max(0, index - 1)}" if self._run else "games")

    def _pick(self, game: str) -> None:
        if self._best_of:
            self._game = game
        elif len(self._run) < MAX_ROUNDS:
            self._run.append(game)
        else:
            self.audio.play("refuse")

    def _start(self) -> None:
        remembered = self._store.remembered.content
        starter = remembered.starter % len(remembered.seats)
        self.shell.go.new_cup(
            Cup(remembered.seats, tuple(self._rounds), bool(self._best_of), remembered.arrange, starter)
        )
