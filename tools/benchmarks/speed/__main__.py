"""`python -m tools.benchmarks.speed`, on Linux with Xvfb and xdotool, after `tools/run.py bundle`."""

import json
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from statistics import median, quantiles

from . import processes
from .screen import virtual_screen

_SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def frames(args: Namespace) -> None:
    for name in args.sizes:
        with virtual_screen(*_SIZES[name]) as screen:
            tour = [sys.executable, "-m", f"{__package__}.frames", *map(str, screen.size), *args.visits]
            printed = subprocess.run(tour, env=screen.environment, stdout=subprocess.PIPE, check=True).stdout
        run = json.loads(printed.splitlines()[-1])
        wall, processor, scenes = zip(*run["frames"], strict=True)
        blend, (wait, waited_in) = run["blend"], max(run["waits"])
        print(f"{name}: {len(wall)} frames; one full-screen alpha blend takes {blend:.2f} ms")
        for label, milliseconds, note in (
            ("median frame", median(wall), f"processor time {median(processor):.1f}"),
            ("99th percentile", _percentile(wall), f"processor time {_percentile(processor):.1f}"),
            (
                "longest frame",
                max(wall),
                f"processor time {max(processor):.1f}; {scenes[wall.index(max(wall))]}",
            ),
            ("longest wait for pictures", wait, waited_in),
        ):
            print(f"  {label:26}{milliseconds:7.1f} ms {milliseconds / blend:6.1f} blends  ({note})")
        answered = run["presses"] - len(run["unanswered"])
        print(f"  {'peak memory':26}{run['peak']:7.1f} MiB")
        print(f"  {'shown in the next frame':26}{answered:7} of {run['presses']} presses", flush=True)


def _percentile(times: tuple[float, ...]) -> float:
    return quantiles(times, n=100)[-1]


def idle(args: Namespace) -> None:
    title, arena, hidden = processes.idle_percents([sys.executable, "-m", "game"])
    print(f"waiting, % of a core: title {title:.2f}, arena {arena:.2f}, minimised {hidden:.2f}", flush=True)


def launch(args: Namespace) -> None:
    if not args.executable.exists():
        raise SystemExit(f"launch: {args.executable} is missing; `tools/run.py bundle` builds it")
    with virtual_screen(*_SIZES["1080p"]) as screen:
        first, later, bare = processes.launch_seconds(screen, args.executable.resolve())
    for name, game in (("first launch", first), ("later launches", later)):
        print(f"{name} to the title: {game:.3f} s; bare bundle {bare:.3f} s; ratio {game / bare:.2f}")


def main() -> None:
    measures = {measure.__name__: measure for measure in (frames, idle, launch)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=measures, action="append")
    parser.add_argument("--sizes", choices=_SIZES, nargs="+", default=list(_SIZES))
    parser.add_argument("--visits", nargs="+", default=[], help="only these parts of the tour")
    parser.add_argument("--executable", type=Path, default=Path("dist/zahlenstein/zahlenstein"))
    args = parser.parse_args()
    for name in args.only or measures:
        measures[name](args)


if __name__ == "__main__":
    main()
