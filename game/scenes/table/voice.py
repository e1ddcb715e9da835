"""Decides when the table's line is read aloud."""

from ..services import Services

# A child who knows what to do is not talked at.
_HESITATION_SECONDS = 4.0


class TableVoice:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._line = ""
        self._waited = 0.0
        self._said = False

    def update(self, seconds: float, line: str, urgent: bool) -> None:
        """An `urgent` line is said at once, and a prompt only to a child who hesitates. Each is said once."""
        if line != self._line:
            self._line, self._waited, self._said = line, 0.0, False
        self._waited += 0 if self._services.speaker.speaking else seconds
        if line and not self._said and (urgent or self._waited > _HESITATION_SECONDS):
            self._said = True
            self._services.speak(line)
