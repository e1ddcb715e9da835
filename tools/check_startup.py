"""Times the builds in dist/ up to their first frame, against bare bundles of pygame-ce and numpy. For Linux.

python tools/check_startup.py [DIST]
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

_RUNS, _MOST_TIMES_AS_LONG = 11, 2
_BARE_PROGRAM = """
import numpy, pygame
pygame.init()
pygame.display.set_mode((1280, 720)).fill("navy")
while not pygame.event.peek(pygame.QUIT):
    pygame.display.flip()
    pygame.time.wait(16)
"""
# SDL's dummy screen then writes every frame to a file, which shows from outside when the first one came.
_HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES": "1"}


def seconds_to_first_frame(executable: Path) -> float:
    with TemporaryDirectory() as folder:
        command = [str(executable), "--data-dir", "data", "--size", "1280x720"]
        started = time.monotonic()
        with subprocess.Popen(
            command, cwd=folder, env=os.environ | _HEADLESS, stdout=subprocess.DEVNULL
        ) as game:
            while not any(Path(folder).glob("*.bmp")):
                if game.poll() is not None:
                    raise RuntimeError(f"{executable} ended without drawing")
                time.sleep(0.004)
            seconds = time.monotonic() - started
            game.terminate()
    return seconds


def bare_bundle(folder: Path, kind: str) -> Path:
    (folder / "bare.py").write_text(_BARE_PROGRAM)
    options = [f"--{kind}", f"--distpath={kind}", "--log-level=ERROR"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, "bare.py"], cwd=folder, check=True)
    return folder / kind / ("bare/bare" if kind == "onedir" else "bare")


def main(dist: Path) -> int:
    ratios = []
    with TemporaryDirectory() as folder:
        for kind, build in (("onedir", "zahlenstein/zahlenstein"), ("onefile", "zahlenstein-linux")):
            pair = (dist.resolve() / build, bare_bundle(Path(folder), kind))
            # In turns, so that both suffer alike from whatever else the computer is doing.
            runs = [[seconds_to_first_frame(executable) for executable in pair] for _ in range(_RUNS)]
            ours, bare = map(median, zip(*runs, strict=True))
            ratios.append(ours / bare)
            print(f"{build:26}{ours:5.2f} s, bare {bare:.2f} s: {ratios[-1]:.2f} times as long", flush=True)
    return 0 if max(ratios) <= _MOST_TIMES_AS_LONG else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else "dist")))
