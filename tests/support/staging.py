"""Puts chosen positions on the real table."""

from game.match import ScriptedLuck
from game.play.game import Game, Record
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.rules import Cell
from game.rules.arena import CHIPS, Phase, Player, Table
from game.rules.einstein import parse_position
from game.scenes.table.mode import TableMode
from game.self_test.playing import await_person


def show(driver, game_id, start, seats=None, luck=()):
    game = Game(Record(Setup(game_id, seats or seats_from_levels([None, 1])), 0), ScriptedLuck(luck), start)
    driver.app.manager.show(
        driver.app.services.table(game, TableMode(driver.app.go.title, driver.app.go.title))
    )
    driver.settle()
    return await_person(driver)


def show_einstein(driver, position, seats=None, luck=()):
    return show(driver, "einstein", parse_position(position), seats, luck)


def show_arena(driver, arena, *tiles, hundred=None, bonus=False, chips=(), seats=None, phase=Phase.CALCULATE):
    """`chips` are (column, row, seat)."""
    first = Player(tiles, hundred, bonus, CHIPS - sum(seat == 0 for *_, seat in chips))
    others = (Player((1, 2)),) * (len(seats or "ab") - 1)
    placed = frozenset((Cell(column, row), seat) for column, row, seat in chips)
    return show(driver, arena, Table((first, *others), 0, phase, placed, turns_begun=5), seats)


def field(driver, number):
    return next(node.id for node in driver.nodes if node.group == "board" and node.label == str(number))


def press_all(hand, nodes):
    for node in nodes.split():
        hand.press(node)
        if node == "adults":
            hand._driver.pass_gate()


def hand_named(name, driver, plug_in):
    if name in ("mouse", "keyboard"):
        return getattr(driver, name)
    return plug_in(driver, mapped=name == "gamepad")
