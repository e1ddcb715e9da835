from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from game.boards import Kind, make_board, topics_in
from game.i18n import Translator
from game.level_files import LevelError
from game.level_files.writing import map_of
from game.match import Match, SeededLuck
from game.rules.arena import VARIANTS, ArenaRules, Claim, EndTurn, Exchange, Phase, find_sum


def board_for(arena, *tables):
    topics = [topic for topic in topics_in(arena, Kind.TABLES) if topic.first in tables]
    return make_board(arena, topics, Random(1))


def played(board, seats, seed):
    """Each player takes a field with two tiles if they can."""
    match, rng = Match(ArenaRules(VARIANTS["100"], board, seats), SeededLuck(seed)), Random(seed)
    while match.seat_to_act is not None and len(match.steps) < 60:
        state, rules = match.state, match.rules
        pairs = product(combinations(sorted(state.player.tiles), 2), rules.free_cells(state))
        sums = ((cell, find_sum(rules.variant, tiles, board.number_at(cell))) for tiles, cell in pairs)
        claims = [Claim(cell, term) for cell, term in sums if term] or [EndTurn()]
        match.play(match.seat_to_act, Exchange() if state.phase is Phase.EXCHANGE else rng.choice(claims))
    return match


def share_of_hands_with_a_seven(board, seats):
    states = (step.before for seed in range(4) for step in played(board, seats, seed).steps)
    hands = [one.player.tiles for one in states if one.phase is Phase.CALCULATE and not one.claims_made]
    return sum(7 in hand for hand in hands) / len(hands)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_board_for_the_seven_times_table_deals_sevens_also_when_read_again(seats, read):
    board = read(map_of("100", board_for("100", 7))).board
    assert share_of_hands_with_a_seven(board, seats) > 0.95
    assert share_of_hands_with_a_seven(replace(board, practised=()), seats) < 0.5


def test_a_game_replays_whichever_way_it_was_dealt():
    board = board_for("100", 7)
    plain = replace(board, practised=())
    for first, then in ((board, plain), (plain, board)):
        match = played(first, 3, 1)
        again = Match(ArenaRules(VARIANTS["100"], then, 3), SeededLuck(1), None, match.notation())
        assert again.state == match.state


@pytest.mark.parametrize(
    ("arena", "tables", "tiles"),
    [("100", (3, 7), (3, 7)), ("100", (10,), (5,)), ("dezi", (10,), (1,)), ("100", range(11), ())],
)
def test_each_table_has_its_tile(arena, tables, tiles, read):
    assert read(map_of(arena, board_for(arena, *tables))).board.practised == tiles


@pytest.mark.parametrize("text", ["0", "12", "seven", "7, x"])
def test_a_map_that_practises_no_tile_is_refused(text, read):
    with pytest.raises(LevelError) as refusal:
        read(map_of("100", board_for("100", 7)).replace(b'value="7"', f'value="{text}"'.encode()))
    assert f'practise is "{text}"' in refusal.value.message(Translator("en"))
