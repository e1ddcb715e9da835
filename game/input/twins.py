"""Some drivers show one pad as two devices. This keeps it from pressing, or joining, twice."""

from collections.abc import Sequence

from .intents import Device, Intent, Press

# The copy's press may be read a frame after the original's.
_ECHO_SECONDS = 0.025


class TwinFilter:
    """A pad that has only ever echoed another is ignored. Its first press of its own makes it real."""

    def __init__(self) -> None:
        self._real: set[Device] = set()
        self._recent: list[tuple[Press, float]] = []

    def keep(self, intents: Sequence[Intent], seconds: float) -> list[Intent]:
        self._recent = [
            (press, age + seconds) for press, age in self._recent if age + seconds < _ECHO_SECONDS
        ]
        return [intent for intent in intents if not self._is_echo(intent)]

    def _is_echo(self, intent: Intent) -> bool:
        if not isinstance(intent, Press) or intent.device.kind != "gamepad":
            return False
        echoes = any(
            press.device != intent.device and press.command == intent.command for press, _ in self._recent
        )
        if echoes and intent.device not in self._real:
            return True
        self._real.add(intent.device)
        self._recent.append((intent, 0.0))
        return False
