"""However a picture is cut up, stretched or kept, it must look as if it had been drawn whole."""

import threading

import numpy as np
import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.platform.desktop import backdrop_cache
from game.platform.desktop.backdrop_cache import BackdropCache
from game.platform.desktop.rasteriser import rasterise
from game.platform.desktop.rasters import raster_of, zoomed_and_turned
from game.platform.pictures import Backdrop, Sprite
from game.resources import TITLE_BACKDROP, art
from game.ui import shapes

BACKDROP = Backdrop(TITLE_BACKDROP, (321, 183))


@pytest.fixture(autouse=True)
def window(driver):
    """Pictures take their pixel format from it."""


def on_green(size, draw):
    screen = pygame.Surface(size)
    screen.fill("#208040")
    draw(screen)
    return pygame.surfarray.array3d(screen).astype(int)


def in_pieces(raster, opacity=255):
    return on_green(raster.size, lambda screen: raster.draw(screen, 0, 0, opacity, screen.get_rect()))


def at_once(picture, opacity=255):
    surface = rasterise(picture)
    surface.set_alpha(opacity)
    return on_green(surface.size, lambda screen: screen.blit(surface))


@pytest.mark.parametrize("opacity", [255, 140])
@pytest.mark.parametrize("name", ["meadow-land", "harbour-shore", "cloud", "bridge"])
def test_a_scrolling_picture_in_pieces(name, opacity):
    sprite = Sprite(art(f"scenery/journey/{name}"), (420, 420), scrolls=True)
    raster = raster_of(sprite)
    assert raster.whole is None
    assert np.abs(in_pieces(raster, opacity) - at_once(sprite, opacity)).max() <= 3
    assert np.abs(in_pieces(raster) - at_once(sprite)).max() <= 3


@settings(max_examples=40)
@given(
    st.tuples(st.integers(8, 500), st.integers(8, 500)),
    st.sampled_from([4, 20, 45, 600]),
    st.sampled_from([0, 7]),
    st.sampled_from(["plain", "gloss", "edge", "ring"]),
)
def test_a_stretched_shape(size, radius, lip, style):
    def make():
        if style == "ring":
            return shapes.ring.__wrapped__(size, "#ffc93c", radius, 4, False, "#000000")
        edge = "#000000" if style == "edge" else None
        return shapes.slab.__wrapped__(size, "#ffc93c", radius, lip, style == "gloss", edge, 3, 1)

    shape = make()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "_shrunk", lambda size, *_: size)
        whole = make()
    assert np.abs(in_pieces(raster_of(shape)) - at_once(whole)).max() <= 40


@pytest.mark.parametrize("angle", [0, 6])
def test_a_tall_panel_takes_little_memory_and_can_still_be_zoomed_and_turned(angle):
    panel = shapes.slab((600, 900), "#ffc93c", 20, 0, False, None, 0, 1)
    raster = raster_of(panel)
    assert raster.pixels < 600 * 900 / 3
    smaller = zoomed_and_turned(panel, raster, 0.5, angle)
    painted = (in_pieces(smaller)[..., 0] > 128).sum()
    assert painted == pytest.approx(300 * 450, rel=0.02)


@pytest.fixture
def keep(monkeypatch):
    monkeypatch.setattr(backdrop_cache, "_SECONDS_BEFORE_WRITING", 0)

    def keep_and_wait(folder, backdrop=BACKDROP):
        surface = rasterise(backdrop)
        BackdropCache(folder).keep(backdrop, surface)
        for thread in threading.enumerate():
            if thread.name == "cache":
                thread.join()
        return surface

    return keep_and_wait


def test_a_kept_backdrop_comes_back_in_the_next_run_at_its_size_alone(keep, tmp_path):
    made, cache = keep(tmp_path / "cache"), BackdropCache(tmp_path / "cache")
    assert pygame.image.tobytes(cache.load(BACKDROP), "RGB") == pygame.image.tobytes(made, "RGB")
    assert cache.load(Backdrop(TITLE_BACKDROP, (183, 321))) is None
    keep(tmp_path / "cache", Backdrop(TITLE_BACKDROP, (64, 36)))
    assert len(list((tmp_path / "cache").iterdir())) == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda kept: b"",
        lambda kept: kept[:-2],
        lambda kept: kept[: len(kept) // 2],
        lambda kept: kept[:-900] + b"spoilt" + kept[-894:],
        lambda kept: kept.replace(b"(1, ", b"(2, ", 1),
    ],
)
def test_a_damaged_or_foreign_file_is_not_used(keep, tmp_path, spoil):
    keep(tmp_path / "cache")
    (path,) = (tmp_path / "cache").iterdir()
    path.write_bytes(spoil(path.read_bytes()))
    assert BackdropCache(tmp_path / "cache").load(BACKDROP) is None


def test_a_cache_that_cannot_be_written_is_done_without(keep, tmp_path):
    (tmp_path / "cache").write_text("a file in the way")
    keep(tmp_path / "cache")
    assert BackdropCache(tmp_path / "cache").load(BACKDROP) is None
