"""The lantern harbour: boats swaying three, three, two in C major."""

from ..arranging import Beat, Line, Score, Section, figure, held_chords, melody, second_voice
from ..instruments import bass, flute, marimba, pad, plucked_string, vibraphone
from ..percussion import brush, shaker, woodblock

THEME = """
    Fmaj7 | E5:3 C5:3 A4 C5
    G6    | D5:3 B4:3 -:2
    Em7   | D5:3 B4:3 G4 B4
    Am7   | C5:2 B4 A4:3 -:2
    Dm7   | F4 A4 C5 F5:3 E5 D5
"""
OPEN_ENDING = """
    G7    | D5:3 B4:3 C5 D5
    Cmaj7 | E5:3 G5:3 E5 D5
    C     | E5:5 -:3
"""
CLOSED_ENDING = """
    G7 | D5:3 G5:3 F5 D5
    C6 | E5:2 D5 C5:3 A4 G4
    C  | C5:5 -:3
"""
BRIDGE = """
    Am  | - E5 A5:4 G5 E5
    Em  | G5:3 E5:3 B4:2
    F   | - C5 F5:4 E5 D5
    C   | E5:3 C5:3 G4:2
    Dm7 | - A4 D5:2 F5:2 A5:2
    Am7 | G5:3 E5:3 C5:2
    Dm7 | D5:3 F5:3 A4:2
    G7  | B4:3 D5:3 -:2
"""

BASS = Line(bass, figure("E2", "root:3 fifth:3 root:2"), -5)
SHAKER = Beat(shaker, "X x x X x x X x", -22, 0.45)
MARIMBA = Line(marimba, figure("G3", "- 1 all:2 - all:2 2"), -7, -0.4)
GUITAR = Line(plucked_string, figure("G3", "1 2 3 1 2 3 4 3"), -6, -0.4)

SCORE = Score(
    quarters_per_minute=100,
    bar_length=8,
    sections=[
        Section(
            THEME + OPEN_ENDING,
            [Line(plucked_string, melody), Line(pad, held_chords, -13, 0.4), BASS, MARIMBA, SHAKER],
        ),
        Section(
            THEME + CLOSED_ENDING,
            [
                Line(vibraphone, melody),
                Line(flute, second_voice, -8, 0.4),
                BASS,
                GUITAR,
                SHAKER,
                Beat(woodblock, "X:3 x:3 x:2 | -:2 x:2 X:4", -24, -0.5),
            ],
        ),
        Section(
            BRIDGE,
            [
                Line(flute, melody),
                Line(plucked_string, second_voice, -8, 0.4),
                BASS,
                MARIMBA,
                Beat(brush, "X:3 x:3 x:2", -21, 0.3),
            ],
        ),
    ],
)
