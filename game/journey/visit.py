"""A child's visit at one stop: its puzzles or its match, try after try, and the stars it earns."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from msgspec import Meta, Struct, structs

from ..ai.protocol import Advice, Reason
from ..catalog import judge_for
from ..play.game import Game, Record
from ..play.seats import Seat
from ..play.setup import Setup
from ..rules.arena import laid_tiles
from ..rules.einstein import EinsteinRules
from ..rules.house import Challenge
from .goals import CHILD
from .puzzles import ArenaPuzzle, MovePuzzle, Puzzle
from .route import Stop


class Merits(NamedTuple):
    """Each is worth a star. Time plays no part."""

    solved: bool
    without_hint: bool
    first_try: bool


class VisitRecord(Struct, frozen=True):
    """`solved`, `hinted` and `retried` tell of earlier tries. The rest is the game of the present one."""

    solved: Annotated[int, Meta(ge=0)]
    hinted: bool
    retried: bool
    seed: int
    steps: tuple[str, ...]
    hints: tuple[int, ...]
    assisted: bool


class StopVisit:
    """`listeners` are called after every change. With a `record`, the visit goes on from there."""

    def __init__(self, stop: Stop, child: Seat, seed: int, record: VisitRecord | None = None) -> None:
        self.stop = stop
        self.listeners: list[Callable[[], None]] = []
        self.solved = 0
        # The puzzles are made for calculations of two tiles and up, and nobody is hurried.
        challenge = Challenge.NORMAL if child.challenge is Challenge.PRO else child.challenge
        child = structs.replace(child, challenge=challenge, clock=0)
        seats = (child, Seat(stop.rival, stop.level))
        self._setup = Setup(stop.game, seats, (CHILD,), board=stop.map.board if stop.map else None)
        self._seed = seed
        self._hinted = self._retried = False
        self._dead_ends: dict[object, bool] = {}
        if record:
            # A later release may have given the stop fewer puzzles.
            self.solved = min(record.solved, max(0, len(stop.puzzles) - 1))
            self._hinted, self._retried = record.hinted, record.retried
        self._set_table()
        if record:
            # It may have changed the puzzle too, which then begins again.
            with suppress(ValueError):
                self._sit_down(Record(self._setup, record.seed, record.steps, record.hints, record.assisted))

    def record(self) -> VisitRecord:
        game = self.game.record()
        return VisitRecord(
            self.solved, self._hinted, self._retried, game.seed, game.steps, game.hints, game.assisted
        )

    @property
    def has_begun(self) -> bool:
        """Whether starting afresh would differ from going on."""
        game = self.game
        has_moved = game.last_human_to_decide is not None or game.assisted
        return bool(self.solved or self._hinted or self._retried or game.hints or has_moved)

    @property
    def is_complete(self) -> bool:
        return self.solved == max(1, len(self.stop.puzzles))

    @property
    def merits(self) -> Merits:
        return Merits(self.is_complete, not self._hinted, not self._retried)

    @property
    def has_succeeded(self) -> bool:
        match = self.game.match
        if isinstance(self.puzzle, ArenaPuzzle):
            return self.puzzle.is_solved(match.state)
        if isinstance(self.puzzle, MovePuzzle):
            return bool(match.steps) and match.steps[0].action == self.puzzle.answer
        return match.outcome is not None and match.outcome.winner == CHILD

    @property
    def try_is_over(self) -> bool:
        """A puzzle also ends when its goal has got out of reach, so that nobody searches in vain."""
        match = self.game.match
        if self.puzzle is None or not match.steps:
            return match.outcome is not None
        if isinstance(self.puzzle, MovePuzzle) or self.has_succeeded:
            return True
        if match.state not in self._dead_ends:
            self._dead_ends[match.state] = not any(self.puzzle.solutions(match.state))
        return self._dead_ends[match.state]

    def end_try(self) -> bool:
        """Books the try and sets up the next one. True if it succeeded."""
        succeeded = self.has_succeeded
        self._hinted |= bool(self.game.hints)
        self._retried |= self.game.assisted or not succeeded
        self.solved += succeeded
        if not succeeded and self.puzzle is None:
            # Another match is a fresh start.
            self._hinted = self._retried = False
        if not self.is_complete:
            self._set_table()
        self._changed()
        return succeeded

    def _set_table(self) -> None:
        self._seed += 1
        self._dead_ends.clear()
        self.puzzle: Puzzle | None = self.stop.puzzles[self.solved] if self.stop.puzzles else None
        if isinstance(self.puzzle, ArenaPuzzle):
            self._setup = structs.replace(self._setup, board=self.puzzle.rules.board)
        self._sit_down(Record(self._setup, self._seed))

    def _sit_down(self, record: Record) -> None:
        self.game = Game(record, start=self.puzzle.start if self.puzzle else None)
        self.game.match.listeners.append(self._changed)

    def _changed(self) -> None:
        for listener in self.listeners:
            listener()


def advise(puzzle: Puzzle, state: Any) -> Advice[Any]:
    """Toward the puzzle's goal, which need not be the strongest play."""
    if isinstance(puzzle, MovePuzzle):
        judged = judge_for(EinsteinRules()).advise(state)
        return (
            judged if judged.action == puzzle.answer else Advice(puzzle.answer, Reason("journey.hint_move"))
        )
    # The engines bring in numpy, so they load on first use.
    from ..ai.arena.easy_sums import easiest_sum

    solution = puzzle.shortest_solution(state)
    if solution is None:
        return Advice(puzzle.rules.actions(state)[-1], Reason("journey.hint_none"))
    claim = solution[0]
    tiles = tuple(sorted(laid.tile for laid in laid_tiles(claim.sum)))
    number = puzzle.rules.board.number_at(claim.cell)
    easiest = easiest_sum(puzzle.rules.variant, tiles, number)[1]
    return Advice(replace(claim, sum=easiest), Reason("journey.hint_sum", {"number": number}))
