"""Plays what has already happened, one beat after another, and can skip it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")


@dataclass(frozen=True)
class Beat(Generic[State]):
    """Shows `state` while `cue` is animated. Each of `sounds` plays at its share of the beat.

    A beat to `watch` shows something new, such as the computer's move: a press skips it and does no more.
    One that `stays` remains in view if nothing more is going to happen. One that `waits` wants a press of
    its own.
    """

    seconds: float
    state: State
    cue: object
    sounds: tuple[tuple[float, str], ...] = ()
    watch: bool = False
    stays: bool = False
    waits: bool = False


class Timeline(Generic[State]):
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._beats: deque[Beat[State]] = deque()
        self.progress = 0.0

    @property
    def beat(self) -> Beat[State] | None:
        return self._beats[0] if self._beats else None

    @property
    def has_something_to_watch(self) -> bool:
        return any(beat.watch for beat in self._beats)

    @property
    def waits(self) -> bool:
        return self.beat is not None and self.beat.waits

    def add(self, beats: Iterable[Beat[State]]) -> None:
        self._beats.extend(beats)

    def skip(self) -> None:
        self._beats.clear()
        self.progress = 0.0

    def hurry(self) -> None:
        """Ends the beat that waits, or else skips as far as the next such."""
        if self.waits:
            self._beats.popleft()
        else:
            while self._beats and not self.waits:
                self._beats.popleft()
        self.progress = 0.0

    def update(self, seconds: float) -> None:
        while seconds > 0 and (beat := self.beat):
            before, self.progress = self.progress, self.progress + seconds / beat.seconds
            for share, sound in beat.sounds:
                if before <= share < self.progress:
                    self._play_sound(sound)
            seconds = (self.progress - 1) * beat.seconds
            if self.progress >= 1:
                self._beats.popleft()
                self.progress = 0.0
