"""The party games' pictures, as the game's own rasteriser draws them."""

import re
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.platform.desktop.fonts import DesktopFonts
from game.platform.desktop.rasteriser import rasterise
from game.platform.desktop.surfaces import Surfaces
from game.platform.pictures import Collage, Frame, Sprite
from game.play.seats import ANIMALS, EARNED_ANIMALS, OPPONENTS
from game.resources import LEVELS, art
from game.scenes.kit import bodies, boss
from game.ui import theme
from game.ui.canvas import Canvas, Look
from game.ui.geometry import Box
from tools.art.catalogue import all_pictures
from tools.art.skeleton import FRAMES

CHARACTERS = ANIMALS + EARNED_ANIMALS + OPPONENTS
SPOT, HEIGHT = (640, 400), 100
REACH = pygame.Rect(640 - 80, 400 - 150, 160, 150 + 20)
MOMENTS = [step / 20 for step in range(21)]


@pytest.fixture(scope="module", autouse=True)
def display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))


def stamps_of(draw, *arguments, look=None, **options):
    canvas = Canvas((1280, 720), DesktopFonts(), look or Look())
    draw(canvas, *arguments, **options)
    return canvas.stamps


def covered(stamps, surfaces):
    """Where the stamps leave paint. Each of them must leave some."""
    blits = surfaces.blits(Frame(stamps), 1e8)
    areas = [raster.whole.get_bounding_rect(32).move(x, y) for raster, x, y, *_ in blits]
    assert all(areas)
    return areas[0].unionall(areas)


def sprites_in(picture):
    return [part for part, _, _ in picture.parts] if isinstance(picture, Collage) else [picture]


def pixels(name, size, **options):
    surface = rasterise(Sprite(art(name), size, **options))
    return np.dstack([pygame.surfarray.array3d(surface), pygame.surfarray.array_alpha(surface)]).astype(int)


def test_the_files_are_what_the_generator_draws():
    stale = [name for name, svg in all_pictures().items() if Path(art(name)).read_text("utf-8") != svg]
    assert stale == []


@pytest.mark.parametrize("character", CHARACTERS)
def test_a_character_has_every_pose_and_keeps_within_its_reach(character):
    surfaces, seen = Surfaces(), set()
    for pose in bodies.POSES:
        for facing in (1, -1):
            for progress in MOMENTS:
                stamps = stamps_of(bodies.animal, character, SPOT, HEIGHT, theme.BLUE, pose, progress, facing)
                assert REACH.contains(covered(stamps, surfaces)), (pose, progress)
                seen |= {sprite.mood for stamp in stamps for sprite in sprites_in(stamp.picture)}
    assert {"cheer", "ouch", "dizzy"} <= seen
    # The snail has no limbs, so its poses differ in face, place and angle alone.
    if character != "snail":
        assert set(FRAMES) <= set(
            re.findall(r'<g id="([^"]+)"', Path(art(f"bodies/{character}")).read_text("utf-8"))
        )
        assert {*FRAMES, "tail"} - seen == {"think", "shrug"}


def test_no_part_of_a_figure_is_cut_off():
    for name, svg in all_pictures().items():
        for mood in re.findall(r'<g id="([^"]+)"', svg) if "scenery" not in name else ():
            alpha = pixels(name, (260, 260), mood=mood)[..., 3]
            assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 128, (name, mood)
            assert alpha.any(), (name, mood)


@pytest.mark.parametrize("pose", bodies.POSES)
def test_with_reduced_motion_an_animal_keeps_still(pose):
    looks = [Look(time=time, liveliness=1, calm=True) for time in (0, 1.3, 2.9)]
    frames = {
        tuple(stamps_of(bodies.animal, "fox+party", SPOT, HEIGHT, theme.BLUE, pose, progress, look=look))
        for look in looks
        for progress in MOMENTS
    }
    assert len(frames) == 1


def test_all_of_an_animals_moves_need_few_pixels():
    needed = {
        (stamp.picture, stamp.zoom, stamp.angle)
        for pose in bodies.POSES
        for step in range(200)
        for stamp in stamps_of(
            bodies.animal, "fox", SPOT, HEIGHT, theme.BLUE, pose, step / 199, look=Look(step / 20, 1)
        )
    }
    assert sum(picture.size[0] * picture.size[1] for picture, _, _ in needed) < 400_000


def test_paint_colours_only_the_marked_parts():
    blue, pink = (pixels("pieces/soapbox", (320, 160), paint=colour) for colour in (theme.BLUE, theme.PINK))
    assert tuple(blue[250, 72, :3]) == tuple(pygame.Color(theme.BLUE))[:3]
    assert tuple(pink[250, 72, :3]) == tuple(pygame.Color(theme.PINK))[:3]
    assert (blue[164, 96] == pink[164, 96]).all()


@pytest.mark.parametrize("looming", [False, True])
def test_the_dragon_has_every_mood_and_stays_in_his_box(looming):
    box, surfaces, heads = Box(400, 100, 280, 300), Surfaces(), set()
    room = pygame.Rect(398, 100, 284, 330 if looming else 300)
    for mood in boss.MOODS:
        for progress in MOMENTS[::4]:
            stamps = stamps_of(boss.dragon, box, mood, progress, looming, look=Look(progress + 1, 1))
            assert room.contains(covered(stamps, surfaces)), mood
        heads.add(pixels("boss/head", (100, 100), mood=mood).tobytes())
        calm = [Look(time, 1, calm=True) for time in (0.1, 0.7)]
        assert len({tuple(stamps_of(boss.dragon, box, mood, look.time, look=look)) for look in calm}) == 1
    assert len(heads) == len(boss.MOODS)


@pytest.mark.parametrize("setting", ["beach", "castle", "track"])
def test_a_tileset_finds_its_pictures(setting):
    folder = LEVELS / "tilesets"
    tileset = (folder / f"{setting}.tsx").read_text("utf-8")
    assert all((folder / source).is_file() for source in re.findall(r'source="([^"]+)"', tileset))
    if setting != "track":
        assert tileset == (folder / "meadow.tsx").read_text("utf-8").replace("meadow", setting)


@pytest.mark.parametrize("tile", ["grass-1", "grass-2", "road", "road-line", "fence"])
def test_the_tracks_ground_repeats_without_a_seam(tile):
    columns = pixels(f"scenery/track/{tile}", (128, 128))
    assert np.abs(columns[0] - columns[-1]).max() < 24
