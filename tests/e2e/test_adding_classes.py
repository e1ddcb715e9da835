"""A teacher sets up classes in the window."""

from collections import Counter

import pygame
import pytest

from game.input.intents import Command
from game.play.thinker import BackgroundThinker
from game.scenes.menus.adults.class_page import ClassPage
from game.scenes.menus.adults.list_preview import ListPreview
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all

LONG = "Wilhelmine-Marie Wüstenhagener"


@pytest.fixture(autouse=True)
def desktop(tmp_path, monkeypatch):
    monkeypatch.setattr("game.platform.desktop.window.DesktopWindow.usual_folders", lambda self: [tmp_path])
    return tmp_path


def paste(driver, text):
    pygame.scrap.put_text(text)
    driver.keyboard.strike(pygame.K_v, modifiers=pygame.KMOD_LCTRL)


def finish(driver, hand, presses="add"):
    press_all(hand, presses)
    driver.wait_until(lambda: isinstance(driver.scene, ClassPage))


def children(driver):
    return [(child.name, child.group, child.year) for child in driver.app.store.profiles]


def test_children_without_a_name_are_sorted_by_their_animals(driver):
    for animal, name in (("frog", ""), ("pig", "Eva"), ("cat", "")):
        driver.app.store.profiles.create(animal, name)
    press_all(driver.mouse, "adults")
    assert [node.label for node in driver.nodes if node.group == "profiles"] == ["Cat", "Eva", "Frog"]


def test_two_classes_of_24_are_pasted_and_each_animal_comes_three_times(launch):
    driver = launch()
    press_all(driver.mouse, "adults")
    for group in ("2a", "3b"):
        paste(driver, "\n".join([LONG, "Mia", "Mia", *(f"Kind {number}" for number in range(21))]))
        driver.mouse.press("group")
        driver.keyboard.type(group)
        driver.keyboard.give(Command.CONFIRM)
        driver.keyboard.give(Command.CONFIRM)
        finish(driver, driver.mouse, "")
    profiles = launch().app.store.profiles
    for group, year in (("2a", 2), ("3b", 3)):
        members = profiles.in_group(group)
        assert list(Counter(child.animal for child in members).values()) == [3] * 8
        assert len({child.animal for child in members if child.name == "Mia"}) == 2
        assert {child.year for child in members} == {year}


@pytest.mark.parametrize("device", ["mouse", "gamepad"])
def test_a_picked_file_is_corrected_before_it_is_added(driver, plug_in, desktop, device):
    (desktop / "list.csv").write_text("Quast;Xaver;7\nLink;Wiebke;8\nRoth;Quirin;7")
    hand = hand_named(device, driver, plug_in)
    press_all(hand, "adults add_class file:0")
    assert "Is the first name in front? If not, swap." in driver.texts
    press_all(hand, "swap name:2 columns column0:skip done group letter:5 letter:c done year")
    assert not children(driver)
    finish(driver, hand)
    assert children(driver) == [("Wiebke", "5c", 0), ("Xaver", "5c", 0)]


def test_a_dropped_list_waits_for_the_gate_and_adds_only_who_is_new(launch, desktop):
    driver = launch(thinker=BackgroundThinker())
    driver.app.store.profiles.create("cat", "Ada")
    (desktop / "Klasse 1c.txt").write_text("ada\nBen")
    driver.post(pygame.DROPFILE, file=str(desktop / "Klasse 1c.txt"))
    driver.step()
    driver.pass_gate()
    driver.wait_until(lambda: isinstance(driver.scene, ListPreview))
    assert {"already here", "Add one child"} <= set(driver.texts)
    finish(driver, driver.mouse)
    assert children(driver) == [("Ada", "1c", 1), ("Ben", "1c", 1)]


def test_the_screens_are_well_laid_out_and_name_a_refusal(driver):
    press_all(driver.mouse, "adults add_class")
    paste(driver, "%PDF-1.4")
    assert any("neither text" in text for text in driver.texts)
    assert_well_laid_out(driver)
    paste(driver, "Liste\nName;Klasse\n" + f"{LONG};2a\nAda {LONG};Sonnenblumenklasse\n" * 15 + "Summe;30")
    for node in ("forward", "columns", "done", "group"):
        driver.mouse.press(node)
        driver.settle()
        assert_well_laid_out(driver)


def test_a_child_moves_and_a_group_is_renamed(driver):
    for name, group in (("Ada", "2a"), ("Ben", "2a"), ("Cem", "2b")):
        driver.app.store.profiles.create("fox", name, group)
    press_all(driver.keyboard, "adults groups")
    assert_well_laid_out(driver)
    press_all(driver.keyboard, "move child:1 done")
    assert_well_laid_out(driver)
    finish(driver, driver.keyboard, "group:1")
    finish(driver, driver.mouse, "groups rename group:1 erase letter:c done")
    assert [group for _, group, _ in children(driver)] == ["2a", "2c", "2c"]
    finish(driver, driver.mouse, "groups rename group:0 erase letter:c done no")
    finish(driver, driver.mouse, "groups move child:2 done new_group letter:x done")
    assert [group for _, group, _ in children(driver)] == ["2a", "2c", "X"]


def test_among_48_a_child_is_three_presses_from_the_title(driver):
    profiles = driver.app.store.profiles
    *_, last = (profiles.create("fox", f"Kind {number}", f"2{'ab'[number // 24]}") for number in range(48))
    driver.step()
    press_all(driver.mouse, "find group:1 profile:23")
    assert driver.app.store.current_child() == last.seat


def test_the_pin_is_set_from_the_class_page(driver):
    press_all(driver.mouse, "adults pin" + " digit:4 digit:7 digit:1 digit:2 submit" * 2 + " back adults")
    assert "Enter the PIN." in driver.texts
