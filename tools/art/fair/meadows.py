"""The fairground's backdrops. All below the horizon stays plain, as the prizes stand there."""

from random import Random

from game.ui.theme import CONFETTI, CREAM, GOLD, PINK, WHITE

from ..motifs import RED, cloud, pennants, sparkle, sun
from ..svg import Pictures, at, disc, document, dots, fade, line, oval, plate, shape

_FAR = "M0 190Q160 110 360 170T760 160T1280 150V300H0Z"
_GROUND = "M0 226Q320 190 640 212T1280 204V720H0Z"


def _scattered(seed: int, count: int, top: int, bottom: int) -> list[tuple[float, float]]:
    rng = Random(seed)
    return [(int(rng.random() * 1280), top + int(rng.random() * (bottom - top))) for _ in range(count)]


def _trees(*colours: str) -> str:
    places = ((40, 208), (96, 200), (330, 190), (560, 196), (610, 202), (900, 208), (1170, 202), (1230, 196))
    trunks = line("".join(f"M{x} {y}v22" for x, y in places), 7, "#8a5a48")
    crowns = (
        dots([(x, y - 12) for x, y in places[i :: len(colours)]], 46, one) for i, one in enumerate(colours)
    )
    return trunks + "".join(crowns)


def _tufts(colour: str) -> str:
    return line("".join(f"M{x} {y}l4 8 3-11 3 11 5-8" for x, y in _scattered(1, 30, 240, 710)), 2.5, colour)


def _fence() -> str:
    """With a string of lanterns from pole to pole."""
    poles = range(0, 1281, 256)
    pickets = "".join(f"M{x} 238v-24" for x in range(8, 1280, 20))
    strings = "".join(f"M{x} 150q128 56 256 0" for x in poles)
    lanterns = [(x + 32 * step, 156 + 112 * step / 8 * (1 - step / 8)) for x in poles for step in range(1, 8)]
    return "".join(
        (
            line("M0 222H1280M0 232H1280", 3, "#e6d5b8"),
            line(pickets, 7, CREAM),
            line(strings, 2, CREAM),
            line("".join(f"M{x} 238V148" for x in poles), 7, CREAM),
            dots([(x, 146) for x in poles], 15, GOLD),
            dots(lanterns, 22, "#fff3a8", 0.3),
            *(dots(lanterns[index :: len(CONFETTI)], 12, colour) for index, colour in enumerate(CONFETTI)),
        )
    )


def _meadow(sky: str, ground: str, far: tuple[str, ...], near: tuple[str, ...]) -> str:
    bunting = line("M0 84Q160 150 320 84M960 84Q1120 150 1280 84", 2, CREAM)
    return document(
        1280,
        720,
        plate(0, 0, 1280, 260, 0, sky),
        *far,
        shape(_GROUND, ground),
        *near,
        _fence(),
        at(0, -84, bunting, pennants(0, 320, 84, 33, 9, 22), pennants(960, 1280, 84, 33, 9, 22)),
    )


def pictures() -> Pictures:
    clouds = cloud(200, 130, 0.6) + cloud(760, 118, 0.45) + cloud(1120, 140, 0.55)
    stars = dots(_scattered(3, 46, 0, 170), 3, CREAM) + sparkle(420, 110, 9) + sparkle(1040, 120, 7)
    boat = at(420, 176, shape("M-26 0H26L16 12H-16Z", RED), shape("M2-3V-46L28-3ZM-3-3V-34L-22-3Z", WHITE))
    waves = line("".join(f"M{x} {y}q8-6 16 0t16 0" for x, y in _scattered(5, 14, 160, 200)), 2.5, WHITE, 0.7)
    meadows = {
        "spring": _meadow(
            fade("#58b9f7", "#d4f3ff"),
            fade("#a4e27c", "#5fc168"),
            (sun(500, 122, 30), clouds, shape(_FAR, "#8fd6a8"), _trees("#4fb673", "#6cc878")),
            (
                _tufts("#4fae5c"),
                dots(_scattered(2, 30, 240, 720), 7, WHITE),
                dots(_scattered(4, 18, 240, 720), 7, GOLD),
            ),
        ),
        "seaside": _meadow(
            fade("#3fb0f0", "#e4fbff"),
            fade("#ffeeb8", "#f7cf86"),
            (
                clouds,
                plate(0, 150, 1280, 100, 0, fade("#2fa8e0", "#7be6e0")),
                waves,
                boat,
                line(_GROUND, 16, WHITE),
            ),
            (dots(_scattered(6, 60, 240, 720), 4, "#dfae62"), dots(_scattered(7, 12, 240, 720), 9, PINK)),
        ),
        "sunset": _meadow(
            fade("#7a58c9", "#ff8fa8", "#ffd98a"),
            fade("#d3d56e", "#8fb052"),
            (
                disc(740, 160, 62, "#fff3a8"),
                cloud(260, 124, 0.6, "#ffc6cf", "#ffaabf"),
                shape(_FAR, "#c9789f"),
                _trees("#f2803c", "#e2544c", "#ffbe3c"),
            ),
            (_tufts("#7f9c45"), dots(_scattered(8, 34, 240, 720), 8, "#f2803c")),
        ),
        "night": _meadow(
            fade("#1c1642", "#5a43a8"),
            fade("#3f8f96", "#2b6580"),
            (
                stars,
                disc(820, 124, 32, "#fff3c8"),
                oval(810, 118, 7, 6, "#efdca0"),
                shape(_FAR, "#39407f"),
                _trees("#27607a", "#2f7484"),
            ),
            (
                _tufts("#57aaa6"),
                dots(_scattered(9, 30, 200, 720), 14, GOLD, 0.2),
                dots(_scattered(9, 30, 200, 720), 5, "#fff3a8"),
            ),
        ),
    }
    return {f"scenery/fair/{name}": picture for name, picture in meadows.items()}
