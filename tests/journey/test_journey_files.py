"""Adding a stop, and what is said about bad data."""

import re
import shutil

import pytest

from game.journey.route_files import FOLDER, RouteError, read_route

POINT = '<object id="900" name="extra" class="stop" x="200" y="300"><point/></object>'
STOP = """arena = "10"
rival = "snail"
level = 1
[[stop]]
id = "extra"
goal = "row"
line.de = "Los!"
line.en = "Go!"
puzzles = [{ chips = "...../xxx../...../oo.o./.....", tiles = [4, 6, 9] }]
"""
ARENA_PUZZLE = STOP[STOP.index("chips") : STOP.rindex(" }")]


@pytest.fixture
def route_with(tmp_path):
    def read(stop=STOP, objects=POINT):
        for folder in ("boards", "tilesets"):
            shutil.copytree(FOLDER / folder, tmp_path / folder)
        (tmp_path / "regions").mkdir()
        (tmp_path / "regions" / "own.toml").write_text(stop)
        (tmp_path / "world.tmx").write_text(
            '<map width="16" tilewidth="80"><tileset firstgid="1" source="tilesets/props.tsx"/>'
            f"<objectgroup>{objects}</objectgroup></map>"
        )
        return read_route(tmp_path)

    return read


def test_a_stop_needs_only_a_point_and_a_few_lines(route_with):
    route = route_with(objects=POINT + f'<object gid="{2**31 + 1}" x="5" y="90" width="40" height="60"/>')
    [stop], [prop] = route.stops, route.world.props
    assert route.world.spots[stop.id] == (200, 300)
    assert stop.puzzles[0].shortest_solution(stop.puzzles[0].start)
    assert (prop.box, prop.mirrored) == ((5, 30, 40, 60), True)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("level = 1", "level = ", "line 3"),
        ("level = 1", "level = 9", "level"),
        ('"10"', '"11"', "not '11'"),
        ("snail", "fox", "not 'fox'"),
        ('"row"', '"rows"', "'rows'"),
        ("goal", "gaol", "gaol"),
        ('"extra"', '"other"', "stop other: world.tmx has no point"),
        ('line.de = "Los!"\nline.en = "Go!"', "", "stop extra: line.en is missing"),
        ('"row"', '"rival"', "a match has no puzzles"),
        ("puzzles", "# puzzles", "it has no puzzles"),
        ("goal", 'board = "tent.tmx"\ngoal', "tent.tmx is a board for 100, not for 10"),
        ("goal", 'board = "none.tmx"\ngoal', "none.tmx"),
        ("goal", 'board = "toadstool.tmx"\ngoal', "puzzle 1: chips needs 5 rows of 6 marks"),
        ("chips", 'numbers = "1 2/3 11", chips', "numbers holds 0 to 10 or -, not '11'"),
        ("chips", 'numbers = "1 2/3", chips', "a board is a rectangle"),
        ("chips", f'numbers = "{"/".join(["- 1 2 3 4"] * 5)}", chips', "a chip lies on a hole"),
        ("puzzles = [{", 'board = "toadstool.tmx"\npuzzles = [{ numbers = "1",', "can have no numbers"),
        ("xxx..", "xxq..", "puzzle 1: chips needs 5 rows of 5 marks"),
        ("xxx..", "xxxx.", "a row on the board already"),
        ("4, 6, 9", "4", "needs two tiles"),
        ("4, 6, 9", "4, 4, 4, 4", "only 3 of each tile"),
        ("4, 6, 9", "4, 12", "tiles[1]"),
        ("tiles", "joker = true, tiles", "no joker"),
        ("tiles", "hundred = 200, tiles", "no hundred-tile 200"),
    ],
)
def test_bad_stop_data_names_the_file_and_the_cause(route_with, good, bad, cause):
    with pytest.raises(RouteError, match=rf"^own\.toml.*{re.escape(cause)}"):
        route_with(STOP.replace(good, bad))


def test_a_puzzle_that_is_solved_already_is_refused(route_with):
    with pytest.raises(RouteError, match="met before the first move"):
        route_with(STOP.replace('"row"', '"block"').replace("oo.o.", "o.o.o"))


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ('position = "...../..A../...../..a../..... light 1", answer = "c4c3"', "not a legal move"),
        ('position = "...../..A../...../..a../..... dark 1", answer = "c2c1"', "light must be to move"),
        ('position = "...../..A.. light 1", answer = "c4d5"', "five ranks"),
    ],
)
def test_bad_einstein_puzzles_are_refused(route_with, puzzle, cause):
    with pytest.raises(RouteError, match=rf"^own\.toml, stop extra: puzzle 1: .*{cause}"):
        route_with(STOP.replace('"row"', '"move"').replace(ARENA_PUZZLE, puzzle))


@pytest.mark.parametrize(
    ("objects", "cause"),
    [
        (POINT, "Two stops are named"),
        (POINT.replace("extra", "spare"), "no region has the stop spare"),
        ('<object id="7" gid="999" width="9" height="9"/>', "object 7 shows none"),
        ('<object id="7" gid="1" width="9999" height="9"/>', "object 7 must be 1 to 2000"),
        ("<object", "XML"),
    ],
)
def test_a_bad_world_map_is_refused(route_with, objects, cause):
    with pytest.raises(RouteError, match=rf"^world\.tmx: .*{cause}"):
        route_with(objects=POINT + objects)
