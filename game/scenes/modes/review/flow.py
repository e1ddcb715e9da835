"""Leads into a review, and from there into retries."""

from collections.abc import Callable, Sequence
from functools import partial

from ....play.game import Game
from ....play.review import Review, losers_with_a_move
from ...games import screens_of
from ...services import Services, scenery_for
from .best_moves import BestMovesScene, ProudMoment
from .retry import RetryTable
from .scene import ReviewScene


def open_review(services: Services, game: Game) -> None:
    shell, retry = services.shell, partial(_retry, services)
    shell.manager.push(ReviewScene(shell, services.thinker, game, scenery_for(game.setup), retry))


def cheer_losers(services: Services, games: Sequence[Game], then: Callable[[], None]) -> None:
    """Shows the best move of each person who lost, if there is any, over the present scene."""
    moments, scenery = [], None
    for game in games:
        if losers := losers_with_a_move(game):
            review, scenery = Review(game, services.thinker, losers), scenery_for(game.setup)
            view = screens_of(game.setup.game).review(review, scenery)
            moments += [ProudMoment(review, view, seat) for seat in losers]
    if scenery:
        services.shell.manager.push(BestMovesScene(services.shell, moments, scenery, then))
    else:
        then()


def _retry(services: Services, review: Review, index: int) -> None:
    again = partial(_retry, services, review, index)
    mode = RetryTable(services.shell, services.thinker, review, index, again)
    services.shell.manager.push(services.table(mode.game, mode))
