"""Playing in the arena."""

from collections.abc import Hashable, Iterable
from functools import partial

from ...level_files import Scenery, builtin_level
from ...match import Step
from ...play.game import Game
from ...rules import Cell, IllegalAction
from ...rules.arena import (
    JOKER,
    ROW_LENGTH,
    Action,
    ArenaRules,
    BonusEarned,
    Claim,
    Eliminated,
    EndTurn,
    Exchange,
    Passed,
    Phase,
    RowCompleted,
    StarterChosen,
    Table,
    TileDrawn,
    TilesReturned,
)
from ...speech import spoken_step
from ...ui import effects, theme, widgets
from ...ui.canvas import Canvas
from ...ui.easing import phase
from ...ui.focus import Node
from ...ui.geometry import Box, around, centred_row, columns
from ...ui.timeline import Beat
from .. import figures
from ..learning.tutor import Tutor
from ..services import Services
from ..table.host import Host
from ..table.message import Message, draw_message
from ..table.scene import TableScene
from . import cards, keypad, narration
from .beats import CHIP_FALL_SHARE, Claiming, Laying, beats_for
from .board_view import ArenaBoardView
from .desk import PROMPT_BOX, SUM_BOX, Desk, draw_desk_plates
from .draft import Draft, Line, stages
from .sum_panel import draw_sum

_CONTROLS_BOX = Box(728, 638, 224, 68)
_END_TURN_BOX = Box(1026, 638, 240, 68)
_HINT_TILES, _HINT_SUM = 2, 3


def field_id(cell: Cell) -> str:
    return f"field:{cell.column},{cell.row}"


