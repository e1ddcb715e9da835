"""Passes each seat's keys, buttons and typed digits on to the round."""

from collections.abc import Callable, Sequence

from ....i18n import Translator
from ....input.intents import KEYBOARD, LEFT_KEYS, MOUSE, Command, Device, Press, Typed
from ....input.parts import KeyboardSplit
from ....input.seating import Seating
from ....learning import Question
from ....play.party import PartyRound
from ....rules import IllegalAction
from ....rules.party import Direction
from ...kit.station.entry import ResultEntry
from .views import Contestant

_DIRECTIONS = {Command(direction.name.lower()): direction for direction in Direction}


class PartyDevices:
    """Who plays with what. Somebody who is the only person plays with any device."""

    def __init__(self, seating: Seating, contestants: Sequence[Contestant]) -> None:
        self._seating = seating
        self._people = {index: one for index, one in enumerate(contestants) if one.seat.is_human}
        self.is_alone = len(self._people) == 1
        self.refresh()

    def refresh(self) -> None:
        """A seat with no device of its own is dropped, so that it asks for one."""
        taken: set[Device] = set()
        for person in () if self.is_alone else self._people.values():
            device = self._seating.device_of(person.seat.character)
            if device is None or device in taken - {MOUSE}:
                self._seating.drop(person.seat.character)
                device = None
            person.device = device
            taken |= {device} if device else set()

    @property
    def are_complete(self) -> bool:
        return self.is_alone or all(person.device for person in self._people.values())

    def seats_of(self, device: Device) -> list[int]:
        return [seat for seat, person in self._people.items() if self.is_alone or person.device == device]

    @property
    def keyboard_split(self) -> KeyboardSplit:
        """Only somebody who has the keyboard to themselves may type."""
        if self.is_alone:
            return KeyboardSplit(self._seating.devices | {LEFT_KEYS})
        parts = [one.device for one in self._people.values() if one.device and one.device.kind == "keyboard"]
        typist = next(iter(parts), KEYBOARD) if len(parts) < 2 else None
        return KeyboardSplit(frozenset(parts), typist=typist)


class PartyControls:
    """`direction_of` tells what a device holds right now."""

    def __init__(
        self,
        say: Translator,
        played: PartyRound[Question],
        contestants: Sequence[Contestant],
        direction_of: Callable[[Device], Command | None],
        refuse: Callable[[], None],
    ) -> None:
        self._say, self._played, self._contestants = say, played, contestants
        self._direction_of, self._refuse = direction_of, refuse
        self._held: dict[int, tuple[Device, Command]] = {}
        self._typed_for: dict[int, object] = {}

    def press(self, seat: int, press: Press) -> None:
        person = self._contestants[seat]
        if press.command in _DIRECTIONS and press.command and not press.repeated:
            self._let_go(seat)
            person.typed, self._held[seat] = "", (press.device, press.command)
            self._played.hold(seat, _DIRECTIONS[press.command])
        elif press.command is Command.BACK:
            person.typed = ResultEntry(person.typed).erased().text
        elif press.command is Command.CONFIRM and person.typed:
            self._submit(seat)
        elif press.command is Command.CONFIRM:
            self._played.press(seat)

    def type(self, seat: int, typed: Typed) -> None:
        """A sign counts once a number has begun, so that `2,5` is refused and never read as 25."""
        person, question = self._contestants[seat], self._played.question(seat)
        character = typed.digit or typed.character
        is_meant = character.isdecimal() or character == "-" or (person.typed and not character.isspace())
        if question and is_meant and not typed.bound and not self._played.state.is_down(seat):
            person.typed = ResultEntry(person.typed).with_character(character, question.answer).text
            self._typed_for[seat] = question

    def update(self) -> None:
        for seat, (device, command) in list(self._held.items()):
            if self._direction_of(device) is not command:
                self._let_go(seat)
        for seat, question in list(self._typed_for.items()):
            if self._played.question(seat) is not question or self._played.state.is_down(seat):
                self._contestants[seat].typed = ""
                del self._typed_for[seat]

    def _let_go(self, seat: int) -> None:
        if held := self._held.pop(seat, None):
            self._played.release(seat, _DIRECTIONS[held[1]])

    def _submit(self, seat: int) -> None:
        person = self._contestants[seat]
        try:
            is_on_offer = self._played.say(
                seat, ResultEntry(person.typed).number(self._say.customs.signs.thousands)
            )
        except IllegalAction:
            is_on_offer = False
        if not is_on_offer:
            person.typed = ""
            self._refuse()
