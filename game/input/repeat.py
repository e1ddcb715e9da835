"""Repeats a direction while it is held."""

from collections.abc import Iterator

from .intents import DIRECTIONS, Command, Device, Press

DELAY, INTERVAL = 0.42, 0.13


class Repeater:
    def __init__(self) -> None:
        self._held: dict[Device, tuple[Command, float]] = {}

    def hold(self, device: Device, command: Command | None) -> None:
        if command is not None and command in DIRECTIONS:
            self._held[device] = (command, DELAY)

    def release(self, device: Device, command: Command | None) -> None:
        if device in self._held and self._held[device][0] == command:
            del self._held[device]

    def release_all(self, device: Device) -> None:
        self._held.pop(device, None)

    def update(self, seconds: float) -> Iterator[Press]:
        for device, (command, wait) in list(self._held.items()):
            self._held[device] = (command, wait - seconds if wait > seconds else INTERVAL)
            if wait <= seconds:
                yield Press(device, command)
