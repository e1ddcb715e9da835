"""Plays a person's part at the table, press by press."""

from collections.abc import Callable, Iterator
from typing import Any

from ..play.seats import seats_from_levels
from ..rules.arena import Claim, EndTurn, Exchange, Laid, Term, Variant, laid_tiles
from ..rules.einstein import Arrange, Move, square_name
from ..scenes.games.arena.pips.scene import PipScene
from ..scenes.games.arena.scene import ArenaScene
from ..scenes.games.einstein.cards import DIE
from ..scenes.kit.arena_board import field_id
from ..scenes.kit.station.draft import Draft, Operand, slots_of, stages
from ..scenes.modes.review.best_moves import BestMovesScene
from ..scenes.table.scene import TableScene
from .driver import Driver, PlayerHand, Stuck

_LEVEL = 3


def await_person(driver: Driver, skips_cheer: bool = True) -> TableScene[Any] | None:
    """The table, once it waits for a person; None if another scene has taken over."""
    while isinstance(table := driver.scene, TableScene) and table.person is None:
        driver.wait_until(
            lambda: driver.scene is not table or table.person is not None or table.playback.waits
        )
        if driver.scene is table and table.playback.waits:
            driver.step()
            driver.mouse.press(DIE)
    if skips_cheer:
        sit_out_the_cheer(driver)
    driver.step()
    return driver.scene if isinstance(driver.scene, TableScene) else None


def sit_out_the_cheer(driver: Driver) -> None:
    driver.wait_until(lambda: not isinstance(driver.scene, BestMovesScene), step=1)


def play_turn(driver: Driver, hand: PlayerHand, before_last_press: Callable[[], None] = lambda: None) -> None:
    """Follows the tutorial's hand if there is one, and otherwise plays as a middling computer would."""
    table = driver.scene
    assert isinstance(table, TableScene)
    if wanted := table.mode.node_to_press():
        hand.press(wanted)
        if table.message:
            raise Stuck(f"the lesson's own press was refused: {table.message.text}")
    else:
        perform(driver, hand, table.game.computer_job(_LEVEL)(), before_last_press)


def perform(
    driver: Driver, hand: PlayerHand, action: object, before_last_press: Callable[[], None] = lambda: None
) -> None:
    table = driver.scene
    assert isinstance(table, TableScene)
    revision = table.game.match.revision
    *presses, last = _presses(table, action)
    for press in presses:
        hand.press(press)
    before_last_press()
    hand.press(last)
    if table.game.match.revision == revision:
        raise Stuck(f"{action} was not accepted: {table.message}")


def play_to_the_end(driver: Driver, hand_for: Callable[[int], PlayerHand]) -> None:
    while table := await_person(driver):
        assert table.person is not None
        play_turn(driver, hand_for(table.person))


def _presses(table: TableScene[Any], action: object) -> Iterator[str]:
    match action:
        case Move(origin, target):
            yield from map(square_name, (origin, target))
        case Arrange():
            yield from ("shuffle", "ready")
        case Exchange(tiles):
            yield from (f"tile:{slot}" for slot in slots_of(tiles, table.state.player.held))
            yield "swap" if tiles else "keep"
        case EndTurn():
            yield "end_turn"
        case Claim(cell, term) if isinstance(table, PipScene):
            tiles = tuple(laid.value for laid in laid_tiles(term))
            yield from (f"tile:{slot}" for slot in sorted(slots_of(tiles, table.state.player.held)))
            yield field_id(cell)
        case Claim(cell, term) if isinstance(table, ArenaScene):
            fills_in = table.seats[table.state.mover].challenge.fills_in_results
            yield from sum_presses(table.rules.variant, table.state.player.held, term, fills_in)
            yield field_id(cell)


def sum_presses(variant: Variant, held: tuple[int, ...], term: Term, fills_in: bool = False) -> Iterator[str]:
    """Everything up to the press on the field."""
    before = Draft(variant, held)
    for draft in list(stages(variant, held, term))[:-1]:
        if len(draft.lines) > len(before.lines):
            yield "result"
            if not fills_in:
                yield from (f"digit:{digit}" for digit in str(draft.lines[-1].result))
                yield "submit"
        elif draft.last_laid:
            yield from _operand_presses(draft.last_laid)
        else:
            yield f"operation:{draft.operation}"
        before = draft


def _operand_presses(operand: Operand) -> Iterator[str]:
    laid = operand.term if isinstance(operand.term, Laid) else None
    if laid and laid.on_tens:
        yield "tens"
    yield f"tile:{operand.slot}"
    if laid and laid.joker:
        yield f"digit:{str(laid.value)[0]}"


def open_game(driver: Driver, hand: PlayerHand, game: str, button: str = "start") -> None:
    driver.app.store.remember(seats=seats_from_levels([None, 2]), arrange=False, starter=0)
    for node in ("play", f"game:{game}", button):
        hand.press(node)
