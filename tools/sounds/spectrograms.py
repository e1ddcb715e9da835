"""Pictures of the decoded files, for the faults that no single number shows."""

from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from .signals import RATE, Samples


def draw_spectrogram(axes: Any, sound: Samples, title: str, window: int, start: float = 0) -> None:
    mono = sound.mean(axis=1) if sound.ndim == 2 else sound
    hop = max(window // 8, len(mono) // 1_600)
    slices = np.lib.stride_tricks.sliding_window_view(np.pad(mono, window // 2), window)[::hop]
    amplitudes = np.abs(np.fft.rfft(slices * np.blackman(window))) / (0.21 * window)
    times = start + np.arange(len(slices)) * hop / RATE
    levels = 20 * np.log10(amplitudes.T[1:] + 1e-9)
    axes.pcolormesh(times, np.fft.rfftfreq(window, 1 / RATE)[1:], levels, vmin=-100, vmax=-20, cmap="magma")
    axes.set(title=title, yscale="log", ylim=(50, 16_000))


def draw_effects(effects: dict[str, Samples], path: Path) -> None:
    figure = Figure(figsize=(20, 15), layout="constrained")
    rows = len(effects) // 6 + 1
    for index, (name, sound) in enumerate(effects.items(), start=1):
        draw_spectrogram(figure.add_subplot(rows, 6, index), sound, name, 1_024)
    figure.savefig(path)


def draw_loop(name: str, sound: Samples, path: Path) -> None:
    """The whole tune, and beneath it the end running into the start."""
    figure = Figure(figsize=(18, 10), layout="constrained")
    axes: Any = figure.subplot_mosaic([["whole", "whole"], ["whole", "whole"], ["join", "wave"]])
    draw_spectrogram(axes["whole"], sound, name, 4_096)
    draw_spectrogram(axes["join"], np.concatenate([sound[-RATE:], sound[:RATE]]), "join", 512, start=-1)
    axes["wave"].plot(np.arange(-400, 400) * 1_000 / RATE, np.concatenate([sound[-400:], sound[:400]]))
    axes["wave"].set(title="join", xlabel="ms")
    figure.savefig(path)