class ArenaScene(TableScene[Table]):
    def __init__(self, services: Services, game: Game, host: Host, scenery: Scenery | None = None) -> None:
        super().__init__(services, game, host)
        assert isinstance(game.match.rules, ArenaRules)
        self.rules = game.match.rules
        self.music = f"arena-{game.setup.game}"
        self.desk = Desk(self, self.rules.variant, self.refuse, self._answered)
        self.tutors = [Tutor(services, seat, host.learning_mode) for seat in self.seats]
        self._scenery = (scenery or builtin_level(game.setup.game).scenery).fitted_to(self.rules.area)
        self.begin()

    def beats_for(self, step: Step[Table, Action]) -> Iterable[Beat[Table]]:
        return beats_for(
            step, self.rules.variant, step.seat is not None and not self.seats[step.seat].is_human
        )

    def seat_shown(self) -> int:
        return self.shown.mover

    def begin_decision(self) -> None:
        self._returning: list[int] = []
        self._named: int | None = None
        self.tutor.coach.forget()
        self.desk.deal(self.state.player.held, self.seats[self.state.mover].challenge.fills_in_results)

    def mood_of(self, seat: int) -> str:
        own = seat == self.seat_shown()
        match self.cue:
            case RowCompleted():
                return "cheer" if own else "shrug"
            case Claiming() | BonusEarned() if own:
                return "cheer"
            case Passed() | Eliminated() if own:
                return "shrug"
            case Laying() if own:
                return "think"
        return super().mood_of(seat)

    def time_is_up(self) -> None:
        self.play(Exchange() if self._exchanging else EndTurn())

    def first_focus(self, owner: Hashable) -> str:
        return "digit:1" if self.desk.builder.entry else "tile:0"

    def back(self) -> None:
        self.message = None
        if self._returning:
            self._toggle_return(self._returning[-1])
        elif not self.desk.back():
            self.pause()

    def on_text(self, character: str) -> None:
        if self._exchanging:
            slots = [slot for slot, tile in enumerate(self.state.player.held) if str(tile)[0] == character]
            if slots:
                self._toggle_return(min(slots, key=self._returning.__contains__))
        elif self.person is not None:
            shown, self.message = self.message, None
            if not self.desk.type(character):
                self.message = shown

    def show_hint(self) -> None:
        """First the field, then the tiles, then the calculation."""
        advice, depth = self.hints.advice, self.hints.depth
        if advice is None:
            return
        words = self.say(advice.reason.key, **advice.reason.values)
        match advice.action:
            case Claim(cell) if depth < _HINT_SUM:
                self.desk.builder.show([])
                key = "arena.hint_tiles" if depth == _HINT_TILES else "arena.hint_field"
                words = self.say(key, number=self.rules.board.number_at(cell))
            case Claim():
                self.desk.builder.show(self._hinted_drafts()[:-1])
                self.focus(field_id(advice.action.cell))
            case Exchange(tiles):
                self._returning = slots_of(tiles, self.state.player.held)
        self.message = Message(words, "hint")

    @property
    def _exchanging(self) -> bool:
        return self.person is not None and self.state.phase is Phase.EXCHANGE

    def _hinted_drafts(self) -> list[Draft]:
        advice = self.hints.advice
        if not advice or not isinstance(advice.action, Claim):
            return []
        return list(stages(self.rules.variant, self.state.player.held, advice.action.sum))

    @property
    def tutor(self) -> Tutor:
        return self.tutors[self.state.mover]

    @property
    def _coached(self) -> bool:
        """The coach stays for as long as the number pad is open on the step that went wrong."""
        return (
            self.person is not None
            and self.tutor.coaching is not None
            and self.desk.builder.entry is not None
        )

    def _answered(self, line: Line, answer: int) -> None:
        if self.tutor.answered(line, answer, hinted=self.hints.depth > 0).right:
            self._named = answer

    def spoken_line(self) -> tuple[str, bool]:
        match self.cue:
            case Laying(draft) if draft.just_solved:
                line = draft.lines[-1]
                return spoken_step(
                    self.say, line.left.value, line.operation, line.right.value, line.result
                ), True
            case StarterChosen() | RowCompleted() | Eliminated() | BonusEarned():
                return self.prompt().text, True
        # The tutor speaks for itself.
        return ("", False) if self._coached else super().spoken_line()

    def holds_for_speech(self) -> bool:
        return isinstance(self.cue, Laying) and self.cue.draft.just_solved

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.tutor.update(seconds, self.desk.builder.draft.open_line)
        # A child who has entered a result has named the field, so the cursor may go there.
        named, self._named = self._named, None
        if named is not None and not self.desk.builder.draft.operation and not self.host.node_to_press():
            for cell in reversed(self.rules.free_cells(self.state)):
                if self.rules.board.number_at(cell) == named:
                    self.focus(field_id(cell))

    def _press_field(self, cell: Cell) -> None:
        line, number = self.desk.builder.draft.open_line, self.rules.board.number_at(cell)
        try:
            if cell in self.state.owners:
                raise IllegalAction("field_taken")
            if self._exchanging:
                raise IllegalAction("swap_first")
            claim = Claim(cell, self.desk.builder.draft.term)
            self.rules.apply(self.state, claim)
        except IllegalAction as refusal:
            self.refuse(refusal)
            if line and refusal.code == "wrong_result":
                self._answered(line, number)
                self.desk.builder.open_pad()
            return
        if line:
            self._answered(line, number)
        self.play(claim)

    def _close_coach(self) -> None:
        self.tutor.coaching = self.desk.builder.entry = self.message = None
        self.focus("board")

    def _toggle_return(self, slot: int) -> None:
        slots = [other for other in self._returning if other != slot]
        if slot not in self._returning:
            slots.append(slot)
        try:
            self.rules.apply(self.state, self._exchange(slots))
        except IllegalAction as refusal:
            self.refuse(refusal)
        else:
            self.audio.play("tile")
            self._returning, self.message = slots, None

    def _exchange(self, slots: Iterable[int]) -> Exchange:
        return Exchange(tuple(self.state.player.held[slot] for slot in slots))

    def draw(self, canvas: Canvas) -> None:
        board = ArenaBoardView(canvas, self._scenery, self.rules.board, self.rules.area, self.seats)
        board.draw_floor(self._crowd_mood())
        if self.host.has_banner:
            self.host.draw_banner(canvas, cards.CARDS_BOX)
        else:
            cards.draw_cards(canvas, self)
        draw_desk_plates(canvas, theme.SEAT_COLOURS[self.seat_shown()])
        if self._exchanging:
            self._draw_exchange(canvas)
        elif self.person is not None:
            hinted = (
                self._hinted_drafts()[-1].lines
                if self.hints.depth == _HINT_TILES and self._hinted_drafts()
                else ()
            )
            self.desk.draw(
                canvas, {side.slot for line in hinted for side in (line.left, line.right)}, self._coached
            )
        else:
            self._draw_watching(canvas)
        draw_message(canvas, self.message or self.prompt(), PROMPT_BOX, self.age, 23)
        if self._coached:
            self.tutor.draw(canvas, self._close_coach)
        else:
            self._draw_board(canvas, board)
        self._draw_end_turn(canvas)
        self.draw_controls(canvas, _CONTROLS_BOX)
        if isinstance(self.cue, RowCompleted):
            progress = self.timeline.progress
            effects.confetti(canvas, 0.8 + 3 * progress, 1 - phase(progress, 0.85, 1))

    def prompt(self) -> Message:
        if self.person is None:
            return narration.narrate(
                self.say, self.cue, self.shown, self.services.name_of(self.seats[self.seat_shown()])
            )
        if self._exchanging:
            return Message(self.say("arena.exchange"), "swap")
        return narration.next_press(self.say, self.desk.builder, self.state.claims_made > 0)

    def _crowd_mood(self) -> str:
        match self.cue:
            case RowCompleted():
                return "cheer"
            case Claiming(_, chip) if chip.run >= ROW_LENGTH - 1:
                return "gasp"
        return "idle"

    def _draw_board(self, canvas: Canvas, board: ArenaBoardView) -> None:
        for cell in self.rules.fields:
            label, press = str(self.rules.board.number_at(cell)), partial(self._press_field, cell)
            canvas.nodes.append(
                Node(field_id(cell), board.box(cell), label, press, group="board", sound=None)
            )
        owners, progress = self.shown.owners, self.progress(canvas)
        match self.cue:
            case Claiming(_, chip):
                board.draw_fields(owners, hidden=[chip.cell] if progress < CHIP_FALL_SHARE else [])
                board.draw_landing(chip.cell, chip.seat, phase(progress, 0, CHIP_FALL_SHARE))
            case RowCompleted(seat, cells):
                board.draw_fields(owners)
                board.draw_row(sorted(cells), seat, progress)
            case Eliminated(seat):
                leaving = [cell for cell in owners if owners[cell] == seat]
                board.draw_fields(owners, hidden=leaving)
                with canvas.moved(alpha=1 - phase(progress, 0.4, 1)):
                    for cell in leaving:
                        board.draw_chip(cell, seat, "shrug")
            case _:
                board.draw_fields(owners)
        if self.person is not None and self.hints.advice and isinstance(self.hints.advice.action, Claim):
            board.mark(self.hints.advice.action.cell, theme.LEAF)

    def _draw_watching(self, canvas: Canvas) -> None:
        """The panel and the hand while an animation plays or the computer thinks."""
        table, cue = self.shown, self.cue
        draft = (
            cue.draft if isinstance(cue, Laying | Claiming) else Draft(self.rules.variant, table.player.held)
        )
        hand, arriving, raised = draft.hand, None, []
        if table.phase is Phase.OPENING:
            cards.draw_opening(canvas, self, SUM_BOX)
            hand = []
        elif isinstance(cue, Laying | Claiming):
            draw_sum(canvas, self.say, SUM_BOX, draft, closed=draft.just_solved)
        else:
            seat = self.seat_shown()
            figures.animal(canvas, self.seats[seat].figure, around(SUM_BOX.center, 200), self.mood_of(seat))
        if isinstance(cue, TileDrawn | BonusEarned) and hand:
            tile, held = cue.tile if isinstance(cue, TileDrawn) else JOKER, table.player.held
            arriving = (len(held) - 1 - held[::-1].index(tile), self.progress(canvas))
        elif isinstance(cue, TilesReturned):
            raised = slots_of(cue.tiles, table.player.held)
        keypad.draw_hand(canvas, hand, self.desk.builder.press_slot, raised, arriving)
        with canvas.moved(alpha=0.45):
            keypad.draw_operations(canvas, self.say, self.desk.builder, self.desk.attempt)

    def _draw_exchange(self, canvas: Canvas) -> None:
        exchange = self._exchange(self._returning)
        old, arrow, new = (
            Box(SUM_BOX.x, SUM_BOX.y + 10, 510, 80),
            around(SUM_BOX.center, 48),
            Box(SUM_BOX.x, SUM_BOX.bottom - 90, 510, 80),
        )
        count = max(3, len(exchange.tiles))
        for index, (above, below) in enumerate(
            zip(centred_row(old, count, 84, 10), centred_row(new, count, 84, 10), strict=True)
        ):
            if index < len(exchange.tiles):
                figures.tile(canvas, above, exchange.tiles[index])
                figures.number_plate(canvas, below, "?", theme.LILAC)
            else:
                canvas.slab(above, theme.SAND, 16, alpha=0.6)
                canvas.slab(below, theme.SAND, 16, alpha=0.6)
        canvas.icon("swap", arrow, theme.MUTED)
        keypad.draw_hand(canvas, self.desk.builder.draft.hand, self._toggle_return, self._returning)
        swap_box, keep_box = columns(keypad.OPERATIONS_BOX, 2, 10)
        swap = Node(
            "swap",
            swap_box,
            self.say("arena.swap"),
            partial(self.play, exchange),
            bool(exchange.tiles),
            "swap",
        )
        widgets.button(canvas, swap, "swap", theme.TEAL)
        keep = Node("keep", keep_box, self.say("arena.keep"), partial(self.play, Exchange()), group="swap")
        widgets.button(canvas, keep, "check", theme.GREEN)

    def _draw_end_turn(self, canvas: Canvas) -> None:
        if self.host.has_controls and not self._exchanging:
            done = self.person is not None and self.state.claims_made > 0
            label = self.say("common.done" if done else "arena.pass")
            node = Node(
                "end_turn",
                _END_TURN_BOX,
                label,
                partial(self.play, EndTurn()),
                self.person is not None,
                "end",
            )
            widgets.button(canvas, node, "check" if done else "pass", theme.GREEN if done else theme.VIOLET)


def slots_of(tiles: Iterable[int], held: tuple[int, ...]) -> list[int]:
    slots: list[int] = []
    for tile in tiles:
        slots.append(next(slot for slot, own in enumerate(held) if own == tile and slot not in slots))
    return slots
