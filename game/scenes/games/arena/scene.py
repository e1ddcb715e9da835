"""Playing in an arena with numerals, at an answer station."""

from collections.abc import Sequence

from msgspec.structs import replace

from ....input.intents import KEYBOARD, Intent, Owner, Typed
from ....level_files import Scenery
from ....play.game import Game
from ....rules import Cell, IllegalAction
from ....rules.arena import (
    BonusEarned,
    Claim,
    Eliminated,
    EndTurn,
    Exchange,
    Phase,
    RowCompleted,
    StarterChosen,
    laid_tiles,
)
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.pointing import Pointing, always_at
from ...kit.arena_board import ArenaBoardView, field_id
from ...kit.coach.tutor import Tutor
from ...kit.message import Message, draw_message
from ...kit.player_cards import CARDS_BOX
from ...kit.shell import Shell
from ...kit.station.draft import Draft, stages
from ...kit.station.layout import BESIDE_BOARD
from ...kit.station.station import AnswerStation
from ...table.mode import TableMode
from ...table.tools import TableTools
from . import animations
from .beats import Claiming, Laying
from .exchange import TileExchange
from .table import ArenaTable

_HINT_TILES, _HINT_SUM = 2, 3
_SEARCH_SECONDS = 12.0


class ArenaScene(ArenaTable):
    def __init__(
        self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery
    ) -> None:
        super().__init__(shell, tools, game, mode, scenery)
        tutors = (Tutor(shell, seat.figure, mode.learning_mode, tools.recorder(seat)) for seat in self.seats)
        # Players take turns at one place with one cursor, so the stations belong to whoever may move.
        self._stations = [
            AnswerStation(self, BESIDE_BOARD, None, tutor, self.refuse, find_field=self._find_field)
            for tutor in tutors
        ]
        self.catch_up()

    def begin_decision(self) -> None:
        super().begin_decision()
        self._exchange = TileExchange(self, self.station.layout)
        self._wish: Claim | None = None
        self._warned_about: Draft | None = None
        calculates = self.game.human_to_act is not None and self.state.phase is Phase.CALCULATE
        self._out_of_reach = calculates and not self.rules.can_claim(self.state)
        self._searched = 0.0
        self.tutor.begin((self.state.turns_begun, self.state.claims_made))
        self.station.deal(
            self.rules.variant,
            self.state.player.held,
            self.seats[self.state.mover].challenge.fills_in_results,
        )

    def forced_action(self) -> EndTurn | None:
        """After one field, the turn ends by itself if no second is in reach."""
        return EndTurn() if self.state.claims_made and not self.rules.can_claim(self.state) else None

    def time_is_up(self) -> None:
        self.play(Exchange() if self._exchanging else EndTurn())

    def first_focus(self, owner: Owner) -> str:
        return "digit:1" if self.station.builder.entry else "tile:0"

    def back(self) -> None:
        self.message = None
        if self._exchange.slots:
            self._exchange.toggle(self._exchange.slots[-1])
        elif not self.station.back():
            self.controls.pause()

    def receive(self, intent: Intent, node: Node | None) -> None:
        # The station has one typist at a time, so any part of the keyboard is the keyboard to it.
        at_station = replace(intent, device=KEYBOARD) if intent.device.kind == "keyboard" else intent
        if not (self.permits(intent.device, None) and self.station.intercepts(at_station)):
            super().receive(intent, node)

    def on_text(self, typed: Typed) -> None:
        if self._exchanging:
            self._exchange.type(typed.digit or typed.character)
        elif self.person is not None:
            shown, self.message = self.message, None
            if not self.station.type(typed):
                self.message = shown

    def show_hint(self) -> None:
        """First the field, then the tiles, then the calculation."""
        advice, depth = self.hints.advice, self.hints.depth
        if advice is None:
            return
        self._wish = None
        if isinstance(advice.action, Claim):
            self.tutor.give_away()
        words = self.say(advice.reason.key, **advice.reason.values)
        match advice.action:
            case Claim(cell) if depth < _HINT_SUM:
                if depth == _HINT_TILES:
                    self.station.builder.show([])
                key = "arena.hint_tiles" if depth == _HINT_TILES else "arena.hint_field"
                words = self.say(key, number=self.rules.board.number_at(cell))
            case Claim():
                self.station.builder.show(self._hinted_drafts()[:-1])
                self.focus(field_id(advice.action.cell))
            case Exchange() as exchange:
                self._exchange.select(exchange)
        self.message = Message(words, "hint")

    @property
    def _exchanging(self) -> bool:
        return self.person is not None and self.state.phase is Phase.EXCHANGE

    def _hinted_drafts(self) -> list[Draft]:
        advice = self.hints.advice
        if not advice or not isinstance(advice.action, Claim):
            return []
        return list(stages(self.rules.variant, self.state.player.held, advice.action.sum))

    def _hinted_slots(self) -> set[int]:
        drafts = self._hinted_drafts() if self.hints.depth == _HINT_TILES else []
        if self._wish:
            drafts = list(stages(self.rules.variant, self.state.player.held, self._wish.sum))
        return {
            side.slot for draft in drafts[-1:] for line in draft.lines for side in (line.left, line.right)
        }

    @property
    def station(self) -> AnswerStation:
        return self._stations[self.state.mover]

    @property
    def tutor(self) -> Tutor:
        return self.station.tutor

    @property
    def _coached(self) -> bool:
        """The coach stays for as long as the number pad is open on the step that went wrong."""
        return (
            self.person is not None
            and self.tutor.coaching is not None
            and self.station.builder.entry is not None
        )

    def spoken_line(self) -> tuple[str, bool]:
        match self.playback.cue:
            case Laying(draft) if draft.just_solved:
                return draft.lines[-1].question.spoken_solution(self.say), True
            case StarterChosen() | RowCompleted() | Eliminated() | BonusEarned():
                return self.prompt().text, True
        if self.person is not None and self.station.dead_end:
            return self.prompt().text, not self.shell.speak.speaking
        # The tutor speaks for itself.
        return ("", False) if self._coached else super().spoken_line()

    def holds_the_clock(self) -> bool:
        return self._coached

    def holds_for_speech(self) -> bool:
        return isinstance(self.playback.cue, Laying | Claiming) and self.playback.cue.draft.just_solved

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.station.update(seconds)
        before, self._searched = self._searched, self._searched + seconds * (self.person is not None)
        self.stale |= before <= _SEARCH_SECONDS < self._searched

    def _find_field(self, number: int, tiles: int) -> str | None:
        cells = self.rules.free_cells(self.state) if tiles >= self.rules.min_tiles(self.state.mover) else ()
        return next((field_id(cell) for cell in cells if self.rules.board.number_at(cell) == number), None)

    def press_field(self, cell: Cell) -> None:
        if self._grant_wish(cell):
            return
        line, number = self.station.builder.draft.open_line, self.rules.board.number_at(cell)
        try:
            if cell in self.state.owners:
                raise IllegalAction("field_taken")
            if self._exchanging:
                raise IllegalAction("swap_first")
            claim = Claim(cell, self.station.builder.draft.term)
            self.rules.apply(self.state, claim)
        except IllegalAction as refusal:
            self.refuse(refusal)
            if line and refusal.code == "wrong_result":
                self.station.choose(number)
                self.station.builder.open_pad()
                self.message = None
            elif line and refusal.code == "pro_needs_more":
                self.station.choose(number, coach=False)
            return
        self.station.choose(number)
        self.play(claim)

    def _grant_wish(self, cell: Cell) -> bool:
        """A young child who presses a field before any tile is shown tiles that make it."""
        if self._exchanging or self.station.builder.draft.left or not self.is_young(None):
            return False
        claims = (
            one for one in self.rules.actions(self.state) if isinstance(one, Claim) and one.cell == cell
        )
        self._wish = min(claims, key=lambda claim: len(laid_tiles(claim.sum)), default=None)
        if self._wish is None:
            if cell not in self.state.owners:
                self.refuse(IllegalAction("out_of_reach"))
            return cell not in self.state.owners
        self.tutor.give_away()
        self.audio.play("select")
        self.message = Message(self.say("arena.hint_tiles", number=self.rules.board.number_at(cell)), "hint")
        self.focus("tiles")
        return True

    def mark_fields(self, canvas: Canvas, board: ArenaBoardView) -> None:
        if self._wish:
            board.recommend(self._wish.cell)
        else:
            super().mark_fields(canvas, board)

    def end_turn(self) -> None:
        """With a sum under way, the press may have been meant for the pad just above."""
        draft = self.station.builder.draft
        if draft.right and draft != self._warned_about:
            self._warned_about = draft
            self.refuse(IllegalAction("really_pass"))
        else:
            self.play(EndTurn())

    def refuse(self, refusal: IllegalAction) -> None:
        super().refuse(refusal)
        if refusal.code == "wrong_result" and self._coached:
            # The coach has more to say about it.
            self.message = None

    def _close_coach(self) -> None:
        self.tutor.coaching = self.station.builder.entry = self.message = None
        self.shell.manager.guard.renew()
        self.focus("board")

    @property
    def offers_to_end_turn(self) -> bool:
        return super().offers_to_end_turn and not self._exchanging

    def draw_side(self, canvas: Canvas, colour: str) -> None:
        if self._coached:
            instead = self.message.text if self.message else ""
            self.station.draw_with_coach(canvas, colour, CARDS_BOX.top, self._close_coach, instead)
            return
        self.draw_cards(canvas)
        self.station.draw_plates(canvas, colour)
        if self._exchanging:
            self._exchange.draw(canvas, self.station.builder.draft.hand)
        elif self.person is not None:
            self.station.draw(canvas, self._hinted_slots())
        else:
            animations.draw_watched_station(canvas, self, self.station)
        draw_message(canvas, self.line, self.station.layout.prompt, self.age, 23)

    def prompt(self) -> Message:
        if self.person is None:
            return self.narration()
        if self._exchanging:
            return Message(self.say("arena.exchange"), "swap")
        if self._must_pass and not self.station.dead_end:
            return Message(self.say("arena.must_pass"), "pass")
        if self.state.claims_made and not (self.station.builder.draft.left or self.station.dead_end):
            return Message(self.say("arena.second_field"), "tile")
        return self.station.prompt()

    @property
    def _must_pass(self) -> bool:
        """Finding out that nothing can be reached is part of the game, but nobody should search for long."""
        gave_up = self._searched > _SEARCH_SECONDS or self.station.dead_end or len(self.state.player.held) < 2
        return self._out_of_reach and bool(gave_up) and not self.station.builder.draft.left

    def next_presses(self) -> Sequence[Pointing]:
        if self._exchanging:
            return [Pointing(("swap" if self._exchange.slots else "keep",))]
        if self._must_pass:
            return always_at("end_turn")
        if self._out_of_reach and not self.station.builder.draft.left:
            return [Pointing(("end_turn",))]
        return self.station.pointings(self.rules.board.number_at(self._wish.cell) if self._wish else None)
