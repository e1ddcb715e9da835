"""Other threads make pictures and load code. What ends up on the screen must be the same."""

import threading
import time
from random import Random

import pygame
import pytest

from game.platform.desktop import surfaces
from game.platform.desktop.rasteriser import rasterise
from game.platform.desktop.rasters import raster_of
from game.platform.pictures import Backdrop, Fill, Frame, Lettering, Sprite, Stamp
from game.resources import ASSETS, art
from game.scenes.menus.setup.scene import SetupScene
from game.ui.opening import opening_pictures
from game.warm_up import warm_up_steps

SIZE = (641, 363)
GROUND = Stamp(Fill(SIZE, "#000080"), SIZE[0] / 2, SIZE[1] / 2)


def screen_of(driver):
    return pygame.image.tobytes(driver.app.system.window.surface, "RGB")


def repainted(driver):
    driver.app.system.painter.forget()
    driver.app.paint()
    return screen_of(driver)


def paint_until_complete(painter, frame):
    deadline = time.monotonic() + 30
    while not painter.is_complete:
        assert time.monotonic() < deadline
        time.sleep(0.002)
        painter.paint(frame)


@pytest.fixture
def driver(launch):
    driver = launch(size=SIZE)
    driver.app.advance(0.1)
    return driver


@pytest.fixture
def threads_may_go(driver, monkeypatch):
    """Holds up the rasterising threads until it is set."""
    may_go = threading.Event()

    def held_up(picture):
        assert threading.current_thread() is threading.main_thread() or may_go.wait(30)
        return raster_of(picture)

    monkeypatch.setattr(surfaces, "raster_of", held_up)
    yield may_go
    may_go.set()


@pytest.mark.parametrize("calm", [False, True])
def test_a_new_scene_answers_at_once_and_begins_when_its_pictures_are_made(driver, threads_may_go, calm):
    app, painter = driver.app, driver.app.system.painter
    app.services.change_settings(reduced_motion=calm)
    app.paint()
    painter.use_threads()
    title = screen_of(driver)
    app.go.setup()
    assert app.advance(0.01) and (answer := screen_of(driver)) != title
    for _ in range(5):
        app.advance(0.1)
    assert (screen_of(driver) == answer) == calm
    assert isinstance(driver.scene, SetupScene) and driver.scene.age < 0.1 and not painter.ready
    threads_may_go.set()
    paint_until_complete(painter, app.manager.last_frame)
    while app.manager.in_transition or not painter.is_complete:
        app.advance(0.03)
    assert screen_of(driver) == repainted(driver)


def test_the_iris_shows_the_new_picture_inside_and_leaves_the_old_one_outside(driver):
    painter, screen = driver.app.system.painter, driver.app.system.window.surface
    old = screen.copy()
    painter.keep_for_iris()
    for step in range(1, 7):
        mover = Stamp(Fill((40, 40), "#ff0000"), 250 + 20 * step, 180)
        painter.paint(Frame([GROUND, mover], iris=step / 14))
    centre, radius = pygame.Vector2(screen.get_rect().center), 6 / 14 * pygame.Vector2(SIZE).length() / 2
    for spot in ((x, y) for x in range(0, SIZE[0], 3) for y in range(0, SIZE[1], 3)):
        if centre.distance_to(spot) > radius + 7:
            assert screen.get_at(spot) == old.get_at(spot), spot
        elif centre.distance_to(spot) < radius - 7:
            is_mover = pygame.Rect(350, 160, 40, 40).collidepoint(spot)
            assert screen.get_at(spot) == pygame.Color("#ff0000" if is_mover else "#000080"), spot


def test_patches_leave_the_screen_as_a_whole_repaint_would(driver):
    painter, screen, random = driver.app.system.painter, driver.app.system.window.surface, Random(1)
    colours = ("#ff0000", "#00ff00", "#ffffff", "#000000")
    veils = [Stamp(Fill((90, 90), one), 200 + 25 * at, 180, opacity=128) for at, one in enumerate(colours)]
    for _ in range(60):
        stamps = [GROUND, *random.choices(veils, k=random.randint(3, 6))]
        painter.paint(Frame(stamps))
        patched = pygame.image.tobytes(screen, "RGB")
        painter.forget()
        painter.paint(Frame(stamps))
        assert pygame.image.tobytes(screen, "RGB") == patched


def figure(name, mood, x=120):
    """Too large for the frame's own thread to make."""
    return Stamp(Sprite(art(f"cast/{name}"), (510, 510), mood), x, 180)


LABEL = Stamp(Lettering("display", 30, ("7",), "#ffffff", "centre"), 500, 180)


@pytest.mark.parametrize(
    ("wanted", "meanwhile"),
    [
        ([figure("fox", "cheer"), LABEL], [figure("fox", "idle"), LABEL]),
        ([figure("cat", "idle"), LABEL], [figure("fox", "idle")]),
        ([figure("fox", "cheer"), figure("cat", "idle", 500), LABEL], [figure("fox", "idle")]),
    ],
    ids=["a mood may be late", "no other figure stands in", "no gap is left"],
)
def test_a_frame_is_shown_whole_or_not_at_all(driver, threads_may_go, wanted, meanwhile):
    painter, frame = driver.app.system.painter, Frame([GROUND, *wanted])

    def painted_anew(stamps):
        painter.forget()
        painter.paint(Frame([GROUND, *stamps]))
        return screen_of(driver)

    expected = painted_anew(meanwhile)
    painted_anew([figure("fox", "idle")])
    painter.use_threads()
    painter.paint(frame)
    assert screen_of(driver) == expected and not painter.is_complete
    threads_may_go.set()
    paint_until_complete(painter, frame)
    assert expected != screen_of(driver) == painted_anew(wanted)


def test_a_picture_that_fails_on_a_thread_fails_only_the_frame_that_needs_it(driver):
    painter = driver.app.system.painter
    lost = [Stamp(Sprite(art(f"lost-{number}"), (200, 200)), 120, 180) for number in range(2)]
    painter.use_threads()
    with pytest.raises(FileNotFoundError):
        painter.paint(Frame([GROUND, *lost]))
        paint_until_complete(painter, Frame([GROUND, *lost]))
    painter.paint(Frame([GROUND]))
    assert painter.is_complete


def test_a_backdrop_made_in_bands_is_the_one_made_at_once(driver, tmp_path):
    own = ASSETS / "art" / "scenery" / "harbour" / "backdrop.svg"
    (tmp_path / "copy.svg").write_bytes(own.read_bytes())
    banded, whole = (rasterise(Backdrop(str(path), (800, 358))) for path in (own, tmp_path / "copy.svg"))
    alike = pygame.transform.threshold(None, banded, None, (24, 24, 24, 255), None, 0, whole)
    assert alike > 0.99 * 800 * 358


def test_the_pictures_made_during_the_start_are_ones_that_the_title_shows(driver):
    assert set(opening_pictures(SIZE)) <= {stamp.picture for stamp in driver.app.manager.last_frame.stamps}


def test_a_minimised_window_is_not_painted_and_seldom_polled(driver):
    app = driver.app
    driver.post(pygame.WINDOWMINIMIZED)
    assert not app.advance(0.1) and app.frame_rate() < 10
    driver.post(pygame.WINDOWRESTORED)
    assert app.advance(0.1) and app.frame_rate() == 60


def test_every_step_of_the_warm_up_works():
    results = [step() for step in warm_up_steps()]
    assert {"game.scenes.modes.party.flow", "game.ai.arena.bot"} <= {
        getattr(one, "__name__", "") for one in results
    }
