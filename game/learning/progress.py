"""All that a child's attempts add up to: a fold over the log, and the learner model's whole state."""

from collections.abc import Iterable
from math import log, sqrt

from msgspec import Struct, field

from ..rules.arena import Operation
from .acquaintance import Acquaintance
from .attempts import Attempt, Help, Means, Mode
from .beliefs import Belief, chance_of
from .evidence import Evidence, evidence_of
from .floor import Tallies
from .guessing import is_blind
from .levels import CARELESSNESS, LOGITS_PER_YEAR, Standpoint, StrandEvidence, standpoint
from .mastery import DAY, FIRST_VARIANCE, NIGHT, WEEK, Mastery, Standing
from .questions import Question
from .skills import Skill, Strand
from .slips import Slip
from .speed import HandSpeed, hand_key
from .traits import Traits, traits_of

TARGET_SUCCESS = 0.81
MAX_LEAD = 3.0
FEWEST_PROOFS, MOST_PROOFS = 2, 8
MAX_BIG_QUESTIONS = 60
# A child who walks away has not been thinking all that time.
_LONGEST_THOUGHT = 60.0
_LONGEST_ABSENCE = 90 * DAY
_SMALL_CLOCK_ERROR = 7200
_EASIEST_STRENGTH, _DIFFICULTY_SPAN = 3.2, 6.5
_STRENGTH_PER_YEAR = 1.8
_KIN_VARIANCE = 0.6
_SKILL_VARIANCE = 1.0
_GUESS_WEIGHT = 0.4


class Day(Struct, array_like=True):
    tasks: int = 0
    known: int = 0
    guesses: int = 0
    seconds: float = 0.0


def whole_minutes(seconds: float) -> int:
    """Whoever has practised at all does not read as nought."""
    return max(round(seconds / 60), 1 if seconds else 0)


class SlipTally(Struct, array_like=True):
    """`count` is of tasks, however many tries each took."""

    count: int
    latest: Attempt


class SkillStanding(Struct, array_like=True):
    """`edge` is by how many logits the child is better at it than their level says.

    `rate` is the recent share of right answers, and `worked_out` that among those not recalled.
    `slowness` is the logarithm of the child's time for working out, over the usual one.
    """

    edge: Belief = field(default_factory=lambda: Belief(0.0, _SKILL_VARIANCE))
    answers: int = 0
    rate: float = 0.0
    worked_out: float = 0.6
    slowness: float = 0.0
    seen: float = -WEEK
    turn: int = -1000
    repeats: int = 0


