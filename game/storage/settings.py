"""What the player can set."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ..i18n import LANGUAGES
from .formats.format import Format
from .formats.trees import Tree
from .formats.versions import Migration, Versions

VOLUME_STEPS = 10
SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 1.8}

Volume = Annotated[int, Meta(ge=0, le=VOLUME_STEPS)]


class Settings(Struct, frozen=True):
    """`language` None follows the system. `keys` and `buttons` hold only the commands that were remapped."""

    language: str | None = None
    music: Volume = 6
    effects: Volume = 8
    fullscreen: bool = False
    speed: Literal["slow", "normal", "fast"] = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False
    chance_bar: bool = False
    rumble: bool = True
    speech: bool = True
    keys: dict[str, int] = {}
    buttons: dict[str, int] = {}

    def __post_init__(self) -> None:
        if self.language not in (None, *LANGUAGES):
            raise ValueError(f"unknown language {self.language!r}")


def _for_the_first_release(tree: Tree) -> Tree | None:
    """It would reset every setting over a language that it does not know."""
    return tree if tree.get("language") in (None, "de", "en") else None


SETTINGS = Format(Settings, Settings(), Versions(Migration(down=_for_the_first_release)))
