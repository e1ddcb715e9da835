"""Serves a party game from each player's own learner, and records their answers."""

import time
from collections import deque
from collections.abc import Callable, Mapping, Set
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from ..play.party import PartyQuestion
from .attempts import AnswerDevice, Attempt, Means, Mode
from .choices import TopicChoices
from .coach import Coach
from .facts import ARENA_TOP
from .learner import Expectations, Learner
from .questions import Question
from .skills import Strand
from .training.chooser import ChoosingMoment, prepare
from .training.wish import Wish

_PIPS_TOP = 6
# The level in plus and minus, in school years, below which each number is the largest.
_TOPS = ((1.4, 10), (2.2, 20))
_HIGHEST_TOP = 100
_WRITABLE = range(1_000_001)
_NOT_AGAIN_FOR = 4
_USUAL_CHOICES = 6


class CardRoom(Enum):
    """What a seat's card can show beyond one line: nothing, a five-year-old's pictures, or any."""

    LINE = auto()
    PIPS = auto()
    ANY_PICTURE = auto()


class PartyLearner(NamedTuple):
    learner: Learner
    record: Callable[[Attempt], None]


class LearnersQuestions:
    """`people` goes by seat. Whoever passes on the controls keeps `devices` up to date."""

    def __init__(
        self,
        people: Mapping[int, PartyLearner],
        rng: Random,
        room: CardRoom,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.devices = dict.fromkeys(people, AnswerDevice.UNKNOWN)
        self._people, self._rng, self._room, self._clock = people, rng, room, clock
        self._recent = {seat: deque[str](maxlen=_NOT_AGAIN_FOR) for seat in people}
        self._given_away: dict[int, PartyQuestion[Question]] = {}
        self._moments: dict[int, ChoosingMoment] = {}
        for person in people.values():
            prepare(person.learner)

    def needs_pips(self, seat: int) -> bool:
        return self._expectations(seat).needs_pips

    def highest_answer(self, seat: int) -> int:
        child = self._expectations(seat)
        if child.needs_pips:
            return _PIPS_TOP
        if child.choices.tables:
            return min(_HIGHEST_TOP, 10 * max(child.choices.tables))
        if isinstance(child.choices, TopicChoices):
            return min(ARENA_TOP, max(topic.top for topic in child.choices.only))
        if child.year is None and not child.progress.turn:
            return _TOPS[0][1]
        level = child.strands[Strand.PLUS_MINUS].level
        return next((top for below, top in _TOPS if level < below), _HIGHEST_TOP)

    def any_question(self, seat: int) -> PartyQuestion[Question]:
        question = self._choose(seat, None, self._has_room(seat)) or self._choose(seat, None, pictures=True)
        assert question is not None
        return question

    def question_among(self, seat: int, answers: Set[int]) -> PartyQuestion[Question] | None:
        return self._choose(seat, answers, self._has_room(seat))

    def give_away(self, seat: int, question: PartyQuestion[Question]) -> None:
        """The answer was pointed out, so giving it is no proof of knowing it."""
        self._given_away[seat] = question

    def answered(
        self, seat: int, question: PartyQuestion[Question], given: int, seconds: float, choices: int
    ) -> None:
        asked = question.content
        self._recent[seat].append(asked.key)
        means = Means(self.devices[seat], len(asked.candidates) or choices)
        coach = Coach(Mode.PARTY, self._people[seat].record, self._clock)
        hinted = self._given_away.pop(seat, None) is question
        coach.answer(asked, given, seconds, hinted, helps=False, means=means)
        self._moments.clear()

    def _has_room(self, seat: int) -> bool:
        return self._room is CardRoom.ANY_PICTURE or (self._room is CardRoom.PIPS and self.needs_pips(seat))

    def _expectations(self, seat: int) -> Expectations:
        return self._moment(seat).child

    def _moment(self, seat: int) -> ChoosingMoment:
        if seat not in self._moments:
            self._moments[seat] = ChoosingMoment(self._people[seat].learner, self._clock())
        return self._moments[seat]

    def _choose(self, seat: int, answers: Set[int] | None, pictures: bool) -> PartyQuestion[Question] | None:
        wish = Wish(answers, pictures, avoid=self._recent[seat])
        question = self._moment(seat).choose(self._rng, wish)
        if question is None:
            return None
        if pictures and question.candidates and (plainer := self._choose(seat, answers, pictures=False)):
            # "Which is more?" needs its words, for which a card has no room.
            return plainer
        means = Means(self.devices[seat], _USUAL_CHOICES)
        child = self._expectations(seat)
        chance, seconds = child.forecast(question, means, Mode.PARTY)
        slips = list(question.slips())
        wrong = (*question.candidates, *self._rng.sample(slips, len(slips)))
        on_offer = range(1, max(_PIPS_TOP, question.answer + 2) + 1) if child.needs_pips else _WRITABLE
        fitting = (number for number in wrong if number in on_offer and number != question.answer)
        return PartyQuestion(question, question.answer, seconds, chance, tuple(fitting))
