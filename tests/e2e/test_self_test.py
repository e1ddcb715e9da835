import json

import pygame
import pytest

from game.cli import main
from game.self_test import tour
from game.self_test.driver import Stuck

SCREENSHOTS = """
    title setup einstein arena-6 arena-10 arena-20 arena-100 arena-dezi arena-profi result
    tutorial-einstein tutorial-arena settings review-einstein review-arena join arena-four-players cup
    coach hint profiles picture-question training progress journey puzzle blitz high-scores boards board-maker
    two-boards rush dragon race awards fairground home tasks class assignment
"""


def test_the_self_test_passes_and_photographs_every_scene_at_the_windows_size(tmp_path, capsys):
    status = main(["--size", "1024x600", "self-test", "--screenshots", str(tmp_path), "--json"])
    printed = capsys.readouterr()
    assert (status, json.loads(printed.out)["ok"]) == (0, True), printed.err
    sizes = {path.stem: pygame.image.load(path).size for path in tmp_path.glob("*.png")}
    assert sizes == dict.fromkeys(SCREENSHOTS.split(), (1024, 600))


def test_a_failing_check_fails_the_self_test_and_is_named(replace_tour, capsys):
    def broken(driver):
        raise Stuck("the die never lands")

    replace_tour({"dice": broken})
    assert main(["--lang", "en", "self-test"]) == 1
    output = capsys.readouterr()
    assert output.out.split()[:2] == ["dice", "FAILED"]
    assert "the die never lands" in output.err


def test_play_opens_straight_into_the_game_with_the_seats_asked_for(tmp_path):
    pygame.display.init()
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert main(["--data-dir", str(tmp_path), "play", "dezi", "--seats", "4,human,4"]) == 0
    setup = json.loads((tmp_path / "game.json").read_text())["data"]["setup"]
    assert (setup["game"], [seat["level"] for seat in setup["seats"]]) == ("dezi", [4, None, 4])


@pytest.mark.parametrize(("game", "seats"), [("rush", "human,3"), ("dragon", "human"), ("race", "2,human,5")])
def test_play_opens_straight_into_a_party_game(tmp_path, game, seats):
    pygame.display.init()
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert main(["--data-dir", str(tmp_path), "play", game, "--seats", seats]) == 0
    plan = json.loads((tmp_path / "party.json").read_text())["data"]["current"]["plan"]
    assert plan["layout"].startswith(game)
    assert ",".join(str(seat["level"] or "human") for seat in plan["seats"]) == seats


def test_the_self_test_leaves_a_used_data_folder_as_it_was(replace_tour, tmp_path):
    replace_tour({"einstein": tour.TOUR["einstein"]})
    (tmp_path / "cup.json").write_text("somebody's cup")
    assert main(["--data-dir", str(tmp_path), "self-test"]) == 0
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"cup.json": "somebody's cup"}
