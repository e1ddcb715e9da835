"""An arena on paper, for as many players as on the screen."""

from collections.abc import Iterator
from math import ceil

from ...i18n import Translator
from ...learning.report.document import picture
from ...learning.report.drawings import die
from ...rules.arena import ArenaRules, Board, Operation, Variant
from ...rules.grid import Cell
from .pieces import Parts, digit, grid, squares

_TEAMS = ("fox", "frog", "penguin", "pig")
_BOARD_SIDE, _LARGEST_FIELD = 164, 32
_TILE, _LARGEST_CHIP = 16.8, 18.5


def arena_parts(variant: Variant, board: Board, t: Translator) -> Parts:
    side = min(_LARGEST_FIELD, _BOARD_SIDE / max(board.whole.width, board.whole.height))
    fields = [_field(variant, board, cell, side) for cell in board.whole.cells() if cell not in board.holes]
    if _has_frame(board):
        left, top, width, height = board.area_for(2)
        place = f"{top + 1} / {left + 1} / span {height} / span {width}"
        fields.append(f'<div class="two" style="grid-area: {place}"></div>')
    chips = (
        (f"seat-{seat}", picture(f"cast/{team}"))
        for seat, team in enumerate(_TEAMS)
        for _ in range(variant.chips)
    )
    return Parts(
        t("paper.arena.house" if variant.house else "paper.arena.players"),
        grid(board.whole.width, board.whole.height, side, fields),
        list(_rules(variant, board, t)),
        _tiles(variant, board, t) + squares(t("paper.arena.chips"), min(_LARGEST_CHIP, side - 1), chips),
    )


def _has_frame(board: Board) -> bool:
    return board.area_for(2) != board.whole


def _field(variant: Variant, board: Board, cell: Cell, side: float) -> str:
    number, kind = board.number_at(cell), "field" if board.area_for(2).holds(cell) else "field outer"
    size = side * min(0.5, 1.08 / len(str(number)))
    face = die(number, side - 5, framed=False) if variant.pips else number
    place = f"{cell.row + 1} / {cell.column + 1}"
    return f'<div class="{kind}" style="grid-area: {place}; font-size: {size:.1f}mm">{face}</div>'


def _tiles(variant: Variant, board: Board, t: Translator) -> str:
    def face(tile: int) -> str:
        return die(tile, _TILE - 3, framed=False) if variant.pips else digit(tile)

    rules, seats = ArenaRules(variant, board), len(_TEAMS)
    tiles = [("tile", face(tile)) for tile in rules.supply(rules.start()).elements()]
    # Nobody can fish for a tile that lies face down, so these come on top and lie face up.
    tiles += [
        ("open", face(tile)) for tile in board.practised for _ in range(ceil(seats / len(board.practised)))
    ]
    hundreds = rules.start().hundred_supply.elements() if variant.has_hundreds else ()
    extras = [("tile", str(tile)) for tile in hundreds]
    extras += [("tile", picture("pieces/joker"))] * (seats * variant.has_bonus)
    mats = [("mat", t.sum("*10"))] * (seats * variant.has_tens)
    return (
        squares(t("paper.arena.tiles"), _TILE, tiles)
        + squares(
            t("paper.arena.hundreds" if variant.has_hundreds else "paper.arena.jokers"), _TILE, extras, 0.38
        )
        + squares(t("paper.arena.mats"), _TILE + 10, mats)
    )


def _rules(variant: Variant, board: Board, t: Translator) -> Iterator[str]:
    multiplies, full = Operation.MULTIPLY in variant.operations, not variant.pass_renews_hand
    applies = {
        "paper.arena.begin": True,
        "paper.arena.frame": _has_frame(board),
        "paper.arena.draw": full,
        "paper.arena.fill_up": not full,
        "paper.arena.practised": bool(board.practised),
        "paper.arena.plus": Operation.SUBTRACT not in variant.operations,
        "paper.arena.plus_minus": Operation.SUBTRACT in variant.operations and not multiplies,
        "paper.arena.all_four": multiplies,
        "rule.arena.tens": variant.has_tens,
        "paper.arena.hundred": variant.has_hundreds,
        "paper.arena.take": True,
        "rule.arena.two_fields": variant.claims_per_turn > 1,
        "paper.arena.pass": full,
        "paper.arena.renew": not full,
        "rule.arena.bonus": variant.has_bonus,
        "paper.arena.win": True,
    }
    values = {"top": variant.top, "hand": variant.hand_limit, "row": variant.row_length}
    tiles = ", ".join(map(str, board.practised))
    return (t(key, tiles=tiles, **values) for key, wanted in applies.items() if wanted)
