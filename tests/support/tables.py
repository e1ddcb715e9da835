"""Builds positions of both games in a line, and plays on from them in notation."""

from dataclasses import replace

from game.catalog import EINSTEIN, GAMES, seat_counts
from game.play.game import Game, Record
from game.play.seats import seats_from_levels
from game.play.setup import Setup
from game.rules import Cell
from game.rules.arena import CHIPS, VARIANTS, ArenaRules, Board, Phase, Player, Table
from game.rules.grid import Area

EVERY_TABLE = [(game, seats) for game in GAMES for seats in seat_counts(game)]
NINE_SCATTERED = "a1 b1 c1 a2 b2 c2 a3 b3 c3"


def cells(names):
    """Arena fields, as in `a1 b2`."""
    return [Cell(ord(name[0]) - ord("a"), int(name[1:]) - 1) for name in names.split()]


def arena(name="10", seats=2, number=5, small_area=None, holes="", size=7, **options):
    """Rules for a board with the same number on every field."""
    board = Board(((number,) * size,) * size, small_area and Area(*small_area), tuple(cells(holes)))
    return ArenaRules(VARIANTS[name], board, seats, **options)


def player(*tiles, on="", **details):
    """A seat for `table`: its number tiles, and the fields its chips lie `on`."""
    return Player(tiles, **{"chips": CHIPS - len(cells(on)), **details}), cells(on)


def table(*players, mover=0, **details):
    """Past the first round, with the mover about to calculate."""
    chips = frozenset((cell, seat) for seat, (_, fields) in enumerate(players) for cell in fields)
    state = Table(tuple(seated for seated, _ in players), mover, Phase.CALCULATE, chips, turns_begun=10)
    return replace(state, **details)


def after(rules, state, *actions):
    for text in actions:
        state = rules.apply(state, rules.parse(text))[0]
    return state


def events_of(rules, state, text):
    return list(rules.apply(state, rules.parse(text))[1])


def refusal(rules, state, text):
    """The code with which the rules refuse the action, or None if they accept it."""
    try:
        after(rules, state, text)
    except ValueError as error:
        return error.code
    return None


def new_game(game=EINSTEIN, levels=(None, None), seed=1, **options):
    return Game(Record(Setup(game, seats_from_levels(levels), **options), seed))
