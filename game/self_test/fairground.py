"""The self-test's visit to the fairground."""

from collections.abc import Callable
from functools import partial

from ..fairground import plots
from ..fairground.prizes import PRIZE_BY_ID
from ..scenes.menus.fairground.scene import FairgroundScene
from .driver import Driver, Stuck

_BUILT = ("big-wheel", "ice-cream", "bouncy-castle", "balloons", "circus", "train", "apple-tree", "puppy")
_BOUGHT, _PLOT = PRIZE_BY_ID["carousel"], 2


def _fairground(driver: Driver) -> None:
    """Its owner is made up."""
    store = driver.app.store
    profile = store.profiles.create("fox", "Mia")
    try:
        saved = store.player(profile.seat).fairground
        saved.earn(520)
        for name, plot in zip(_BUILT, (7, 0, 3, 4, 6, 8, 5, 0), strict=True):
            saved.change(partial(plots.with_built, prize=PRIZE_BY_ID[name], near=plot))
        saved.award("cup")
        store.who.choose(profile.seat)
        for node in ("fairground", "shop", f"prize:{_BOUGHT.id}", "buy", f"plot:{_PLOT}"):
            driver.mouse.press(node)
        driver.expect(FairgroundScene)
        if plots.standing(saved.content).get(_PLOT) != _BOUGHT:
            raise Stuck("the prize that was bought does not stand on its plot")
        driver.wait(0.6)
        driver.photograph("fairground")
    finally:
        store.profiles.delete(profile)


VISITS: dict[str, Callable[[Driver], None]] = {"fairground": _fairground}
