"""Looks back on a game: each decision, its luck and its skill."""

from collections.abc import Collection, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from ..ai.protocol import Verdict
from ..catalog import judge_for
from ..match import Step
from ..rules import Rules
from .game import Game
from .thinker import Search, Thinker

TURNING_POINTS = 3


@dataclass(frozen=True)
class JudgedMove:
    """A judged decision. The figures are the first seat's winning chance, where the judge knows it.

    `luck` is what the roll before the decision changed, and `skill` what the decision changed.
    """

    verdict: Verdict[Any]
    chance: float | None
    luck: float
    skill: float


class Review:
    """Judges the decisions one by one in the background; `moment` is None until its turn has come.

    With `only_moves_of`, it keeps to those seats' moves on the board, which is much quicker.
    """

    def __init__(self, game: Game, thinker: Thinker, only_moves_of: Collection[int] = ()) -> None:
        self.game = game
        steps = game.match.steps
        chosen = [
            at
            for at, step in enumerate(steps)
            if step.seat is not None and game.setup.kind.is_reviewed(step.action)
        ]
        if only_moves_of:
            is_move = game.setup.kind.is_move
            chosen = [at for at in chosen if steps[at].seat in only_moves_of and is_move(steps[at].action)]
        self.steps = [steps[at] for at in chosen]
        self._moments: list[Future[JudgedMove]] = [
            thinker.think(Search(_judge, game.match.rules, steps[at], steps[max(at - 1, 0)].before))
            for at in chosen
        ]

    def close(self) -> None:
        for moment in self._moments:
            moment.cancel()

    def moment(self, index: int) -> JudgedMove | None:
        return self._moments[index].result() if self._moments[index].done() else None

    @property
    def moments(self) -> list[JudgedMove]:
        return [moment.result() for moment in self._moments if moment.done()]

    @property
    def ready(self) -> bool:
        return all(moment.done() for moment in self._moments)

    @property
    def pupils(self) -> Collection[int]:
        """The seats whose moves are taught: the people's, or all if only computers played."""
        return self.game.setup.humans or range(len(self.game.setup.seats))

    def turning_points(self) -> list[int]:
        slips = [(verdict.loss, index) for index, verdict in self._verdicts() if not verdict.as_good]
        return sorted(index for _, index in sorted(slips, reverse=True)[:TURNING_POINTS])

    def best_move(self, seat: int | None = None) -> int | None:
        """Whoever moved on the board has one. Without a `seat`, it goes to those who need cheering up."""
        seats = [seat] if seat is not None else losers_with_a_move(self.game) or self.pupils
        ranked = [
            (verdict.as_good, verdict.merit - verdict.loss, index)
            for index, verdict in self._verdicts()
            if self.steps[index].seat in seats and self.game.setup.kind.is_move(self.steps[index].action)
        ]
        return max(ranked)[-1] if ranked else None

    def _verdicts(self) -> Sequence[tuple[int, Verdict[Any]]]:
        moments = enumerate(self.moments)
        return [(index, moment.verdict) for index, moment in moments if self.steps[index].seat in self.pupils]


def losers_with_a_move(game: Game) -> list[int]:
    """The people who finished behind somebody, and have a move to look back on."""
    outcome, is_move = game.match.outcome, game.setup.kind.is_move
    movers = {step.seat for step in game.match.steps if is_move(step.action)}
    return [seat for seat in game.setup.humans if outcome and outcome.places[seat] > 1 and seat in movers]


def _judge(rules: Rules[Any, Any], step: Step[Any, Any], before_roll: object) -> JudgedMove:
    judge = judge_for(rules)
    verdict = judge.judge(step.before, step.action)
    after = judge.chance(step.after)
    if after is None:
        return JudgedMove(verdict, None, 0, 0)
    # The decision is charged its judged loss, and the rest of the swing goes to the die. Taking both
    # from raw chances would pass off the search's own noise as skill.
    skill = verdict.loss * (-1 if step.seat == 0 else 1)
    return JudgedMove(verdict, after, after - (judge.chance(before_roll) or 0) - skill, skill)


def grade_retry(original: Verdict[Any], retry: Verdict[Any]) -> str:
    """`best`, `better`, `same` or `worse`."""
    if retry.as_good:
        return "best"
    if abs(retry.loss - original.loss) < 0.005:
        return "same"
    return "better" if retry.loss < original.loss else "worse"
