"""Time, envelopes, filters and noise: what every sound is built from."""

import zlib

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# Mono has the shape (frames,), stereo (frames, 2).
Samples = NDArray[np.float64]


def seeded(label: str) -> np.random.Generator:
    """One generator per label, so that editing one sound leaves the others as they are."""
    return np.random.default_rng(zlib.crc32(label.encode()))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def timeline(seconds: float) -> Samples:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def gain(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def hertz(pitch: float) -> float:
    """The frequency of a MIDI pitch."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def contour(seconds: float, *values: float) -> Samples:
    """A line through evenly spaced values."""
    return np.interp(timeline(seconds), np.linspace(0, seconds, len(values)), values)


def phase_of(frequencies: Samples) -> Samples:
    return 2 * np.pi * np.cumsum(frequencies) / RATE


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """A mono sound with both ends rounded off, since a sudden edge clicks."""
    time = np.arange(len(sound)) / RATE
    rise = np.sin(np.pi / 2 * np.minimum(time / attack, 1))
    fall = np.sin(np.pi / 2 * np.minimum(time[::-1] / release, 1))
    return np.asarray(sound * (rise * fall) ** 2)


def band_response(frequencies: Samples, low: float, high: float) -> Samples:
    """A band with slopes of 18 dB per octave."""
    below, above = (frequencies / low) ** 6, (frequencies / high) ** 6
    return np.sqrt(below / (1 + below) / (1 + above))


def band_passed(sound: Samples, low: float, high: float) -> Samples:
    """Filter a mono sound as if it were a loop."""
    frequencies = np.arange(len(sound) // 2 + 1, dtype=np.float64) * RATE / len(sound)
    return np.fft.irfft(np.fft.rfft(sound) * band_response(frequencies, low, high), len(sound))


def noise(random: np.random.Generator, seconds: float, low: float, high: float) -> Samples:
    """A band of noise with an RMS of one."""
    band = band_passed(random.standard_normal(frames(seconds)), low, high)
    return band / float(band.std())


def layered(*layers: tuple[float, Samples]) -> Samples:
    """Add up mono sounds, each given with the second at which it starts."""
    total = np.zeros(max(frames(start) + len(sound) for start, sound in layers))
    for start, sound in layers:
        total[frames(start) : frames(start) + len(sound)] += sound
    return total
