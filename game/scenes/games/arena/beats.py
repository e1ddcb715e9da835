"""Turns the arena's steps into beats of animation and sound."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ....match import Step
from ....rules.arena import (
    ROW_LENGTH,
    Action,
    BonusEarned,
    ChipPlaced,
    Claim,
    Eliminated,
    Exchange,
    Passed,
    Phase,
    RowCompleted,
    StarterChosen,
    Table,
    TileDrawn,
    TilesReturned,
    Variant,
    laid_tiles,
)
from ....ui.easing import LANDING
from ....ui.timeline import Beat
from ...kit.station.draft import Draft, stages

CHIP_FALL_SHARE = 0.45
_LAYING_SECONDS = 0.7


@dataclass(frozen=True)
class Laying:
    """One press of the computer's calculation."""

    draft: Draft


@dataclass(frozen=True)
class Claiming:
    draft: Draft
    chip: ChipPlaced


@dataclass(frozen=True)
class Tied:
    """The draw for the start must be repeated."""


def beats_for(step: Step[Table, Action], variant: Variant, by_computer: bool) -> Iterator[Beat[Table]]:
    table = step.before
    for event in step.events:
        match event:
            case TileDrawn(seat):
                opening = table.phase is Phase.OPENING
                table = (
                    table.with_player(seat, replace(table.player, tiles=(event.tile,)))
                    if opening
                    else step.after
                )
                yield Beat(0.5 if opening else 0.22, table, event, ((0, "deal"),))
            case StarterChosen():
                yield Beat(1.7, replace(table, mover=event.seat), event, ((0, "star"),))
            case TilesReturned() if isinstance(step.action, Exchange):
                yield Beat(0.9 if by_computer else 0.3, table, event, ((0, "swap"),), by_computer)
            case ChipPlaced() if isinstance(step.action, Claim):
                drafts = list(stages(variant, table.player.held, step.action.sum))
                if by_computer:
                    yield from (_laying(table, draft) for draft in drafts if _is_shown(draft))
                table = _with_chip(table, step.action)
                yield Beat(
                    1.2 if by_computer else 0.9,
                    table,
                    Claiming(drafts[-1], event),
                    _chip_sounds(event, variant.row_length),
                    by_computer,
                )
            case Passed():
                # With pips, a child passes unasked, and needs the time to see why.
                seconds = 1.8 if variant.pips else 1.0 if by_computer else 0.6
                yield Beat(seconds, table, event, ((0, "pass"),), by_computer)
            case BonusEarned(seat):
                table = table.with_player(seat, replace(table.player, bonus=True))
                yield Beat(1.1, table, event, ((0, "bonus"),), by_computer)
            case RowCompleted():
                yield Beat(2.8, table, event, ((0, "row"), (0.1, "cheer")), watch=True, stays=True)
            case Eliminated():
                yield Beat(2.2, table, event, ((0, "out"),), watch=True)
    if step.after.phase is Phase.OPENING and any(isinstance(event, TilesReturned) for event in step.events):
        yield Beat(1.3, table, Tied(), ((0, "swap"),))


def _is_shown(draft: Draft) -> bool:
    """With pips there are no signs to press and no results on the way."""
    return not draft.variant.pips or bool(draft.last_laid and not draft.just_solved)


def _laying(table: Table, draft: Draft) -> Beat[Table]:
    sound = "correct" if draft.just_solved else "operation" if draft.operation and not draft.right else "tile"
    # The pause before a result is the longest, so that a child can work it out first.
    return Beat(
        _LAYING_SECONDS * (1.7 if draft.right else 1), table, Laying(draft), ((0, sound),), watch=True
    )


def _with_chip(table: Table, claim: Claim) -> Table:
    """The moment after the chip lands, before a row or an elimination clears the board."""
    player = table.player.without(laid.tile for laid in laid_tiles(claim.sum))
    table = table.with_player(table.mover, replace(player, chips=player.chips - 1))
    return replace(table, chips=table.chips | {(claim.cell, table.mover)})


def _chip_sounds(chip: ChipPlaced, row_length: int) -> tuple[tuple[float, str], ...]:
    landing = (LANDING * CHIP_FALL_SHARE, f"chip-{min(chip.run, ROW_LENGTH)}")
    return (landing, (0.4, "gasp")) if chip.run == row_length - 1 else (landing,)
