"""Playing with pips: tile, tile, field, or the other way round. The plus comes by itself."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from .....input.intents import Owner, Typed
from .....learning import Means, Result
from .....level_files import Scenery
from .....play.game import Game
from .....rules import Cell
from .....rules.arena import Claim, EndTurn, Operation, RowCompleted, StarterChosen
from .....ui import theme, widgets
from .....ui.canvas import Canvas
from .....ui.focus import Node
from .....ui.pointing import Pointing
from ....kit.arena_board import ArenaBoardView, field_id
from ....kit.coach.tutor import Tutor
from ....kit.message import Message, draw_message
from ....kit.picture_words import draw_picture
from ....kit.shell import Shell
from ....kit.station.answer_device import answer_device
from ....table.mode import TableMode
from ....table.tools import TableTools
from ..beats import Claiming
from ..table import ArenaTable
from .laying import Mishap, PipSum
from .panel import COUNTING, LAYOUT, ShownSum, draw_pip_hand, draw_pip_sum
from .watching import draw_watched_sum, tiles_laid


class PipScene(ArenaTable):
    def __init__(
        self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery
    ) -> None:
        super().__init__(shell, tools, game, mode, scenery)
        self._tutors = [
            Tutor(shell, seat.figure, mode.learning_mode, tools.recorder(seat), quiet=True)
            for seat in self.seats
        ]
        self.catch_up()

    @property
    def _tutor(self) -> Tutor:
        return self._tutors[self.state.mover]

    @property
    def _question(self) -> Result | None:
        """Only two tiles are a fact that the learner keeps."""
        tiles = self.sum.tiles
        return Result(tiles[0], Operation.ADD, tiles[1]) if len(tiles) == 2 == self.sum.fewest else None

    def begin_decision(self) -> None:
        super().begin_decision()
        self.sum = PipSum(self.rules, self.state)
        self._tutor.begin(self.state.turns_begun)

    def forced_action(self) -> EndTurn | None:
        return None if self.rules.can_claim(self.state) else EndTurn()

    def time_is_up(self) -> None:
        self.end_turn()

    def end_turn(self) -> None:
        self.play(EndTurn())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tutor.update(seconds, self._question)

    def show_hint(self) -> None:
        if advice := self.hints.advice:
            if isinstance(advice.action, Claim):
                self.sum.aim_at(advice.action.cell)
                self._lead_on()
            else:
                self.message = Message(self.say(advice.reason.key, **advice.reason.values), "hint")

    # Input

    def first_focus(self, owner: Owner) -> str:
        return "tiles"

    def back(self) -> None:
        self.message = None
        if self.sum.back():
            self.audio.play("back")
            self._lead_on()
        else:
            super().back()

    def on_text(self, typed: Typed) -> None:
        """A digit lays a tile with so many pips."""
        tiles = (node for node in self.nodes if node.group == "tiles")
        if tile := next((node for node in tiles if node.label == (typed.digit or typed.character)), None):
            self.activate(tile)

    def _press_tile(self, slot: int) -> None:
        if claim := self.sum.press_tile(slot):
            self._take(claim)
        else:
            self.audio.play("swap" if self.sum.miss else "tile")
            self._lead_on()

    def press_field(self, cell: Cell) -> None:
        if claim := self.sum.press_field(cell):
            self._take(claim)
            return
        miss = self.sum.miss
        if miss and miss.mishap is Mishap.OTHER_NUMBER:
            self._record(cell)
            self.shell.manager.guard.spend()
        self.audio.play("boing" if miss else "select")
        self._lead_on()

    def _take(self, claim: Claim) -> None:
        self._record(claim.cell)
        self.play(claim)

    def _record(self, cell: Cell) -> None:
        if question := self._question:
            offered = {self.rules.board.number_at(free) for free in self.rules.free_cells(self.state)}
            means = Means(answer_device(self.device, self.touched), len(offered))
            self._tutor.answered(question, self.rules.board.number_at(cell), means)

    def _lead_on(self) -> None:
        """The cursor goes to what is needed next. Whatever shows the way makes the answer a helped one."""
        laying = self.sum
        if laying.aim or self._glowing_fields:
            self._tutor.give_away()
        if laying.miss:
            self.message = Message(self.say(f"pips.{laying.miss.mishap.name.lower()}"), "question", self.age)
        if laying.miss and laying.miss.cell:
            return
        self.focus("board" if laying.matching_fields and not laying.aim else self._wanted_tiles[0])

    # What is shown

    @property
    def _wanted_tiles(self) -> tuple[str, ...]:
        return tuple(f"tile:{slot}" for slot in self.sum.wanted_slots) or ("tiles",)

    @property
    def _glowing_fields(self) -> list[Cell]:
        match self.sum.miss and self.sum.miss.mishap:
            case Mishap.OTHER_NUMBER:
                return self.sum.matching_fields
            case Mishap.OUT_OF_REACH:
                return self.sum.fields_in_reach
        return []

    def next_presses(self) -> Sequence[Pointing]:
        if self.hints.advice and not isinstance(self.hints.advice.action, Claim):
            return [Pointing(("end_turn",), after=0)]
        if fields := self._glowing_fields:
            return [Pointing(tuple(map(field_id, fields)))]
        if self.sum.matching_fields and not self.sum.aim:
            return [Pointing(("board",), answers=True)]
        return [Pointing(self._wanted_tiles[:1])]

    def prompt(self) -> Message:
        if self.person is None:
            return self.narration()
        if self.sum.aim:
            return Message(self.say("pips.wiggling"), "tile")
        if self.sum.matching_fields:
            return Message(self.say("pips.which_field"), "target")
        return Message(self.say("arena.second_tile" if self.sum.laid else "arena.first_tile"), "tile")

    def spoken_line(self) -> tuple[str, bool]:
        match self.playback.cue:
            case Claiming(draft, chip) if len(tiles := tiles_laid(draft)) > 2 or self.seats[chip.seat].level:
                # The tutor says a child's sum of two.
                parts = self.say("pips.plus").join(map(str, tiles))
                return self.say("pips.sum", parts=parts, total=sum(tiles)), True
            case StarterChosen() | RowCompleted():
                return self.prompt().text, True
        return super().spoken_line()

    def holds_for_speech(self) -> bool:
        return isinstance(self.playback.cue, Claiming)

    def mark_fields(self, canvas: Canvas, board: ArenaBoardView) -> None:
        miss = self.sum.miss
        for cell in self._glowing_fields:
            board.mark(cell, theme.LEAF)
        if self.sum.aim:
            board.recommend(self.sum.aim)
        if miss and miss.cell and miss.mishap is Mishap.TAKEN and self.message:
            board.draw_waving_chip(
                miss.cell, self.state.owners[miss.cell], self.age - (self.message.since or 0)
            )

    def draw_side(self, canvas: Canvas, colour: str) -> None:
        self.draw_cards(canvas)
        widgets.panel(canvas, LAYOUT.panel, edge=colour)
        canvas.slab(LAYOUT.tray, theme.PURPLE, 26, alpha=0.94)
        if self.person is None:
            draw_watched_sum(canvas, self, self._press_tile)
        else:
            self._draw_laying(canvas)
        draw_message(canvas, replace(self.line, since=None), LAYOUT.prompt, self.age, 23)

    def _draw_laying(self, canvas: Canvas) -> None:
        laying = self.sum
        places = draw_pip_sum(canvas, self._shown_sum())
        for slot, place in zip(laying.laid, places, strict=False):
            back = partial(self._press_tile, slot)
            canvas.add_node(
                Node(f"laid:{slot}", place, self.say("arena.erase"), back, group="laid", sound=None)
            )
        if not (laying.laid or laying.aim or laying.miss):
            row = (
                f"chip:{self.seats[self.state.mover].figure}:{self.state.mover} "
                * self.rules.variant.row_length
            )
            draw_picture(canvas, self.say, f"{row} next piece:trophy", COUNTING, 62)
        hand = [None if slot in laying.laid else tile for slot, tile in enumerate(laying.held)]
        is_led = laying.aim or (laying.miss and not laying.matching_fields and not self._glowing_fields)
        wiggling = laying.wanted_slots if is_led else ()
        draw_pip_hand(canvas, hand, self.rules.variant.hand_limit, self._press_tile, wiggling)

    def _shown_sum(self) -> ShownSum:
        laying, miss, number_at = self.sum, self.sum.miss, self.rules.board.number_at
        if miss is None or miss.mishap is Mishap.TAKEN:
            missing = laying.wanted_slots if laying.aim or not laying.matching_fields else ()
            places = len(laying.laid) + len(missing) if laying.laid or laying.aim else laying.fewest
            return ShownSum(laying.tiles, places, number_at(laying.aim) if laying.aim else None)
        return ShownSum(miss.tiles, len(miss.tiles), number_at(miss.cell) if miss.cell else 0)
