"""Hints for the person who is to move."""

from typing import Any

from ...ai.protocol import Advice
from ...play.game import Game
from ...play.thinker import Thinker
from .host import Host
from .question import Question


class Hints:
    """`depth` counts the presses in this position, for games whose hints come in steps."""

    def __init__(self, game: Game, host: Host, thinker: Thinker) -> None:
        self._game, self._host = game, host
        self._question: Question[Advice[Any]] = Question(game.match, thinker)
        self._depth = 0

    @property
    def advice(self) -> Advice[Any] | None:
        return self._question.answer

    @property
    def depth(self) -> int:
        return self._depth if self._question.asked else 0

    @property
    def pending(self) -> bool:
        return self._question.asked and self.advice is None

    def request(self, seat: int) -> bool:
        """False if the seat has none left. Further steps of the same hint are free."""
        if self._question.asked:
            self._depth += 1
            return True
        if self._game.hints_left(seat) == 0:
            return False
        self._game.take_hint(seat)
        self._question.ask(self._host.advice_job(self._game))
        self._depth = 1
        return True
