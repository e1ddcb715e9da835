"""Visits the site in Chromium. It looks into the game to find its way, but presses only as a person would."""

import json
import os
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import isqrt
from pathlib import Path
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from .server import QuietHandler, file_host

PATIENCE_SECONDS = 60
TABLET: dict[str, Any] = {
    "viewport": {"width": 1024, "height": 768},
    "device_scale_factor": 2,
    "has_touch": True,
}
LAPTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 720}}
SMALL: dict[str, Any] = {"viewport": {"width": 800, "height": 450}}

_LOOK = """
import json, js
from pyodide.code import eval_code
def look(code):
    manager = js.app.manager
    return json.dumps(eval_code(code, {"app": js.app, "top": manager.top, "canvas": manager.canvas}))
look
"""
_NODES = "{node.id: list(node.box.center) for node in canvas.nodes if node.enabled}"
_RUSH = """
from game.input.intents import *
from game.play.seats import seats_from_levels
app.go.title()
devices = [{devices}]
seats = seats_from_levels([None] * len(devices))
for seat, year, device in zip(seats, (0, 2, 3, 4), devices):
    app.store.guests.set_year(seat, year)
    app.services.seating.seat(seat.character, device)
app.go.party_game("rush", seats)
"""
_IS_SETTLED = "top.age > max(0.5, top.fresh_since + top.breather.seconds + 0.05)"
_BETWEEN_PRESSES_MS = 120


@contextmanager
def chromium(*options: str) -> Iterator[Browser]:
    """The one that is installed, or that `CHROMIUM` names."""
    names = (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise SystemExit("Chromium was not found. Install it, or set CHROMIUM to its path.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=path, args=["--disable-gpu", "--disable-quic", *options]
        )


@contextmanager
def hosted(folder: Path, handler: type[QuietHandler] = QuietHandler, port: int = 0) -> Iterator[str]:
    with file_host(folder, port, handler) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}/"
        finally:
            host.shutdown()


class Visitor:
    """One tab. With `touch`, it presses by finger."""

    def __init__(self, context: BrowserContext, touch: bool = False) -> None:
        self.page, self.touch = context.new_page(), touch
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)

    def open(self, address: str) -> None:
        self.page.goto(address)
        self.reach("title")

    def reach(self, mark: str) -> float:
        """Milliseconds from the page's start to `title`, or until it has loaded everything: `complete`."""
        reached = f"performance.getEntriesByName('{mark}')[0]?.startTime"
        ended = "!document.querySelector('#again').hidden"
        self.page.wait_for_function(f"{reached} || {ended}", polling=100)
        if (milliseconds := self.page.evaluate(reached)) is None:
            raise self._ended()
        return float(milliseconds)

    def look(self, code: str) -> Any:
        """The value of its last line. It is Python, and sees the `app`, its `top` scene and the `canvas`."""
        workers = [one for one in self.page.workers if one.url.endswith("game-worker.js")]
        if not workers:
            raise self._ended()
        script = "([setup, code]) => (self.look ??= python.runPython(setup))(code)"
        return json.loads(workers[-1].evaluate(script, [_LOOK, code]))

    @property
    def scene(self) -> str:
        return str(self.look("type(top).__name__"))

    @property
    def texts(self) -> list[str]:
        return list(self.look("[placed.text for placed in canvas.texts]"))

    @property
    def nodes(self) -> dict[str, list[float]]:
        return dict(self.look(_NODES))

    def until(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.look(expression)):
            if time.monotonic() > deadline or self.scene == "CrashScreen":
                raise AssertionError(f"{self.scene} does not get to {expression}: {self.texts} {self.errors}")
            self.page.wait_for_timeout(60)
        return found

    def await_scene(self, name: str) -> None:
        self.until(f"type(top).__name__ == {name!r} and {_IS_SETTLED}")

    def await_message(self, key: str) -> None:
        self.until(f"app.shell.say({key!r}) in [placed.text for placed in canvas.texts]")

    def spot(self, node: str) -> tuple[float, float]:
        return self.on_page(self.until(f"{_IS_SETTLED} and {_NODES}.get({node!r})"))

    def on_page(self, spot: Sequence[float]) -> tuple[float, float]:
        """Of a spot on the game's stage."""
        left, top, width = self.look("[canvas.window.x, canvas.window.y, canvas.window.width]")
        scale = self.page.viewport_size["width"] / width
        return (spot[0] - left) * scale, (spot[1] - top) * scale

    def press(self, *nodes: str) -> None:
        for node in nodes:
            spot = self.spot(node)
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*spot)
            self.let_it_arrive()

    def keys(self, *keys: str) -> None:
        self.until(_IS_SETTLED)
        for key in keys:
            self.page.keyboard.press(key)
            self.let_it_arrive()

    def pass_gate(self) -> None:
        self.await_scene("GateScene")
        self.keys(*(str(isqrt(int(text[1:]))) for text in self.texts if text.startswith("√")), "Enter")

    def start_rush(self, devices: Sequence[str]) -> None:
        """For guests of several school years. Each device is given as Python."""
        self.look(_RUSH.format(devices=", ".join(devices)))
        self.until("top.is_running")

    def photograph(self, path: Path) -> None:
        self.until(f"{_IS_SETTLED} and not app.manager.in_transition")
        self.page.screenshot(path=path)

    def _ended(self) -> AssertionError:
        return AssertionError("\n".join([self.page.inner_text("#note"), *self.errors]))

    def let_it_arrive(self) -> None:
        self.page.wait_for_timeout(_BETWEEN_PRESSES_MS)
        # The frame that is under way may have begun before the press.
        for _ in range(2):
            self.until(f"app.manager.guard.now > {self.look('app.manager.guard.now')}")
