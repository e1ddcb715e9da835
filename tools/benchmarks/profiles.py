"""What profiles cost: listing a class, opening a long history, and recording one attempt."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median

from game.learning import AnswerDevice, Attempt, Curriculum, Mode
from game.platform.desktop.files import DesktopFiles
from game.storage.folder import DataFolder
from game.storage.profiles import MAX_PROFILES, Profile, Profiles, export_profile
from game.storage.profiles.lines import encode
from game.storage.profiles.profile import SUMMARY_FILE

_START = 1_600_000_000
_ATTEMPTS_A_DAY = 70


def made_up_attempts(count: int, rng: Random) -> Iterator[Attempt]:
    curriculum = Curriculum()
    facts = [curriculum.draw(skill, rng) for skill in curriculum.skills for _ in range(40)]
    for number in range(count):
        fact, moment = rng.choice(facts), _START + number * 86_400 // _ATTEMPTS_A_DAY
        given = fact.answer + (rng.random() < 0.15)
        yield Attempt(
            moment,
            fact,
            given,
            seconds=round(rng.uniform(2, 12), 1),
            mode=Mode.TRAINING,
            device=AnswerDevice.MOUSE,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--attempts", type=int, default=100_000)
    parser.add_argument("--cpu", action="store_true", help="count processor time only, on a busy machine")
    options = parser.parse_args()
    count, rng = options.attempts, Random(1)
    clock = time.process_time if options.cpu else time.perf_counter

    def milliseconds(work: Callable[..., object], *arguments: object) -> float:
        began = clock()
        work(*arguments)
        return 1000 * (clock() - began)

    with tempfile.TemporaryDirectory() as temporary:
        folder = DataFolder(Path(temporary), DesktopFiles())
        profiles = Profiles(folder)
        full, empty, *_ = (profiles.create("fox", f"Child {number}") for number in range(MAX_PROFILES))
        full.absorb(
            full.document.reading.stored, [encode(attempt) for attempt in made_up_attempts(count, rng)]
        )

        assert full.progress.days

        def open_full() -> object:
            return Profile(folder, full.id, lambda *_: None).progress

        listing = median(milliseconds(lambda: list(Profiles(folder))) for _ in range(9))
        print(f"listing {MAX_PROFILES}: {listing:.1f} ms")
        print(f"opening {count} attempts: {median(milliseconds(open_full) for _ in range(9)):.1f} ms")
        # In turns, so that both meet the same load on the disk.
        pairs = [
            (milliseconds(empty.record, attempt), milliseconds(full.record, attempt))
            for attempt in made_up_attempts(1000, rng)
        ]
        in_empty, in_full = map(median, zip(*pairs, strict=True))
        print(f"recording one: {in_empty:.3f} ms in an empty profile, {in_full:.3f} ms in the full one")
        print(f"opening after those 1000: {milliseconds(open_full):.1f} ms")
        (full.path / SUMMARY_FILE).unlink()
        print(f"opening after losing the summary: {milliseconds(open_full):.0f} ms")
        print(f"exporting: {milliseconds(export_profile, full, folder.path):.0f} ms")
        exported = next(folder.path.glob("Zahlenstein-*"))
        print(f"importing again: {milliseconds(profiles.import_file, exported):.0f} ms")
        print(f"looking for unsaved files: {milliseconds(folder.retry_unsaved):.3f} ms")
        folder.close()


if __name__ == "__main__":
    main()
