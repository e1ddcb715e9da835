"""A stop in pictures, for children who cannot read."""

from ....fairground.trophies import world_trophy
from ....i18n import Translator
from ....journey.goals import Goal, Idea
from ....journey.puzzles import ArenaPuzzle
from ....journey.route import Stop
from ....platform.pictures import Shape, Size
from ....play.seats import Seat
from ....rules.arena import VARIANTS, Board
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.geometry import Box, Spot, around, centred_row
from ...kit import figures
from ...kit.picture_words import draw_picture
from ...kit.prizes import draw_trophy
from ...kit.stars import art_name

_GOALS = {
    Goal.ROW: "MINE field:?",
    Goal.BLOCK: "THEIRS ME",
    Goal.FORK: "piece:trophy MINE piece:trophy",
    Goal.TWO: "ME sign:+ ME",
    Goal.ALL: "TILES next ME",
    Goal.MATCH: "MINE ME next piece:trophy",
    Goal.RIVAL: "MINE ME next piece:crown",
    Goal.DRAGON: "ME piece:impact dragon:BREED next piece:trophy",
}
_TWO_GAPS = "ME ME field:? field:?"
_TOOLS = {
    Idea.PLUS: "sign:+",
    Idea.MINUS: "sign:-",
    Idea.TIMES: "sign:*",
    Idea.DIVIDE: "sign:/",
    Idea.CHAIN: "result:?",
    Idea.TENS: "mat:tens",
    Idea.JOKER: "tile:joker",
    Idea.HUNDRED: "tile:100",
}
_LIGHT, _DARK, _FLAG = "piece:stone-light", "piece:stone-dark", "piece:flag-light"
_MOVES = {
    Idea.DIAGONAL: f"{_LIGHT} arrow:45 {_FLAG}",
    Idea.CAPTURE: f"{_LIGHT} next {_DARK}",
    Idea.LAST: f"{_LIGHT} next {_DARK} | piece:trophy",
    Idea.CHOOSE: f"{_LIGHT} question {_LIGHT}",
    Idea.OWN: f"{_LIGHT} next {_LIGHT}",
    Idea.DODGE: f"{_DARK} warning | {_LIGHT} next {_FLAG}",
    Idea.SPARE: f"{_DARK} question | {_LIGHT} next {_FLAG}",
}
_ANY_MOVE = f"{_LIGHT} question {_FLAG}"


def draw_goal(canvas: Canvas, say: Translator, stop: Stop, child: Seat, box: Box, index: int = 0) -> None:
    """`index` selects the puzzle whose tiles are shown."""
    puzzle = stop.puzzles[min(index, len(stop.puzzles) - 1)] if stop.puzzles else None
    if stop.goal is Goal.MOVE:
        picture = next((_MOVES[idea] for idea in stop.ideas if idea in _MOVES), _ANY_MOVE)
    elif stop.goal is Goal.ALL and isinstance(puzzle, ArenaPuzzle):
        tiles = " ".join(f"tile:{tile or 'joker'}" for tile in puzzle.start.player.held)
        picture = _GOALS[stop.goal].replace("TILES", tiles)
    else:
        picture = _TWO_GAPS if Idea.PAIR in stop.ideas else _GOALS[stop.goal]
        if tools := _tools_of(stop):
            picture = f"{' '.join(tools)} next {picture}"
    if box.width > 3 * box.height:
        picture = picture.replace("|", "")
    nearly_a_row = VARIANTS[stop.region].row_length - 1
    picture = picture.replace("MINE", "ME " * nearly_a_row).replace("THEIRS", "RIVAL " * nearly_a_row)
    picture = picture.replace("BREED", stop.dragon)
    picture = picture.replace("ME", f"chip:{child.figure}:0").replace("RIVAL", f"chip:{stop.rival}:1")
    draw_picture(canvas, say, picture, box, 64)


def draw_kind(canvas: Canvas, stop: Stop, box: Box, mood: str = "idle") -> None:
    """What the stop's medal shows."""
    if stop.goal is Goal.RIVAL:
        figures.animal(canvas, stop.rival, box.inflate(box.width * 0.2, box.height * 0.2), mood)
    elif stop.goal is Goal.DRAGON:
        draw_trophy(canvas, world_trophy(stop.region), box)
    elif stop.goal is Goal.MATCH and stop.map and (board := stop.map.board):
        size = canvas.pixels(around(box.center, box.width * 0.84))
        canvas.place(_small_board(board, size), box.center)
    else:
        canvas.sprite(art_name(f"goal-{stop.goal}") if stop.goal.has_puzzles else "pieces/trophy", box)


def draw_tool(canvas: Canvas, say: Translator, stop: Stop, centre: Spot, size: float) -> None:
    """The stop's new idea, as a badge."""
    for tool in _tools_of(stop)[-1:]:
        box = around(centre, size)
        if tool.startswith("sign"):
            canvas.disc(centre, size, theme.TEAL, edge=theme.WHITE)
        draw_picture(canvas, say, tool, box, size)


def draw_progress(canvas: Canvas, box: Box, solved: int, count: int) -> None:
    for index, place in enumerate(centred_row(box, count, box.height, box.height / 4)):
        if index < solved:
            widgets.tick(canvas, place.center, box.height)
        else:
            canvas.disc(
                place.center, box.height, theme.GOLD if index == solved else theme.WHITE, edge=theme.INK
            )


def _small_board(board: Board, size: Size) -> Shape:
    area = board.area_for(2)
    fields = "".join(
        f'<rect x="{10 * (x - area.left)}" y="{10 * (y - area.top)}" width="8.6" height="8.6" rx="2"/>'
        for x, y in board.fields(area)
    )
    frame = f'width="{10 * area.width - 1}" height="{10 * area.height - 1}"'
    return Shape(f'<svg {frame}><g fill="{theme.VIOLET}">{fields}</g></svg>', size)


def _tools_of(stop: Stop) -> list[str]:
    return [_TOOLS[idea] for idea in stop.ideas if idea in _TOOLS]
