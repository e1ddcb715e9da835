"""A rule of thumb for a field's worth: the sum over the lines through it that can still be completed."""

from ...rules.arena import ROW_LENGTH
from .situation import Situation

WIN = 100_000.0
WORTH_A_CHIP = 3
WORTH_THE_TILES = 35
_BUILDING = (1, 6, 30, WIN, 0)
_BLOCKING = (0, 2.5, 22, 400)
# With more rivals, somebody else may do the early blocking.
_BLOCKING_IN_A_CROWD = (0, 1.5, 13.2, 400)


class Scores:
    """`of[field]` scores the mover's next chip."""

    def __init__(self, situation: Situation, blocking: bool = True) -> None:
        self._fields = fields = situation.fields
        self.of = [0.0] * len(fields.cells)
        self._change_after_chip = [0.0] * len(fields.lines)
        weights = _BLOCKING if situation.rules.seats == 2 else _BLOCKING_IN_A_CROWD
        chips, players = situation.chips, situation.table.players
        # What counts is how many chips a line lacks, so a shorter row has a head start.
        head_start = ROW_LENGTH - fields.variant.row_length
        for number, line in enumerate(fields.lines):
            on_line = line & situation.taken
            count, worth = on_line.bit_count() + head_start, 0.0
            if on_line & chips[situation.seat] == on_line:
                if count + situation.player.chips >= ROW_LENGTH:
                    worth = _BUILDING[count]
                    self._change_after_chip[number] = _BUILDING[count + 1] - worth
            elif blocking:
                for seat in situation.rivals:
                    if on_line & chips[seat] == on_line and count + players[seat].chips >= ROW_LENGTH:
                        worth = weights[count]
                        self._change_after_chip[number] = -worth
            if worth:
                for field in fields.line_fields[number]:
                    self.of[field] += worth

    def after(self, first: int) -> list[float]:
        """The scores of a second chip."""
        scores = self.of.copy()
        for line in self._fields.lines_through[first]:
            if change := self._change_after_chip[line]:
                for field in self._fields.line_fields[line]:
                    scores[field] += change
        return scores
