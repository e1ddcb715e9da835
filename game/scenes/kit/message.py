"""The one line that tells the player what to do, or why something did not work."""

from math import sin

from msgspec import Struct

from ...i18n import Translator
from ...rules import IllegalAction
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.easing import phase
from ...ui.geometry import Box, around


class Message(Struct, frozen=True):
    """`since` is the scene's age when a refusal appeared. It then wiggles and stands out."""

    text: str
    icon: str
    since: float | None = None


def refusal_message(say: Translator, refusal: IllegalAction, age: float) -> Message:
    return Message(say(f"refusal.{refusal.code}", **refusal.details), "question", age)


def draw_message(canvas: Canvas, message: Message, box: Box, age: float, size: float = 24) -> None:
    """The icon stands beside the text in a wide box, and above it in a tall one."""
    colour = theme.MUTED if message.since is None else theme.EMBER
    shake = 0.0
    if message.since is not None and not canvas.look.calm:
        shake = 7 * sin((age - message.since) * 30) * (1 - phase(age - message.since, 0, 0.45))
    ink, tall = theme.INK if message.since is None else colour, box.height > box.width / 3
    words = Box(box.x, box.y + 52, box.width, box.height - 52) if tall else box.inflate(-44, 0).move(22, 0)
    with canvas.moved(by=(shake, 0)):
        taken = canvas.text(message.text, words, size, ink, "body")
        icon = around((box.centerx, box.y + 24), 44) if tall else around((taken.left - 26, box.centery), 34)
        canvas.icon(message.icon, icon, colour)
