from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from game.ai.arena import ArenaBot, ArenaJudge, ReferenceBot
from game.ai.protocol import LEVELS
from game.match import Match, SeededLuck
from game.rules.arena import (
    VARIANTS,
    ArenaRules,
    Board,
    Claim,
    EndTurn,
    Exchange,
    Phase,
    evaluate,
    laid_tiles,
    reachable,
    steps_of,
)
from game.rules.grid import Cell
from tools.arena.games import builtin_rules, decisions
from tools.benchmarks.arena import entrant, play_match, share


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("arena", VARIANTS)
def test_whole_games_are_legal_and_their_sums_stay_in_range_with_no_tile_to_spare(arena, seats):
    rules = builtin_rules(arena, seats, pro_seats=frozenset(range(3, seats)))
    variant = rules.variant
    bots = [ArenaBot(rules, level) for level in (5, 2, 1, 4)]
    for before, action, _ in decisions(rules, bots, "legal"):
        if isinstance(action, Claim):
            assert all(evaluate(variant, step) <= variant.top for step in steps_of(action.sum))
            tiles = [laid.tile for laid in laid_tiles(action.sum)]
            for size in range(rules.min_tiles(before.mover), len(tiles)):
                for fewer in combinations(tiles, size):
                    assert rules.board.number_at(action.cell) not in reachable(variant, fewer)


@pytest.mark.parametrize(("width", "height"), [(1, 1), (3, 3), (4, 1), (4, 4), (9, 8)])
def test_any_board_will_do_even_with_numbers_out_of_reach(width, height):
    numbers = tuple(tuple((5 * row + 3 * column) % 23 for column in range(width)) for row in range(height))
    rules = ArenaRules(VARIANTS["20"], Board(numbers), 3, pro_seats=frozenset({0}))
    bots, judge = [ArenaBot(rules, 5), ArenaBot(rules, 3), ReferenceBot(rules)], ArenaJudge(rules)
    for before, action, _ in decisions(rules, bots, "boards"):
        if before.mover == 1:
            rules.apply(before, judge.judge(before, action).best)


@pytest.mark.parametrize("level", [2, 5])
def test_holes_are_no_fields_and_no_row_crosses_them(table, level):
    rules = builtin_rules("20")
    rules = replace(rules, board=replace(rules.board, holes=(Cell(3, 2), Cell(3, 3))))
    judge = ArenaJudge(rules)
    for before, action, _ in decisions(rules, [ArenaBot(rules, level)] * 2, "holes"):
        rules.apply(before, judge.judge(before, action).best)
    assert "win" not in judge.advise(table((8, 5), "b3 c3 e3", "f3")).reason.key


def test_a_choice_depends_only_on_the_table_and_the_slips():
    rules = builtin_rules("dezi")
    bots = [ArenaBot(rules, 5), ArenaBot(rules, 3)]
    tables = [before for before, _, _ in decisions(rules, bots, "undo")]
    for bot in bots:
        forwards = [bot.choose(table, Random(1)) for table in tables]
        assert [bot.choose(table, Random(1)) for table in reversed(tables)] == forwards[::-1]


def test_one_seed_deals_the_same_first_tiles_against_every_level():
    rules, deals = builtin_rules("20"), set()
    for level in LEVELS:
        match = Match(rules, SeededLuck(7))
        deal = tuple(match.notation())
        action = ArenaBot(rules, level).choose(match.state, Random(0))
        assert tuple(match.notation()) == deal
        match.play(match.seat_to_act, action)
        deals.add(deal)
    assert len(deals) == 1


def test_level_5_keeps_the_tiles_for_the_second_half_of_a_row(table):
    rules = builtin_rules("20")
    state, bot = table((9, 9, 6, 7, 1), "c3 e3", "b6 f6"), ArenaBot(rules, 5)
    for _ in range(2):
        state, _ = rules.apply(state, bot.choose(state, Random(0)))
    assert state.winner == 0


def test_level_5_blocks(table):
    rules = builtin_rules("20")
    action = ArenaBot(rules, 5).choose(table((8, 5, 1), "f3 b6", "b3 c3 e3"), Random(0))
    assert rules.notate(action) == "d3 8+5"


def test_level_5_passes_for_the_bonus_tile_but_not_for_ever(table):
    bot = ArenaBot(builtin_rules("dezi"), 5)
    assert bot.choose(table((3, 4, 4), "", ""), Random(0)) == EndTurn()
    assert isinstance(bot.choose(table((3, 4, 4), "", "", passes=2), Random(0)), Claim)


def test_level_5_exchanges_tiles_that_cannot_finish_its_row_and_keeps_those_that_can(table):
    bot = ArenaBot(builtin_rules("20"), 5)
    useless, useful = (
        table(tiles, "b3 c3 e3", "f3 b6", phase=Phase.EXCHANGE)
        for tiles in [(2, 2, 2, 4, 4), (8, 5, 2, 2, 2)]
    )
    assert bot.choose(useless, Random(0)).tiles
    assert bot.choose(useful, Random(0)) == Exchange()


@pytest.mark.parametrize("level", LEVELS)
def test_the_last_chip_is_kept_for_the_row(table, level):
    bot, state = ArenaBot(builtin_rules("20"), level), table((1, 2, 3), "b3 c3 e3", "f3", chips=1)
    assert {bot.choose(state, Random(seed)) for seed in range(10)} == {EndTurn()}


@pytest.mark.parametrize(("one", "other", "games"), [("3", "1", 40), ("5", "reference", 24)])
def test_the_stronger_player_wins_most_games(one, other, games):
    tally = play_match(builtin_rules("20"), entrant(one), entrant(other), games, "test")
    assert tally.wins > 0.6 * tally.decided


def test_the_benchmark_gives_wilsons_interval():
    assert share(81, 263) == "30.8 (25.5–36.6)"


def test_there_is_no_level_6():
    with pytest.raises(ValueError, match="1 to 5"):
        ArenaBot(builtin_rules("10"), 6)
