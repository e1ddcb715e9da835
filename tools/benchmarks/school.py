"""What a school costs: start-up, the class table, and the frames of an import. It needs no screen."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from tqdm import tqdm

from game.app import Options
from game.desktop_app import DesktopApp
from game.platform.desktop.files import DesktopFiles
from game.play.seats import ANIMALS
from game.play.stepwise import finish
from game.storage.folder import DataFolder
from game.storage.store import Store

_CLASS_SIZE = 25
_STARTS = 15


def build(path: Path, children: int, answers: int) -> None:
    """All have the same answers, which are counted once. The class table has been opened before."""
    from datetime import date

    from game.classes.assignment import Assignment
    from game.storage.profiles.exporting import exporting_class
    from game.storage.profiles.lines import encode
    from game.storage.profiles.overviews import OVERVIEW_FILE, Overviews
    from game.storage.profiles.profile import SUMMARY_FILE

    from .profiles import made_up_attempts

    attempts = list(made_up_attempts(answers, Random(1)))
    lines, counted = list(map(encode, attempts)), dict[str, bytes]()
    assignment = Assignment(1, attempts[-50:][0].time, date.max, tables=(7,))
    with closing(DataFolder(path / "school", DesktopFiles())) as folder:
        store = Store(folder)
        for number in tqdm(range(children), leave=False, disable=None):
            group = f"{number // _CLASS_SIZE % 4 + 1}{chr(ord('a') + number // _CLASS_SIZE // 4)}"
            child = store.profiles.create(ANIMALS[number % len(ANIMALS)], f"Kind{number} Mustermann", group)
            child.absorb(child.document.reading.stored, lines, log_version=2)
            child.assignment.give(assignment)
            store.takings.earn(child.seat, 20)
            store.who.choose(child.seat)
            if not counted:
                Overviews(folder).bring_up_to_date(child)
                counted = {name: (child.path / name).read_bytes() for name in (OVERVIEW_FILE, SUMMARY_FILE)}
            for name, content in counted.items():
                (child.path / name).write_bytes(content)
        finish(exporting_class(store.profiles, store.profiles.in_group("1a"), path / "class.zahlenstein"))


def at_the_title(data: Path) -> DesktopApp:
    app = DesktopApp(Options(data, "en", (1280, 720), 1))
    app.go.title()
    app.advance(1 / 60)
    return app


def open_table(app: DesktopApp) -> None:
    from game.scenes.menus.adults.flow import open_adults_page

    page = open_adults_page(app.services)
    app.advance(1 / 60)
    while page.busy:
        app.advance(1 / 60)


def import_frames(app: DesktopApp, file: Path, clock: Callable[[], float]) -> list[float]:
    from game.scenes.kit.working import Working
    from game.scenes.menus.adults.importing import import_file

    # The title's own pictures are not the import's work.
    for _ in range(90):
        app.advance(1 / 60)
    import_file(app.shell, app.store, file)
    frames = []
    while isinstance(app.manager.top, Working):
        began = clock()
        app.advance(1 / 60)
        frames.append(clock() - began)
    return frames


def in_new_process(stage: str, data: Path, cpu: bool) -> float:
    """Seconds, with every import and every file read for the first time."""
    command = [sys.executable, "-m", __spec__.name, "--stage", stage, str(data), *["--cpu"] * cpu]
    began = time.perf_counter()
    printed = float(subprocess.run(command, capture_output=True, check=True).stdout.split()[-1])
    return time.perf_counter() - began if stage == "title" and not cpu else printed


def run_stage(stage: str, data: Path, clock: Callable[[], float]) -> None:
    app, began = at_the_title(data), 0.0
    if stage == "table":
        began = clock()
        open_table(app)
    print(clock() - began, flush=True)
    # Shutting down is no part of starting.
    os._exit(0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=500)
    parser.add_argument("--answers", type=int, default=8000, help="of each child: 40 on each of 200 days")
    parser.add_argument("--cpu", action="store_true", help="count processor time only, on a busy machine")
    parser.add_argument("--stage", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    if options.stage:
        run_stage(options.stage[0], Path(options.stage[1]), clock)
    with tempfile.TemporaryDirectory() as temporary:
        path = Path(temporary)
        build(path, options.children, options.answers)
        # In turns, so that both meet the same load.
        starts = [
            [in_new_process("title", path / name, options.cpu) for name in ("none", "school")]
            for _ in range(_STARTS)
        ]
        none, school = map(median, zip(*starts, strict=True))
        print(f"start to the title: {none:.3f} s with no child, {school:.3f} s with {options.children}")
        table = median(in_new_process("table", path / "school", options.cpu) for _ in range(5))
        print(f"opening the table of all {options.children}: {table:.2f} s")
        for name in ("none", "school"):
            with closing(at_the_title(path / name)) as app:
                frames = import_frames(app, path / "class.zahlenstein", clock)
            print(f"importing 1a into {name}: {sum(frames):.1f} s, longest frame {1000 * max(frames):.0f} ms")


if __name__ == "__main__":
    main()
