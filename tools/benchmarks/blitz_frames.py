"""Times every frame of a fast Blitz round at 1080p, and the rules' share of each move. Needs no display."""

import os
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

import pygame

from game.app import Options
from game.catalog import PUBLISHED_ARENAS
from game.desktop_app import DesktopApp
from game.play.blitz import BlitzRound
from game.play.seats import Seat
from game.scenes.kit.arena_board import field_id
from game.scenes.modes.blitz.flow import BlitzFlow
from game.self_test.blitz import await_round, easy_claim
from game.self_test.driver import Driver
from game.self_test.playing import sum_presses

_FIELDS, _FRAMES_PER_PRESS, _MOVES = 14, 30, 60
_CLICK = {0: pygame.MOUSEBUTTONDOWN, 5: pygame.MOUSEBUTTONUP}


def frame_times(app: DesktopApp, arena: str) -> list[float]:
    """A press every half second."""
    driver, times = Driver(app), []
    BlitzFlow(app.services, Seat("fox")).start(arena, None)
    driver.on_frame = app.paint
    scene = await_round(driver)
    for _ in range(_FIELDS):
        claim = easy_claim(scene.round)
        for node in (
            *sum_presses(scene.round.rules.variant, scene.rack.tiles, claim.sum),
            field_id(claim.cell),
        ):
            position = driver.mouse.position(node)
            for frame in range(_FRAMES_PER_PRESS):
                if frame in _CLICK:
                    driver.post(_CLICK[frame], pos=position, button=pygame.BUTTON_LEFT)
                began = thread_time()
                driver.step()
                times.append(thread_time() - began)
    return times


def move_times(arena: str) -> list[float]:
    """Scoring a field, refilling the hand and checking it."""
    times = []
    for seed in range(10):
        played = BlitzRound(arena, seed)
        for _ in range(_MOVES):
            claim, began = easy_claim(played), thread_time()
            played.play(claim)
            times.append(thread_time() - began)
    return times


def summary(times: Sequence[float]) -> str:
    ordered = sorted(times)
    return " / ".join(
        f"{1000 * ordered[round(share * (len(ordered) - 1))]:.1f}" for share in (0.5, 0.95, 0.99, 1)
    )


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    print("CPU milliseconds: median / 95 % / 99 % / slowest")
    with TemporaryDirectory() as folder:
        app = DesktopApp(Options(Path(folder), "de", (1920, 1080), seed=1))
        try:
            for arena in PUBLISHED_ARENAS:
                frames, moves = summary(frame_times(app, arena)), summary(move_times(arena))
                print(f"{arena:6} frame {frames}   move {moves}", flush=True)
        finally:
            app.close()


if __name__ == "__main__":
    main()
