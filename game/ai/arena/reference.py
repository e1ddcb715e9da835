"""The yardstick for level 5: it overlooks nothing, but goes by the rule of thumb and never looks ahead."""

from dataclasses import dataclass
from random import Random

from ...rules.arena import HAND_LIMIT, Exchange, Operation
from ...rules.arena.rules import EXCHANGE_LIMIT
from .claims import easiest
from .scores import WORTH_A_CHIP, WORTH_THE_TILES, Scores
from .situation import Plan, Situation


@dataclass(frozen=True)
class ReferencePlayer:
    """If it `saves`, it passes up a weak single field for more tiles or the bonus tile."""

    saves: bool = True

    def plan(self, situation: Situation, rng: Random) -> Plan:
        if situation.wins:
            return easiest(situation, situation.wins)
        score, fields = _best_fields(situation, rng)
        weak = len(fields) == 1 and score < WORTH_THE_TILES
        if not fields or (weak and self.saves and _passing_pays(situation)):
            return ()
        return easiest(situation, situation.plans_for(*fields))

    def exchange(self, situation: Situation, rng: Random) -> Exchange:
        if situation.wins or _best_fields(situation, rng)[0] >= WORTH_THE_TILES:
            return Exchange()
        return fresh_tiles(situation, rng)


def fresh_tiles(situation: Situation, rng: Random) -> Exchange:
    """Gives back all that the rules allow."""
    player = situation.player
    hundred = (player.hundred,) if player.hundred else ()
    return Exchange((*sorted(rng.sample(player.tiles, EXCHANGE_LIMIT)), *hundred))


def _best_fields(situation: Situation, rng: Random) -> tuple[float, tuple[int, ...]]:
    chips = situation.player.chips
    if chips == 1 and situation.row_possible():
        return 0, ()
    scores = Scores(situation)
    choices: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for first, partners in situation.partners.items():
        if (score := scores.of[first]) >= WORTH_A_CHIP:
            choices.append((score, (first,)))
            if partners and chips > 2:
                then = scores.after(first)
                choices += [(score + then[at], (first, at)) for at in partners if then[at] >= WORTH_A_CHIP]
    best = max(score for score, _ in choices)
    return rng.choice([choice for choice in choices if choice[0] == best])


def _passing_pays(situation: Situation) -> bool:
    variant, player = situation.rules.variant, situation.player
    if situation.table.claims_made:
        return False
    if variant.has_bonus:
        return not player.bonus
    return Operation.MULTIPLY in variant.operations and len(player.tiles) < HAND_LIMIT
