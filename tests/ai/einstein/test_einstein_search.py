from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
import pytest

from game.ai.einstein.choices import legal_choices
from game.ai.einstein.network import WEIGHTS_FILE, shared_network
from game.ai.einstein.packed import pack
from game.ai.einstein.race import shared_race
from game.ai.einstein.search import Effort, search
from game.rules.einstein import NUMBERS, parse_position
from tools.benchmarks.einstein_regret import measure, read_solved

OPENING = "..bed/...cf/E...a/AB.../CFD.. light"
ONE = np.ones(1, dtype=np.float32)


def packed(text):
    return np.array([pack(parse_position(text))])


@cache
def solve_with_the_rules(position):
    rolled = (legal_choices(replace(position, roll=face)) for face in NUMBERS)
    return fmean(
        max(1 if choice.wins else 1 - solve_with_the_rules(choice.after) for choice in choices)
        for choices in rolled
    )


@pytest.mark.parametrize(
    "text",
    [
        "...../..A../.c.E./..f../..... light",
        "...../.B.../..a../.e.F./..... dark",
        "....a/...../...../...../A.... dark",
    ],
)
def test_a_search_to_the_end_is_exact_whatever_the_evaluation(text):
    def clueless(positions):
        return np.full(len(positions), 0.5, dtype=np.float32)

    (value,) = search(packed(text), ONE, clueless, Effort(nodes=10**6))
    assert value == pytest.approx(solve_with_the_rules(parse_position(text)), abs=1e-6)


def test_the_node_budget_bounds_the_work():
    evaluated = []

    def counting(positions):
        evaluated.append(len(positions))
        return shared_race()(positions)

    search(packed(OPENING), ONE, counting, Effort(nodes=100))
    assert 100 < sum(evaluated) <= 100 * 18


@pytest.mark.parametrize(
    ("text", "chance"),
    [
        ("...../...../A.a../...../..... light", 0),
        ("..A../...../...../...../..a.. light", 1),
        ("...A./...../...../.a.../....B light", 1 / 6),
        ("...C./...../...../.a.../....D light", 3 / 6),
        ("...A./...../...../.a.../....F light", 5 / 6),
    ],
)
def test_the_race_counts_turns_and_faces(text, chance):
    assert shared_race()(packed(text))[0] == pytest.approx(chance, abs=1e-6)


def test_the_network_gives_the_same_values_in_a_batch_as_alone():
    positions = np.array([pack(position) for position, _ in read_solved()])
    alone = [shared_network()(positions[index : index + 1])[0] for index in range(0, len(positions), 50)]
    assert shared_network()(positions)[::50] == pytest.approx(alone, abs=1e-5)


def test_the_weights_are_small():
    assert WEIGHTS_FILE.stat().st_size <= 2_000_000


def test_level_five_is_nearly_perfect_on_solved_positions():
    regret, error = measure(5, read_solved()[:100])
    assert regret.mean <= 0.002 / 100
    assert error.mean <= 0.15 / 100
