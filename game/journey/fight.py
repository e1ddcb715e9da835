"""A world's dragon fight: how hard it is, and the stars and the trophy that it earns."""

from collections.abc import Callable
from typing import NamedTuple

from ..level_files.party import LAIRS
from ..play.party import Deed, DragonSetting, Party, PartyResult
from ..play.seats import Seat
from ..rules.dragon import BEATEN
from .progress import JourneyProgress
from .route import Stop

STREAK_FOR_A_STAR = 3
_ALWAYS_SLEEPY = "cub"


class DragonFight(NamedTuple):
    """A party of one round for one child, unless one is `waiting` to go on.

    `save` gets it whenever it has changed, and `done` its result once the child has seen the end.
    """

    seat: Seat
    layout: str
    setting: DragonSetting
    waiting: Party | None
    save: Callable[[Party], None]
    done: Callable[[PartyResult], None]
    leave: Callable[[], None]


class FightMerits(NamedTuple):
    """Each is worth a star, once the dragon is `beaten`."""

    beaten: bool
    streak: bool
    rescue: bool

    @classmethod
    def of(cls, result: PartyResult) -> "FightMerits":
        (deeds,) = result.deeds
        has_streak = deeds.get(Deed.STREAK, 0) >= STREAK_FOR_A_STAR
        return cls(result.reason == BEATEN, has_streak, Deed.SAVES in deeds)


def lair_of(stop: Stop) -> str:
    return LAIRS[stop.dragon]


def setting_for(stop: Stop, progress: JourneyProgress) -> DragonSetting:
    """His strength follows the child's own pace. Once he has won, he is tired until he is beaten."""
    is_tired = stop.id in progress.misses and not progress.stars_at(stop)
    return DragonSetting.SLEEPY if is_tired or stop.dragon == _ALWAYS_SLEEPY else DragonSetting.HUNGRY
