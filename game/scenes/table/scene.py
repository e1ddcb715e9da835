"""The match screen: lets people and computers act in turn while the animation catches up."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from ...input.intents import Command, Device, Intent, Owner, Press, Unplugged
from ...input.parts import KeyboardSplit
from ...match import Step
from ...play.game import Game
from ...play.own_game import pupil_among
from ...rules import IllegalAction
from ...storage.settings import SPEEDS
from ...ui import theme
from ...ui.canvas import Canvas
from ...ui.focus import Node
from ...ui.geometry import Box, Spot
from ...ui.key_pictures import draw_key_tag
from ...ui.pointing import Pointing, always_at
from ...ui.timeline import Beat
from ..kit.bubbles import Chatter, Feeling
from ..kit.message import Message, refusal_message
from ..kit.screen import Screen
from ..kit.shell import Shell
from . import controls
from .clock import TurnClock
from .computer import ComputerTurns
from .controls import Controls
from .devices import TableDevices
from .guided import Guide
from .hints import Hints
from .mode import TableMode
from .playback import Playback
from .skipping import counts_after_skip, only_points, skips
from .tools import TableTools
from .voice import TableVoice

State = TypeVar("State")


class TableScene(Screen, Generic[State]):
    """Only connects the table's parts. A game's subclass draws, and says what its presses mean.

    It `is_over` after its last animation, and not `is_attended` while its mover steers another table.
    """

    has_clock = True

    def __init__(self, shell: Shell, tools: TableTools, game: Game, mode: TableMode) -> None:
        super().__init__(shell, [mode.listener or pupil_among(game.setup.seats)])
        self.game, self.seats, self.mode = game, game.setup.seats, mode
        self.music = game.setup.kind.music
        self.playback: Playback[State] = Playback(
            game.match, self.beats_for, self.audio.play, partial(mode.is_done, game)
        )
        self.hints = Hints(game, mode, tools.thinker)
        self.clock = TurnClock(game)
        self.devices = TableDevices(shell, tools, game, mode.company(game))
        self.controls = Controls(shell, tools.seating, game, mode, self._undo, self._ask_for_hint)
        self.message: Message | None = None
        self._computer = ComputerTurns(game, mode, tools.thinker)
        self._guide, self._voice = Guide(self, mode), TableVoice(shell)
        self._announced: object = None
        self._young = [shell.young.includes(seat, game.setup.game) for seat in self.seats]
        shell.young.sit_down(game.setup)
        self.chatter = Chatter(self.seats, self.audio.play)
        if not (mode.has_banner or mode.is_done(game)):
            self.chatter.greet()
        self.is_over = False
        self.is_attended = True

    # What each game supplies

    def beats_for(self, step: Step[State, Any]) -> Iterable[Beat[State]]:
        raise NotImplementedError

    def seat_shown(self) -> int:
        """Whose turn the picture shows."""
        raise NotImplementedError

    def begin_decision(self) -> None:
        """Forgets half-made input: the position has changed."""

    def show_hint(self) -> None:
        """The advice has arrived, or its next step was asked for."""

    def time_is_up(self) -> None:
        raise NotImplementedError

    def prompt(self) -> Message:
        """What is happening, or what to press next."""
        raise NotImplementedError

    def next_presses(self) -> Sequence[Pointing]:
        """What the hand shows to the person to move."""
        raise NotImplementedError

    def feeling_of(self, seat: int) -> Feeling | None:
        """What a computer makes of the present beat."""
        return None

    def spoken_line(self) -> tuple[str, bool]:
        """The line to read aloud, and whether at once."""
        if self.message:
            return self.message.text, True
        return ("", False) if self.person is None or not self.is_attended else (self.prompt().text, False)

    def holds_for_speech(self) -> bool:
        """Whether the present beat lasts until the voice has finished."""
        return False

    def forced_action(self) -> object:
        """What the person to move need not be asked about, as nothing else is left."""
        return None

    def holds_the_clock(self) -> bool:
        return False

    # State

    @property
    def state(self) -> State:
        state: State = self.game.match.state
        return state

    @property
    def person(self) -> int | None:
        """The seat of the person whom the table is waiting for."""
        return None if self.playback.beat or self.mode.is_done(self.game) else self.game.human_to_act

    @property
    def busy(self) -> bool:
        return (self.person is None and not self.playback.waits) or self.hints.pending

    @property
    def in_front(self) -> Screen:
        """Itself, or what it asks on its half of the screen."""
        return self.controls.consent or self

    @property
    def line(self) -> Message:
        if self.person is not None and not self.is_attended:
            return Message(self.say("two_boards.steer_over", name=self.name_of(self.person)), "dpad")
        line = self.message or self.prompt()
        # A young child gets no red sentence, but the hand.
        return replace(line, since=None) if self.is_young(None) else line

    def player_of(self, seat: int) -> int:
        """The seat's number among everyone on the screen, which gives it its colour."""
        return self.mode.half.players[seat] if self.mode.half else seat

    def colour_of(self, seat: int) -> str:
        return theme.SEAT_COLOURS[self.player_of(seat)]

    def name_of(self, seat: int) -> str:
        return self.shell.name_of(self.seats[seat])

    def mood_of(self, seat: int) -> str:
        if seat in self.devices.cheering:
            return "cheer"
        thinking = seat == self.game.match.seat_to_act and not self.seats[seat].is_human
        return "think" if thinking and not self.playback.beat else "idle"

    def mood_of_loser(self, seat: int) -> str:
        return "idle" if self.seats[seat].is_human else "shrug"

    # Acting

    def play(self, action: Any) -> bool:
        """For the person to move. A refusal is put into words."""
        if self.person is None:
            return False
        try:
            self.game.match.play(self.person, action)
        except IllegalAction as refusal:
            self.refuse(refusal)
            return False
        self.catch_up()
        return True

    def refuse(self, refusal: IllegalAction) -> None:
        self.audio.play("refuse")
        self.message = refusal_message(self.say, refusal, self.age)

    def catch_up(self) -> None:
        """The match has changed. A subclass calls it first, once it is ready to be asked for beats."""
        while (seat := self.game.human_to_act) is not None and (action := self._forced()):
            self.game.match.play(seat, action)
        self.playback.catch_up()
        self._computer.reset()
        self.message, self.stale = None, True
        self.begin_decision()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._address_the_mover()
        self.devices.update(seconds)
        if self.devices.one_dropped_out:
            self.controls.ask_for_takeover()
            return
        paced, playback = seconds * SPEEDS[self.shell.settings.speed], self.playback
        if self.mode.has_controls and not self.shell.manager.resting:
            self._voice.update(seconds, self.mode.banner_line(), *self.spoken_line())
        if not (self.holds_for_speech() and playback.progress > 0.7 and self.shell.speak.speaking):
            before = playback.beat
            playback.update(paced)
            self.stale |= playback.waits and playback.beat is not before
        self._address_the_mover()
        self._let_rivals_talk(seconds)
        seat = self.game.match.seat_to_act
        if seat is None or self.mode.is_done(self.game):
            if not playback.beat and not self.is_over:
                self.is_over = True
                self.mode.on_done()
        elif level := self.seats[seat].level:
            if self._computer.update(seat, level, paced, is_watched=playback.beat is not None):
                self.catch_up()
        elif not playback.beat:
            self._wait_for_person(seat, seconds)

    def _address_the_mover(self) -> None:
        """A computer's turn is told to the person who moved last."""
        seat = self.mode.listener or self.seats[self.seat_shown()]
        self.address([seat] if seat.is_human else self.audience)

    def _let_rivals_talk(self, seconds: float) -> None:
        self.stale |= self.chatter.update(seconds)
        for seat in range(len(self.seats)) if self.playback.beat else ():
            if feeling := self.feeling_of(seat):
                self.chatter.say(seat, feeling)

    def _wait_for_person(self, seat: int, seconds: float) -> None:
        self._announce_turn(seat)
        self.mode.waiting()
        if self.hints.take_news():
            self.stale = True
            self.show_hint()
        before = self.clock.seconds_left(seat)
        self.clock.run(0 if self.holds_the_clock() or not self.is_attended else seconds)
        self.stale |= self.clock.seconds_left(seat) != before
        if before == 0:
            self.time_is_up()
            if self.mode.half:
                self.message = Message(self.say("table.time_up"), "speed", self.age)
            else:
                self.shell.manager.notify(self.say("table.time_up"))

    def _announce_turn(self, seat: int) -> None:
        if self._announced != self.game.match.revision:
            self._announced, self.stale = self.game.match.revision, True
            self.shell.manager.guard.renew(self)
            self.focus(self.first_focus(None))
            self.devices.call(seat, self.device)

    def _forced(self) -> object:
        return None if self.mode.is_done(self.game) else self.forced_action()

    def _skip_animation(self) -> None:
        if not self.playback.beat:
            self._computer.hurry()
        self.playback.hurry()
        self._address_the_mover()
        self.stale = True
        if self.person is not None:
            self._announce_turn(self.person)

    def _undo(self) -> None:
        self.game.undo()
        while self.game.last_human_to_decide is not None and self._forced():
            self.game.undo()
        self.audio.play("undo")
        self.playback.skip()
        self.clock.reset()
        self.chatter.hush()
        self.catch_up()

    def _ask_for_hint(self) -> None:
        if self.game.human_to_act is not None:
            self.playback.skip()
            if not self.hints.request(self.game.human_to_act):
                self.refuse(IllegalAction("no_hints_left"))

    # Input

    def keyboard_split(self, seated: frozenset[Device]) -> KeyboardSplit:
        return KeyboardSplit(seated, typist=self.devices.typist)

    def node_for(self, intent: Intent, spot: Spot | None) -> Node | None:
        """Whoever presses to cheer does not press the pause button that another's cursor rests on."""
        confirms = isinstance(intent, Press) and intent.command is Command.CONFIRM
        return None if confirms and not self.permits(intent.device, None) else super().node_for(intent, spot)

    def prepare_for(self, intent: Intent, node: Node | None) -> bool:
        if not self.mode.filter(intent, node):
            return False
        if isinstance(intent, Unplugged):
            # A pad that has a seat of its own brings up the takeover instead.
            if intent.device == self.device and not self.devices.one_dropped_out:
                self.controls.pause()
            return False
        is_control = node is not None and node.group == controls.GROUP
        if (
            is_control
            or self.person is not None
            or only_points(intent)
            or not self.permits(intent.device, None)
        ):
            return True
        unseen = self.playback.has_something_to_watch
        if not skips(intent, unseen):
            return False
        self._skip_animation()
        return self.person is not None and counts_after_skip(intent, unseen)

    def on_repeat(self) -> None:
        if self.person is None and not self.playback.waits:
            self._skip_animation()

    def permits(self, device: Device, node: Node | None) -> bool:
        if node and node.id == "pause":
            return True
        if self.is_over and self.mode.half:
            return False
        return self.devices.may_undo(device) if node and node.id == "undo" else self.devices.may_move(device)

    def on_forbidden(self, device: Device) -> None:
        if self.person is not None and self.devices.may_move(device):
            self.refuse(IllegalAction("not_your_undo"))
        elif not self.devices.cheer(device) and self.person is not None:
            self.refuse(IllegalAction("other_device", name=self.name_of(self.person)))

    def activate(self, node: Node) -> None:
        if node.group != controls.GROUP and self.person is None:
            return
        if not self._guide.allows(node):
            self.refuse(IllegalAction("follow_the_hand"))
            return
        self.message, revision = None, self.game.match.revision
        super().activate(node)
        if node.group != controls.GROUP and self.game.match.revision != revision:
            self.shell.manager.guard.spend()
        self.mode.pressed(node)

    def receive(self, intent: Intent, node: Node | None) -> None:
        if not self._guide.intercepts(intent):
            super().receive(intent, node)

    def back(self) -> None:
        """With nothing left to take back. One press too many must not stop another table's players."""
        if not self.mode.half:
            self.controls.pause()

    def cursor_colour(self, owner: Owner) -> str | None:
        return None if self.person is None else self.colour_of(self.person)

    def draw_keys(self, canvas: Canvas, box: Box) -> None:
        """On a split keyboard, whose keys it is that move now."""
        if (seat := self.game.human_to_act) is not None and seat == self.seat_shown():
            draw_key_tag(canvas, self.devices.keys_of(seat), box, self.colour_of(seat))

    def is_young(self, owner: Owner) -> bool:
        return self._young[self.seat_shown()]

    def pointings(self) -> Sequence[Pointing]:
        """A child whose press was refused need not wait for the hand."""
        if self.person is None or not self.is_attended:
            return ()
        pointings = always_at(self.mode.node_to_press()) or self.next_presses()
        was_refused = self.message is not None and self.message.since is not None
        return [replace(one, after=0) for one in pointings] if was_refused else pointings
