"""An assignment while an adult is putting it together."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta

from .assignment import GOALS, Assignment

_USUAL_TERM, _LONGEST_TERM = timedelta(days=7), timedelta(days=366)


class AssignmentDraft:
    """It starts as the commonest of the `running` ones, so that the same page changes an assignment.

    It holds tables or topics, never both: in training, ticked tables would crowd the topics out.
    """

    def __init__(self, today: date, running: Iterable[Assignment] = ()) -> None:
        self._today = today
        tally = Counter((one.work, one.until, one.goal) for one in running if self.allows(one.until))
        blank = (((), ()), today + _USUAL_TERM, GOALS[1])
        (self.tables, self.topics), self.until, self.goal = max(tally, key=tally.__getitem__, default=blank)

    def allows(self, day: date) -> bool:
        return self._today <= day <= self._today + _LONGEST_TERM

    def toggle_table(self, table: int) -> None:
        self.tables, self.topics = tuple(sorted(set(self.tables) ^ {table})), ()

    def toggle_topic(self, topic_id: str) -> None:
        self.tables, self.topics = (), tuple(sorted(set(self.topics) ^ {topic_id}))

    def displaces(self, old: Assignment | None) -> bool:
        """Whether it would end one that is still running, rather than carry it on."""
        is_running = old is not None and old.until >= self._today
        return is_running and bool(self.tables or self.topics) and not self._carries_on(old)

    def assignment(self, now: int, old: Assignment | None) -> Assignment:
        """For a child who has the `old` one. With only a new date or goal, what they have solved counts."""
        since = old.since if old and self._carries_on(old) else now
        return Assignment(now, since, self.until, self.tables, self.topics, self.goal)

    def _carries_on(self, old: Assignment | None) -> bool:
        return old is not None and old.until >= self._today and old.work == (self.tables, self.topics)
