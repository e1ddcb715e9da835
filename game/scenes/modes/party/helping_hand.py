"""Shows a young child where the answers lie and, much later, which it is. A practice try shows anybody."""

from functools import reduce

from ....rules.party import SECOND
from ....ui.geometry import Box
from ....ui.pointing import Pointing
from .views import PartyView

_STUCK_AFTER = 12 * SECOND


def is_stuck(view: PartyView, seat: int) -> bool:
    played, animal = view.played, view.played.state.animals[seat]
    if played.plan.practice:
        return played.now > _STUCK_AFTER and not animal.points
    return played.now - animal.asked_at > _STUCK_AFTER and not played.state.is_down(seat)


def at_the_answer(view: PartyView, seat: int) -> Pointing:
    played, animal = view.played, view.played.state.animals[seat]
    right = [cell for cell, number in played.options(seat).items() if number == animal.answer]
    nearest = sorted(right, key=lambda cell: len(played.rules.way(animal.cell, cell)))[:1]
    places = tuple(view.place_box(seat, cell) for cell in nearest)
    return Pointing(places, seat, always=True, colour=view.contestants[seat].colour)


def at_the_options(view: PartyView, seat: int) -> Pointing:
    animal, colour = view.played.state.animals[seat], view.contestants[seat].colour
    places = [view.place_box(seat, cell) for cell in view.played.options(seat)]
    whole = (reduce(Box.union, places),) if places else ()
    return Pointing(whole, seat, answers=True, colour=colour, about=(animal.asked_at, animal.cell))
