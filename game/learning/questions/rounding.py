"""347 ≈ ?, to the nearest ten or another place."""

from collections.abc import Mapping, Sequence
from functools import partial

from ...i18n import Translator
from ..explaining import Equation, Explanation, explained, steps_along
from ..facts import MILLION, is_round, round_numbers
from ..pictures import Display, Ruler
from ..skills import Skill, Ways, by_id
from ..slips import Slip, most_telling
from ..writing import ABOUT, GAP, Part, numeral
from .question import require
from .written import WrittenQuestion

_SMALL_UNITS, _LARGE_UNITS = (10, 100), (1000, 10_000, 100_000)


def rounded(number: int, unit: int) -> int:
    """Halves go up."""
    return (number + unit // 2) // unit * unit


def _ways(units: Sequence[int], top: int, answer: int) -> Ways:
    return [
        (number, unit)
        for unit in units
        if answer % unit == 0 and answer < 100 * unit
        for number in range(answer - unit // 2, answer + unit // 2, 1 if top == 1000 else unit // 10)
        if number != answer and unit < number < top
    ]


class Rounding(WrittenQuestion, frozen=True, tag="rounding"):
    kind = "rounding"
    skills = by_id(
        Skill(
            "round_1000",
            3.12,
            "numbers_1000",
            range(20, 1001, 10),
            partial(_ways, _SMALL_UNITS, 1000),
            ("line_1000",),
        ),
        Skill(
            "round_million",
            4.12,
            "numbers_million",
            [number for number in round_numbers(2000, MILLION) if number % 1000 == 0],
            partial(_ways, _LARGE_UNITS, MILLION),
            ("round_1000", "line_million"),
        ),
    )

    number: int
    unit: int

    def __post_init__(self) -> None:
        require(self.unit in (*_SMALL_UNITS, *_LARGE_UNITS) and is_round(self.number), self)
        require(self.number % self.unit and self.number > self.unit, self)

    @property
    def answer(self) -> int:
        return rounded(self.number, self.unit)

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.number, ABOUT, GAP

    @property
    def text(self) -> str:
        return f"{self.number} to the nearest {self.unit}=?"

    @property
    def skill(self) -> Skill:
        return self.skills["round_1000" if self.number < 1000 else "round_million"]

    @property
    def difficulty(self) -> float:
        """Hardest near the middle, and where the place before changes too."""
        changes_more = self.answer % (10 * self.unit) == 0
        return 1.4 * abs(self.number - self.answer) / self.unit + 0.3 * changes_more

    @property
    def display(self) -> Display:
        return Display(self.parts, caption_key=f"learning.question.rounding.to_{self.unit}")

    def spoken(self, say: Translator) -> str:
        instruction = say(f"learning.question.rounding.to_{self.unit}")
        return say("common.labelled", label=instruction, value=numeral(say, self.number))

    def columns(self, say: Translator) -> tuple[Part, str, Part, Part]:
        return self.number, say("learning.question.rounding.column"), self.unit, self.answer

    def slips(self) -> Mapping[int, Slip]:
        slips = [(end, Slip.ROUNDED_AWAY) for end in self._ends]
        slips += [
            (rounded(self.number, unit), Slip.PLACE_VALUE) for unit in (self.unit * 10, self.unit // 10)
        ]
        return most_telling(self.answer, [(self.number, Slip.NOT_ROUNDED), *slips])

    def explanation(self) -> Explanation:
        below, above = self._ends
        middle = below + self.unit // 2
        hops = (self.number, below), (self.number, above)
        picture = Ruler(below, self.unit // 10, 10, marked=(self.number,), hops=hops)
        steps = [step for hop in hops for step in steps_along(hop)]
        method = "middle_goes_up" if self.number == middle else "nearer_neighbour"
        return explained(method, picture, *steps, Equation((self.number, ABOUT, self.answer)))

    @property
    def _ends(self) -> tuple[int, int]:
        below = self.number - self.number % self.unit
        return below, below + self.unit
