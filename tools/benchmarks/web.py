"""The built site in Chromium: its size, its start beside a bare Pyodide's, its frames and its longest pause.

Build it with `python3 tools/run.py web --check` first, which also installs what this needs.
"""

import argparse
import gzip
import os
import shutil
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import time
from typing import Any, ClassVar

from playwright.sync_api import Browser

from tools.web.build import DIST
from tools.web.packages import pyodide
from tools.web.server import QuietHandler
from tools.web.visitor import LAPTOP, TABLET, Visitor, chromium, hosted

_BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.started = performance.now());
</script>"""
_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
# A frame runs from the page's tick until it has drawn the answer. The last one is rasterised meanwhile.
_STOPWATCH = """
Object.assign(window, { frameTimes: [], pauses: [] });
new PerformanceObserver((list) => pauses.push(...list.getEntries())).observe({ type: "longtask" });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  if (message.reports) window.sent = performance.now();
  post.call(this, message, ...rest);
};
const clip = CanvasRenderingContext2D.prototype.clip;
CanvasRenderingContext2D.prototype.clip = function () {
  const began = window.sent;
  if (began) queueMicrotask(() => frameTimes.push(performance.now() - began));
  window.sent = null;
  clip.call(this);
};
"""
_LONGEST_PAUSE = """Math.max(0, ...pauses.splice(0)
  .filter((one) => one.startTime > performance.getEntriesByName('title')[0].startTime)
  .map((one) => one.duration))"""
_ANSWER = """
played, seat = top.round, {seat}
if played.state.animals[seat].answer is not None:
    played.say(seat, played.state.animals[seat].answer)
"""
_LEVEL_FIVE = """
from game.play.seats import seats_from_levels
from game.play.setup import Setup
app.go.new_game(Setup({game!r}, seats_from_levels([5, 5])))
"""
_MOVES = "sum(step.seat is not None for step in top.game.match.steps)"


class LoggingHandler(QuietHandler):
    asked: ClassVar[list[tuple[float, Path]]] = []

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        self.asked.append((time(), path / "index.html" if path.is_dir() else path))
        super().do_GET()


def _megabytes(paths: set[Path]) -> float:
    contents = (path.read_bytes() for path in paths if path.is_file())
    return sum(min(len(content), len(gzip.compress(content, 6))) for content in contents) / 1e6


def starts(browser: Browser, root: str, site: Path, rounds: int) -> None:
    """Each is a first visit, with nothing cached."""
    bare, title, logo = [], [], []
    for _ in range(rounds):
        with browser.new_context(**LAPTOP) as context:
            page = context.new_page()
            page.goto(f"{root}bare/")
            bare.append(page.wait_for_function("window.started", polling=200, timeout=0).json_value())
        with browser.new_context(**LAPTOP) as context:
            LoggingHandler.asked.clear()
            visitor = Visitor(context)
            visitor.open(f"{root}site/")
            title.append(visitor.reach("title"))
            shown = visitor.page.evaluate("performance.timeOrigin") + title[-1]
            before = {path for when, path in LoggingHandler.asked if when * 1000 < shown}
            painted = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
            logo.append(visitor.page.evaluate(painted))
    whole, first = _megabytes(set(site.rglob("*"))), _megabytes(before)
    to_logo, to_title, to_bare = (median(times) / 1000 for times in (logo, title, bare))
    print(f"Gzipped: {whole:.1f} MB in all, {first:.1f} MB before the title")
    print(f"Logo after {to_logo:.2f} s, title after {to_title:.1f} s")
    print(f"Bare Pyodide: {to_bare:.1f} s. The title takes {to_title / to_bare:.2f} times that")


def play(browser: Browser, root: str, name: str, screen: dict[str, Any], seconds: int) -> None:
    with browser.new_context(**screen) as context:
        context.add_init_script(_STOPWATCH)
        visitor = Visitor(context)
        page = visitor.page
        visitor.open(f"{root}site/?seed=1")
        visitor.keys("Shift")
        visitor.reach("complete")
        page.wait_for_function("navigator.serviceWorker.controller", polling=200)
        pauses = {"loading the rest": page.evaluate(_LONGEST_PAUSE)}
        visitor.start_rush(["LEFT_KEYS", "KEYBOARD", "NUMBER_KEYS", "MOUSE"])
        page.evaluate("frameTimes.length = 0")
        for second in range(seconds):
            visitor.look(_ANSWER.format(seat=second % 4))
            page.wait_for_timeout(1000)
        frames = page.evaluate("frameTimes")
        pauses["Rush"] = page.evaluate(_LONGEST_PAUSE)
        for game in ("einstein", "profi"):
            visitor.look(_LEVEL_FIVE.format(game=game))
            visitor.until(f"{_MOVES} >= 3")
            pauses[f"level 5 in {game}"] = page.evaluate(_LONGEST_PAUSE)
    slow = quantiles(frames, n=20)[-1]
    print(f"{name}: a frame of Rush takes {median(frames):.1f} ms, 95th percentile {slow:.1f}")
    print("  Longest pause, ms (0 is under 50):", {when: round(ms) for when, ms in pauses.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--starts", type=int, default=5, help="how many of each; the median is given")
    parser.add_argument("--seconds", type=int, default=20, help="of Rush, on each screen")
    args = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as name,
        hosted(Path(name), LoggingHandler) as root,
        chromium() as browser,
    ):
        site, bare = (
            shutil.copytree(DIST, Path(name) / "site"),
            shutil.copytree(pyodide(), Path(name) / "bare"),
        )
        (bare / "index.html").write_text(_BARE_PAGE)
        (bare / "bare.js").write_text(_BARE_WORKER)
        if args.starts:
            starts(browser, root, site, args.starts)
        for label, screen in (("1280 × 720", LAPTOP), ("2048 × 1536", TABLET)) if args.seconds else ():
            play(browser, root, label, screen, args.seconds)
        print(f"Chromium {browser.version}; load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


if __name__ == "__main__":
    main()
