"""Walks every scene and checks its layout in both languages at three sizes."""

import re

import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.i18n import LANGUAGES, messages
from game.input.intents import Command
from game.play.cup import Cup
from game.play.seats import MAX_NAME_LENGTH, seats_from_levels
from game.rules.arena import Phase
from game.rules.house import Challenge
from game.scenes.kit.message import Message
from game.self_test.playing import await_person, play_turn
from game.self_test.tour import TOUR, open_game
from tests.support.layout import CHECKED_LANGUAGES, assert_well_laid_out
from tests.support.staging import press_all, show_arena, show_einstein

LONG_NAME = "Maximiliane Wü"[:MAX_NAME_LENGTH]
CROWDED = tuple(
    replace(seat, name=LONG_NAME, challenge=Challenge.HELPER, clock=60)
    for seat in seats_from_levels([None] * 4)
)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fonts_can_print_every_message(driver, language):
    characters = set("".join(messages(language).values()))
    assert {
        character for character in characters if not driver.app.system.fonts.has_glyph("body", character)
    } == set()
    assert not driver.app.system.fonts.has_glyph("body", "\U0001f600")


@pytest.mark.parametrize("visit", TOUR)
def test_every_scene_of_the_self_test(driver, visit):
    seen = []

    def inspect(name):
        seen.append(name)
        driver.settle()
        assert_well_laid_out(driver)

    driver.photograph = inspect
    TOUR[visit](driver)
    assert seen


@pytest.mark.parametrize(
    "presses",
    [
        "history",
        "quit",
        "settings remap:keyboard",
        "settings remap:gamepad",
        "together",
        "play game:einstein",
        "play seat:0",
        "play seat:0 name",
        *(f"play seat:1 {choice}" for choice in ("level:3", "adapts")),
        "play add challenge:pro",
        "play add challenge:helper done add done",
        "play cup",
        "play cup best_of:7",
        "play cup best_of:7 start",
    ],
)
def test_menus(driver, presses):
    press_all(driver.keyboard, presses)
    driver.settle()
    assert_well_laid_out(driver)


@pytest.mark.parametrize("game", ["einstein", "dezi", "profi"])
def test_the_rules_are_one_press_from_the_pause_menu(driver, game):
    open_game(driver, driver.mouse, game)
    driver.mouse.press("pause")
    driver.settle()
    assert_well_laid_out(driver)
    driver.mouse.press("rules")
    for _ in range(3):
        assert_well_laid_out(driver)
        driver.mouse.press("forward")


@pytest.mark.parametrize("game", ["einstein", "dezi", "profi"])
def test_every_lesson(driver, game):
    open_game(driver, driver.mouse, game, "tutorial")
    stages = set()
    while table := await_person(driver):
        if table.mode.stage not in stages:
            stages.add(table.mode.stage)
            assert_well_laid_out(driver)
        play_turn(driver, driver.mouse)
    driver.settle()
    assert_well_laid_out(driver)


def test_the_fullest_arena(driver):
    show_arena(driver, "profi", 9, 8, 7, 6, 5, hundred=900, bonus=True, seats=CROWDED)
    driver.keyboard.give(Command.UP)
    assert_well_laid_out(driver)
    driver.mouse.press("tile:6")
    assert_well_laid_out(driver)
    press_all(
        driver.mouse, "digit:9 operation:+ tile:5 operation:- tile:0 operation:+ tile:1 operation:- tile:3"
    )
    assert len(driver.scene.station.builder.draft.lines) == 3
    assert_well_laid_out(driver)
    driver.mouse.press("result")
    assert_well_laid_out(driver)


def test_swapping_tiles_and_the_dialogs_of_a_game(driver):
    show_arena(driver, "profi", 9, 8, 7, 6, 5, hundred=900, bonus=True, seats=CROWDED, phase=Phase.EXCHANGE)
    for node in ("tile:0", "swap", "undo", "no", "pause", "devices"):
        driver.mouse.press(node)
        driver.wait(0.8)
        assert_well_laid_out(driver)


def test_arranging_stones_with_long_names_and_the_chance_bar(driver):
    driver.app.store.remember(seats=CROWDED[:2], arrange=True)
    driver.app.services.change_settings(chance_bar=True, high_contrast=True)
    press_all(driver.mouse, "play game:einstein")
    assert_well_laid_out(driver)
    driver.mouse.press("start")
    await_person(driver)
    assert_well_laid_out(driver)


def test_a_podium_of_four(driver):
    driver.app.store.cup.save(Cup(CROWDED, GAMES[1:2], results=((4, 1, 3, 2),)))
    driver.app.go.mode("cup")
    driver.wait(1.5)
    assert_well_laid_out(driver)


@pytest.mark.parametrize("game", ["einstein", "arena"])
def test_every_line_of_a_table_fits_its_prompt(driver, game):
    opening = "..bed/...cf/E...a/AB.../CFD.. light 2"
    table = show_einstein(driver, opening) if game == "einstein" else show_arena(driver, "20", 1, 2)
    values = {"name": LONG_NAME, "sum": "(900 − 8) : 4 + 7 · 6"}
    unfit = []
    for key, text in (entry for language in CHECKED_LANGUAGES for entry in messages(language).items()):
        if key.startswith(("refusal.", f"{game}.", f"{game}_advice.")):
            table.message = Message(
                re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], "100"), text), "hint"
            )
            driver.app.manager.redraw()
            unfit += [placed.text for placed in driver.app.manager.canvas.texts if not placed.fitted.fits]
    assert unfit == []
