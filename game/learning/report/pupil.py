"""A child as a printed page names them."""

from datetime import date
from typing import NamedTuple

from ...i18n import Translator
from ..learner import Learner
from .document import heading, written_date


class Pupil(NamedTuple):
    id: str
    name: str
    group: str
    animal: str
    learner: Learner

    def called(self, t: Translator) -> str:
        return self.name or t(f"character.{self.animal}")

    def heading(self, about: str, today: date, t: Translator, aside: str = "") -> str:
        """With the animal, by which a child who cannot read knows their own page."""
        details = (about, self.group, written_date(today, t))
        return heading(self.called(t), details, f"cast/{self.animal}", aside)
