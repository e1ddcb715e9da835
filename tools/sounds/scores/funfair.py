"""The night funfair: a swinging stroll in C major."""

from ..arranging import Beat, Line, Score, Section, figure, held_chords, melody, octave_above, second_voice
from ..instruments import bass, fairground_pipes, flute, kalimba, marimba, music_box, pad, plucked_string
from ..percussion import brush, soft_drum

THEME = """
    C   | G4 C5 E5 G5:3 E5:2
    Am7 | A5:2 G5 E5:3 -:2
    Dm7 | A4 D5 F5 A5:3 F5:2
    G7  | G5:2 F5 D5:3 -:2
"""
OPEN_ENDING = """
    C    | G4 C5 E5 G5:3 E5:2
    F    | A5:2 C6 A5:3 F5:2
    C G7 | E5 G5 E5 C5 D5:2 B4:2
    G    | D5:5 -:3
"""
CLOSED_ENDING = """
    C7     | G4 C5 E5 G5:3 Bb5:2
    F      | A5:2 C6 A5:3 F5:2
    Dm7 G7 | D5 F5 A5 F5 D5:2 B4:2
    C      | C5:5 -:3
"""
BRIDGE = """
    F   | A5:3 G5 F5:2 C5:2
    Em7 | G5:3 F5 E5:2 B4:2
    Dm7 | F5:2 E5 D5 A4:2 D5:2
    C   | E5:6 -:2
    F   | A5:3 G5 F5:2 A5:2
    Am  | C6:3 B5 A5:2 E5:2
    D7  | F#5:2 A5:2 D5:2 E5 F#5
    G7  | G5:4 F5 D5 B4 -
"""

BASS = Line(bass, figure("F2", "root:3 - fifth:3 - | root:3 - fifth:2 root -"), -5)
GUITAR = Line(plucked_string, figure("G3", "-:2 all - -:2 all - | -:2 all - - all all -"), -7, -0.4)
BRUSHES = Beat(brush, "x:2 X x x:2 X x", -19, 0.3)

SCORE = Score(
    quarters_per_minute=104,
    bar_length=8,
    swing=0.24,
    sections=[
        Section(
            THEME + OPEN_ENDING,
            [Line(marimba, melody), Line(music_box, octave_above, -14, 0.4), BASS, GUITAR, BRUSHES],
        ),
        Section(
            THEME + CLOSED_ENDING,
            [
                Line(fairground_pipes, melody),
                Line(marimba, second_voice, -7, 0.4),
                BASS,
                GUITAR,
                BRUSHES,
                Beat(soft_drum, "X:4 x:4", -17),
            ],
        ),
        Section(
            BRIDGE,
            [
                Line(flute, melody),
                Line(kalimba, figure("A3", "1 2 3 4 3 2 3 2"), -7, 0.4),
                Line(pad, held_chords, -12, -0.4),
                BASS,
                BRUSHES,
            ],
        ),
    ],
)
