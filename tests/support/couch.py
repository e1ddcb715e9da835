"""Seats several players through the join screen, and lets each play with their own device."""

from game.input.intents import Command
from game.scenes.table.side_by_side import SideBySide
from game.self_test.playing import play_to_the_end, play_turn, sit_out_the_cheer

ANIMALS = ("fox", "frog", "cat", "bunny")


def join(driver, hands):
    hands[0].press("together")
    driver.settle()
    for hand, animal in zip(hands, ANIMALS, strict=False):
        if hand is not driver.mouse:
            hand.give(Command.CONFIRM)
        hand.press(f"animal:{animal}")
    hands[0].press("next")
    return dict(zip(ANIMALS, hands, strict=False))


def play_out(driver, by_animal):
    screen = driver.scene
    if not isinstance(screen, SideBySide):
        play_to_the_end(driver, lambda seat: by_animal[screen.seats[seat].character])
    while driver.scene is screen:
        driver.step(0.2)
        for side, table in enumerate(screen.tables):
            if driver.scene is screen and table.person is not None and table.is_attended:
                move(driver, side, by_animal[table.seats[table.person].character])
    sit_out_the_cheer(driver)


def move(driver, side, hand):
    """One turn on one of two boards."""
    table = driver.scene.tables[side]
    driver.wait_until(lambda: table.person is not None)
    driver.step()
    with driver.at_board(side):
        play_turn(driver, hand)
