"""What the games on paper are made of. Sizes are in millimetres."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

STYLE = """
.page > .board { flex: 1; min-height: 0; display: flex; align-items: center; justify-content: center }
.grid { display: grid }
.grid > div, .pieces > div { display: flex; align-items: center; justify-content: center; font-weight: 700;
  position: relative; line-height: 1 }
.field { border: .5mm solid #4b3fa7; border-radius: 3mm; margin: .5mm; background: #fffaf0 }
.outer { background: #e6e2f5 } .two { margin: -.6mm; border: 1.2mm solid #000; border-radius: 3mm }
ol { margin: 0; padding-left: 6mm; columns: 2; column-gap: 10mm; font-size: 9pt; line-height: 1.25 }
li { break-inside: avoid; margin-bottom: 1mm }
.pieces { display: flex; flex-wrap: wrap }
.pieces > div { outline: .25mm dashed #555; outline-offset: -.12mm }
.pieces [data-art] { width: 84%; height: 84% } .tile { background: #fff6e3 } u { text-underline-offset: 1mm }
.open { background: #ffdf80 } .open::after { content: "★"; position: absolute; top: 1mm; right: 1mm;
  font-size: 9pt }
.seat-0 { background: #ffc9a6 } .seat-1 { background: #c0edc9 } .seat-2 { background: #b3d3fb }
.seat-3 { background: #ffdfec }
.mat { flex-direction: column; justify-content: flex-end !important; padding: 1mm; font-size: 9pt !important }
.light { background: #fff1c9 } .dark { background: #c9c2e8 } .field [data-art] { width: 60%; height: 60% }
.stone { width: 86%; height: 86%; border: .8mm solid #2b2350; border-radius: 50%; display: grid;
  place-items: center; background: #fff6e3 } .stone.dark { background: #2b2350; color: #fff }
.pieces .stone { font-size: 36pt }
"""


class Parts(NamedTuple):
    """`board` and `pieces` are HTML, the others plain text."""

    players: str
    board: str
    rules: Sequence[str]
    pieces: str


def grid(columns: int, rows: int, side: float, cells: Iterable[str]) -> str:
    tracks = f"repeat({rows}, {side:.1f}mm) / repeat({columns}, {side:.1f}mm)"
    return f'<div class="grid" style="grid: {tracks}">{"".join(cells)}</div>'


def squares(title: str, side: float, pieces: Iterable[tuple[str, str]], print_size: float = 0.6) -> str:
    """Edge to edge, so that straight cuts part them. Each piece is its class and what is on it."""
    size = f"width: {side:.1f}mm; height: {side:.1f}mm; font-size: {side * print_size:.1f}mm"
    cells = "".join(f'<div class="{kind}" style="{size}">{face}</div>' for kind, face in pieces)
    return f'<h2>{title}</h2><div class="pieces">{cells}</div>' if cells else ""


def digit(number: int) -> str:
    """A loose 6 could be a 9."""
    return f"<u>{number}</u>" if number in (6, 9) else str(number)
