"""Playing in the arena."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ....input.intents import KEYBOARD, Intent, Owner, Typed
from ....level_files import Scenery
from ....match import Step
from ....play.game import Game
from ....rules import Cell, IllegalAction
from ....rules.arena import (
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
)
from ....ui import effects, theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import phase
from ....ui.focus import Node
from ....ui.geometry import Box
from ....ui.pointing import Pointing, always_at
from ....ui.preloader import Preloader
from ....ui.timeline import Beat
from ...kit.arena_board import ArenaBoardView, field_id
from ...kit.coach.tutor import Tutor
from ...kit.message import Message, draw_message
from ...kit.player_cards import CARDS_BOX
from ...kit.shell import Shell
from ...kit.station.draft import Draft, stages
from ...kit.station.layout import BESIDE_BOARD
from ...kit.station.station import AnswerStation
from ...table.mode import TableMode
from ...table.scene import TableScene
from ...table.tools import TableTools
from . import animations, cards, narration
from .beats import Claiming, Laying, beats_for
from .exchange import TileExchange

_CONTROLS_BOX = Box(728, 638, 224, 68)
_KEYS_BOX = Box(962, 638, 100, 68)
_END_TURN_BOX = Box(1072, 638, 194, 68)
_HINT_TILES, _HINT_SUM = 2, 3
_SEARCH_SECONDS = 12.0


class ArenaScene(TableScene[Table]):
    def __init__(
        self, shell: Shell, tools: TableTools, game: Game, mode: TableMode, scenery: Scenery
    ) -> None:
        super().__init__(shell, tools, game, mode)
        assert isinstance(game.match.rules, ArenaRules)
        self.rules = game.match.rules
        tutors = (Tutor(shell, seat.figure, mode.learning_mode, tools.recorder(seat)) for seat in self.seats)
        # Players take turns at one place with one cursor, so the stations belong to whoever may move.
        self._stations = [
            AnswerStation(self, BESIDE_BOARD, None, tutor, self.refuse, find_field=self._find_field)
            for tutor in tutors
        ]
        self._scenery = scenery.fitted_to(self.rules.area)
        self._field_nodes: tuple[tuple[int, int], list[Node]] = (0, 0), []
        self.catch_up()

    def beats_for(self, step: Step[Table, Action]) -> Iterable[Beat[Table]]:
        return beats_for(
            step, self.rules.variant, step.seat is not None and not self.seats[step.seat].is_human
        )

    def seat_shown(self) -> int:
        return self.playback.shown.mover

    def begin_decision(self) -> None:
        self._exchange = TileExchange(self, self.station.layout)
        self._preloader = Preloader()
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

    def mood_of(self, seat: int) -> str:
        own = seat == self.seat_shown()
        match self.playback.cue:
            case RowCompleted():
                return "cheer" if own else "shrug"
            case Claiming() | BonusEarned() if own:
                return "cheer"
            case Passed() | Eliminated() if own:
                return "shrug"
            case Laying() if own:
                return "think"
        return super().mood_of(seat)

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

    def _press_field(self, cell: Cell) -> None:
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

    def _end_turn(self) -> None:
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

    def draw(self, canvas: Canvas) -> None:
        board = ArenaBoardView(canvas, self._scenery, self.rules.board, self.rules.area, self.seats)
        board.draw_floor(animations.crowd_mood(self.playback.cue))
        colour = theme.SEAT_COLOURS[self.seat_shown()]
        if self._coached:
            instead = self.message.text if self.message else ""
            self.station.draw_with_coach(canvas, colour, CARDS_BOX.top, self._close_coach, instead)
        else:
            self._draw_side(canvas, colour)
        self._draw_board(canvas, board)
        self._draw_end_turn(canvas)
        self.controls.draw(canvas, _CONTROLS_BOX)
        self.draw_keys(canvas, _KEYS_BOX)
        if isinstance(self.playback.cue, RowCompleted) and self.playback.beat:
            progress = self.playback.progress
            effects.confetti(canvas, 0.8 + 3 * progress, 1 - phase(progress, 0.85, 1))

    def _draw_side(self, canvas: Canvas, colour: str) -> None:
        if self.mode.has_banner:
            self.mode.draw_banner(canvas, CARDS_BOX)
        else:
            cards.draw_cards(canvas, self)
        self.station.draw_plates(canvas, colour)
        if self._exchanging:
            self._exchange.draw(canvas, self.station.builder.draft.hand)
        elif self.person is not None:
            self.station.draw(canvas, self._hinted_slots())
        else:
            animations.draw_watched_station(canvas, self, self.station)
        draw_message(canvas, self.message or self.prompt(), self.station.layout.prompt, self.age, 23)

    def prompt(self) -> Message:
        if self.person is None:
            return narration.narrate(
                self.say,
                self.playback.cue,
                self.playback.shown,
                self.shell.name_of(self.seats[self.seat_shown()]),
            )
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
        return self.station.pointings()

    def _draw_board(self, canvas: Canvas, board: ArenaBoardView) -> None:
        if self._field_nodes[0] != canvas.size:
            self._field_nodes = canvas.size, board.field_nodes(self._press_field)
        canvas.nodes += self._field_nodes[1]
        if not (isinstance(self.playback.cue, Claiming | RowCompleted) or self.shell.manager.in_transition):
            self._preloader.step(canvas, animations.celebration_pieces(canvas, self, board))
        animations.draw_chips(canvas, self, board)
        if self.person is not None and self.hints.advice and isinstance(self.hints.advice.action, Claim):
            board.recommend(self.hints.advice.action.cell)

    def _draw_end_turn(self, canvas: Canvas) -> None:
        if (
            self.mode.has_controls
            and not self._exchanging
            and not isinstance(self.playback.cue, RowCompleted)
        ):
            waiting, end = self.person is not None, self._end_turn
            done = waiting and self.state.claims_made > 0
            node = Node(
                "end_turn",
                _END_TURN_BOX,
                self.say("common.done" if done else "arena.pass"),
                end,
                waiting,
                "end",
            )
            widgets.button(canvas, node, "check" if done else "pass", theme.GREEN if done else theme.VIOLET)
