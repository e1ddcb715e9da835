"""Effects and music. Without a sound device, the game plays on in silence."""

from __future__ import annotations

from typing import TYPE_CHECKING

import pygame

from ...resources import ASSETS
from ..system import LOUDNESS_CURVE

if TYPE_CHECKING:
    from concurrent.futures import Executor

_SHORT_SECONDS = 0.65


class MixerAudio:
    def __init__(self) -> None:
        self._effects: dict[str, pygame.mixer.Sound] = {}
        self._effect_volume = 1.0
        self._track: str | None = None
        self._is_paused = False
        self._decoder: Executor | None = None
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(16)
        except pygame.error:
            self.available = False
        else:
            self.available = True

    def set_volumes(self, music: float, effects: float) -> None:
        self._effect_volume = effects**LOUDNESS_CURVE
        if self.available:
            pygame.mixer.music.set_volume(music**LOUDNESS_CURVE)

    def play(self, name: str) -> None:
        if self.available and self._effect_volume:
            if self._decoder and name not in self._effects:
                self._decoder.submit(self._play, name)
            else:
                self._play(name)

    def use_thread(self) -> None:
        """From now on, effects are decoded beside the frame. The long ones then need not stay in memory."""
        from concurrent.futures import ThreadPoolExecutor

        self._decoder = self._decoder or ThreadPoolExecutor(1, "sounds")

    def _play(self, name: str) -> None:
        effect = self._effects.get(name) or pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.ogg")
        if not self._decoder or effect.get_length() < _SHORT_SECONDS:
            self._effects[name] = effect
        effect.set_volume(self._effect_volume)
        effect.play()

    def set_paused(self, wanted: bool) -> None:
        """Of the music."""
        if self.available and wanted != self._is_paused:
            self._is_paused = wanted
            (pygame.mixer.music.pause if wanted else pygame.mixer.music.unpause)()

    def close(self) -> None:
        if self._decoder:
            self._decoder.shutdown(cancel_futures=True)
        if self.available:
            pygame.mixer.music.stop()
            pygame.mixer.stop()

    def play_music(self, track: str) -> None:
        if self.available and track != self._track:
            self._track, self._is_paused = track, False
            pygame.mixer.music.load(ASSETS / "music" / f"{track}.ogg")
            pygame.mixer.music.play(loops=-1, fade_ms=900)
