from collections import Counter
from math import log
from random import Random
from statistics import pstdev
from xml.etree import ElementTree

import pytest

from game.boards import Kind, kinds_in, make_board, topics_in
from game.boards.chances import chances
from game.catalog import PUBLISHED_ARENAS
from game.i18n import Translator
from game.level_files import builtin_level
from game.level_files.writing import map_of, pictures_for
from game.rules.arena import VARIANTS, Board, find_sum
from game.scenes.menus.boards.naming import board_name

CHOICES = [(arena, kind) for arena in PUBLISHED_ARENAS for kind in kinds_in(arena)]


def unevenness(arena, board):
    hardness = {cell: -log(chances(arena)[board.number_at(cell)]) for cell in board.whole.cells()}
    return pstdev(sum(map(hardness.get, line)) for line in board.lines(board.whole))


@pytest.mark.parametrize(("arena", "kind"), CHOICES)
@pytest.mark.parametrize("count", [1, 3, 10])
def test_a_board_holds_what_was_ticked_evenly_and_in_balance(arena, kind, count):
    rng = Random(f"{arena}{kind}{count}")
    topics = rng.sample(topics_in(arena, kind), count)
    board, wanted = make_board(arena, topics, rng), {number for topic in topics for number in topic.numbers}
    for area in (board.area_for(2), board.whole):
        seen = Counter(map(board.number_at, area.cells()))
        assert seen.keys() <= wanted and len(seen) == min(len(wanted), seen.total())
        assert max(seen.values()) - min(seen.values()) <= 1
        assert all(seen.keys() & topic.numbers for topic in topics)
    numbers = [number for row in board.numbers for number in row]
    shuffles = (rng.sample(numbers, 49) for _ in range(10))
    by_chance = [Board(tuple(tuple(deck[at : at + 7]) for at in range(0, 49, 7))) for deck in shuffles]
    assert unevenness(arena, board) <= sum(unevenness(arena, other) for other in by_chance) / 10 * 0.75 + 1e-9


@pytest.mark.parametrize("arena", ["100", "dezi", "profi"])
def test_a_times_table_is_complete(arena):
    for topic in topics_in(arena, Kind.TABLES):
        assert topic.numbers == tuple(topic.first * factor for factor in range(1, 11))


def test_a_number_that_needs_four_tiles_is_left_out():
    assert topics_in("100", Kind.NUMBERS)[-1].numbers == (91, 96, 98, 99, 100)
    assert find_sum(VARIANTS["100"], (9, 9, 8, 8), 97)


@pytest.mark.parametrize("arena", PUBLISHED_ARENAS)
def test_a_written_map_reads_back_and_links_only_to_pictures_beside_it(arena, read):
    board = make_board(arena, topics_in(arena, Kind.NUMBERS)[2:6], Random(1))
    text = map_of(arena, board)
    level = read(text)
    assert (level.game, level.board) == (arena, board)
    assert level.scenery.layers[2].tiles == builtin_level(arena).scenery.layers[2].tiles
    links = {item.get("source") for item in ElementTree.fromstring(text).iter()} - {None}
    assert links == pictures_for(arena).keys()
    assert all(link.startswith("scenery/") and file.is_file() for link, file in pictures_for(arena).items())


@pytest.mark.parametrize(
    ("kind", "indices", "language", "name"),
    [
        (Kind.TABLES, [6], "de", "7er-Reihe"),
        (Kind.TABLES, [1, 2, 3, 4, 9], "en", "Times tables 2-5, 10"),
        (Kind.TABLES, [2, 3], "de", "Malreihen 3, 4"),
        (Kind.NUMBERS, [1], "en", "Numbers 11-20"),
    ],
)
def test_a_board_is_named_after_its_topics(kind, indices, language, name):
    assert board_name(Translator(language), kind, [topics_in("100", kind)[at] for at in indices]) == name
