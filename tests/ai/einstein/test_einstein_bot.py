import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.ai.einstein import EinsteinBot, EinsteinJudge
from game.ai.protocol import LEVELS
from game.match import Match, SeededLuck
from game.rules.einstein import DARK, LIGHT, EinsteinRules, Roll, parse_position
from tools.benchmarks.einstein_games import level_player, play_match, random_player

RULES = EinsteinRules()
OPENING = parse_position("..bed/...cf/E...a/AB.../CFD.. light 3")


def play_out(level, seed):
    match, bot, rng = Match(EinsteinRules(arrange=True), SeededLuck(seed)), EinsteinBot(level), Random(seed)
    while (seat := match.seat_to_act) is not None:
        match.play(seat, bot.choose(match.state, rng))
    return match


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    "text",
    [
        "..bed/...cf/E...a/AB.../CFD.. dark 6",
        "A..../...../...../...../....a light 6",
        "ABCD./...EF/...../ab.../.cdef dark 3",
        "....a/...../...../...../A.... light 1",
    ],
)
def test_every_legal_move_gets_a_chance(level, text):
    position = parse_position(text)
    move, chances = EinsteinBot(level).analyse(position, Random(1))
    assert set(chances) == set(RULES.actions(position))
    assert move in chances
    assert all(0 <= chance <= 1 for chance in chances.values())


@pytest.mark.parametrize("level", LEVELS)
def test_analyse_agrees_with_choose_and_chances(level):
    bot = EinsteinBot(level)
    assert bot.analyse(OPENING, Random(3)) == (bot.choose(OPENING, Random(3)), bot.chances(OPENING))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("text", "win"),
    [("....a/...D./...../...../..... light 2", "d4e5"), ("...../...../..Ba./...../..... dark 5", "d3c3")],
)
def test_no_level_passes_up_a_win(level, text, win):
    position = parse_position(text)
    assert {EinsteinBot(level).choose(position, Random(seed)) for seed in range(8)} == {RULES.parse(win)}


def test_weak_levels_overlook_moves_but_rate_them_alike():
    answers = [EinsteinBot(1).analyse(OPENING, Random(seed)) for seed in range(20)]
    assert len({move for move, _ in answers}) == 3
    assert all(chances == answers[0][1] for _, chances in answers)


def test_a_seed_repeats_a_game():
    assert play_out(2, seed=5).notation() == play_out(2, seed=5).notation()


def test_one_seed_gives_the_same_rolls_against_every_level():
    weak, strong = (
        [step.action for step in play_out(level, seed=7).steps if isinstance(step.action, Roll)]
        for level in (1, 5)
    )
    shared = min(len(weak), len(strong))
    assert shared >= 7
    assert weak[:shared] == strong[:shared]


@pytest.mark.parametrize("starter", [LIGHT, DARK])
def test_level_five_arranges_better_than_chance(starter):
    def lights_chance(light_level, seed):
        rules = EinsteinRules(starter, arrange=True)
        position, bots = rules.start(), (EinsteinBot(light_level), EinsteinBot(1))
        while position.to_arrange:
            side = position.to_arrange[0]
            position, _ = rules.apply(
                position, bots[side].choose(position, Random(seed if side == LIGHT else 0))
            )
        return EinsteinJudge().chance(position)

    assert lights_chance(5, seed=1) > sum(lights_chance(1, seed) for seed in range(1, 7)) / 6 + 0.01


def test_level_three_beats_random_moves():
    assert play_match(level_player(3), random_player, games=40, seed=1).without_luck.mean > 0.7


@pytest.mark.parametrize(
    "text", ["....A/...../..a../...../..... dark 1", "...../.A.../..a../...../..... dark"]
)
def test_a_position_without_moves_is_refused(text):
    with pytest.raises(ValueError, match="no move to make"):
        EinsteinBot(3).choose(parse_position(text), Random(1))


@pytest.mark.parametrize("level", [0, 6])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="1 to 5"):
        EinsteinBot(level)


def test_the_engine_imports_nothing_heavy():
    code = (
        "import random, sys; from game.ai.einstein import EinsteinBot; from game.rules.einstein import *;"
        "EinsteinBot(5).choose(parse_position('...../.B.../..a../.e.F./..... dark 2'), random.Random(1));"
        "assert not {'numpy.random', 'numpy.ma', 'pygame'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], check=True)
