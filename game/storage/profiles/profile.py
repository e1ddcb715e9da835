"""One child's profile. Only the card is read at first; the answers and the learner load when needed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict, astuple, replace

from ...i18n import LANGUAGES
from ...play.names import short_name, tidy_name
from ...play.seats import Seat
from ...play.stepwise import Steps
from ...play.ticks import Ticks
from ..document import Document
from ..folder import DataFolder
from ..formats.format import Format
from ..formats.reading import Content, revised, understand
from ..formats.trees import Tree, tree_of
from ..notices import NotSaved
from .card import CARD, LOST_CARD, Card
from .changes import merged_cards, stamped
from .errors import ProfileError, refusing
from .register import ALSO, APART, full_name, group_in, ids_in, with_group, with_name
from .section import Section
from .year import SCHOOL_SECTION, SCHOOLING

if TYPE_CHECKING:
    from ...classes.assignment import Homework
    from ...learning import Attempt, Choices, Progress
    from ...learning.learner import Learner
    from .answers import Answers
    from .assignments import SavedAssignment

ASSIGNMENT_SECTION = "assignment"
FOLDER = "profiles"
CARD_FILE, LOG_FILE, SUMMARY_FILE = "profile.json", "attempts.jsonl", "summary.json"


class Profile:
    """A change holds at once and is saved as soon as it can be, except where a method says otherwise."""

    def __init__(
        self, folder: DataFolder, profile_id: str, on_renamed: Callable[[Profile], None], home: str = ""
    ) -> None:
        self.id = profile_id
        self.folder = folder
        self.is_closed = False
        self._home = home or f"{FOLDER}/{profile_id}"
        self.path = folder.path / self._home
        self.document = Document(folder, f"{self._home}/{CARD_FILE}", CARD, _child_on)
        self._on_renamed = on_renamed
        self._documents: dict[str, Document[Any]] = {}
        self._sections: dict[str, Section[Any]] = {}

    @property
    def card(self) -> Card:
        return self.document.content

    @property
    def name(self) -> str:
        return full_name(self.card.name, self.card.extras)

    @property
    def short_name(self) -> str:
        """For tight places, such as `Mia K.`. It differs from those of children with other names."""
        return self.card.name

    @property
    def group(self) -> str:
        """Empty for a child in none."""
        return group_in(self.card.extras)

    @property
    def ids(self) -> frozenset[str]:
        """With those of all who were merged into this child, here or on another computer."""
        return ids_in(self.card.extras, ALSO) | {self.id}

    @property
    def apart(self) -> frozenset[str]:
        """The ids of namesakes who are known to be somebody else."""
        return ids_in(self.card.extras, APART)

    @property
    def seat(self) -> Seat:
        return Seat(self.animal, name=self.short_name, profile=self.id)

    @property
    def animal(self) -> str:
        return self.card.animal

    @property
    def choices(self) -> Choices:
        from ...learning import Choices

        return Choices(*astuple(self.card.choices))

    @property
    def progress(self) -> Progress:
        """Always the same object, so that a round of training sees what an import has added."""
        return self._answers.progress

    @property
    def year(self) -> int | None:
        return self.section(SCHOOL_SECTION, SCHOOLING).content.year

    @property
    def language(self) -> str:
        """Empty for a child who uses the computer's, or one that this release lacks."""
        code = self.section(SCHOOL_SECTION, SCHOOLING).content.language
        return code if code in LANGUAGES else ""

    @property
    def learner(self) -> Learner:
        return self.learner_on(date.today())

    def learner_on(self, day: date) -> Learner:
        """An open assignment takes the place of the ticks."""
        from ...learning.learner import Learner

        homework = self.homework_on(day)
        assigned = homework.assignment.choices if homework and not homework.is_done else None
        return Learner(self.progress, assigned or self.choices, self.year)

    @cached_property
    def assignment(self) -> SavedAssignment:
        from .assignments import SavedAssignment

        return SavedAssignment(self, ASSIGNMENT_SECTION)

    def homework_on(self, day: date) -> Homework | None:
        """Done or not, until its date has passed."""
        newest = self.assignment.newest if ASSIGNMENT_SECTION in self.card.extras else None
        return self.assignment.homework if newest and day <= newest.until else None

    @property
    def has_unsaved_answers(self) -> bool:
        return "_answers" in vars(self) and self._answers.has_unsaved

    def record(self, attempt: Attempt) -> None:
        self._answers.record(attempt)
        if ASSIGNMENT_SECTION in self.card.extras:
            self.assignment.note(attempt)

    def attempts(self) -> Iterator[Attempt]:
        """Those that this release understands."""
        return self._answers.attempts()

    def readable_lines(self) -> list[bytes]:
        return self._answers.log.readable().splitlines()

    def lines(self) -> list[bytes]:
        """Every answer as it is stored. Raises `ProfileError` rather than leave any out."""
        with refusing():
            return self._answers.log.read().splitlines(keepends=True)

    def rename(self, name: str, animal: str | None = None) -> None:
        """It is on disk at once. If not, this raises `ProfileError` and changes nothing."""
        name, animal = tidy_name(name), Card(animal or self.animal).animal

        def renamed(card: Tree) -> Tree:
            card = card if animal == self.animal else card | {"animal": animal}
            return card if name == self.name else with_name(card, name, short_name(name))

        if (name, animal) != (self.name, self.animal):
            with refusing():
                self.document.commit(lambda card: stamped(card, renamed(card)))
            self._on_renamed(self)

    def set_group(self, group: str) -> None:
        self.document.edit(lambda card: stamped(card, with_group(card, tidy_name(group))))

    def set_animal(self, animal: str) -> None:
        self._choose(animal=animal)

    def set_choices(self, choices: Choices) -> None:
        self._choose(choices=Ticks(*astuple(choices)))

    def set_year(self, year: int | None) -> None:
        self._school(year=year)

    def set_language(self, language: str) -> None:
        if language != self.language:
            self._school(language=language)

    def _school(self, **changes: object) -> None:
        section = self.section(SCHOOL_SECTION, SCHOOLING)
        if (changed := replace(section.content, **changes)) != section.content:
            section.save(changed)

    def extra(self, section: str) -> Any:
        """A copy of the section as plain JSON values, or None. It may come from an imported file."""
        return tree_of(self.card.extras.get(section))

    def set_extra(self, section: str, value: object) -> None:
        """An import merges sections: every key and list item is kept, and the higher of two numbers."""
        self._choose(extras=self.card.extras | {section: tree_of(value)})

    def section(self, name: str, form: Format[Content]) -> Section[Content]:
        """An extra with a type and a version. It travels in exports."""
        if name not in self._sections:
            self._sections[name] = Section(self.folder, self.document, name, form)
        return self._sections[name]

    def own_document(self, name: str, form: Format[Content]) -> Document[Content]:
        """A further file in the child's folder. It stays on this computer."""
        if name not in self._documents:
            path = f"{self._home}/{name}"
            self._documents[name] = Document(self.folder, path, form, lambda _: self.card.seat)
        if self.is_closed:
            self._documents[name].close()
        return self._documents[name]

    def card_merged_with(self, card: Tree, favour_own: bool = True) -> Tree:
        """It changes nothing. Raises `ProfileError` if the result could not be saved."""
        self.document.refresh()
        if self.document.hindrance:
            raise ProfileError(self.document.hindrance.reason)
        merged = merged_cards(self.document.reading.stored, card, favour_own)
        if understand(merged, Card).damaged:
            raise ProfileError("damaged")
        return merged

    def absorb(self, card: Tree, lines: list[bytes], log_version: int = 1, favour_own: bool = True) -> None:
        """Adds what another copy of this profile has, on disk and at once. Or raises `ProfileError`."""
        merged, before = self.card_merged_with(card, favour_own), self.document.reading.stored
        with refusing():
            self.document.commit(lambda _: merged)
            try:
                self._answers.absorb(lines, log_version)
            except NotSaved:
                self.document.edit(lambda _: before)
                raise

    def adding_up(self) -> Steps[None]:
        """Does ahead of time what `progress` would have to do after an import."""
        return self._answers.adding_up()

    def flush(self) -> None:
        """Raises `ProfileError` unless all of the child is on disk afterwards."""
        with refusing():
            self.folder.flush(self.path)

    def close(self) -> None:
        """After its deletion, when a scene that still holds it must not bring it back."""
        self.is_closed = True
        for document in (self.document, *self._documents.values()):
            document.close()
        self.folder.forget(self.path)

    @cached_property
    def _answers(self) -> Answers:
        from .answers import Answers

        return Answers(self, on_change=lambda: self.assignment.count_again())

    def _choose(self, **fields: Any) -> None:
        chosen = revised(self.document.reading, Card(**asdict(self.card) | fields), Card)
        self.document.edit(lambda card: stamped(card, chosen.stored))


def _child_on(card: Card) -> Seat | None:
    return None if card == LOST_CARD else card.seat
