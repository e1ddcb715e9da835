"""Finds out whose fairground is to be opened."""

from ....play.seats import Seat
from ....storage.store import Store
from ...kit.children.chooser import ChildChooser
from ...kit.shell import Shell
from .scene import FairgroundScene


def enter(shell: Shell, store: Store, seat: Seat | None) -> None:
    """A guest is invited to become a child, and takes their tickets along.

    Guests who have built on their shared fairground are not asked again.
    """

    def show(owner: Seat) -> None:
        shell.manager.push(FairgroundScene(shell, store, owner))

    def chosen(owner: Seat) -> None:
        store.who.choose(owner)
        if seat and owner.profile:
            store.player(seat).fairground.hand_tickets_to(store.player(owner).fairground)
        show(owner)

    if seat and (seat.profile or shell.takings.grounds(seat).has_bought):
        show(seat)
    else:
        shell.manager.push(ChildChooser(shell, store, chosen))
