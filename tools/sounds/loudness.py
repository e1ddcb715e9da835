"""Loudness in LUFS, K-weighted and ungated. Mono counts twice, since the game plays it on both speakers."""

import numpy as np

from .signals import RATE, Samples, frames

# Shorter than a meter's 400 ms, which would underrate a tap.
MOMENT = 0.2

# The two K-weighting filters as (numerator, denominator), defined at 48 kHz.
HEAD_SHELF = ([1.53512486, -2.69169619, 1.19839281], [1, -1.69065929, 0.73248077])
LOW_CUT = ([1.0, -2.0, 1.0], [1, -1.99004745, 0.99007225])


def weighted_power(sound: Samples) -> Samples:
    channels = sound.T if sound.ndim == 2 else np.stack([sound, sound])
    size = 1 << (len(sound) + frames(MOMENT)).bit_length()
    z = np.exp(2j * np.pi * np.fft.rfftfreq(size, 1 / RATE) / 48_000)
    spectrum = np.fft.rfft(channels, size)
    for numerator, denominator in (HEAD_SHELF, LOW_CUT):
        spectrum *= np.polyval(numerator, z) / np.polyval(denominator, z)
    return np.asarray((np.fft.irfft(spectrum, size) ** 2).sum(axis=0))


def lufs(power: float) -> float:
    return float(10 * np.log10(max(power, 1e-18)) - 0.691)


def average_loudness(sound: Samples) -> float:
    return lufs(weighted_power(sound).sum() / len(sound))


def loudest_moment(sound: Samples) -> float:
    window = frames(MOMENT)
    energy = np.concatenate([[0], np.cumsum(weighted_power(sound))])
    return lufs((energy[window:] - energy[:-window]).max() / window)
