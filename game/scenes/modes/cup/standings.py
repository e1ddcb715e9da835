"""The cup between two games."""

from collections.abc import Callable

from ....input.intents import Owner
from ....play.cup import Cup
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.easing import overshoot, phase
from ....ui.focus import Node
from ....ui.geometry import Box, around, centred_row, rows
from ....ui.press_guard import Breather
from ...kit import figures
from ...kit.next_prize import PrizeStrips
from ...kit.screen import Screen
from ...kit.shell import Shell

_TABLE = Box(24, 100, 900, 580)
_NEXT = Box(940, 100, 316, 380)


class StandingsScene(Screen):
    breather = Breather(0.6)

    def __init__(
        self, shell: Shell, cup: Cup, review: Callable[[], None] | None, play: Callable[[], None]
    ) -> None:
        super().__init__(shell, cup.seats)
        self._cup, self._review, self._play = cup, review, play
        self._strips = PrizeStrips(shell, cup.seats)

    def first_focus(self, owner: Owner) -> str:
        return "next"

    def draw(self, canvas: Canvas) -> None:
        cup = self._cup
        fixture = cup.fixtures[len(cup.results)]
        self.draw_menu_frame(canvas, self.say("cup.round", number=fixture.round + 1, total=len(cup.rounds)))
        self._draw_table(canvas, fixture.round)
        widgets.panel(canvas, _NEXT)
        canvas.text(self.say("cup.next"), Box(_NEXT.x + 14, _NEXT.y + 16, 288, 36), 24, theme.MUTED, "body")
        self._draw_next(canvas, fixture.game)
        if self._review:
            review = Node("review", Box(940, 496, 316, 78), self.say("result.review"), self._review)
            widgets.button(canvas, review, "review")
        play = Node("next", Box(940, 588, 316, 92), self.say("setup.start"), self._play, radius=26)
        widgets.button(canvas, play, "play", theme.GREEN, 50)

    def _draw_next(self, canvas: Canvas, game: str) -> None:
        """A row for each board. A friendly's computer is not known yet."""
        cup = self._cup
        boards: list[tuple[int | None, ...]] = [fixture.players for fixture in cup.at_once]
        boards += [] if cup.left_over is None else [(cup.left_over, None)]
        area = Box(_NEXT.x + 12, _NEXT.bottom - 22 - 84 * len(boards), 292, 84 * len(boards))
        emblem = Box(_NEXT.x, _NEXT.y + 54, _NEXT.width, area.top - _NEXT.y - 110)
        figures.emblem(canvas, game, around(emblem.center, emblem.height))
        canvas.text(self.say(f"game.{game}"), Box(_NEXT.x + 14, emblem.bottom, 288, 50), 42)
        for players, row in zip(boards, rows(area, len(boards), 6), strict=True):
            if len(boards) > 1:
                canvas.slab(row.inflate(-60, 0), theme.SAND, 20)
            for player, place in zip(players, centred_row(row, len(players), row.height, 4), strict=True):
                if player is None:
                    canvas.icon("computer", around(place.center, 56), theme.MUTED)
                else:
                    figures.animal(canvas, cup.seats[player].figure, place)

    def _draw_table(self, canvas: Canvas, current_round: int) -> None:
        cup = self._cup
        widgets.panel(canvas, _TABLE)
        rounds = centred_row(Box(_TABLE.x + 330, _TABLE.y + 16, 440, 72), len(cup.rounds), 84, 2)
        for game, head in zip(cup.rounds, rounds, strict=True):
            figures.emblem(canvas, game, head)
        canvas.sprite("pieces/trophy", around((_TABLE.right - 68, _TABLE.y + 52), 70))
        played = {fixture.round for fixture in cup.fixtures[: len(cup.results)]}
        ranked = sorted(range(len(cup.seats)), key=cup.places.__getitem__)
        for order, (player, row) in enumerate(
            zip(ranked, rows(Box(_TABLE.x + 18, _TABLE.y + 98, 864, 456), len(ranked), 8), strict=True)
        ):
            arrived = 1 if canvas.look.calm else overshoot(phase(self.age, order * 0.1, 0.5 + order * 0.1))
            with canvas.moved(by=(-60 * (1 - arrived), 0)):
                self._draw_row(canvas, player, row)
                for index, head in enumerate(rounds):
                    spot = (head.centerx, row.centery)
                    if index in played:
                        canvas.text(
                            str(cup.points(index)[player]), around(spot, head.width, 50), 38, theme.MUTED
                        )
                    else:
                        canvas.disc(spot, 20 if index == current_round else 10, theme.WHITE)

    def _draw_row(self, canvas: Canvas, player: int, row: Box) -> None:
        seat, leads = self._cup.seats[player], self._cup.places[player] == 1 and any(self._cup.points())
        canvas.slab(row, theme.blend(theme.SEAT_COLOURS[player], theme.WHITE, 0.62), 22)
        figures.animal(
            canvas, seat.figure, around((row.x + 62, row.centery), 96), "cheer" if leads else "idle"
        )
        name = Box(row.x + 120, row.centery - (54 if seat.is_human else 22), 186, 40)
        canvas.text(self.shell.name_of(seat), name, 32, align="left")
        self._strips.draw(canvas, seat, Box(row.x + 116, row.centery - 5, 204, 56), self.age)
        widgets.count_badge(canvas, (row.right - 50, row.centery), str(self._cup.points()[player]), 74)
