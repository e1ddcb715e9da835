import os

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Many tests start the game anew, which without bytecode compiles all of it each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Without a focused window, SDL would drop the virtual pads' events.
os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"

from functools import partial

import pygame
import pytest
from hypothesis import HealthCheck, settings

from game.app import Options
from game.desktop_app import DesktopApp
from game.platform.desktop import opener
from game.platform.pictures import Frame
from game.play.thinker import InlineThinker
from game.self_test.driver import Driver
from tests.support.pads import VirtualPad

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


LOADED = set()


def prepare_what_is_new(prepare, frame):
    """That a picture loads needs to be seen only once in a run."""
    if new := [stamp for stamp in (*frame.stamps, *frame.upcoming) if stamp.picture not in LOADED]:
        prepare(Frame(new))
        LOADED.update(stamp.picture for stamp in new)


@pytest.fixture
def launch(tmp_path):
    """Starts the real app at its title. Launching again quits it and restarts on the same data folder."""
    running = []

    def start(language="en", size=(1024, 600), seed=1, thinker=None, data_dir=tmp_path / "data"):
        while running:
            running.pop().close()
        app = DesktopApp(Options(data_dir, language, size, seed), thinker or InlineThinker())
        running.append(app)
        app.system.painter.prepare = partial(prepare_what_is_new, app.system.painter.prepare)
        pygame.event.clear()
        app.go.title()
        return Driver(app)

    yield start
    while running:
        running.pop().close()


@pytest.fixture
def driver(launch):
    return launch()


@pytest.fixture
def plug_in():
    """Attaches a virtual gamepad to SDL and returns the hand that holds it."""
    pads = []

    def attach(driver, mapped=True):
        pads.append(VirtualPad(driver, mapped))
        return pads[-1]

    yield attach
    for pad in pads:
        pad.detach()


@pytest.fixture
def replace_tour(monkeypatch):
    """Swaps the self-test's whole tour. Entries taken out of the real one would return in another order."""
    return partial(monkeypatch.setattr, "game.cli.self_test.TOUR")


@pytest.fixture(autouse=True)
def opened_on_desktop(monkeypatch):
    """No test opens a real file manager or browser."""
    opened = []
    monkeypatch.setattr(opener, "_launch", opened.append)
    return opened
