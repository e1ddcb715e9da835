"""One child's answers, boiled down to what the class table shows."""

from collections import Counter
from datetime import date

from msgspec import Struct

from ..learning import Mastery, Progress, Slip
from ..learning.attainment import Attainment, TopicState, guesses_much
from ..learning.mastery import DAY
from ..learning.progress import whole_minutes
from ..learning.questions import AnyQuestion

RECENT_DAYS = 7
_SLIPS_LAST, _TIMES_TO_BE_TYPICAL = 28 * DAY, 2
_NAMED_FACTS, _NAMED_SLIPS = 4, 3
_WITHOUT_NEWS = (TopicState.LATER, TopicState.UNCHECKED)


class TopicStanding(Struct, frozen=True, array_like=True):
    """`trouble` has the questions missed most often, or in a slow topic the slow ones."""

    state: TopicState
    trouble: tuple[AnyQuestion, ...] = ()


class Overview(Struct, frozen=True):
    """`answers` counts every stored try. `fluent`, `slow` and `weak` count facts of the four tables.

    `topics` goes by id, and lacks those of which nothing is known. `latest_days` has the seconds practised
    by the date's ordinal. `slips` has the child's commonest few that came up in their last four weeks.
    """

    answers: int = 0
    fluent: int = 0
    slow: int = 0
    weak: int = 0
    topics: dict[str, TopicStanding] = {}
    seconds: float = 0.0
    latest_days: dict[int, float] = {}
    slips: tuple[Slip, ...] = ()
    guesses_much: bool = False

    @property
    def minutes(self) -> int:
        return whole_minutes(self.seconds)

    @property
    def last_day(self) -> date | None:
        return date.fromordinal(max(self.latest_days)) if self.latest_days else None

    def recent_minutes(self, today: date) -> int:
        """Of today and the six days before."""
        recent = range(today.toordinal() - RECENT_DAYS + 1, today.toordinal() + 1)
        return whole_minutes(sum(seconds for day, seconds in self.latest_days.items() if day in recent))

    def state_in(self, topic_id: str) -> TopicState | None:
        return self.topics[topic_id].state if topic_id in self.topics else None


def overview_of(progress: Progress, answers: int) -> Overview:
    attainment = Attainment(progress)
    facts: Counter[Mastery] = attainment.fact_counts()
    states = {topic: state for topic, state in attainment.topics(()).items() if state not in _WITHOUT_NEWS}
    standings = sorted(progress.standings(), key=lambda standing: -standing.misses)

    def trouble(topic_id: str, state: TopicState) -> tuple[AnyQuestion, ...]:
        mastery = {TopicState.WEAK: Mastery.WEAK, TopicState.SLOW: Mastery.SLOW}.get(state)
        own = (one.question for one in standings if mastery and one.question.topic.id == topic_id)
        return tuple(one for one in own if attainment.mastery(one) is mastery)[:_NAMED_FACTS]

    return Overview(
        answers=answers,
        fluent=facts[Mastery.FLUENT],
        slow=facts[Mastery.SLOW],
        weak=facts[Mastery.WEAK],
        topics={topic.id: TopicStanding(state, trouble(topic.id, state)) for topic, state in states.items()},
        seconds=sum(day.seconds for day in progress.days.values()),
        latest_days={day: progress.days[day].seconds for day in sorted(progress.days)[-RECENT_DAYS:]},
        slips=_typical_slips(progress),
        guesses_much=guesses_much(progress),
    )


def _typical_slips(progress: Progress) -> tuple[Slip, ...]:
    """Over a year every child makes every slip twice, so only their commonest say anything."""
    since = (progress.time or 0) - _SLIPS_LAST
    counts = Counter({slip: one.count for slip, one in progress.slips.items() if one.latest.time >= since})
    return tuple(slip for slip, count in counts.most_common(_NAMED_SLIPS) if count >= _TIMES_TO_BE_TYPICAL)
