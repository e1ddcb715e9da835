"""What Rush and Dragon share: a board of numbers with animals on it, and a card in each corner."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import ClassVar

from .....i18n import Translator
from .....learning import Question
from .....level_files.party import BoardLevel
from .....play.party import PartyRound
from .....rules import Cell, party
from .....rules.party import Direction, FieldRules, FieldState, Gift
from .....ui import effects, theme, widgets
from .....ui.canvas import Canvas
from .....ui.easing import bounce, phase
from .....ui.geometry import Box, Vector, around, centred_row
from .....ui.preloader import Drawing
from ....kit import figures
from . import field_effects
from .clock import draw_clock
from .field_animals import FieldAnimals
from .field_board import ChipLook, FieldBoard
from .field_cards import SeatCard
from .field_chips import FieldChips
from .field_cues import Cues
from .field_scenery import FieldScenery
from .view import Contestant, PartyView

_PARCEL_FALL, _CONFETTI = 0.7, 6


class FieldView(PartyView):
    pause_box = Box(8, 8, 60, 56)
    spare_box = Box(981, 100, 292, 600)
    clock_box: ClassVar[Box]

    def __init__(
        self, say: Translator, played: PartyRound[Question], contestants: Sequence[Contestant]
    ) -> None:
        super().__init__(say, played, contestants)
        level, rules = played.plan.level, played.rules
        assert isinstance(level, BoardLevel)
        assert isinstance(rules, FieldRules)
        self.field, self._side_of = level.field, rules.side
        self._colours = [one.colour for one in contestants]
        self.cues = Cues()
        self.board = FieldBoard(say, level.field, any(one.pips for one in contestants))
        self.chips = FieldChips(self.board, level.field, self.cues, self._sides())
        self.chips.catch_up(self.state.chips)
        looks = [(one.seat.figure, colour) for one, colour in zip(contestants, self._colours, strict=True)]
        self.animals = FieldAnimals(self.board, self.state, looks)
        self.cards = [
            SeatCard(one.translator(say), played, seat, one, self._colours[seat])
            for seat, one in enumerate(contestants)
        ]
        self._scenery = FieldScenery(level.scenery, self.board, self._furnish)
        self._crowd_mood, self._crowd_until = "idle", 0.0
        self._parcels_at = -60.0
        self._has_ended = False

    @property
    def state(self) -> FieldState:
        state = self.played.state
        assert isinstance(state, FieldState)
        return state

    def place_box(self, seat: int, cell: Cell) -> Box:
        return self.board.tile(cell).inflate(-1, -1)

    def question_box(self, seat: int) -> Box:
        return self.cards[seat].box

    def animal_box(self, seat: int) -> Box:
        return self.animals.box(seat)

    def update(self, seconds: float, events: Sequence[object]) -> None:
        super().update(seconds, events)
        self.cues.advance(seconds)
        self.animals.follow(self.state, self.age)
        for event in events:
            self._react(event)
        if self.played.is_over and not self._has_ended:
            self._has_ended = True
            self._end()
        self.chips.catch_up(self.state.chips)
        self.sounds.extend(self.cues.take_sounds())

    def draw(self, canvas: Canvas) -> None:
        played = self.played
        winners = self._winners() if played.is_over else None
        crowd_mood = self._crowd_mood if self.age < self._crowd_until else "idle"
        self._scenery.draw(canvas, "cheer" if winners else crowd_mood)
        tags, in_play = self._tags(), winners is None
        self._draw_fields(canvas, tags if in_play else [animal.cell for animal in self.state.animals])
        for seat in played.plan.people if in_play else ():
            # The field that a press would answer with, or else the one that was pressed.
            self._ring(canvas, seat, played.target(seat) or self.state.animals[seat].cell)
        self._draw_setting(canvas)
        self._draw_displays(canvas, winners)
        for seat, animal in enumerate(self.state.animals):
            if animal.parcel and in_play:
                self._draw_parcel(canvas, seat, animal.parcel)
        down = [seat for seat, animal in enumerate(self.state.animals) if played.now < animal.down_until]
        self.animals.draw(canvas, down, winners)
        for cell, colour in tags.items() if in_play else ():
            self.board.draw_tag(canvas, cell, self.state.numbers[cell], colour)
        self.cues.draw(canvas)

    def drawings(self, canvas: Canvas) -> Iterator[Drawing]:
        yield from self.chips.drawings(canvas)
        for card in self.cards:
            yield from card.drawings(canvas)
        for seat in range(len(self.cards)):
            yield partial(self._draw_parcel, canvas, seat, Cell(0, 0))
        yield from self.animals.drawings(canvas)
        yield from self._scenery.drawings(canvas)

    # What a game supplies, or may change.

    @abstractmethod
    def _sides(self) -> list[ChipLook]: ...

    @abstractmethod
    def _winners(self) -> Collection[int]:
        """The seats that cheer at the end."""

    @abstractmethod
    def _prize(self, seat: int) -> str:
        """The piece that their card shows at the end of a round that counts."""

    def _leaders(self) -> Collection[int]:
        """The seats that wear a crown."""
        return ()

    def _furnish(self, canvas: Canvas) -> None:
        """The plates that never change."""
        for card in self.cards:
            card.draw_plate(canvas)

    def _draw_setting(self, canvas: Canvas) -> None:
        """Above the fields, and beneath the animals."""

    def _react(self, event: object) -> None:
        cues, board = self.cues, self.board
        match event:
            case party.Asked(seat):
                self.cards[seat].asked_at = self.age
            case party.Hopped(seat, start, end):
                self._hop(seat, start, end)
            case party.Blocked(seat, direction):
                self.animals.act(seat, "bump", direction)
                cues.sound("land")
            case party.Bumped(_, other, _):
                self.animals.act(other, "bump")
                cues.sound("bump")
            case party.Solved(seat, _, points, _):
                self._solve(seat, points)
            case party.Tumbled(seat, _, answer, _, pause):
                self.animals.act(seat, "tumble")
                cues.sound("tumble")
                if self.contestants[seat].seat.is_human:
                    cues.show(partial(self._draw_answer, seat, answer), pause / party.SECOND)
            case party.Claimed(seat=seat):
                self.chips.claim(event, self._side_of(seat))
            case party.Burst(seat=seat):
                self.chips.burst(event, self.cards[seat].score_box.center)
                self._stir_crowd("cheer", self.chips.delay + 0.8)
            case party.ParcelDropped():
                self._parcels_at = self.age
                cues.sound("pop", _PARCEL_FALL / 2)
            case party.GiftOpened(seat, cell, gift):
                self._open_gift(seat, board.box(cell), gift)
            case party.GiftUsed():
                cues.sound("bonus")
            case party.Renumbered(cells):
                cues.sound("swap")
                for cell in cells:
                    cues.show(field_effects.rising("puff", board.box(cell)), 0.4)
            case party.LastSeconds():
                self._stir_crowd("gasp", 2)

    def _stir_crowd(self, mood: str, seconds: float) -> None:
        self._crowd_mood, self._crowd_until = mood, self.age + seconds

    def _hop(self, seat: int, start: Cell, end: Cell) -> None:
        self.animals.act(seat, "hop", next(way for way in Direction if way.beside(start) == end))
        if self.contestants[seat].seat.is_human:
            self.cues.sound("boing")
        if self.played.now < self.state.animals[seat].boots_until:
            dust = around(self.board.spot((start.column - 0.2, start.row + 0.3)), 40)
            self.cues.show(field_effects.rising("puff", dust, 12), 0.35)

    def _solve(self, seat: int, points: int) -> None:
        self.chips.delay, self.cards[seat].solved_at = 0, self.age
        self.animals.act(seat, "cheer")
        card = self.cards[seat].box
        start, end = (card.centerx, card.top - 6), (card.centerx, card.top - 32)
        self.cues.show(field_effects.points(points, start, end, 46, theme.WHITE), 0.9, 0.06)
        if self.contestants[seat].seat.is_human:
            self.cues.sound("correct")

    def _open_gift(self, seat: int, box: Box, gift: Gift) -> None:
        """It flies to the card, where it stays until it is used up."""
        self.cues.sound("gift")
        self.cues.show(field_effects.sparks(box.center, box.width, "star"), 0.5)
        token = "gift-boots" if gift is Gift.BOOTS else "gift-chip"
        flight = field_effects.flying(token, (box.centerx, box.top), self.cards[seat].gift_spot, 68)
        for index in range(2 if gift is Gift.SHOWER else 1):
            self.cues.show(flight, 0.8, 0.2 * index)

    def _end(self) -> None:
        winners = self._winners()
        if self.played.outcome and any(seat in winners for seat in self.played.plan.people):
            self.cues.sound("cheer", 0.5)
            self.cues.show(lambda canvas, progress: effects.confetti(canvas, _CONFETTI * progress), _CONFETTI)

    def _tags(self) -> dict[Cell, str]:
        """The fields on which a parcel or an animal stands, with its colour."""
        owned = list(zip(self.state.animals, self._colours, strict=True))
        parcels = {animal.parcel: colour for animal, colour in owned if animal.parcel}
        return parcels | {animal.cell: colour for animal, colour in owned}

    def _draw_displays(self, canvas: Canvas, winners: Collection[int] | None) -> None:
        is_practice, leaders = self.played.plan.practice, self._leaders()
        if is_practice:
            self._draw_ticks(canvas)
        else:
            draw_clock(canvas, self.clock_box, self.played.seconds_left)
        for seat, card in enumerate(self.cards):
            prize = None if winners is None else "star" if is_practice else self._prize(seat)
            card.draw(canvas, self.age, seat in leaders, seat in (winners or ()), prize)

    def _draw_fields(self, canvas: Canvas, tagged: Collection[Cell]) -> None:
        chips = {cell: self.chips.sides[side] for cell, side in self.chips.shown.items()}
        for cell, number in self.state.numbers.items():
            shown, side = None if cell in tagged else number, chips.get(cell)
            if side and (dip := self.chips.dip(canvas, cell)):
                with canvas.moved(by=(0, dip)):
                    self.board.draw_field(canvas, cell, shown, side)
            else:
                self.board.draw_field(canvas, cell, shown, side)
        self.chips.draw_openings(canvas)

    def _ring(self, canvas: Canvas, seat: int, cell: Cell) -> None:
        box = self.board.box(cell)
        canvas.ring(box.inflate(10, 10), self._colours[seat], box.width * 0.25, 6, halo=theme.WHITE)

    def _draw_parcel(self, canvas: Canvas, seat: int, cell: Cell) -> None:
        """Its owner's face is its label."""
        size, spot = self.board.cell_size, self.board.spot((cell.column - 0.19, cell.row - 0.1))
        fall = bounce(phase(self.age - self._parcels_at, 0, _PARCEL_FALL))
        spot -= (0, 0 if canvas.look.calm else 120 * fall + 3 * (canvas.wave(4, seat) > 0))
        canvas.sprite("pieces/gift", around(spot, size * 0.7))
        label = spot + Vector(-0.13, 0.41) * size
        canvas.disc(label, size * 0.42, self._colours[seat], theme.WHITE)
        canvas.sprite(
            f"cast/{self.contestants[seat].seat.character}", around(label, self.board.mark_size), "idle"
        )

    def _draw_answer(self, seat: int, answer: int, canvas: Canvas, progress: float) -> None:
        """Points out the nearest field that would have been right."""
        ways = self.field.ways[self.state.animals[seat].cell]
        if cell := next((cell for cell in ways if self.state.numbers[cell] == answer), None):
            box = self.board.box(cell)
            self._ring(canvas, seat, cell)
            widgets.tick(canvas, (box.left + 6, box.top + 8), 34)

    def _draw_ticks(self, canvas: Canvas) -> None:
        """A practice try ends when everybody has had one answer right."""
        people = self.played.plan.people
        plate = around((self.clock_box.centerx, 37), 62 * len(people) + 14, 68)
        canvas.slab(plate, theme.PURPLE, 34, edge=theme.WHITE, edge_width=3)
        for seat, box in zip(people, centred_row(plate, len(people), 56, 6), strict=True):
            figures.animal(canvas, self.contestants[seat].seat.figure, around(box.center, 52))
            corner = (box.right - 10, box.bottom - 14)
            if self.state.animals[seat].points:
                widgets.tick(canvas, corner, 30)
            else:
                canvas.disc(corner, 26, theme.PURPLE, theme.WHITE)
