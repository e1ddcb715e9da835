"""Picks the next fact: a hard one while the child is ahead of 85% success, an easy one while behind."""

from collections.abc import Collection, Iterable
from random import Random

from ..choices import Choices
from ..facts import ADD, MULTIPLY, Fact
from ..mastery import TopicStanding
from ..progress import Progress
from ..topics import Topic, topic_of
from .stock import stock

# A fact missed on an earlier day comes back unless the child is this far behind.
_REVIEW_LEAD = -1.0
_NEW_TOPIC_SHARE = 0.5
_OFFERED_PER_TOPIC = 40
_EASY_CANDIDATES = 4


def open_topics(progress: Progress, topics: Iterable[Topic]) -> list[Topic]:
    """Those passed, here or in the arenas, and the first that is not."""
    ladder = list(topics)
    unpassed = [topic for topic in ladder if not progress.topics.get(topic.id, TopicStanding()).passed]
    return [topic for topic in ladder if topic not in unpassed[1:]]


class Chooser:
    def __init__(self, progress: Progress, choices: Choices, rng: Random) -> None:
        self._progress = progress
        self._choices = choices
        self._rng = rng
        self._stock = stock(choices)

    def choose(self, today: int, avoid: Collection[str] = ()) -> Fact:
        """`avoid` holds the keys of the facts just asked."""
        progress = self._progress
        # Ticked tables are this week's homework: they wait for no other topic.
        ticked = [topic for topic in self._stock if self._choices.tables and topic.arena == "100"]
        topics = list(dict.fromkeys([*open_topics(progress, self._stock), *ticked]))
        missed = self._missed(avoid)
        due = [fact for fact in missed if (standing := progress.standing(fact)) and standing.is_due(today)]
        if due and progress.lead > _REVIEW_LEAD:
            return self._rng.choice(due)
        offered = [(fact, topic) for topic in topics for fact in self._some_of(topic)]
        offered = [pair for pair in offered if pair[0].key not in avoid] or offered
        if progress.lead < 0:
            offered.sort(key=lambda pair: self._ease(*pair), reverse=True)
            return self._rng.choice(offered[:_EASY_CANDIDATES])[0]
        new = [fact for fact, topic in offered if not self._topic(topic).passed]
        if new and self._rng.random() < _NEW_TOPIC_SHARE:
            facts = new
        else:
            facts = [fact for fact, _ in offered] + [fact for fact in missed if topic_of(fact) in topics]
        return self._rng.choices(facts, [self._need(fact, today) for fact in facts])[0]

    def _some_of(self, topic: Topic) -> list[Fact]:
        """So that large topics do not crowd out small ones."""
        facts = self._stock[topic]
        return self._rng.sample(facts, min(len(facts), _OFFERED_PER_TOPIC))

    def _missed(self, avoid: Collection[str]) -> list[Fact]:
        """From any mode, so also facts that the stock lacks."""
        facts = (standing.fact for standing in self._progress.standings() if standing.missed)
        return [
            fact
            for fact in facts
            if fact.key not in avoid and topic_of(fact) in self._stock and self._choices.within_tables(fact)
        ]

    def _topic(self, topic: Topic) -> TopicStanding:
        return self._progress.topics.get(topic.id) or TopicStanding()

    def _need(self, fact: Fact, today: int) -> float:
        standing = self._progress.standing(fact)
        if standing is None:
            return 2.0 if fact.is_basic else 0.5
        # Squared, so that a fact missed again and again outweighs one that slipped once.
        shakiness = 60 * (standing.misses / (standing.hits + standing.misses + 1)) ** 2
        return shakiness + (1.0 if standing.is_due(today) else 0.05)

    def _ease(self, fact: Fact, topic: Topic) -> float:
        """A guess at the chance of success, blurred so that the easy tasks vary."""
        first = fact.left if fact.operation in (ADD, MULTIPLY) else fact.result
        chance = 0.9 * self._topic(topic).rate - 0.02 * min(first, fact.right, 10)
        if standing := self._progress.standing(fact):
            chance = (standing.hits + 2 * chance) / (standing.hits + standing.misses + 2)
            chance -= 0.3 * standing.missed
        return chance + self._rng.uniform(0, 0.1)
