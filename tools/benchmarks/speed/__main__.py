"""`python -m tools.benchmarks.speed`, on Linux with Xvfb, after `tools/run.py bundle`."""

import os
from argparse import ArgumentParser
from pathlib import Path
from statistics import median, quantiles

from . import processes
from .frames import frame_work
from .screen import Screen, virtual_screen


def launch(screen: Screen, executable: Path) -> None:
    game, bare = processes.launch_seconds(screen, executable)
    print(f"launch to the title: {game:.3f} s; bare bundle {bare:.3f} s; ratio {game / bare:.2f}")


def memory(screen: Screen, executable: Path) -> None:
    for game, seats in (("einstein", "5,5"), ("profi", "5,5,5,5")):
        peak = processes.peak_mebibytes(screen, executable, game, seats, 75)
        print(f"peak memory, {game} {seats}: {peak:.1f} MiB")


def idle(screen: Screen, executable: Path) -> None:
    print(f"idle at the title: {processes.idle_percent(screen, executable, 11):.1f}% of a core")
    # The player's wait begins after the opening draw, which takes about five seconds.
    waiting = processes.idle_percent(screen, executable, 15, "play", "20", "--seats", "human,human")
    print(f"idle in an arena: {waiting:.1f}% of a core")


def frames(screen: Screen, executable: Path) -> None:
    os.environ.update(screen.environment)
    for name, work in frame_work():
        figures = f"median {median(work):.1f}, 99th percentile {quantiles(work, n=100)[-1]:.1f}"
        print(f"frame work, {name}: {figures}, worst {max(work):.1f} ms over {len(work)} frames")


def main() -> None:
    measures = {measure.__name__: measure for measure in (launch, memory, idle, frames)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures, action="append")
    parser.add_argument("--executable", type=Path, default=Path("dist/zahlenstein/zahlenstein"))
    args = parser.parse_args()
    with virtual_screen() as screen:
        for name in args.only or measures:
            measures[name](screen, args.executable.resolve())


if __name__ == "__main__":
    main()
