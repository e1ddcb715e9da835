"""Amounts and number lines for paper, as SVG in millimetres. They are black, for any printer."""

from math import ceil

from ...i18n import Translator
from ..pictures import Ruler
from ..writing import numeral

MOST_PIPS = 20
_DIE_FACES = ("", "4", "26", "246", "0268", "02468", "023568")
_RULER_LENGTH, _RULER_MARGIN = 58, 1


def die(count: int, side: float = 14, framed: bool = True) -> str:
    """Up to six."""
    frame = f'<rect x=".3" y=".3" width="{side - 0.6}" height="{side - 0.6}" rx="2.4" fill="none"/>'
    places = (divmod(int(place), 3) for place in _DIE_FACES[count])
    pips = (_disc(side * (0.24 + 0.26 * x), side * (0.24 + 0.26 * y), side * 0.085) for y, x in places)
    return _svg(side, side, frame * framed, *pips)


def counters(count: int, places: int = 0, gone: int = 0, step: float = 4.2) -> str:
    """In rows of five. The last `gone` are crossed out, and further `places` are left to colour in."""
    total, parts = max(count, places), []
    for index in range(total):
        x, y, reach = (index % 5 + 0.5) * step, (index // 5 + 0.5) * step, step * 0.42
        parts.append(
            _disc(x, y, step * (0.42 if places else 0.35), "#000" if index < count - gone else "none")
        )
        if count - gone <= index < count:
            parts.append(f'<path d="M{x - reach:.1f} {y + reach:.1f}l{2 * reach:.1f} {-2 * reach:.1f}"/>')
    return _svg(min(total, 5) * step, ceil(total / 5) * step, *parts)


def amount(count: int) -> str:
    return die(count) if count < len(_DIE_FACES) else counters(count)


def number_line(ruler: Ruler, t: Translator) -> str:
    def place(tick: int) -> float:
        return round(_RULER_MARGIN + _RULER_LENGTH * tick / ruler.spaces, 2)

    heights = {tick: 1.2 if tick % 5 else 2.2 for tick in range(ruler.spaces + 1)}
    ticks = "".join(f"M{place(tick)} {7 - half:.1f}v{2 * half}" for tick, half in heights.items())
    ends = (
        f'<text x="{x}" y="13.2" font-size="3.6" stroke="none" text-anchor="{anchor}">'
        f"{numeral(t, ruler.start + tick * ruler.step)}</text>"
        for tick, x, anchor in ((0, 0, "start"), (ruler.spaces, place(ruler.spaces) + 1, "end"))
    )
    arrow = f'<path d="M{place(ruler.asked or 0)} 4.2l-1.4-3.6h2.8z"/>'
    line = f'<path d="M{_RULER_MARGIN} 7h{_RULER_LENGTH}{ticks}"/>'
    return _svg(_RULER_LENGTH + 2 * _RULER_MARGIN, 14, line, arrow, *ends)


def _disc(x: float, y: float, radius: float, fill: str = "#000") -> str:
    return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="{fill}"/>'


def _svg(width: float, height: float, *parts: str) -> str:
    size = f'width="{width:.1f}mm" height="{height:.1f}mm" viewBox="0 0 {width:.1f} {height:.1f}"'
    return f'<svg {size} stroke="#000" stroke-width=".35">{"".join(parts)}</svg>'
