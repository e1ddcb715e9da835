"""One child's profile. Only the card is read at first; the attempts are when they are needed."""

from collections.abc import Callable, Iterator
from datetime import date
from functools import cached_property
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from ...learning import Attempt, Choices, Progress
from ...learning.learner import Learner
from ...play.names import short_name, tidy_name
from ...play.seats import Seat
from ..document import Document
from ..folder import DataFolder
from ..formats.format import Format
from ..formats.reading import Content, understand
from ..formats.trees import Tree, tree_of
from ..notices import NotSaved
from .card import CARD, LOST_CARD, Card, merged_cards, with_group, with_name
from .errors import ProfileError, refusing
from .lines import decode
from .log import AttemptLog
from .section import Section
from .summary import Summary
from .year import SCHOOL_SECTION, SCHOOLING, Schooling

if TYPE_CHECKING:
    from ...classes.assignment import Homework
    from .assignments import SavedAssignment

ASSIGNMENT_SECTION = "assignment"
FOLDER = "profiles"
CARD_FILE, LOG_FILE, SUMMARY_FILE = "profile.json", "attempts.jsonl", "summary.json"


class Profile:
    """A change holds at once and is saved as soon as it can be, except where a method says otherwise."""

    def __init__(self, folder: DataFolder, profile_id: str, on_renamed: Callable[["Profile"], None]) -> None:
        self.id = profile_id
        self.folder = folder
        self.path = folder.path / FOLDER / profile_id
        self.document = Document(folder, f"{FOLDER}/{profile_id}/{CARD_FILE}", CARD, _child_on)
        self._on_renamed = on_renamed
        self._documents: dict[str, Document[Any]] = {}
        self._sections: dict[str, Section[Any]] = {}
        self._progress: Progress | None = None
        self._is_deleted = False

    @property
    def card(self) -> Card:
        return self.document.content

    @property
    def name(self) -> str:
        return self.card.full_name

    @property
    def short_name(self) -> str:
        """For tight places, such as `Mia K.`. It differs from those of children with other names."""
        return self.card.name

    @property
    def group(self) -> str:
        """Empty for a child in none."""
        return self.card.group

    @property
    def seat(self) -> Seat:
        return Seat(self.animal, name=self.short_name, profile=self.id)

    @property
    def animal(self) -> str:
        return self.card.animal

    @property
    def choices(self) -> Choices:
        return self.card.choices

    @property
    def progress(self) -> Progress:
        """Always the same object, so that a round of training sees what an import has added."""
        if self._progress is None:
            self._progress = Progress() if self._is_deleted else self._add_up(self._log.open())
        return self._progress

    @property
    def year(self) -> int | None:
        return self.section(SCHOOL_SECTION, SCHOOLING).content.year

    @property
    def learner(self) -> Learner:
        return self.learner_on(date.today())

    def learner_on(self, day: date) -> Learner:
        """An open assignment takes the place of the ticks."""
        homework = self.homework_on(day)
        assigned = homework.assignment.choices if homework and not homework.is_done else None
        return Learner(self.progress, assigned or self.choices, self.year)

    @cached_property
    def assignment(self) -> "SavedAssignment":
        from .assignments import SavedAssignment

        return SavedAssignment(self, ASSIGNMENT_SECTION)

    def homework_on(self, day: date) -> "Homework | None":
        """Done or not, until its date has passed."""
        newest = self.assignment.newest if ASSIGNMENT_SECTION in self.card.extras else None
        return self.assignment.homework if newest and day <= newest.until else None

    @property
    def has_unsaved_answers(self) -> bool:
        return self._progress is not None and not self._log.is_saved

    def record(self, attempt: Attempt) -> None:
        self.progress.record(attempt)
        if not self._is_deleted:
            self._log.append(attempt)
        if ASSIGNMENT_SECTION in self.card.extras:
            self.assignment.note(attempt)

    def attempts(self) -> Iterator[Attempt]:
        """Those that this release understands."""
        return filter(None, map(decode, self.readable_lines()))

    def readable_lines(self) -> list[bytes]:
        return self._log.readable().splitlines()

    def lines(self) -> list[bytes]:
        """Every answer as it is stored. Raises `ProfileError` rather than leave any out."""
        with refusing():
            return self._log.read().splitlines(keepends=True)

    def rename(self, name: str, animal: str | None = None) -> None:
        """It is on disk at once. If not, this raises `ProfileError` and changes nothing."""
        name, animal = tidy_name(name), self._with(animal=animal or self.animal).animal

        def renamed(card: Tree) -> Tree:
            card = card if animal == self.animal else card | {"animal": animal}
            return card if name == self.name else with_name(card, name, short_name(name))

        if (name, animal) != (self.name, self.animal):
            with refusing():
                self.document.commit(renamed)
            self._on_renamed(self)

    def set_group(self, group: str) -> None:
        self.document.edit(lambda card: with_group(card, tidy_name(group)))

    def set_animal(self, animal: str) -> None:
        self.document.save(self._with(animal=animal))

    def set_choices(self, choices: Choices) -> None:
        self.document.save(self._with(choices=choices))

    def set_year(self, year: int | None) -> None:
        if year != self.year:
            self.section(SCHOOL_SECTION, SCHOOLING).save(Schooling(year))

    def extra(self, section: str) -> Any:
        """A copy of the section as plain JSON values, or None. It may come from an imported file."""
        return tree_of(self.card.extras.get(section))

    def set_extra(self, section: str, value: object) -> None:
        """An import merges sections: every key and list item is kept, and the higher of two numbers."""
        self.document.save(self._with(extras=self.card.extras | {section: tree_of(value)}))

    def section(self, name: str, form: Format[Content]) -> Section[Content]:
        """An extra with a type and a version. It travels in exports."""
        if name not in self._sections:
            self._sections[name] = Section(self.folder, self.document, name, form)
        return self._sections[name]

    def own_document(self, name: str, form: Format[Content]) -> Document[Content]:
        """A further file in the child's folder. It stays on this computer."""
        if name not in self._documents:
            path = f"{FOLDER}/{self.id}/{name}"
            self._documents[name] = Document(self.folder, path, form, lambda _: self.card.seat)
        if self._is_deleted:
            self._documents[name].close()
        return self._documents[name]

    def absorb(self, card: Tree, lines: list[bytes]) -> None:
        """Adds what another copy of this profile has, on disk and at once. Or raises `ProfileError`."""
        self.document.refresh()
        before = self.document.reading.stored
        if understand(merged := merged_cards(before, card), Card).damaged:
            raise ProfileError("damaged")
        with refusing():
            self.document.commit(lambda _: merged)
            try:
                self._log.absorb(lines)
            except NotSaved:
                self.document.edit(lambda _: before)
                raise

    def close(self) -> None:
        """After its deletion, when a scene that still holds it must not bring it back."""
        self._is_deleted = True
        for document in (self.document, *self._documents.values()):
            document.close()
        self.folder.forget(self.path)

    @cached_property
    def _log(self) -> AttemptLog:
        return AttemptLog(self.folder, self.path / LOG_FILE, lambda: self.card.seat, self._add_up_again)

    @cached_property
    def _summary(self) -> Summary:
        return Summary(self.folder, self.path / SUMMARY_FILE)

    def _add_up(self, lines: bytes) -> Progress:
        progress, lost = self._summary.progress_of(lines, self._log.is_saved)
        if lost:
            self._log.tell_of_loss(lost)
        return progress

    def _add_up_again(self, lines: bytes) -> None:
        self.assignment.count_again()
        if self._progress is not None:
            for field, value in asdict(self._add_up(lines)).items():
                setattr(self._progress, field, value)

    def _with(self, **fields: Any) -> Card:
        return Card(**asdict(self.card) | fields)


def _child_on(card: Card) -> Seat | None:
    return None if card == LOST_CARD else card.seat
