"""Playing EinStein: what presses mean."""

from collections.abc import Iterable, Sequence
from functools import partial
from math import inf
from random import Random

from msgspec.structs import replace

from ....input.intents import Owner, Typed
from ....level_files import Scenery
from ....match import Step
from ....play.game import Game
from ....rules import Cell, IllegalAction
from ....rules.einstein import (
    BOARD,
    HOMES,
    NUMBERS,
    Action,
    Arrange,
    GameWon,
    Move,
    Position,
    StoneCaptured,
    StoneMoved,
    StonesArranged,
    movable_stones,
    square_name,
)
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import phase
from ....ui.focus import Node
from ....ui.geometry import Box, around
from ....ui.pointing import Pointing, always_at
from ....ui.timeline import Beat
from ...kit.bubbles import Feeling
from ...kit.message import Message, draw_message
from ...kit.shell import Shell
from ...table.mode import TableMode
from ...table.scene import TableScene
from ...table.tools import TableTools
from . import cards
from .beats import Choosing, Shaking, beats_for
from .board_view import EinsteinBoardView
from .chance_bar import ChanceBar
from .layout import HALVES, WHOLE_SCREEN

_BANNER_BOX = Box(14, 14, 264, 290)
# A turn's clock starts after the roll, which must not be a way to stop it.
_SECONDS_TO_ROLL_ON_THE_CLOCK = 3.0


