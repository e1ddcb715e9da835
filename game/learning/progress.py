"""All that a child's attempts add up to, in a size that does not grow with their number."""

from msgspec import Struct

from .attempts import Attempt, Mode
from .facts import Fact
from .mastery import Mastery, Standing, TopicStanding
from .slips import Slip, slip_of
from .topics import topic_of

TARGET_SUCCESS = 0.85
MAX_LEAD = 3.0
FEWEST_PROOFS, MOST_PROOFS = 2, 8
MAX_BIG_FACTS = 60
# A child who walks away has not been thinking all that time.
_LONGEST_THOUGHT = 60.0


class Day(Struct, array_like=True):
    tasks: int = 0
    known: int = 0
    guesses: int = 0
    seconds: float = 0.0


class SlipTally(Struct, array_like=True):
    count: int
    latest: Attempt


class Progress(Struct):
    """`facts` holds the basic facts met, and `big_facts` the latest others missed, both by `Fact.key`.

    `lead` is by how many tasks training is ahead of its target success. `pace` is seconds per task.
    `doubt` is how many known answers must follow a guess before they count again.
    """

    facts: dict[str, Standing] = {}
    big_facts: dict[str, Standing] = {}
    topics: dict[str, TopicStanding] = {}
    days: dict[int, Day] = {}
    slips: dict[Slip, SlipTally] = {}
    lead: float = 0.0
    pace: float = 10.0
    doubt: int = 0

    def standing(self, fact: Fact) -> Standing | None:
        key = fact.key
        return self.facts.get(key) or self.big_facts.get(key)

    def mastery(self, fact: Fact) -> Mastery:
        standing = self.standing(fact)
        return standing.mastery if standing else Mastery.UNSEEN

    def standings(self) -> list[Standing]:
        return [*self.facts.values(), *self.big_facts.values()]

    def record(self, attempt: Attempt) -> None:
        today, known, right = attempt.day, attempt.known, attempt.right
        day = self.days.setdefault(today, Day())
        day.seconds += min(attempt.seconds, _LONGEST_THOUGHT)
        if attempt.mode is Mode.TRAINING:
            self._steer(attempt)
        if attempt.guessed:
            day.guesses += 1
            self.doubt = max(FEWEST_PROOFS, min(self.doubt + 1, MOST_PROOFS))
        elif not right and (slip := slip_of(attempt.fact, attempt.given)):
            count = self.slips[slip].count if slip in self.slips else 0
            self.slips[slip] = SlipTally(count + 1, attempt)
        if attempt.try_number > 1:
            return
        day.tasks += 1
        if known and self.doubt:
            # Whoever guesses is sometimes right at once, and that must not count either.
            self.doubt -= 1
        elif known or not right:
            self._book(attempt.fact, known, today)
        day.known += known

    def _steer(self, attempt: Attempt) -> None:
        first = attempt.try_number == 1
        self.pace += (min(attempt.seconds, _LONGEST_THOUGHT) - first * self.pace) / 20
        if first:
            self.lead = max(-MAX_LEAD, min(MAX_LEAD, self.lead + attempt.known - TARGET_SUCCESS))

    def _book(self, fact: Fact, known: bool, day: int) -> None:
        self.topics.setdefault(topic_of(fact).id, TopicStanding()).add(known)
        key, basic = fact.key, fact.is_basic
        if known and not basic and key not in self.big_facts:
            return
        standing = (self.facts if basic else self.big_facts).setdefault(key, Standing(fact))
        if known:
            standing.hit(day)
        else:
            standing.miss(day)
        if not basic and standing.mastery is Mastery.SECURE:
            del self.big_facts[key]
        elif len(self.big_facts) > MAX_BIG_FACTS:
            del self.big_facts[next(iter(self.big_facts))]
