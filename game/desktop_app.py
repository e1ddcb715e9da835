"""The game in a window of its own."""

from .app import App, Options
from .platform.desktop.loader import BackgroundLoader, load_in_background
from .platform.desktop.system import Desktop, run_frames
from .play.thinker import Thinker
from .storage.folder import CACHE
from .warm_up import warm_up_steps

_HIDDEN_FRAME_RATE = 4


class DesktopApp(App):
    system: Desktop

    def __init__(
        self, options: Options, thinker: Thinker | None = None, system: Desktop | None = None
    ) -> None:
        super().__init__(system or Desktop(options.size), options, thinker)
        self._loader: BackgroundLoader | None = None

    def begin(self) -> None:
        """Shows the first scene, and sets other threads to work ahead. Scripted play does without them."""
        self.system.painter.use_threads()
        self.system.painter.use_cache(self.store.folder.path / CACHE)
        self.advance(0)
        self.system.audio.use_thread()
        self._loader = self._loader or load_in_background(warm_up_steps())

    def run(self) -> None:
        self.begin()
        run_frames(self.advance, self.frame_rate, lambda: self.manager.resting)

    def frame_rate(self) -> int:
        rate = super().frame_rate()
        return min(rate, _HIDDEN_FRAME_RATE) if self.system.window.hidden else rate

    def paint(self) -> bool:
        self.system.audio.set_paused(self.system.window.hidden)
        return not self.system.window.hidden and super().paint()

    def close(self) -> None:
        if self._loader:
            self._loader.close()
        self.system.painter.close()
        super().close()
