"""Turns EinStein's steps into beats of animation and sound."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ....match import Step
from ....rules.einstein import Action, DieRolled, GameWon, Position, StoneCaptured, StoneMoved, StonesArranged
from ....ui.timeline import Beat


@dataclass(frozen=True)
class Choosing:
    """The computer shows which stone it is about to move."""

    moved: StoneMoved


@dataclass(frozen=True)
class Shaking:
    """The die waits to be rolled. The match has drawn its number already, so only the picture waits."""


def beats_for(
    step: Step[Position, Action], by_computer: bool, patience: Mapping[int, float]
) -> Iterator[Beat[Position]]:
    """`patience` has the sides that roll for themselves, with the seconds that the die waits."""
    for event in step.events:
        match event:
            case StonesArranged() if step.seat is None or by_computer:
                yield Beat(0.6, step.after, event, ((0, "select"), (0.35, "select"), (0.7, "select")))
            case DieRolled():
                if event.side in patience:
                    yield Beat(patience[event.side], step.before, Shaking(), watch=True, waits=True)
                yield Beat(0.7, step.before, event, ((0, "roll"),))
            case StoneMoved():
                if by_computer:
                    yield Beat(0.4, step.before, Choosing(event), ((0, "select"),), watch=True)
                yield Beat(0.38, step.before, event, ((0, "hop"), (0.9, "land")), watch=by_computer)
            case StoneCaptured():
                yield Beat(0.8, step.after, event, ((0, "capture"),), watch=by_computer)
            case GameWon():
                yield Beat(2.0, step.after, event, ((0, "row"), (0.1, "cheer")), watch=True, stays=True)
