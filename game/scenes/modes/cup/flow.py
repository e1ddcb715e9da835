"""Leads from a cup's plan through its games and standings to its podium."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from ....play.cup import Cup
from ....play.game import Game
from ....rules import Finished
from ....rules.party_games import PARTY_GAMES
from ....storage.last_played import Played
from ...kit.confirm import Confirm
from ...kit.podium import PodiumButton, PodiumScene
from ...services import Services, scenery_for
from ...table.half import Half
from ...table.mode import TableMode
from ...table.scene import TableScene
from ...table.side_by_side import SideBySide
from .looking_back import look_back
from .plan import CupPlanScene
from .standings import StandingsScene


def open_mode(services: Services, last_games: Sequence[Game] = ()) -> None:
    """Shows how the cup stands."""
    shell, cup = services.shell, services.store.cup.content
    assert cup is not None
    review = partial(look_back, shell, last_games) if last_games else None
    dressed = replace(cup, seats=services.store.in_own_hats(cup.seats))
    if not cup.finished:
        shell.manager.show(StandingsScene(shell, dressed, review, partial(play_next, services, cup)))
        return
    winner = cup.places.index(1) if cup.places.count(1) == 1 else None
    buttons = [
        PodiumButton("rematch", "again", partial(play_next, services, cup.rematch())),
        *([PodiumButton("review", "review", review)] if review else []),
        PodiumButton("menu", "home", shell.go.setup),
    ]
    outcome = Finished(cup.places, winner, "cup_shared" if winner is None else "cup")
    shell.manager.show(PodiumScene(shell, dressed.seats, outcome, buttons))


def carry_on(services: Services, played: Played) -> None:
    cup = services.store.cup.content
    if cup and _is_in_a_game(services, cup):
        play_next(services, cup)
    else:
        open_mode(services)


def _is_in_a_game(services: Services, cup: Cup) -> bool:
    return not cup.finished and bool(cup.current or services.store.parties.round_of(cup))


def plan(services: Services) -> None:
    services.shell.manager.push(CupPlanScene(services.shell, services.store))


def begin(services: Services, cup: Cup) -> None:
    def replace_the_old() -> None:
        services.store.parties.drop_cup_round()
        services.autosave.begin_cup(cup)
        open_mode(services)

    shell, waiting = services.shell, services.store.cup.content
    if waiting and not waiting.finished and (waiting.results or _is_in_a_game(services, waiting)):
        title, about = shell.say("cup.replace_title"), shell.say("cup.replace_about")
        shell.manager.push(Confirm(shell, title, about, replace_the_old))
    else:
        replace_the_old()


def play_next(services: Services, cup: Cup) -> None:
    """Shows the screen of the next fixture. When that is decided, `open_mode` leads on."""
    if cup.next_game in PARTY_GAMES:
        services.autosave.begin_cup(cup)
        services.shell.go.party_round_of(cup)
        return
    cup, games = services.autosave.cup_games(cup)
    if len(games) == 1:
        mode = TableMode(partial(_leave_boards, services, games), services.shell.go.title)
        services.shell.manager.show(services.table(games[0], mode))
    else:
        services.shell.manager.show(_side_by_side(services, cup, games))


def _side_by_side(services: Services, cup: Cup, games: Sequence[Game]) -> SideBySide:
    company = cup.seats if cup.left_over is None else (*cup.seats, games[-1].setup.seats[-1])
    halves = [Half(side, company, fixture.players) for side, fixture in enumerate(cup.at_once)]
    if cup.left_over is not None:
        halves.append(Half(len(halves), company, (cup.left_over, len(cup.seats)), is_friendly=True))
    tables, scenery = [], scenery_for(games[0].setup)
    for game, half in zip(games, halves, strict=True):
        mode = TableMode(lambda: None, services.shell.go.title)
        mode.half = half
        table = services.table(game, mode, scenery)
        assert isinstance(table, TableScene)
        tables.append(table)
    return SideBySide(services.shell, tables, scenery.backdrop, partial(_leave_boards, services, games))


def _leave_boards(services: Services, games: Sequence[Game]) -> None:
    services.shell.go.cheer_losers(games, partial(_show_standings, services, games))


def _show_standings(services: Services, games: Sequence[Game]) -> None:
    begun = [game for game in games if game.match.outcome or _has_a_move(game)]
    open_mode(services, begun)
    if any(not game.match.outcome for game in begun):
        services.shell.manager.notify(services.shell.say("two_boards.friendly_waits"))


def _has_a_move(game: Game) -> bool:
    return any(
        step.seat is not None and game.setup.kind.is_reviewed(step.action) for step in game.match.steps
    )
