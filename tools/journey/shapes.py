"""The outlines that suggested puzzles are laid out on. A `-` is a hole."""

from random import Random

from game.catalog import builtin_board
from game.rules.arena import ROW_LENGTH, VARIANTS

_FOR_ROWS_OF_FOUR = {
    "square": "...../...../...../...../.....",
    "ball": "-...-/...../...../...../-...-",
    "ring": "...../...../..-../...../.....",
    "wide": "....../....../....../......",
    "tall": "..../..../..../..../..../....",
    "diamond": "--..--/-....-/....../....../-....-/--..--",
    "heart": "..--../....../....../-....-/--..--",
    "house": "--.--/-...-/...../...../...../..-..",
    "stairs": "----../--..../....../....../......",
    "leaf": "--.../-..../...../....-/...--",
    "crown": ".-.-./...../...../...../.....",
    "bridge": "-....-/....../....../..--../..--..",
    "boat": "--.---/--..--/-....-/....../-....-",
    "bone": "..--../....../....../..--..",
}
_FOR_ROWS_OF_THREE = {
    "square": ".../.../...",
    "wide": "..../..../....",
    "tall": ".../.../.../...",
    "ball": "-..-/..../..../-..-",
    "stairs": "--../-.../....",
    "house": "-.-/.../.../...",
    "bucket": "..../..../-..-",
    "leaf": "--../-.../...-/..--",
    "castle": ".-.-./...../.....",
}


def shapes_for(arena: str) -> list[str]:
    is_usual = VARIANTS[arena].row_length == ROW_LENGTH
    return list((_FOR_ROWS_OF_FOUR if is_usual else _FOR_ROWS_OF_THREE).values())


def numbered(shape: str, arena: str, rng: Random) -> str:
    """As a puzzle's `numbers`, drawn from those of the arena's own board."""
    supply = [number for row in builtin_board(arena).numbers for number in row]
    drawn = iter(rng.sample(supply, shape.count(".")))
    rows = ([str(next(drawn)) if mark == "." else mark for mark in row] for row in shape.split("/"))
    return "/".join(map(" ".join, rows))
