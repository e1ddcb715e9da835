"""The arena's tutorials, and its rules in pictures."""

from dataclasses import replace

from ....catalog.arena import BASICS
from ....rules import Cell
from ....rules.arena import VARIANTS, Phase, Player, Table
from ...table.lesson import Lesson, Stage

_FOX, _FROG = "chip:fox:0", "chip:frog:1"
RULES = {
    "sum": "tile:3 sign:+ tile:4 next field:7",
    "go_on": "result:7 sign:- tile:2 next field:5",
    "row": f"{_FOX} {_FOX} {_FOX} {_FOX} piece:trophy",
    "two_fields": f"tile:2 tile:6 {_FOX} tile:9 tile:5 {_FOX}",
    "draw": "tile:1 tile:8 tile:3 tile:6 tile:5",
    "pass": "question next pass",
    "swap": "tile:1 tile:1 swap result:? result:?",
    "chips": " | ".join([" ".join([_FROG] * 5)] * 2),
}


RULES_OF_SIX = {
    "sum": "pip_tile:2 sign:+ pip_tile:3 next pip_field:5",
    "row": f"{_FOX} {_FOX} {_FOX} piece:trophy",
    "draw": f"pip_tile:1 pip_tile:3 pip_tile:2 next {_FOX}",
    "house": "home",
    "go_on": "pip_tile:1 pip_tile:2 pip_tile:3 next pip_field:6",
    "pass": "pass next result:? result:? result:?",
    "chips": " ".join([_FROG] * VARIANTS["6"].chips),
}
RULES_BY_FEATURE = {
    "capped": {"times": "tile:6 sign:* tile:7 next field:42"},
    "has_tens": {"tens": "tile:4 mat:tens equals tile:40"},
    "has_hundreds": {"hundred": "tile:900 sign:/ tile:4 next field:225"},
    "has_bonus": {"bonus": "pass next tile:joker"},
}


def _arena(game: str, player: Player, mine: str, theirs: str, *stages: Stage) -> Lesson:
    """Chips are given by column and row, as in `22 32`."""
    chips = frozenset(
        (Cell(int(column), int(row)), seat)
        for seat, cells in enumerate((mine, theirs))
        for column, row in map(tuple, cells.split())
    )
    own, other = (VARIANTS[game].chips - len(cells.split()) for cells in (mine, theirs))
    players = (replace(player, chips=own), Player(chips=other))
    return Lesson(game, Table(players, 0, Phase.CALCULATE, chips, turns_begun=3), stages)


_BONUS = Stage("bonus", "pass next tile:joker", "end_turn")

COURSES = {
    "6": (
        _arena(
            "6",
            Player((1, 2, 2)),
            "",
            "",
            Stage("pips", "pip_tile:1 sign:+ pip_tile:2 next pip_field:3", "tile:0 tile:1 field:2,1"),
        ),
        _arena(
            "6",
            Player((2, 1, 3)),
            "21",
            "01",
            Stage("wiggle", "pip_field:5 next pip_tile:2 sign:+ pip_tile:3", "field:2,2 tile:0 tile:2"),
        ),
        _arena(
            "6",
            Player((1, 2, 1)),
            "21 22",
            "01 13",
            Stage("row_of_three", "ME ME ME next piece:trophy", "tile:0 tile:1 tile:2 field:2,0"),
        ),
    ),
    BASICS: (
        _arena(
            "10",
            Player((3, 4, 9)),
            "42 14",
            "24",
            Stage("sum", "tile:3 sign:+ tile:4 next field:7", "tile:0 operation:+ tile:1 field:2,2"),
        ),
        _arena(
            "10",
            Player((5, 4, 1)),
            "42 14 22",
            "24 34",
            Stage(
                "go_on",
                "tile:5 sign:+ tile:4 equals result:9",
                "tile:0 operation:+ tile:1 result digit:9 submit",
            ),
            Stage("blue", "result:9 sign:- tile:1 next field:8", "operation:- tile:2 field:3,2"),
        ),
        _arena(
            "10",
            Player((6, 4)),
            "42 14 22 32",
            "24 34 44",
            Stage("block", "RIVAL RIVAL RIVAL ME", "tile:0 operation:+ tile:1 field:5,4"),
        ),
        _arena(
            "10",
            Player((2, 5)),
            "42 14 22 32 54",
            "24 34 44 11",
            Stage("pass", "field:9 question next pass", "end_turn"),
        ),
        _arena(
            "10",
            Player((2, 5, 7)),
            "42 14 22 32 54",
            "24 34 44 11 12",
            Stage("row", "ME ME ME ME next piece:trophy", "tile:0 operation:+ tile:2 field:5,2"),
        ),
    ),
    "dezi": (
        _arena(
            "dezi",
            Player((4, 7, 2)),
            "",
            "",
            Stage("tens", "tile:4 mat:tens equals tile:40", "tile:0 tens"),
            Stage("tens_sum", "tile:40 sign:+ tile:7 next field:47", "operation:+ tile:1 field:3,5"),
        ),
        _arena("dezi", Player((2, 1)), "35", "33", _BONUS),
        _arena(
            "dezi",
            Player((5, 8), bonus=True),
            "35",
            "33",
            Stage(
                "joker",
                "tile:50 sign:+ tile:joker next field:53",
                "tile:0 tens operation:+ tile:2 digit:3 field:2,2",
            ),
        ),
    ),
    "profi": (
        _arena(
            "profi",
            Player((7, 3), hundred=400),
            "",
            "",
            Stage("hundred", "tile:400 sign:+ tile:7 next field:407", "tile:2 operation:+ tile:0 field:3,4"),
        ),
        _arena("profi", Player((3, 1), hundred=300), "34", "33", _BONUS),
        _arena(
            "profi",
            Player((3, 1), hundred=300, bonus=True),
            "34",
            "33",
            Stage(
                "joker",
                "tile:300 sign:+ tile:joker next field:308",
                "tile:2 operation:+ tile:3 digit:8 field:3,2",
            ),
        ),
    ),
}