class Progress(Struct):
    """`questions` holds the facts met, and `big_questions` the latest others missed, both by key.

    Times inside it are on its own `clock`, which only runs forwards. `turn` counts the first tries.
    `slowness` is that of `SkillStanding`, over all skills.
    `lead` is by how many tasks training is ahead of its target success. `pace` is seconds per task.
    `doubt` is how many known answers must follow a guess before they count again.
    `run` counts the latest tasks in a row that were known.
    `practised` counts each skill's first tries, other than guesses.
    """

    questions: dict[str, Standing] = {}
    big_questions: dict[str, Standing] = {}
    kin: dict[str, Belief] = {}
    skills: dict[str, SkillStanding] = {}
    practised: dict[str, int] = {}
    strands: dict[Strand, StrandEvidence] = {}
    tallies: Tallies = field(default_factory=Tallies)
    operations: dict[Operation, Acquaintance] = {}
    hands: dict[str, HandSpeed] = {}
    days: dict[int, Day] = {}
    slips: dict[Slip, SlipTally] = {}
    clock: float = 0.0
    time: int | None = None
    turn: int = 0
    slowness: float = 0.0
    lead: float = 0.0
    pace: float = 10.0
    doubt: int = 0
    run: int = 0

    def standing(self, question: Question) -> Standing | None:
        key = question.key
        return self.questions.get(key) or self.big_questions.get(key)

    def mastery(self, question: Question) -> Mastery:
        """From its own answers alone. `Attainment` also credits what the child plainly knows."""
        standing = self.standing(question)
        return standing.mastery if standing else Mastery.UNSEEN

    def standings(self) -> list[Standing]:
        return [*self.questions.values(), *self.big_questions.values()]

    def turns_since(self, skills: Iterable[Skill]) -> int:
        """Since any of them was asked."""
        return self.turn - max([0, *(self.skills.get(skill.id, UNTRIED).turn for skill in skills)])

    def clock_at(self, time: float) -> float:
        """A computer's clock that jumps back counts as a night, and one that leaps ahead as a holiday."""
        passed = 0 if self.time is None else time - self.time
        return self.clock + (DAY if passed < -_SMALL_CLOCK_ERROR else max(0, min(passed, _LONGEST_ABSENCE)))

    def hand(self, mode: Mode, means: Means) -> HandSpeed:
        return self.hands.get(hand_key(mode, means.device)) or HandSpeed()

    def skill_logit(self, skill: Skill, level: float, child: Standpoint) -> tuple[float, float]:
        """Of a right answer to one of its questions at that level, and the variance of that."""
        edge = self.skills.get(skill.id, UNTRIED).edge
        return child.logit(level) + edge.mean, edge.variance + LOGITS_PER_YEAR**2 * child.variance

    def first_strength(self, traits: Traits, child: Standpoint) -> float:
        """Of a fact that has not been asked, from the child's level, its difficulty and its kin."""
        ahead = max(-2.5, min(_STRENGTH_PER_YEAR * (child.level - traits.skill.level), 6))
        kin = sum(self.kin[name].mean for name in traits.kin if name in self.kin)
        strength = ahead + _EASIEST_STRENGTH - _DIFFICULTY_SPAN * sqrt(traits.difficulty) + kin
        basis = self.questions.get(traits.basis)
        return (
            strength
            if basis is None or basis.mastery is Mastery.FLUENT
            else min(strength, basis.strength.mean - 1)
        )

    def record(self, attempt: Attempt) -> None:
        day, right = self.days.setdefault(attempt.day, Day()), attempt.right
        seconds, first = min(attempt.seconds, _LONGEST_THOUGHT), attempt.try_number == 1
        blind = first and is_blind(attempt, amid_guesses=self.doubt > 0)
        known = right and attempt.known and not blind
        self._advance_clock(attempt.time, seconds)
        day.seconds += seconds
        if attempt.mode is Mode.TRAINING:
            self.pace += (seconds - first * self.pace) / 20
            self.lead = max(-MAX_LEAD, min(MAX_LEAD, self.lead + first * (known - TARGET_SUCCESS)))
        day.guesses += attempt.guessed or blind
        if attempt.guessed:
            self.doubt = max(FEWEST_PROOFS, min(self.doubt + 1, MOST_PROOFS))
        elif not right and (slip := attempt.slip):
            self._note_slip(slip, attempt)
        if first:
            day.tasks, day.known, self.turn = day.tasks + 1, day.known + known, self.turn + 1
            self.run = self.run + 1 if known else 0
            self._book(attempt, traits_of(attempt.question), right, blind)

    def _note_slip(self, slip: Slip, attempt: Attempt) -> None:
        tally = self.slips.get(slip)
        is_same_task = tally and attempt.try_number > 1 and tally.latest.question == attempt.question
        self.slips[slip] = SlipTally((tally.count if tally else 0) + (not is_same_task), attempt)

    def _advance_clock(self, time: int, seconds: float) -> None:
        now = max(self.clock_at(time), self.clock + seconds)
        if days := int((now - self.clock) / DAY):
            for evidence in self.strands.values():
                evidence.rest(days)
        self.clock, self.time = now, time

    def _book(self, attempt: Attempt, traits: Traits, right: bool, blind: bool) -> None:
        # Whoever guesses is sometimes right at once, and that must not count either.
        is_doubted = right and attempt.help is Help.NONE and self.doubt > 0
        self.doubt -= is_doubted
        if not blind:
            self.practised[traits.skill.id] = self.practised.get(traits.skill.id, 0) + 1
        elif not right:
            self._ease_off(attempt, traits)
        if blind or (right and (is_doubted or not attempt.known)):
            if standing := self.standing(attempt.question):
                standing.note_seen(self.clock, self.turn)
        else:
            self._learn_from(attempt, traits, right)
        if skill := self.skills.get(traits.skill.id):
            skill.repeats = 1 if self.clock - skill.seen >= NIGHT else skill.repeats + 1
            skill.seen, skill.turn = self.clock, self.turn

    def _ease_off(self, attempt: Attempt, traits: Traits) -> None:
        """A guess marks no fact or skill. Beyond all that the child has shown, it calls for easier work."""
        strand = self.strands.setdefault(traits.strand, StrandEvidence())
        strand.turn = self.turn
        if traits.skill.level >= strand.proven:
            evidence = evidence_of(attempt, traits, False, 0.0)
            weight = _GUESS_WEIGHT * evidence.weight
            strand.observe(traits.level, False, False, evidence.luck, weight)
            self.tallies.observe(traits.strand, traits.skill.level, False, weight)
        for operation in traits.skill.operations if traits.skill.topic.operation else ():
            met = self.operations.setdefault(operation, Acquaintance())
            # Otherwise the first look at it would come again and again.
            if not met.is_met:
                met.observe(operation, traits, False, attempt.mode, self.clock, self.turn)

    def _learn_from(self, attempt: Attempt, traits: Traits, right: bool) -> None:
        hand_seconds = self._time_hand(attempt, traits, right)
        evidence = evidence_of(attempt, traits, right, hand_seconds)
        child = standpoint(self.strands, traits.strand, None)
        standing = self.questions.get(traits.key) if traits.is_fact else None
        if standing is None:
            self._rate(traits, evidence, child, evidence.weight)
        elif self.clock - standing.seen >= NIGHT:
            # A fact comes back because it is weak, so it says less about the level.
            self._rate(traits, evidence, child, evidence.weight / 4)
        self._time_work(traits, evidence, min(attempt.seconds, _LONGEST_THOUGHT) - hand_seconds, attempt.mode)
        if traits.is_fact:
            standing = standing or self._meet_fact(traits, evidence, child)
            standing.question = attempt.question
            standing.observe(evidence, self.clock, self.turn)
        else:
            self._keep_if_missed(traits, evidence)
        for operation in traits.skill.operations if traits.skill.topic.operation else ():
            met = self.operations.setdefault(operation, Acquaintance())
            met.observe(operation, traits, right, attempt.mode, self.clock, self.turn)

    def _time_hand(self, attempt: Attempt, traits: Traits, right: bool) -> float:
        hand = self.hands.setdefault(hand_key(attempt.mode, attempt.device), HandSpeed())
        if right and not attempt.mode.lets_child_pick:
            hand.observe(attempt.seconds, attempt.means, traits.digits, traits.is_effortless, attempt.mode)
        return hand.seconds(attempt.means, traits.digits)

    def _rate(self, traits: Traits, evidence: Evidence, child: Standpoint, weight: float) -> None:
        skill = self.skills.setdefault(traits.skill.id, SkillStanding(slowness=self.slowness))
        able = chance_of(*self.skill_logit(traits.skill, traits.level, child))
        earned = able / (able + (1 - able) * evidence.luck) if evidence.right else 0.0
        skill.edge.learn(earned, able, weight, 0.03)
        skill.edge.variance = min(skill.edge.variance, _SKILL_VARIANCE)
        skill.answers += 1
        skill.rate += (evidence.right - skill.rate) / min(skill.answers, 12)
        strand = self.strands.setdefault(traits.strand, StrandEvidence())
        strand.observe(traits.level, evidence.right, evidence.quick >= 0.5, evidence.luck, weight)
        strand.turn = self.turn
        earnest = weight * (1 - evidence.luck * evidence.right)
        self.tallies.observe(traits.strand, traits.skill.level, evidence.right, earnest)
        if evidence.right and evidence.luck < 0.5:
            strand.proven = max(strand.proven, traits.skill.level)

    def _time_work(self, traits: Traits, evidence: Evidence, seconds: float, mode: Mode) -> None:
        skill = self.skills[traits.skill.id]
        share = evidence.weight * (1 - evidence.quick if traits.is_fact else 1)
        skill.worked_out += share * (evidence.right - skill.worked_out) / 8
        if evidence.right and not mode.lets_child_pick:
            slowness = log(max(seconds, 0.5) / traits.work_seconds)
            skill.slowness += share * (slowness - skill.slowness) / min(skill.answers + 1, 8)
            self.slowness += share * (slowness - self.slowness) / min(self.turn + 2, 20)

    def _meet_fact(self, traits: Traits, evidence: Evidence, child: Standpoint) -> Standing:
        """Only a first sight tells about its kin: later answers owe something to practice."""
        strength = self.first_strength(traits, child)
        expected = chance_of(strength, FIRST_VARIANCE)
        # A miss of what was all but certain is mostly carelessness.
        meant = 1.0 if evidence.right else (1 - expected) / (1 - expected + CARELESSNESS * expected)
        for name in traits.kin:
            belief = self.kin.setdefault(name, Belief(0.0, _KIN_VARIANCE))
            belief.learn(evidence.quick, expected, meant * evidence.weight * 0.7, 0.005)
        return self.questions.setdefault(traits.key, self._new_standing(traits, strength))

    def _keep_if_missed(self, traits: Traits, evidence: Evidence) -> None:
        if not evidence.right:
            self.big_questions.setdefault(traits.key, self._new_standing(traits, 0.0))
        if standing := self.big_questions.get(traits.key):
            standing.observe(evidence, self.clock, self.turn)
            if not standing.missed:
                del self.big_questions[traits.key]
        if len(self.big_questions) > MAX_BIG_QUESTIONS:
            del self.big_questions[next(iter(self.big_questions))]

    def _new_standing(self, traits: Traits, strength: float) -> Standing:
        return Standing(traits.question, Belief(strength, FIRST_VARIANCE), self.clock - WEEK)


UNTRIED = SkillStanding()
