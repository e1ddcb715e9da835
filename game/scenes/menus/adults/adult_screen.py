"""The base of the pages about a class."""

from ...kit.screen import Screen
from ...kit.shell import Shell


class AdultScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, ())

    def way_on(self) -> str:
        """A child may have played last, but whoever reads here needs no pointing hand."""
        return ""
