"""Says in a child's words what a plan achieves. The messages are `arena_advice.*`."""

from collections.abc import Iterator
from typing import Literal

from ...rules.arena import Term, format_sum
from ...rules.arena.rows import runs_through
from ..protocol import Reason
from .candidates import earns_bonus, gives_up
from .situation import Plan, Situation, fields_in

Mood = Literal["hint", "missed", "good"]
"""What a move does, would have done, or did."""


def reason(mood: Mood, point: str, term: Term | None = None, **values: str) -> Reason:
    if term:
        values["sum"] = format_sum(term, joker_mark="")
    return Reason(f"arena_advice.{mood}_{point}", values)


def main_point(situation: Situation, plan: Plan) -> str:
    return next(points(situation, plan)) if plan else _why_stop(situation)


def point_of_difference(situation: Situation, better: Plan, played: Plan) -> str:
    """The most telling thing that `better` achieves and `played` does not."""
    if not better:
        return _why_stop(situation)
    if len(better) == 1 and fields_in(better) & fields_in(played[1:]):
        return "one_is_enough"
    achieved = set(points(situation, played)) if played else set()
    if situation.blocks(played):
        achieved.add("block")
    return next((point for point in points(situation, better) if point not in achieved), "better_field")


def points(situation: Situation, plan: Plan) -> Iterator[str]:
    """All that is true of the plan's first calculation, the most telling first."""
    field, seat = plan[0].field, situation.seat
    chip, cell = 1 << field, situation.fields.cells[field]
    run = max(map(len, runs_through(situation.table.owners | {cell: seat}, cell)))
    last_gaps = {gap ^ chip for gap in situation.gaps(seat, 2) if gap & chip}
    has_room = any(gap & chip for size in (3, 4) for gap in situation.gaps(seat, size))
    truths = {
        "short_win": run >= situation.rules.variant.row_length == 3,
        "win": situation.makes_row(chip),
        "win_in_two": situation.makes_row(fields_in(plan)),
        "block_twice": situation.blocks(plan) > 1,
        "block": situation.threats & chip,
        "two_short_ways": len(last_gaps) > 1 and situation.rules.variant.row_length == 3,
        "two_ways": len(last_gaps) > 1,
        "three": last_gaps and run == 3,
        "one_short": last_gaps,
        "two_fields": len(plan) > 1,
        "hinder": any(gap & chip for rival in situation.rivals for gap in situation.gaps(rival, 2)),
        "second_field": situation.table.claims_made,
        "two": has_room and run == 2,
        "room": has_room,
        "field": True,
    }
    return (point for point, holds in truths.items() if holds)


def _why_stop(situation: Situation) -> str:
    if not situation.ways():
        return "nothing_but_bonus" if earns_bonus(situation) else "nothing"
    if situation.player.chips == 1:
        return "last_chip"
    if all(gives_up(situation, 1 << field) for field in situation.ways()):
        return "keep_chips"
    return "bonus" if earns_bonus(situation) else "save"
