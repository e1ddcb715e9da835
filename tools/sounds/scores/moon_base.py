"""The moon base: long, weightless leaps in D dorian over ticking machines."""

from ..arranging import Beat, Line, Score, Section, figure, held_chords, melody, second_voice
from ..instruments import (
    bass,
    glass,
    kalimba,
    marimba,
    moon_whistle,
    music_box,
    pad,
    plucked_string,
    vibraphone,
)
from ..percussion import shaker, soft_drum

THEME = """
    Dm7   | D5:2 A5:4 G5 F5
    G     | G5:3 D5:3 -:2
    Dm7   | D5:2 A5:4 C6 A5
    G     | B5:3 G5:3 -:2
    Fmaj7 | A5:2 E5:4 F5 A5
    Em7   | G5:2 D5:4 E5 G5
"""
OPEN_ENDING = """
    F   | F5:3 D5 C5:2 A4:2
    Am7 | E5:6 -:2
"""
CLOSED_ENDING = """
    F G   | F5:2 A5:2 G5:2 B4:2
    Cadd9 | C5:6 -:2
"""
BRIDGE = """
    Bbmaj7  | F5:4 D5:2 A4:2
    F       | C5:6 -:2
    Gm7     | Bb4:2 D5:2 F5:3 G5
    Am7     | E5:6 -:2
    Bbmaj7  | F5:4 D5:2 F5:2
    Fmaj7   | A5:4 E5:2 C5:2
    G       | D5:3 B4 D5:2 G5:2
    Asus Am | E5:6 -:2
"""

BASS = Line(bass, figure("E2", "root:3 root:3 fifth:2"), -6)
PAD = Line(pad, held_chords, -10)
# Two machines, left and right, fill each other's gaps.
LEFT_MACHINE = Line(marimba, figure("A3", "1 - 3 - 2 - 4 -"), -9, -0.6)
RIGHT_MACHINE = Line(kalimba, figure("A3", "- 2 - 4 - 3 - 2"), -12, 0.6)
PULSE = Beat(soft_drum, "X:3 x:5", -17)
SIGNALS = Line(glass, figure("A5", "-:8 | -:6 3:0.5 3:0.5 4"), -18, -0.5)

SCORE = Score(
    quarters_per_minute=96,
    bar_length=8,
    room=0.4,
    room_seconds=2.4,
    sections=[
        Section(
            THEME + OPEN_ENDING, [Line(vibraphone, melody), BASS, PAD, LEFT_MACHINE, RIGHT_MACHINE, SIGNALS]
        ),
        Section(
            THEME + CLOSED_ENDING,
            [
                Line(moon_whistle, melody),
                Line(vibraphone, second_voice, -8, 0.3),
                BASS,
                LEFT_MACHINE,
                RIGHT_MACHINE,
                PULSE,
                Beat(shaker, "- x X x - x X x", -23, 0.3),
            ],
        ),
        Section(
            BRIDGE,
            [
                Line(music_box, melody),
                Line(moon_whistle, second_voice, -7, 0.3),
                Line(plucked_string, figure("F3", "1 2 3 4:3 3 2"), -7, -0.45),
                Line(bass, figure("E2", "root:8"), -7),
                PAD,
                SIGNALS,
            ],
        ),
    ],
)
