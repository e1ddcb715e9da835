"""The plans and placements that are worth a close look. The limits here are the search's whole budget."""

from collections.abc import Iterable, Mapping

from ...rules.arena import JOKER
from ..right_of_way import give_way
from .features import Outcome
from .scores import Scores
from .situation import Plan, Situation, fields_in, without

MOST_SINGLES = 49
MOST_PAIRS = 30
# Only the most promising fields are tried with different tiles, as each hand kept needs its own outlook.
_VARIED_PLACEMENTS = 6
_WAYS_EACH = 3


def candidate_plans(situation: Situation, first: int | None = None) -> list[Plan]:
    """Plans that take a field, if need be the field `first`. None of them gives the game away."""
    scores = Scores(situation)
    reached = situation.ways() if first is None else [first]
    singles = sorted(reached, key=lambda field: -scores.of[field])[:MOST_SINGLES]
    pairs = best_pairs(scores, {field: situation.partners[field] for field in singles}, MOST_PAIRS)
    plans: list[Plan] = []
    for placements in ([(field,) for field in singles], pairs):
        for rank, placed in enumerate(placements):
            give_way()
            ways = situation.plans_for(*placed)
            if not gives_up(situation, fields_in(ways[0])):
                plans += _varied(situation, ways) if rank < _VARIED_PLACEMENTS else ways[:1]
    return plans


def best_pairs(scores: Scores, partners: Mapping[int, Iterable[int]], count: int) -> list[tuple[int, int]]:
    """By the rule of thumb, with each pair in one order only."""
    ranked = []
    for first, seconds in partners.items():
        give_way()
        then = scores.after(first)
        ranked += [
            (-scores.of[first] - then[second], first, second)
            for second in seconds
            if first < second or second not in partners
        ]
    return [(first, second) for _, first, second in sorted(ranked)[:count]]


def gives_up(situation: Situation, placed: int) -> bool:
    """Whether chips that make no row would put the mover out, or end a game played alone."""
    if placed.bit_count() >= situation.player.chips:
        return True
    return not situation.rivals and not situation.row_possible(placed)


def outcome_of(situation: Situation, plan: Plan) -> Outcome:
    kept = situation.held
    for take in plan:
        kept = without(kept, take.tiles)
    if not plan and earns_bonus(situation):
        kept = (JOKER, *kept)
    return Outcome(tuple(take.field for take in plan), kept)


def earns_bonus(situation: Situation) -> bool:
    """Whether ending the turn now would."""
    return (
        situation.rules.variant.has_bonus and not situation.player.bonus and not situation.table.claims_made
    )


def _varied(situation: Situation, ways: list[Plan]) -> list[Plan]:
    """The cheapest ways that leave different tiles, and the cheapest that keeps the joker."""
    different: dict[Outcome, Plan] = {}
    for plan in ways:
        different.setdefault(outcome_of(situation, plan), plan)
    chosen = list(different.values())[:_WAYS_EACH]
    with_joker = [plan for outcome, plan in different.items() if JOKER in outcome.kept]
    return list(dict.fromkeys(chosen + with_joker[:1]))