class EinsteinScene(TableScene[Position]):
    # On the left, since the child's goal is the top right corner.
    celebration_box = Box(8, 8, 550, 704)

    def __init__(
        self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery
    ) -> None:
        super().__init__(shell, tools, game, mode)
        self._scenery = scenery
        self._chance_bar = ChanceBar(
            game, tools.thinker, [self.colour_of(side) for side in range(len(self.seats))]
        )
        self._layout = HALVES[mode.half.side] if mode.half else WHOLE_SCREEN
        self._squares: tuple[tuple[int, int], list[Node]] = (0, 0), []
        self._rng = Random(game.seed)
        self._patience = {
            side: _SECONDS_TO_ROLL_ON_THE_CLOCK if seat.clock else inf
            for side, seat in enumerate(self.seats)
            if shell.young.rolls_own_die(seat)
        }
        self.catch_up()

    def beats_for(self, step: Step[Position, Action]) -> Iterable[Beat[Position]]:
        by_computer = step.seat is not None and not self.seats[step.seat].is_human
        return beats_for(step, by_computer, self._patience)

    def seat_shown(self) -> int:
        match self.playback.cue:
            case StoneCaptured() | GameWon():
                return 1 - self.playback.shown.mover
            case StonesArranged(side):
                return side
        return (
            self.playback.shown.to_arrange[0] if self.playback.shown.to_arrange else self.playback.shown.mover
        )

    def begin_decision(self) -> None:
        self._arrangement = list(NUMBERS)
        origins = self._origins()
        self._selected: Cell | None = origins[0] if len(origins) == 1 else None

    def mood_of(self, seat: int) -> str:
        match self.playback.cue:
            case GameWon(side):
                return "cheer" if seat == side else self.mood_of_loser(seat)
            case StoneCaptured(stone) if stone.side != self.seat_shown():
                return "shrug" if seat == stone.side else "cheer"
        return super().mood_of(seat)

    def feeling_of(self, seat: int) -> Feeling | None:
        match self.playback.cue:
            case GameWon(side):
                return Feeling.GLOAT if seat == side else Feeling.DESPAIR
            case StoneCaptured(stone) if stone.side != self.seat_shown():
                return Feeling.DESPAIR if seat == stone.side else Feeling.GLOAT
        return None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._shows_chance:
            self._chance_bar.update(seconds, caught_up=not self.playback.beat)

    def show_hint(self) -> None:
        if advice := self.hints.advice:
            self._selected = advice.action.origin
            self.message = Message(self.say(advice.reason.key, **advice.reason.values), "hint")

    def time_is_up(self) -> None:
        self.play(Arrange(tuple(self._arrangement)) if self._arranging else self._rng.choice(self._moves()))

    def first_focus(self, owner: Owner) -> str:
        if self._arranging:
            return "ready"
        return square_name(origins[0]) if (origins := self._origins()) else "c3"

    def pointings(self) -> Sequence[Pointing]:
        return always_at(cards.DIE) if self.playback.waits and self.is_attended else super().pointings()

    def spoken_line(self) -> tuple[str, bool]:
        return (self.prompt().text, False) if self.playback.waits else super().spoken_line()

    def next_presses(self) -> Sequence[Pointing]:
        if self._arranging:
            return [Pointing(("ready",))]
        advice = self.hints.advice
        moves = [advice.action] if advice and advice.action.origin == self._selected else self._moves()
        targets = [move.target for move in moves if move.origin == self._selected]
        # The hand does not lead a child to knock out their own stone.
        own = {cell for stone, cell in self.state.stones() if stone.side == self.person}
        targets = [cell for cell in targets if cell not in own] or targets
        return [Pointing(tuple(map(square_name, targets or self._origins())))]

    def back(self) -> None:
        if self._selected and len(self._origins()) != 1:
            self.audio.play("back")
            self.focus(square_name(self._selected))
            self._selected = None
        else:
            super().back()

    def on_text(self, typed: Typed) -> None:
        """A digit picks the stone with that number."""
        for stone, cell in self._position().stones():
            if stone.side == self.person and str(stone.number) == (typed.digit or typed.character):
                self._press_stone(cell)

    @property
    def _arranging(self) -> bool:
        return self.person is not None and bool(self.state.to_arrange)

    @property
    def _shows_chance(self) -> bool:
        return self.shell.settings.chance_bar and self.mode.offers_help

    def _moves(self) -> list[Move]:
        if self.state.to_arrange:
            return []
        return list(self.game.match.rules.actions(self.state))

    def _origins(self) -> list[Cell]:
        return list(dict.fromkeys(move.origin for move in self._moves()))

    def _position(self) -> Position:
        """What is on screen, including an arrangement that is still being made."""
        if not self._arranging:
            return self.playback.shown
        position: Position = self.game.match.rules.apply(self.state, Arrange(tuple(self._arrangement)))[0]
        return position

    def _press(self, cell: Cell) -> None:
        arriving = [move for move in self._moves() if move.target == cell]
        if self._selected and Move(self._selected, cell) in arriving:
            self.play(Move(self._selected, cell))
        elif self._arranging or cell in self._origins():
            self._press_stone(cell)
        elif len(arriving) == 1 and not self._selected:
            self.play(arriving[0])
        elif arriving:
            self.refuse(IllegalAction("pick_a_stone"))
        elif self.state.stone_at(cell):
            self._press_stone(cell)
        else:
            self.refuse(IllegalAction("one_step" if self._selected else "pick_a_stone"))

    def _press_stone(self, cell: Cell) -> None:
        if self._arranging:
            self._swap(cell)
        elif moves := [move for move in self._moves() if move.origin == cell]:
            self.audio.play("select")
            self._selected, self.message = cell, None
            self.focus(square_name(moves[0].target))
        else:
            # The rules know why this stone cannot move.
            self.play(Move(cell, cell))

    def _drop(self, cell: Cell) -> None:
        if self._selected not in (None, cell) and self.person is not None:
            self.activate(next(node for node in self.nodes if node.id == square_name(cell)))

    def _swap(self, cell: Cell) -> None:
        home = HOMES[self.state.to_arrange[0]]
        if cell not in home:
            self.refuse(IllegalAction("arrange_at_home"))
        elif self._selected is None:
            self.audio.play("select")
            self._selected = cell
        else:
            self.audio.play("swap")
            one, other, order = home.index(self._selected), home.index(cell), self._arrangement
            order[one], order[other] = order[other], order[one]
            self._selected = None

    def _square(self, cell: Cell, box: Box) -> Node:
        name, press, drop = square_name(cell), partial(self._press, cell), partial(self._drop, cell)
        return Node(name, box, name, press, group="board", sound=None, drop=drop)

    def draw(self, canvas: Canvas) -> None:
        layout = self._layout
        board = EinsteinBoardView(canvas, layout.board, self._scenery)
        board.draw_floor(with_backdrop=not self.mode.half)
        if self._squares[0] != canvas.size:
            self._squares = canvas.size, [self._square(cell, board.box(cell)) for cell in BOARD.cells()]
        canvas.nodes += self._squares[1]
        for side in range(len(self.seats)):
            cards.draw_card(canvas, self, layout, side, self._arranging)
        if self._arranging:
            self._draw_arranging_buttons(canvas)
        self._draw_stones(canvas, board)
        board.draw_goal_flags(self._position())
        if self.mode.has_banner and (not self.message or self.mode.node_to_press()):
            self.mode.draw_banner(canvas, _BANNER_BOX)
        else:
            widgets.panel(canvas, layout.message)
            room = layout.message.inflate(-28, -layout.message.height * 0.18).move(0, -3)
            draw_message(canvas, self.line, room, self.age, 25)
        if self._shows_chance:
            self._chance_bar.draw(canvas, layout.chance)
        self.controls.draw(canvas, layout.controls, can_hint=not self.state.to_arrange)
        self.draw_keys(canvas, layout.keys)
        if self.mode.half and self.mode.half.is_friendly:
            widgets.ribbon(
                canvas, self.say("two_boards.friendly"), (layout.board.centerx, layout.board.top + 10)
            )

    def prompt(self) -> Message:
        name = self.name_of(self.seat_shown())
        if isinstance(self.playback.cue, GameWon):
            return Message(self.say("result.wins", name=name), "trophy")
        if isinstance(self.playback.cue, StoneCaptured):
            return Message(self.say("einstein.captured", number=self.playback.cue.stone.number), "star")
        if isinstance(self.playback.cue, Shaking):
            return Message(self.say("einstein.roll"), "die")
        if self.person is None:
            return Message(self.say("table.turn_of", name=name), "die")
        if self._arranging:
            return Message(self.say("einstein.arrange"), "swap")
        return Message(self.say("einstein.where_to" if self._selected else "einstein.which_stone"), "target")

    def _draw_stones(self, canvas: Canvas, board: EinsteinBoardView) -> None:
        position, progress = self._position(), self.playback.progress_on(canvas)
        match self.playback.cue:
            case StonesArranged(side):
                board.draw_dealing(position, side, progress)
            case Choosing(moved):
                canvas.disc(
                    board.centre(moved.origin), board.stone_size + 18, self.colour_of(moved.stone.side)
                )
                board.draw_stones(position, lively=[moved.stone])
            case StoneMoved() as moved:
                board.draw_stones(position, hidden=[moved.stone])
                board.draw_hop(moved, progress)
            case StoneCaptured() as captured:
                board.draw_stones(position)
                board.draw_capture(captured, cards.captured_box(self._layout, captured.stone), progress)
            case GameWon():
                self._draw_win(canvas, board, progress)
            case _ if self.person is not None:
                self._draw_choices(canvas, board, position, self.colour_of(self.person))
            case _:
                board.draw_stones(position)

    def _draw_win(self, canvas: Canvas, board: EinsteinBoardView, progress: float) -> None:
        spot = board.centre(self.game.match.steps[-1].action.target)
        canvas.sprite("pieces/rays", around(spot, board.stone_size * 2.5), tint=theme.GOLD)
        board.draw_stones(self.playback.shown)
        canvas.sprite("pieces/crown", around(spot - (0, 46 + 20 * (1 - phase(progress, 0, 0.2))), 70))
        effects.burst(canvas, spot, progress * 2 % 1, 150, "star")

    def _draw_choices(
        self, canvas: Canvas, board: EinsteinBoardView, position: Position, colour: str
    ) -> None:
        for cell in [self._selected] if self._arranging and self._selected else self._origins():
            if cell == self._selected:
                canvas.slab(board.box(cell), colour, 20, edge=theme.WHITE, edge_width=4)
            else:
                canvas.disc(board.centre(cell), board.stone_size + 20, theme.WHITE, edge=colour)
        board.draw_stones(position, lively=() if self._arranging else movable_stones(position))
        for move in self._moves():
            if move.origin == self._selected and position.stone_at(move.target):
                canvas.ring(board.box(move.target), colour, 20, 7, dashed=True, halo=theme.WHITE)
            elif move.origin == self._selected:
                with canvas.moved(board.centre(move.target), 1 + 0.1 * canvas.wave(5)):
                    canvas.disc(board.centre(move.target), board.stone_size * 0.44, colour, edge=theme.WHITE)
        if advice := self.hints.advice:
            board.draw_arrow(advice.action, theme.LEAF)

    def _draw_arranging_buttons(self, canvas: Canvas) -> None:
        layout = self._layout.dice[self.seat_shown()]
        shuffle = partial(self._rng.shuffle, self._arrangement)
        mix = Node("shuffle", layout.shuffle, self.say("einstein.shuffle"), shuffle, sound="swap")
        widgets.button(canvas, replace(mix, group="arrange"), "shuffle")
        ready = partial(self.play, Arrange(tuple(self._arrangement)))
        done = Node("ready", layout.ready, self.say("common.done"), ready)
        widgets.button(
            canvas, replace(done, group="arrange"), "check" if self._layout.tray else None, theme.GREEN
        )
