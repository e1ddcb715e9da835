"""The animals' voices: harmonics shaped by the resonances of a mouth."""

import numpy as np

from .percussion import burst
from .signals import Samples, contour, faded, layered, noise, phase_of

# The first three formants in hertz, for a small throat.
Vowel = tuple[float, float, float]
HUM: Vowel = (300, 1_100, 2_400)
OO: Vowel = (400, 850, 2_700)
OH: Vowel = (560, 1_000, 2_800)
AH: Vowel = (900, 1_500, 3_000)
EH: Vowel = (680, 2_100, 3_100)
EE: Vowel = (420, 2_500, 3_300)


def voice(seconds: float, frequencies: Samples, vowels: list[Vowel], throat: float = 1) -> Samples:
    formants = [throat * contour(seconds, *track) for track in zip(*vowels, strict=True)]
    phase = phase_of(frequencies)
    sound = np.zeros_like(phase)
    for number in range(1, int(4_200 / frequencies.mean())):
        for formant, level, width in zip(formants, (1, 0.7, 0.2), (110, 140, 200), strict=True):
            resonance = level / (1 + ((number * frequencies - formant) / width) ** 2)
            sound += resonance * np.sin(number * phase) / number**0.7
    return sound


def crowd(
    random: np.random.Generator, seconds: float, melody: list[float], vowels: list[Vowel], spread: float
) -> Samples:
    """Many voices calling along one line of pitch ratios, starting within `spread` seconds."""
    calls = []
    for index in range(20):
        length = (seconds - spread) * random.uniform(0.7, 1)
        # No throat holds a pitch; without the tremble this is an organ.
        tremble = 1 + 0.012 * noise(random, length, 3, 22)
        slide = contour(length, *melody) ** random.uniform(0.7, 1.3)
        call = voice(
            length, random.lognormal(np.log(310), 0.12) * slide * tremble, vowels, random.uniform(0.88, 1.15)
        )
        call += 0.03 * noise(random, length, vowels[1][0], vowels[1][1])
        start = spread * random.random() ** 2 if index else 0
        calls.append((start, random.uniform(0.5, 1) * faded(call, 0.07, 0.6 * length)))
    return layered(*calls) / 8


def applause(random: np.random.Generator, seconds: float) -> Samples:
    claps = []
    for _ in range(16):
        palm, interval = random.uniform(700, 1_700), random.uniform(0.16, 0.25)
        for beat in np.arange(random.uniform(0.03, 0.3), seconds - 0.1, interval):
            level = random.uniform(0.4, 1) * (1 - (beat / seconds) ** 2)
            claps.append((beat + random.uniform(0, 0.02), level * burst(random, 0.045, palm, 2 * palm)))
    return layered(*claps)
