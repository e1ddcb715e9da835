"""The brute force shares no code with the rules: it combines any two numbers in hand until one is left."""

from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from math import inf
from random import Random

import pytest

from game.rules import Cell, IllegalAction
from game.rules.arena import (
    JOKER,
    VARIANTS,
    Claim,
    Laid,
    Operation,
    Step,
    find_sum,
    format_sum,
    laid_tiles,
    parse_sum,
    reachable,
    shortest_sums,
)
from tests.support.tables import arena, player, table

TOPS = {"10": 10, "20": 20, "100": 100, "dezi": 100, "profi": 1000}


def signs_of(name):
    return "+-" if name in ("10", "20") else "+-*/"


def step(left, sign, right, top):
    if left is None or right is None or (sign == "/" and (right == 0 or left % right)):
        return None
    value = {"+": left + right, "-": left - right, "*": left * right, "/": right and left // right}[sign]
    return value if 0 <= value <= top else None


@cache
def results(numbers, signs, top):
    if len(numbers) == 1:
        return frozenset(numbers)
    found = set()
    for small, large in combinations(range(len(numbers)), 2):
        rest = [number for at, number in enumerate(numbers) if at not in (small, large)]
        a, b = numbers[large], numbers[small]
        values = {a + b, a - b, *([a * b] if "*" in signs else [])}
        if "/" in signs and b and a % b == 0:
            values.add(a // b)
        for value in values:
            if value <= top:
                found |= results(tuple(sorted([*rest, value])), signs, top)
    return frozenset(found)


@pytest.fixture(autouse=True)
def forget_results():
    yield
    results.cache_clear()


def readings(name, tiles):
    """The numbers that the tiles can stand for."""
    for faces in product(*(range(1, 10) if tile == JOKER else [tile] for tile in tiles)):
        yield faces
        if name == "dezi":
            yield from ((*faces[:at], 10 * faces[at], *faces[at + 1 :]) for at in range(len(faces)))


def fewest_tiles(name, hand):
    fewest = {}
    for size in range(2, 6):
        for tiles in set(combinations(sorted(hand), size)):
            for numbers in readings(name, tiles):
                for value in results(tuple(sorted(numbers)), signs_of(name), TOPS[name]):
                    fewest.setdefault(value, size)
    return fewest


def value_of(term, top):
    if isinstance(term, Laid):
        return term.value
    return step(value_of(term.left, top), term.operation, value_of(term.right, top), top)


def trees(laid, signs):
    if len(laid) == 1:
        yield laid[0]
    for cut in range(1, len(laid)):
        for left, sign, right in product(trees(laid[:cut], signs), signs, trees(laid[cut:], signs)):
            yield Step(left, Operation(sign), right)


def accepted(name, hand, term, number):
    hundred = next((tile for tile in hand if tile >= 100), None)
    seat = player(*(tile for tile in hand if 1 <= tile <= 9), hundred=hundred, bonus=JOKER in hand)
    try:
        arena(name, number=number, size=1).apply(table(seat, player()), Claim(Cell(0, 0), term))
    except IllegalAction:
        return False
    return True


def hands(name):
    rng, supply = Random(name), [*range(1, 10)] * 3
    for size in (2, 3, 4, 4, 5, 5):
        yield rng.sample(supply, size) + ([100 * rng.randint(1, 9)] if name == "profi" else [])
    if name in ("dezi", "profi"):
        for size in (1, 2, 3):
            yield [*rng.sample(supply, size), JOKER] + ([700] if name == "profi" else [])


@pytest.mark.parametrize("name", TOPS)
def test_the_solver_is_complete_shortest_and_within_range(name):
    for hand in hands(name):
        sums = shortest_sums(VARIANTS[name], hand)
        assert {number: len(laid_tiles(term)) for number, term in sums.items()} == fewest_tiles(name, hand)
        for number, term in sums.items():
            assert value_of(term, TOPS[name]) == number
            assert accepted(name, hand, term, number)


@pytest.mark.parametrize("name", TOPS)
def test_find_sum_uses_all_the_tiles_or_finds_nothing(name):
    tiles = (2, 3, 7)
    expected = set().union(
        *(results(tuple(sorted(numbers)), signs_of(name), TOPS[name]) for numbers in readings(name, tiles))
    )
    found = {number: find_sum(VARIANTS[name], tiles, number) for number in range(TOPS[name] + 1)}
    assert {number for number, term in found.items() if term} == reachable(VARIANTS[name], tiles) == expected
    assert all(len(laid_tiles(found[number])) == 3 for number in expected)


@pytest.mark.parametrize("name", ["10", "20"])
def test_rule_15_staying_within_the_range_loses_no_target(name):
    sets = [
        tiles
        for size in range(2, 6)
        for tiles in combinations_with_replacement(range(1, 10), size)
        if max(map(tiles.count, tiles)) <= 3
    ]
    assert len(sets) == 1902
    for tiles in sets:
        uncapped = {value for value in results(tiles, "+-", inf) if value <= TOPS[name]}
        assert reachable(VARIANTS[name], tiles) == uncapped, tiles


@pytest.mark.parametrize(
    ("name", "laid"),
    [
        ("10", [Laid(9), Laid(8), Laid(7), Laid(4)]),
        ("20", [Laid(9), Laid(9), Laid(8), Laid(6)]),
        ("100", [Laid(3), Laid(3), Laid(6), Laid(8)]),
        ("dezi", [Laid(60), Laid(2), Laid(4, joker=True)]),
        ("dezi", [Laid(30, joker=True), Laid(3), Laid(5)]),
        ("profi", [Laid(400), Laid(8), Laid(2, joker=True)]),
    ],
)
def test_every_correct_calculation_is_accepted_and_no_other(name, laid):
    hand, cap = [tile.tile for tile in laid], inf if name in ("10", "20") else TOPS[name]
    for order in set(permutations(laid)):
        for term in trees(order, signs_of(name)):
            value, text = value_of(term, cap), format_sum(term)
            assert parse_sum(text) == term
            if value is None:
                # What a calculator would make of it is the most tempting field.
                assert not accepted(name, hand, term, calculator_result(text)), text
            else:
                assert accepted(name, hand, term, value), text
                assert not accepted(name, hand, term, abs(value - 1)), text


def calculator_result(text):
    try:
        return min(abs(int(eval(text.replace("j", "")))), 1000)
    except ZeroDivisionError:
        return 0
