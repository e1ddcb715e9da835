"""The hand that shows what to press next. Scenes say where; this decides when, and draws it."""

from collections.abc import Callable, Hashable, Sequence
from functools import reduce

from msgspec import Struct

from ..input.intents import Command, Owner
from . import theme, widgets
from .canvas import Canvas
from .easing import phase, smooth
from .focus import Node
from .geometry import Box, Vector, around

HESITATION_SECONDS = 5.0
_VISIT_SECONDS = 1.3
_PARTING = 0.7


class Pointing(Struct, frozen=True):
    """The hand visits the `targets` in turn: nodes, groups of nodes, or boxes. Each of them leads on.

    It comes to a young child who has not pressed for so many seconds `after`, or `always` to anybody.
    Among `answers` it singles out none: it frames them all, and stays on the frame.
    The wait begins anew whenever a field changes, such as what it is `about`.
    """

    targets: tuple[str | Box, ...]
    owner: Owner = None
    after: float = HESITATION_SECONDS
    always: bool = False
    answers: bool = False
    colour: str = theme.WHITE
    about: Hashable = None


def always_at(target: str | None, owner: Owner = None) -> list[Pointing]:
    return [Pointing((target,), owner, always=True)] if target else []


class PointingHand:
    """Each owner sees one pointing at a time: the first of theirs that is due."""

    def __init__(self) -> None:
        self._waited: dict[Pointing, float] = {}
        self._due: list[Pointing] = []

    def reset(self) -> None:
        self._waited, self._due = {}, []

    def note_press(self) -> None:
        """One player's press does not end the wait of another, who has a pointing of their own."""
        self._waited = {one: waited for one, waited in self._waited.items() if one.owner is not None}
        self._due = [one for one in self._due if one.owner is not None]

    def update(
        self, seconds: float, pointings: Sequence[Pointing] | None, is_young: Callable[[Owner], bool]
    ) -> bool:
        """True if a hand has come or gone. Without `pointings`, they are those of the last time.

        Who is young is asked only once, at the end of a wait.
        """
        before, was_due = self._waited, self._due
        pointings = list(before) if pointings is None else pointings
        self._waited = {one: before.get(one, 0.0) + seconds for one in pointings if not one.always}
        self._due = [
            one
            for one, waited in self._waited.items()
            if one in was_due or (before.get(one, -1.0) < one.after <= waited and is_young(one.owner))
        ]
        return self._due != was_due

    def draw(
        self, canvas: Canvas, pointings: Sequence[Pointing], focused: Callable[[Owner], str | None]
    ) -> None:
        """`focused` names the node under an owner's cursor. A picture that has a hand gets no second."""
        shown: dict[Owner, Pointing] = {}
        for one in pointings:
            if one.always or (one in self._due and not canvas.has_hand):
                shown.setdefault(one.owner, one)
        for one in shown.values():
            nodes = [node for node in canvas.nodes if node.owner == one.owner]
            _draw(canvas, one, nodes, self._waited.get(one, 0.0) - one.after, focused(one.owner))


def _nodes_of(target: str | Box, nodes: Sequence[Node]) -> list[Node]:
    named = [node for node in nodes if node.id == target]
    return named or [node for node in nodes if node.group == target and node.enabled]


def _draw(canvas: Canvas, one: Pointing, nodes: Sequence[Node], seconds: float, focus: str | None) -> None:
    meant = [node for target in one.targets for node in _nodes_of(target, nodes)]
    boxes = [*(node.box for node in meant), *(target for target in one.targets if isinstance(target, Box))]
    if not boxes:
        return
    if one.answers:
        frame = reduce(Box.union, boxes).inflate(14, 14)
        canvas.ring(frame, one.colour, 26, 6, dashed=True, halo=theme.INK)
        tip = Vector(frame.right - 4, frame.centery + frame.height * 0.3 * canvas.wave(1.6))
        if frame.width > 3 * frame.height:
            # At the end of a row, it would seem to mean the last.
            tip = Vector(frame.centerx + frame.width * 0.42 * canvas.wave(1.1), frame.bottom - 4)
    else:
        tip = _tour(boxes, seconds if canvas.look.liveliness else 0)
        if one.colour != theme.WHITE:
            canvas.ring(
                min(boxes, key=lambda box: tip.distance_to(box.center)), one.colour, 16, 6, halo=theme.INK
            )
    hand = widgets.pointing_hand(canvas, tip, 84 if one.colour == theme.WHITE else 64)
    if meant:
        _draw_control(canvas, hand, any(node.id == focus for node in meant) and not one.answers)


def _tour(boxes: Sequence[Box], seconds: float) -> Vector:
    visits, share = divmod(max(0.0, seconds) / _VISIT_SECONDS, 1)
    here, there = (boxes[(int(visits) + step) % len(boxes)] for step in (0, 1))
    return _tip_on(here).lerp(_tip_on(there), smooth(phase(share, _PARTING, 1)))


def _tip_on(box: Box) -> Vector:
    return Vector(box.centerx + box.width * 0.2, box.centery - 6)


def _draw_control(canvas: Canvas, hand: Box, is_there: bool) -> None:
    """Who steers a cursor is also shown the button to press or, until they are there, the arrows."""
    if confirm := canvas.look.prompts.get(Command.CONFIRM):
        spot = (hand.left - 4, hand.centery + 16)
        canvas.cover(around(spot, 90, 30))
        if is_there:
            widgets.key_cap(canvas, confirm, spot)
        else:
            canvas.disc(spot, 34, theme.NIGHT)
            canvas.icon("dpad", around(spot, 26), theme.GOLD)
