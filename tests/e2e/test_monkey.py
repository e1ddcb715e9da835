"""The long run is `ZAHLENSTEIN_MONKEY_EVENTS=100000 python -m pytest tests/e2e/test_monkey.py -s`."""

import os
from random import Random

import pytest

from game.play.cup import Cup
from game.play.seats import seats_from_levels
from game.rules.party_games import PARTY_GAMES
from game.scenes.modes.cup.flow import play_next
from game.scenes.modes.party.scene import PartyScene
from game.scenes.table.side_by_side import SideBySide
from tests.support.monkey import Monkey
from tests.support.party_app import seat_hands
from tests.support.prompts import check_prompt
from tests.support.staging import show_arena

SEEDS = range(4)
EVENTS = int(os.environ.get("ZAHLENSTEIN_MONKEY_EVENTS", "2400"))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_input_causes_no_exception_no_dead_end_and_no_move_out_of_turn(launch, plug_in, seed):
    driver = launch(("de", "en", "uk", "tr")[seed], (640, 360), seed)
    monkey = Monkey(driver, plug_in, seed)
    monkey.run(EVENTS // len(SEEDS))
    print(f"{monkey.moves} moves;", dict(monkey.scenes.most_common()))
    assert len(monkey.scenes) >= 4


@pytest.mark.parametrize("levels", [(None, None, None), (None, 1, None, None)])
def test_random_input_at_two_boards_moves_for_nobody_else(launch, plug_in, levels):
    driver, rng = launch(size=(640, 360)), Random(str(levels))
    monkey, services = Monkey(driver, plug_in, len(levels)), driver.app.services
    cup = Cup(seats_from_levels(levels), ("einstein",) * 7, arrange=1 in levels)

    def return_to_the_boards():
        if isinstance(driver.scene, SideBySide) or rng.random() < 0.8:
            return
        services.seating.clear()
        services.change_settings(keys={}, buttons={})
        hands = (driver.keyboard, driver.left_keys, driver.number_keys, monkey.pads[0], None)
        for seat in cup.seats:
            if seat.is_human and (hand := rng.choice(hands)):
                services.seating.seat(seat.character, hand.device)
        play_next(services, cup)

    monkey.run(EVENTS // 24, return_to_the_boards)
    print(f"{monkey.moves} moves;", dict(monkey.scenes.most_common()))
    assert monkey.moves and monkey.scenes["SideBySide"] > EVENTS // 100


@pytest.mark.parametrize("game", PARTY_GAMES)
def test_random_input_at_a_party_answers_for_nobody_else(launch, plug_in, game):
    driver, rng = launch(size=(640, 360)), Random(game)
    monkey = Monkey(driver, plug_in, game)
    hands = (driver.keyboard, driver.left_keys, driver.number_keys, driver.mouse, driver.mouse)

    def return_to_the_party():
        if not isinstance(driver.scene, PartyScene) and rng.random() < 0.3:
            driver.app.services.change_settings(keys={}, buttons={})
            chosen = rng.sample([*hands, *monkey.pads], rng.randint(1, 4))
            driver.app.go.party_game(game, seat_hands(driver, chosen, rng.randrange(6)))
        if isinstance(driver.scene, PartyScene) and driver.scene.countdown.left and rng.random() < 0.7:
            driver.step(3)
            driver.step(0.5)

    monkey.run(EVENTS // 20, return_to_the_party)
    print(f"{monkey.moves} moves;", dict(monkey.scenes.most_common()))
    assert monkey.moves and monkey.scenes["PartyScene"] > EVENTS // 100


@pytest.mark.parametrize(("arena", "tiles"), [("10", (2, 8, 7)), ("100", (7, 3, 9, 2)), ("dezi", (5, 8, 1))])
def test_whatever_is_pressed_in_a_sum_the_prompt_is_possible(driver, arena, tiles):
    rng, prompts = Random(arena), set()
    for _ in range(6):
        table = show_arena(driver, arena, *tiles, bonus=arena == "dezi")
        for _ in range(30):
            if table.station.entry:
                driver.keyboard.type(f"{table.station.question.answer}=")
            else:
                nodes = [
                    node.id for node in driver.nodes if node.group in ("tiles", "operations", "result", "pad")
                ]
                driver.mouse.click(driver.mouse.position(rng.choice(nodes)))
            driver.step(0.5)
            prompts.add(check_prompt(driver))
    assert {"first_tile", "second_tile", "operation", "open_pad"} <= prompts
