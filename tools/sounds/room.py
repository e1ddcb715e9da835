"""A little room around the instruments."""

import numpy as np

from .signals import Samples, faded, layered, noise, seeded, timeline

# (low hertz, high hertz, level, share of the decay time): cloth and air swallow the highs first.
BANDS = [(180, 900, 1, 1), (900, 2_800, 0.9, 0.75), (2_800, 6_500, 0.5, 0.4)]


def room_response(seconds: float, side: str) -> Samples:
    """The echo of one click, with an energy of one."""
    random, time = seeded(f"room {side}"), timeline(seconds)
    tail = np.zeros_like(time)
    for low, high, level, share in BANDS:
        tail += level * noise(random, seconds, low, high) * np.exp(-6.9 * time / (seconds * share))
    response = layered((0.015, faded(tail, 0.01, seconds / 10)))
    return response / float(np.linalg.norm(response))


def reverberation(sound: Samples, seconds: float, side: str = "centre") -> Samples:
    """What the room adds to a mono sound, including the tail after its end."""
    response = room_response(seconds, side)
    length = len(sound) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(response, size), size)[:length]
