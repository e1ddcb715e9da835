"""A little room around the instruments."""

from functools import cache

import numpy as np

from .signals import RATE, Samples, band_response, faded, layered, noise, seeded, timeline

# (low hertz, high hertz, level, share of the decay time): cloth and air swallow the highs first.
BANDS = [(180, 900, 1, 1), (900, 2_800, 0.9, 0.75), (2_800, 6_500, 0.5, 0.4)]


def evened(tail: Samples, seconds: float) -> Samples:
    """Level the peaks in a tail's spectrum. Left alone, they make single notes boom."""
    size = 1 << (2 * len(tail)).bit_length()
    wanted = band_response(np.arange(size // 2 + 1, dtype=np.float64) * RATE / size, 180, 3_200)
    # Levelling smears the tail in time, so each round presses it back into a decay.
    decay = np.exp(-0.4 * timeline(seconds) / seconds)
    for _ in range(12):
        phases = np.exp(1j * np.angle(np.fft.rfft(tail, size)))
        tail = faded(np.fft.irfft(wanted * phases)[: len(tail)] * decay, 0.01, seconds / 4)
    return tail


@cache
def room_response(seconds: float, side: str) -> Samples:
    """The echo of one click, with an energy of one."""
    random, time = seeded(f"room {side}"), timeline(seconds)
    tail = np.zeros_like(time)
    for low, high, level, share in BANDS:
        tail += level * noise(random, seconds, low, high) * np.exp(-6.9 * time / (seconds * share))
    response = layered((0.015, evened(tail, seconds)))
    return response / float(np.linalg.norm(response))


def reverberation(sound: Samples, seconds: float, side: str = "centre") -> Samples:
    """What the room adds to a mono sound, including the tail after its end."""
    response = room_response(seconds, side)
    length = len(sound) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[:length]
