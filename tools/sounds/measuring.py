"""Measurements of decoded audio."""

import numpy as np

from .arranging import Score
from .notation import chord_at
from .signals import RATE, Samples, decibels, frames, gain, hertz


def peak(sound: Samples) -> float:
    return decibels(float(np.abs(sound).max()))


def offset(sound: Samples) -> float:
    """The DC offset of the worse channel."""
    return float(np.abs(sound.mean(axis=0)).max())


def lead_in(sound: Samples) -> float:
    """Milliseconds until the sound comes within 40 dB of its peak."""
    return float(np.argmax(np.abs(sound) > gain(peak(sound) - 40))) * 1_000 / RATE


def edge(sound: Samples) -> float:
    """The larger of the steps from and back to silence, in dBFS."""
    return peak(sound[[0, -1]])


def spectrum(mono: Samples) -> tuple[Samples, Samples]:
    """Frequencies one hertz apart and their amplitudes, for up to a second of sound."""
    amplitudes = np.abs(np.fft.rfft(mono * np.hanning(len(mono)), RATE))
    return np.arange(len(amplitudes), dtype=np.float64), amplitudes


def strongest_frequency(mono: Samples) -> float:
    frequencies, amplitudes = spectrum(mono[: frames(0.3)])
    return float(frequencies[amplitudes.argmax()])


def join_step(loop: Samples) -> float:
    """The step from the last sample to the first, over the largest step in the 50 ms either side."""
    span = frames(0.05)
    nearby = max(np.abs(np.diff(side, axis=0)).max() for side in (loop[-span:], loop[:span]))
    return float(np.abs(loop[0] - loop[-1]).max() / nearby)


def join_splash(loop: Samples) -> float:
    """The level above 5 kHz in the 3 ms around the join, in dBFS. A click spreads up there."""
    size = 128
    around = np.concatenate([loop[-size // 2 :], loop[: size // 2]]).T * np.hanning(size)
    treble = np.fft.rfft(around) * (np.fft.rfftfreq(size, 1 / RATE) > 5_000)
    return decibels(float(np.fft.irfft(treble).std(axis=1).max()))


def join_level_change(loop: Samples) -> float:
    """By how many dB the first two seconds are louder than the last two."""
    return decibels(float(loop[: frames(2)].std() / loop[-frames(2) :].std()))


def clashes(score: Score) -> list[str]:
    """Melody notes outside their chord. Short ones off the downbeat may pass, if they move on by step."""
    found = []
    for number, section in enumerate(score.sections, start=1):
        passage = section.passage(score.bar_length)
        for note, following in zip(passage.melody, passage.melody[1:] + passage.melody[:1], strict=True):
            bar, position = divmod(note.start, score.bar_length)
            passing = note.length <= 1 and position > 0 and abs(following.pitch - note.pitch) <= 3
            eighths = np.arange(note.start, note.start + note.length)
            if not passing and not all(chord_at(passage.chords, at).has(note.pitch) for at in eighths):
                found.append(f"section {number}, bar {bar + 1:g}")
    return found


def melody_found(score: Score, loop: Samples) -> float:
    """The share of written notes whose pitch, at their time, is stronger than the semitones either side."""
    mono = loop.mean(axis=1)
    found = []
    for start, section in score.timed_sections():
        for note in section.passage(score.bar_length).melody:
            onset = frames(start + score.second_of(note.start) + 0.02)
            _, amplitudes = spectrum(mono[onset : onset + frames(min(0.3, score.duration(note)))])
            below, written, above = (amplitudes[round(hertz(note.pitch + step))] for step in (-1, 0, 1))
            found.append(written > max(below, above))
    return float(np.mean(found))
