"""The title's slowest pictures, which other threads can make while the scenes are still being loaded."""

from ..platform.pictures import Backdrop, Picture, Size, Sprite
from ..resources import TITLE_BACKDROP, art
from . import theme
from .geometry import Box, pixels

LOGO_BOX = Box(310, 6, 660, 176)


def opening_pictures(window: Size) -> list[Picture]:
    scale = min(window[0] / theme.STAGE.width, window[1] / theme.STAGE.height)
    return [Backdrop(TITLE_BACKDROP, window), Sprite(art("logo"), pixels(LOGO_BOX, scale))]
