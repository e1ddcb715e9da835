"""What a teacher would say comes next: gaps first, then speed, then new ground."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ...i18n import Translator
from ..attainment import TOPIC_SKILLS, Attainment, TopicState, guesses_much
from ..learner import Expectations
from ..mastery import Mastery
from ..questions import Question
from ..skills import Skill
from ..topics import Topic
from ..traits import traits_of

_MOST_TIPS, _NAMED_FACTS = 2, 3
_UNFINISHED = (TopicState.BEGUN, TopicState.UNCHECKED, TopicState.LATER)


class Tip(NamedTuple):
    """`name` selects the message `learning.advice.NAME`."""

    name: str
    topic: Topic | None = None
    facts: Sequence[Question] = ()
    skill: Skill | None = None

    def text(self, say: Translator) -> str:
        return say(
            f"learning.advice.{self.name}",
            topic=say(self.topic.name_key) if self.topic else "",
            facts=", ".join(question.label(say) for question in self.facts[:_NAMED_FACTS]),
            skill=say(self.skill.name_key) if self.skill else "",
        )


def questions_that_are(mastery: Mastery, child: Expectations, attainment: Attainment) -> list[Question]:
    """Those most often missed first, and then the easiest. What the child has not reached is no gap."""
    standings = sorted(
        child.progress.standings(), key=lambda one: (-one.misses, traits_of(one.question).level)
    )
    questions = (one.question for one in standings if attainment.mastery(one.question) is mastery)
    return [one for one in questions if child.choices.allow(one) and not attainment.is_beyond(one.skill)]


def tips_for(
    child: Expectations, attainment: Attainment, states: Mapping[Topic, TopicState]
) -> tuple[Tip, ...]:
    ticked = child.choices.topics()
    states = {topic: state for topic, state in states.items() if topic in ticked}
    tips = tuple(islice(_concerns(child, attainment, states), _MOST_TIPS))
    if not attainment.can_judge:
        return tips or (Tip("too_few"),)
    return tips or (_next_step(child, states),)


def _concerns(
    child: Expectations, attainment: Attainment, states: Mapping[Topic, TopicState]
) -> Iterator[Tip]:
    if guesses_much(child.progress):
        yield Tip("guessing")
    # One miss that has since been put right is not worth an adult's time.
    lasting = {key for key, one in child.progress.questions.items() if one.misses > 1 or not one.run}
    weak = [one for one in questions_that_are(Mastery.WEAK, child, attainment) if one.key in lasting]
    topics = [topic for topic, state in states.items() if state is TopicState.WEAK]
    for topic in (topics or [question.topic for question in weak])[:1]:
        if facts := [question for question in weak if question.topic == topic]:
            yield Tip("weak", topic, facts)
        else:
            skill = next(filter(attainment.is_weak, TOPIC_SKILLS[topic]), None)
            yield Tip("weak_skill" if skill else "next_topic", topic, skill=skill)
    slow = questions_that_are(Mastery.SLOW, child, attainment)
    for topic in [topic for topic, state in states.items() if state is TopicState.SLOW][:1]:
        if facts := [question for question in slow if question.topic == topic]:
            yield Tip("slow", topic, facts)


def _next_step(child: Expectations, states: Mapping[Topic, TopicState]) -> Tip:
    """What lies below the child's floor is no next step, even if it was never asked."""
    ahead = {
        topic: state
        for topic, state in states.items()
        if state in _UNFINISHED and TOPIC_SKILLS[topic][-1] not in child.beneath
    }
    for topic, state in ahead.items():
        if TOPIC_SKILLS[topic][0].operations <= child.met:
            return Tip("carry_on" if state is TopicState.BEGUN else "next_topic", topic)
    waiting = next((topic for topic, state in ahead.items() if state is not TopicState.BEGUN), None)
    return Tip("not_met", waiting) if waiting else Tip("keep_going")
