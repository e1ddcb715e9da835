"""EinStein on paper."""

from ...i18n import Translator
from ...learning.report.document import picture
from ...learning.report.drawings import die
from ...rules.einstein import BOARD, DARK, GOALS, HOMES, LIGHT, NUMBERS
from ...rules.grid import Cell
from .pieces import Parts, digit, grid, squares

_SIDES = {LIGHT: "light", DARK: "dark"}
_SQUARE, _STONE = 34, 29
_RULES = ("roll", "step", "capture", "missing", "own", "goal", "last_stone")


def einstein_parts(t: Translator) -> Parts:
    stones = (
        ("", f'<b class="stone {side}">{digit(number)}</b>') for side in _SIDES.values() for number in NUMBERS
    )
    lots = (("tile", die(number, _STONE - 6)) for number in NUMBERS)
    return Parts(
        t("paper.einstein.players"),
        grid(BOARD.width, BOARD.height, _SQUARE, map(_square, BOARD.cells())),
        [t("paper.einstein.begin"), *(t(f"rule.einstein.{rule}") for rule in _RULES)],
        squares(t("paper.einstein.stones"), _STONE, stones)
        + squares(t("paper.einstein.lots"), _STONE, lots)
        + f'<p class="note">{t("rule.einstein.author")}</p>',
    )


def _square(cell: Cell) -> str:
    home = "".join(name for side, name in _SIDES.items() if cell in HOMES[side])
    flag = "".join(picture(f"pieces/flag-{name}") for side, name in _SIDES.items() if cell == GOALS[side])
    return f'<div class="field {home}">{flag}</div>'
