"""The hilltop under the stars: a tiptoeing game of tag in G major."""

from ..arranging import Beat, Line, Score, Section, figure, held_chords, melody, second_voice
from ..instruments import bass, flute, glass, kalimba, marimba, pad, plucked_string
from ..percussion import shaker, woodblock

THEME = """
    G     | D5 - B4 D5 G5:2 - D5
    Cadd9 | E5 G5 E5 C5 D5:2 -:2
    G     | D5 - B4 D5 G5:2 A5 B5
    D     | A5:3 F#5 D5:2 -:2
    Em    | B5 - G5 B5 E5:2 - G5
    C     | G5 A5 G5 E5 C5:2 E5:2
"""
OPEN_ENDING = """
    Am7 | A4 C5 E5 G5 E5:2 C5:2
    D   | D5:4 -:4
"""
CLOSED_ENDING = """
    Am7 D7 | A4 C5 E5 G5 F#5:2 A5:2
    G      | G5:4 -:4
"""
BRIDGE = """
    Cmaj7  | E5:4 G5:2 B5:2
    D      | A5:6 F#5:2
    Bm7    | D5:4 F#5:2 A5:2
    Em     | G5:6 -:2
    Am7    | C5:3 D5 E5:2 G5:2
    G      | D5:3 C5 B4:2 G4:2
    C      | C5:2 E5:2 G5:2 E5:2
    Dsus D | D5:6 -:2
"""

BASS = Line(bass, figure("E2", "root:2 - root fifth:2 -:2"), -5)
PIZZICATO = Line(plucked_string, figure("G3", "- 1 3 - - 2 3 - | - 1 3 - - 2 3 2"), -7, -0.45)
SHAKER = Beat(shaker, "- x X x - x X -", -22, 0.4)
STARS = Line(glass, figure("G5", "-:8 | -:6 3 4"), -17, 0.6)

SCORE = Score(
    quarters_per_minute=98,
    bar_length=8,
    swing=0.1,
    sections=[
        Section(THEME + OPEN_ENDING, [Line(kalimba, melody), BASS, PIZZICATO, SHAKER, STARS]),
        Section(
            THEME + CLOSED_ENDING,
            [
                Line(marimba, melody),
                Line(kalimba, second_voice, -8, 0.4),
                Line(pad, held_chords, -13, 0.2),
                BASS,
                PIZZICATO,
                SHAKER,
                Beat(woodblock, "-:8 | -:5 x X:2", -23, -0.5),
            ],
        ),
        Section(
            BRIDGE,
            [
                Line(flute, melody),
                Line(marimba, figure("G3", "1 2 3 4 - 3 2 3"), -7, -0.4),
                Line(pad, held_chords, -11, 0.3),
                Line(bass, figure("E2", "root:6 fifth:2"), -6),
                STARS,
            ],
        ),
    ],
)
