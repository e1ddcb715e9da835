"""A decision in picture words: what was done with the tiles, and what that did on the board."""

from collections.abc import Sequence

from ....play.seats import Seat
from ....rules import Cell
from ....rules.arena import Action, ArenaRules, Claim, Exchange, Laid, Step, Table, laid_tiles


def picture_of(rules: ArenaRules, seats: Sequence[Seat], table: Table, action: Action) -> str:
    if isinstance(action, Claim):
        return f"{_calculation(rules, action)} | {_effect(rules, seats, table, action.cell)}"
    if isinstance(action, Exchange) and action.tiles:
        return f"{_tiles(rules, action.tiles)} swap"
    return f"{_tiles(rules, table.player.held)} {'check' if isinstance(action, Exchange) else 'pass'}"


def telling_line(rules: ArenaRules, table: Table, cell: Cell) -> tuple[int, list[Cell]]:
    """The seat and the chips of the fullest line that a chip on `cell` builds or blocks."""
    owners, best = table.owners, (table.mover, list[Cell]())
    for line in rules.lines:
        chips = [other for other in line if other in owners]
        if cell in line and len(seats := {owners[other] for other in chips}) == 1:
            seat = seats.pop()
            if (len(chips), seat == table.mover) > (len(best[1]), best[0] == table.mover):
                best = seat, chips
    return best


def _word(rules: ArenaRules, thing: str) -> str:
    return f"pip_{thing}" if rules.variant.pips else thing


def _tiles(rules: ArenaRules, tiles: Sequence[int]) -> str:
    return " ".join(f"{_word(rules, 'tile')}:{tile or 'joker'}" for tile in tiles)


def _calculation(rules: ArenaRules, claim: Claim) -> str:
    """With its signs where it reads from left to right. Brackets would be no picture."""
    words, term = [], claim.sum
    additive = {"+", "-"}
    while isinstance(term, Step) and isinstance(term.right, Laid):
        if isinstance(term.left, Step) and term.left.operation in additive and term.operation not in additive:
            break
        words += [_tiles(rules, [term.right.value]), f"sign:{term.operation}"]
        term = term.left
    if isinstance(term, Laid) and len(words) <= 4:
        made = " ".join([_tiles(rules, [term.value]), *reversed(words)])
    else:
        made = _tiles(rules, [laid.value for laid in laid_tiles(claim.sum)])
    return f"{made} next {_word(rules, 'field')}:{rules.board.number_at(claim.cell)}"


def _effect(rules: ArenaRules, seats: Sequence[Seat], table: Table, cell: Cell) -> str:
    seat, chips = telling_line(rules, table, cell)
    line = [f"chip:{seats[owner].figure}:{owner}" for owner in (*[seat] * len(chips), table.mover)]
    return " ".join([*line, "piece:star" if seat == table.mover else "piece:gift-shield"])
