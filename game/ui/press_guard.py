"""Decides whether a press was meant. Children press twice, mash, and lean on the screen."""

from enum import Enum, auto
from math import dist, inf

from msgspec import Struct, field

from ..input.intents import DIRECTIONS, Device, Intent, Owner, Point, Press, Typed
from .focus import Node
from .geometry import Spot

DOUBLE_CLICK_SECONDS, DOUBLE_CLICK_REACH = 0.4, 12
_SPENT_CLICK_SECONDS = 0.6
_PALM_SECONDS = 0.15


class Ruling(Enum):
    """A `REPEAT` hits the node that was spent by the press before it."""

    COUNTS = auto()
    REPEAT = auto()
    SLIP = auto()


class Breather(Struct, frozen=True):
    """On a new screen, a device counts only once it has rested for `seconds`, or after `longest`."""

    seconds: float = 0.0
    longest: float = 3.0


class _LastPress(Struct):
    target: object = None
    time: float = -inf
    spot: Spot | None = None
    finger: int | None = None
    spent: bool = False
    renewed: bool = False


class PressGuard(Struct):
    """One for all scenes, since the second half of a double click often lands on the next."""

    now: float = 0.0
    _last: dict[tuple[Device, Owner, object], _LastPress] = {}
    _latest: _LastPress = field(default_factory=_LastPress)
    _mashed: dict[Device, float] = {}
    _screen: object = None

    def spend(self) -> None:
        """The latest press made a move or gave an answer, so the same again is not a second one."""
        self._latest.spent, self._latest.renewed = True, False

    def renew(self, pane: object = None) -> None:
        """Something new is asked, perhaps only in one pane. Only a double click is still held back."""
        for (_, _, pressed_in), press in self._last.items():
            press.renewed |= pressed_in in (None, pane)

    def is_mashing(self, screen: object, age: float, breather: Breather, intent: Intent) -> bool:
        if screen != self._screen:
            self._screen, self._mashed = screen, {}
            self._last = {key: press for key, press in self._last.items() if key[-1] is None}
        only_types = isinstance(intent, Press) and intent.types and intent.command is None
        if only_types or not is_press(intent) or age >= self._mashed.get(intent.device, 0) + breather.seconds:
            return False
        self._mashed[intent.device] = min(age, breather.longest)
        return True

    def rule(
        self, screen: object, intent: Intent, node: Node | None, spot: Spot | None, pane: object = None
    ) -> Ruling:
        """Presses in different panes, or on different owners' nodes, are no slips of each other."""
        key = (intent.device, node.owner if node and spot else None, pane)
        if isinstance(intent, Typed) and not intent.bound:
            self._last.pop(key, None)
        if not is_press(intent):
            return Ruling.COUNTS
        finger = intent.finger if isinstance(intent, Point) else None
        press = _LastPress((screen, node.key) if node else None, self.now, spot, finger)
        last = self._last.get(key, _LastPress())
        if self._is_slip(last, press) or self._is_double_click(self._latest, press):
            return Ruling.SLIP
        if last.spent and not last.renewed and last.target == press.target:
            return Ruling.REPEAT
        self._last[key] = self._latest = press
        return Ruling.COUNTS

    def _is_slip(self, last: _LastPress, press: _LastPress) -> bool:
        if press.spot is None or press.target is None or last.target is None:
            return False
        since = press.time - last.time
        if press.target == last.target and last.spent and since < _SPENT_CLICK_SECONDS:
            return True
        is_palm = None not in (last.finger, press.finger) and last.finger != press.finger
        return (is_palm and since < _PALM_SECONDS) or self._is_double_click(last, press)

    @staticmethod
    def _is_double_click(last: _LastPress, press: _LastPress) -> bool:
        """Its second half must not press whatever the first half brought up."""
        if last.spot is None or press.spot is None or None in (last.target, press.target):
            return False
        near = dist(last.spot, press.spot) < DOUBLE_CLICK_REACH
        return near and press.time - last.time < DOUBLE_CLICK_SECONDS and press.target != last.target


def is_press(intent: Intent) -> bool:
    """A button, key or finger going down, as opposed to steering or typing."""
    if isinstance(intent, Point):
        return intent.phase == "down"
    return isinstance(intent, Press) and intent.command not in DIRECTIONS
