"""Levels 1 to 4, which overlook things as people do."""

from dataclasses import dataclass
from random import Random

from ...rules.arena import Exchange
from .claims import easiest
from .reference import fresh_tiles
from .scores import WIN, WORTH_A_CHIP, WORTH_THE_TILES, Scores
from .situation import Plan, Situation


@dataclass(frozen=True)
class CasualPlayer:
    """All figures are chances, but for `noise`. `notices` starts with the shortest calculation allowed."""

    notices: tuple[float, float, float, float]
    blocks: float
    seeks_second: float
    picks_at_random: float
    noise: float

    def plan(self, situation: Situation, rng: Random) -> Plan:
        second = situation.table.claims_made > 0
        if second and rng.random() >= self.seeks_second:
            return ()
        scores = Scores(situation, blocking=rng.random() < self.blocks).of
        noticed = self._noticed(situation, rng)
        if wins := [field for field in noticed if scores[field] >= WIN]:
            return easiest(situation, [plan for field in wins for plan in situation.plans_for(field)])
        if second:
            noticed = [field for field in noticed if scores[field] >= WORTH_A_CHIP]
        if not noticed or (situation.player.chips == 1 and situation.row_possible()):
            return ()
        if rng.random() < self.picks_at_random:
            field = rng.choice(noticed)
        else:
            field = max(noticed, key=lambda field: scores[field] * (1 + self.noise * rng.uniform(-1, 1)))
        return easiest(situation, situation.plans_for(field))

    def exchange(self, situation: Situation, rng: Random) -> Exchange:
        scores = Scores(situation).of
        wanted = WIN if situation.player.chips == 1 else WORTH_THE_TILES
        if any(scores[field] >= wanted for field in self._noticed(situation, rng)):
            return Exchange()
        return fresh_tiles(situation, rng)

    def _noticed(self, situation: Situation, rng: Random) -> list[int]:
        """A number is noticed or missed on all its fields at once."""
        fewest = situation.rules.min_tiles(situation.seat)
        numbers, ways = situation.fields.numbers, situation.ways()
        needed = {numbers[field]: len(sets[0]) for field, sets in ways.items()}
        seen = {number for number, tiles in needed.items() if rng.random() < self.notices[tiles - fewest]}
        return [field for field in ways if numbers[field] in seen]


CASUAL_LEVELS = {
    1: CasualPlayer((0.60, 0.15, 0, 0), blocks=0.20, seeks_second=0, picks_at_random=0.35, noise=0.7),
    2: CasualPlayer((0.70, 0.25, 0, 0), blocks=0.40, seeks_second=0.25, picks_at_random=0.25, noise=0.7),
    3: CasualPlayer((0.85, 0.45, 0.08, 0.02), blocks=0.70, seeks_second=0.5, picks_at_random=0.1, noise=0.5),
    4: CasualPlayer((0.95, 0.75, 0.30, 0.10), blocks=0.95, seeks_second=0.8, picks_at_random=0, noise=0.2),
}

# Luck decides more of a short game, so the levels must begin lower to stay apart.
SHORT_ROW_LEVELS = {
    1: CasualPlayer((0.55, 0.10, 0, 0), blocks=0, seeks_second=0, picks_at_random=0.85, noise=0.7),
    2: CasualPlayer((0.62, 0.20, 0, 0), blocks=0.25, seeks_second=0, picks_at_random=0.35, noise=0.7),
    3: CasualPlayer((0.78, 0.33, 0, 0), blocks=0.5, seeks_second=0, picks_at_random=0.2, noise=0.7),
    4: CasualPlayer((0.88, 0.50, 0, 0), blocks=0.75, seeks_second=0, picks_at_random=0.08, noise=0.5),
}
