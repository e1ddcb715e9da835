"""Turn an effect or a score into finished samples at its level."""

import numpy as np

from .arranging import Beat, Line, Passage, Score
from .effects import Effect
from .loudness import average_loudness, loudest_moment
from .room import reverberation
from .signals import Samples, band_passed, faded, frames, gain, layered, seeded

MUSIC_LOUDNESS = -27
# The first downbeat comes just after the join, which keeps its attack whole and masks the codec's edge.
DOWNBEAT_DELAY = 0.008


def trimmed(sound: Samples) -> Samples:
    """Cut the silence before a sound, so that it answers at once, and the inaudible end of its tail."""
    level = np.abs(sound) / np.abs(sound).max()
    first, last = np.flatnonzero(level > gain(-46))[0], np.flatnonzero(level > gain(-54))[-1]
    return faded(sound[first:last], 0.001, 0.015)


def mix_effect(name: str, effect: Effect) -> Samples:
    dry = effect.play(seeded(name))
    sound = trimmed(layered((0, dry), (0, effect.room * reverberation(dry, 0.7))))
    # The codec smears edges a little, and needs a moment of silence at each end for that.
    sound = np.pad(sound, (frames(0.002), frames(0.01)))
    return sound * gain(effect.loudness - loudest_moment(sound))


def perform(score: Score, passage: Passage, line: Line | Beat, random: np.random.Generator) -> Samples:
    """One player's section at its level, a little uneven in time and touch as a person would be."""
    if isinstance(line, Beat):
        strokes = [(start, weight * line.drum(random)) for start, weight in line.strokes(passage)]
    else:
        strokes = [
            (note.start, line.instrument(note.pitch, score.duration(note))) for note in line.notes(passage)
        ]
    layers = []
    for start, sound in strokes:
        accent = 1 if start % score.bar_length == 0 else 0.85 if start % 2 == 0 else 0.75
        lateness = random.uniform(0, 0.01)
        layers.append((score.second_of(start) + lateness, accent * random.uniform(0.9, 1.1) * sound))
    played = layered(*layers, (score.second_of(passage.length), np.zeros(0)))
    return played * gain(line.level - average_loudness(played))


def add_around(loop: Samples, sound: Samples, start: float) -> None:
    """Whatever rings past the end of the loop sounds at its start, as it would on a repeat."""
    positions = (frames(start) + np.arange(len(sound))) % len(loop)
    np.add.at(loop, positions, sound)


def mix_music(name: str, score: Score) -> Samples:
    left, right = channels = np.zeros((2, frames(score.seconds)))
    for index, (start, section) in enumerate(score.timed_sections()):
        passage = section.passage(score.bar_length)
        for seat, line in enumerate(section.players):
            played = perform(score, passage, line, seeded(f"{name} {index} {seat}"))
            angle = (line.pan + 1) * np.pi / 4
            add_around(left, np.cos(angle) * played, start + DOWNBEAT_DELAY)
            add_around(right, np.sin(angle) * played, start + DOWNBEAT_DELAY)
    dry = (left + right) / 2
    add_around(left, score.room * reverberation(dry, score.room_seconds, "left"), 0)
    add_around(right, score.room * reverberation(dry, score.room_seconds, "right"), 0)
    music = np.stack([band_passed(channel, 45, 9_000) for channel in channels], axis=1)
    return music * gain(MUSIC_LOUDNESS - average_loudness(music))
