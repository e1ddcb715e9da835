"""Times the frames of a fairground that has everything, while one thing after another is pressed."""

import os
import time
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from game.app import Options
from game.desktop_app import DesktopApp
from game.fairground import plots
from game.fairground.prizes import PRIZES
from game.scenes.menus.fairground.scene import FairgroundScene

_FRAMES_A_PRESS = 60


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    with TemporaryDirectory() as folder:
        app = DesktopApp(Options(Path(folder), "en", (1920, 1080)))
        seat = app.store.profiles.create("fox", "Mia").seat
        saved = app.store.player(seat).fairground
        saved.change(lambda grounds: grounds.with_gifts(prize.id for prize in PRIZES))
        app.manager.show(scene := FairgroundScene(app.shell, app.store, seat))
        for meadow, name in enumerate(plots.MEADOWS):
            scene.meadow, milliseconds = meadow, []
            for prize in PRIZES:
                if plots.meadow_of(saved.content, prize) != scene.meadow:
                    continue
                scene.bustle.excite(prize.id)
                for _ in range(_FRAMES_A_PRESS):
                    began = time.thread_time()
                    app.frame([], 1 / 60)
                    app.manager.paint()
                    milliseconds.append(1000 * (time.thread_time() - began))
            shares = quantiles(milliseconds, n=100)
            print(f"{name:8} median {shares[49]:.1f} ms, 99% under {shares[98]:.1f} ms")
            app.manager.seconds_without_input = 0
        app.close()


if __name__ == "__main__":
    main()
