"""The base of the pages about a class."""

from ...kit.screen import Screen


class AdultScreen(Screen):
    def way_on(self) -> str:
        """A child may have played last, but whoever reads here needs no pointing hand."""
        return ""
