"""The firefly meadow: a rocking song in F major and six-eight time."""

from ..arranging import Beat, Line, Score, Section, figure, held_chords, melody, second_voice
from ..instruments import bass, flute, glass, kalimba, marimba, music_box, pad, plucked_string
from ..percussion import shaker

THEME = """
    F  | A4:2 C5 F5:2 C5
    Bb | D5:2 F5 D5:3
    F  | C5:2 A4 F4 G4 A4
    C  | G4:5 -
    F  | A4:2 C5 F5:2 G5
    Dm | A5:2 F5 D5:3
"""
OPEN_ENDING = """
    Gm7 | Bb4 D5 F5 D5:2 Bb4
    C   | C5:5 -
"""
CLOSED_ENDING = """
    Bb C7 | D5 F5 D5 E5:2 G5
    F     | F5:5 -
"""
BRIDGE = """
    Dm  | F5:2 E5 D5:2 F5
    Am  | E5:3 A4:3
    Bb  | D5:2 C5 Bb4:2 D5
    F   | C5:5 -
    Gm7 | Bb4:2 D5 G5:2 F5
    Dm  | F5:2 E5 D5:2 A4
    G7  | B4:2 D5 G5:2 F5
    C7  | E5:3 C5:2 -
"""

BASS = Line(bass, figure("F2", "root:3 fifth:3 | root:6"), -7)
GUITAR = Line(plucked_string, figure("F3", "1 2 3 4 3 2"), -6, -0.4)
FIREFLIES = Line(glass, figure("A5", "-:6 | -:4 3 2 | -:6 | -:3 1 2 4"), -16, 0.6)
CRICKETS = Beat(shaker, "-:3 X:0.5 x:0.5 x:2 | -:6", -26, -0.6)

SCORE = Score(
    quarters_per_minute=80,
    bar_length=6,
    room=0.35,
    sections=[
        Section(THEME + OPEN_ENDING, [Line(music_box, melody), BASS, GUITAR, FIREFLIES, CRICKETS]),
        Section(
            THEME + CLOSED_ENDING,
            [Line(flute, melody), Line(kalimba, second_voice, -8, 0.4), BASS, GUITAR, FIREFLIES, CRICKETS],
        ),
        Section(
            BRIDGE,
            [
                Line(kalimba, melody),
                Line(flute, second_voice, -8, 0.35),
                Line(pad, held_chords, -11, 0.2),
                Line(marimba, figure("F3", "1:2 3 2:2 3"), -8, -0.4),
                BASS,
            ],
        ),
    ],
)
