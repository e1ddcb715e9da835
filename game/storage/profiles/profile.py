"""One child's profile. Only the card is read at first; the attempts are when they are needed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import Any

import msgspec

from ...learning import Attempt, Choices, Progress
from ..document import Document
from ..folder import DataFolder
from .card import Card, merged_extras, tidy_name
from .log import AttemptLog, encode
from .summary import load_progress

FOLDER = "profiles"
CARD_FILE, LOG_FILE, SUMMARY_FILE = "profile.json", "attempts.jsonl", "summary.json"


class Profile:
    """Every change is saved at once. If it cannot be, it holds until the game ends."""

    def __init__(self, folder: DataFolder, profile_id: str, default: Card) -> None:
        self.id = profile_id
        self.path = folder.path / FOLDER / profile_id
        self._folder = folder
        self._card = Document(folder, f"{FOLDER}/{profile_id}/{CARD_FILE}", Card, default)

    @property
    def card(self) -> Card:
        return self._card.content

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def animal(self) -> str:
        return self.card.animal

    @property
    def choices(self) -> Choices:
        return self.card.choices

    @cached_property
    def progress(self) -> Progress:
        return load_progress(self._log, self.path / SUMMARY_FILE)

    def record(self, attempt: Attempt) -> None:
        self.progress.record(attempt)
        self._log.append(attempt)

    def attempts(self) -> Iterator[Attempt]:
        return self._log.attempts()

    def rename(self, name: str) -> None:
        self._change(name=tidy_name(name))

    def set_animal(self, animal: str) -> None:
        self._change(animal=animal)

    def set_choices(self, choices: Choices) -> None:
        self._change(choices=choices)

    def extra(self, section: str) -> Any:
        """A copy of the section as plain JSON values, or None. It may come from an imported file."""
        return _as_json(self.card.extras.get(section))

    def set_extra(self, section: str, value: object) -> None:
        """An import merges sections: every key and list item is kept, and the higher of two numbers."""
        self._change(extras=self.card.extras | {section: _as_json(value)})

    def save_card(self, card: Card) -> None:
        if self._folder.writable:
            # Saving reports the failure.
            with suppress(OSError):
                self.path.mkdir(parents=True, exist_ok=True)
        self._card.save(card)

    def absorb(self, card: Card, lines: list[bytes]) -> None:
        """Adds what another copy of this profile has. The name, animal and choices here stay."""
        own = self.card
        merged = Card(own.animal, own.name, own.choices, merged_extras(own.extras, card.extras))
        # Counted, because a child can give the very same answer twice within a second.
        missing = Counter(lines)
        known = [encode(attempt) for attempt in self.attempts()]
        self._log.repair()
        missing.subtract(known)
        self.save_card(merged)
        if new := list(missing.elements()):
            self._log.replace(sorted(known + new, key=_time_of))
            self.progress = load_progress(self._log, self.path / SUMMARY_FILE)

    @cached_property
    def _log(self) -> AttemptLog:
        return AttemptLog(self._folder, self.path / LOG_FILE)

    def _change(self, **fields: Any) -> None:
        self.save_card(Card(**msgspec.structs.asdict(self.card) | fields))


def _as_json(value: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _time_of(line: bytes) -> int:
    return int(line[1 : line.index(b",")])
