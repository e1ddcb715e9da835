"""The arena as text: `draw 7`, `return 3 3 400`, `c4 (3+j4)*2`, `end`.

A field is its column's letter and its row, counted from the top. `j4` is the joker as a 4,
and a tile on the tens place is written as its value, `40`.
"""

import re
from string import ascii_lowercase

from ..grid import Cell
from ..protocol import NotationError
from .state import Action, Claim, Draw, EndTurn, Exchange
from .sums import Laid, Step, Term
from .variants import Operation

_TILE = "[1-9](?:00)?"
_LAID = "j?[1-9]0{0,2}"
# Longer than any five tiles with brackets, and short enough to bound the parser's recursion.
_LONGEST_SUM = 100
_BY_PRECEDENCE = ((Operation.ADD, Operation.SUBTRACT), (Operation.MULTIPLY, Operation.DIVIDE))


def format_action(action: Action) -> str:
    match action:
        case Draw(tile):
            return f"draw {tile}"
        case Exchange(tiles):
            return " ".join(["return", *map(str, tiles)])
        case Claim(cell, term):
            return f"{ascii_lowercase[cell.column]}{cell.row + 1} {format_sum(term)}"
        case EndTurn():
            return "end"


def parse_action(text: str) -> Action:
    if text == "end":
        return EndTurn()
    if found := re.fullmatch(f"draw ({_TILE})", text):
        return Draw(int(found[1]))
    if re.fullmatch(f"return( {_TILE})*", text):
        return Exchange(tuple(map(int, text.split()[1:])))
    if found := re.fullmatch("([a-z])([1-9][0-9]?) (.+)", text):
        return Claim(Cell(ascii_lowercase.index(found[1]), int(found[2]) - 1), parse_sum(found[3]))
    raise NotationError(f"{text!r} is not an arena action")


def format_sum(term: Term, joker_mark: str = "j") -> str:
    """With just the brackets that keep the order of the steps."""
    if isinstance(term, Laid):
        return f"{joker_mark if term.joker else ''}{term.value}"
    left, right = format_sum(term.left, joker_mark), format_sum(term.right, joker_mark)
    if _precedence(term.left) < _precedence(term):
        left = f"({left})"
    if _precedence(term.right) <= _precedence(term):
        right = f"({right})"
    return f"{left}{term.operation}{right}"


def parse_sum(text: str) -> Term:
    tokens = re.findall(rf"{_LAID}|\S", text)[::-1] if len(text) <= _LONGEST_SUM else []
    term = _parse(tokens, 0)
    if term is None or tokens:
        raise NotationError(f"{text[:_LONGEST_SUM]!r} is not a calculation")
    return term


def _precedence(term: Term) -> int:
    return len(_BY_PRECEDENCE) if isinstance(term, Laid) else int(term.operation in _BY_PRECEDENCE[1])


def _parse(tokens: list[str], precedence: int) -> Term | None:
    """Takes one term off the end of the reversed `tokens`."""
    if precedence == len(_BY_PRECEDENCE):
        return _parse_operand(tokens)
    term = _parse(tokens, precedence + 1)
    while term and tokens and tokens[-1] in _BY_PRECEDENCE[precedence]:
        operation = Operation(tokens.pop())
        right = _parse(tokens, precedence + 1)
        term = Step(term, operation, right) if right else None
    return term


def _parse_operand(tokens: list[str]) -> Term | None:
    token = tokens.pop() if tokens else ""
    if re.fullmatch(_LAID, token):
        return Laid(int(token.removeprefix("j")), joker=token.startswith("j"))
    if token == "(" and (term := _parse(tokens, 0)) and tokens and tokens.pop() == ")":
        return term
    return None
