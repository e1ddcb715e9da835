"""The long run is `ZAHLENSTEIN_MONKEY_EVENTS=100000 python -m pytest tests/e2e/test_monkey.py -s`."""

import os

import pytest

from tests.support.monkey import Monkey

SEEDS = range(4)
EVENTS = int(os.environ.get("ZAHLENSTEIN_MONKEY_EVENTS", "3200"))


@pytest.mark.parametrize("seed", SEEDS)
def test_random_input_causes_no_exception_no_dead_end_and_no_move_out_of_turn(launch, plug_in, seed):
    driver = launch(("de", "en")[seed % 2], (640, 360), seed)
    monkey = Monkey(driver, plug_in, seed)
    monkey.run(EVENTS // len(SEEDS))
    print(f"{monkey.moves} moves;", dict(monkey.scenes.most_common()))
    assert len(monkey.scenes) >= 4
