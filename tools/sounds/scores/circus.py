"""The circus: a waltz in C major for a small fairground organ."""

from ..arranging import Beat, Line, Score, Section, figure, melody, octave_above, second_voice
from ..instruments import bass, fairground_pipes, flute, horn, marimba, music_box, plucked_string
from ..percussion import brush, soft_drum

THEME = """
    C  | E5:2 D#5 E5 G5:2
    C  | C5:4 G4:2
    C6 | E5:2 D#5 E5 A5:2
    G7 | G5:4 -:2
    G7 | D5:2 C#5 D5 F5:2
    G7 | B4:4 G4:2
    G7 | F5:2 E5 F5 G5:2
    C  | E5:4 -:2
    C  | E5:2 D#5 E5 G5:2
    C7 | C6:4 G5:2
    F  | A5:2 G#5 A5 F5:2
    Dm | D5:4 F5:2
"""
OPEN_ENDING = """
    C  | E5:2 G5:2 E5:2
    D7 | D5:2 F#5:2 A5:2
    G  | G5:4 -:2
    G7 | F5:2 D5:2 B4:2
"""
CLOSED_ENDING = """
    C  | E5:2 G5:2 C5:2
    G7 | D5:2 F5:2 B4:2
    C  | C5:4 -:2
    C7 | -:2 C5:2 Bb4:2
"""
TRIO = """
    F  | A4:4 C5:2
    F  | F5:6
    C  | E5:4 C5:2
    C  | G4:4 -:2
    G7 | B4:4 D5:2
    G7 | G5:4 F5:2
    C  | E5:3 D5 C5:2
    C7 | G5:4 -:2
    F  | A5:4 F5:2
    Dm | D5:4 F5:2
    Em | G5:4 E5:2
    Am | C5:4 E5:2
    D7 | F#5:2 D5:2 A4:2
    D7 | C5:2 D5:2 F#5:2
    G  | G5:4 -:2
    G7 | G4:2 B4:2 D5:2
"""

OOM = Line(bass, figure("F2", "root:3 -:3 | fifth:3 -:3"), -5)
PAH_PAH = Line(plucked_string, figure("G3", "-:2 all - all -"), -7, -0.4)
BRUSHES = Beat(brush, "-:2 X:2 x:2", -20, 0.35)

SCORE = Score(
    quarters_per_minute=144,
    bar_length=6,
    room=0.25,
    sections=[
        Section(THEME + OPEN_ENDING, [Line(fairground_pipes, melody), OOM, PAH_PAH, BRUSHES]),
        Section(
            THEME + CLOSED_ENDING,
            [
                Line(marimba, melody),
                Line(music_box, octave_above, -14, 0.45),
                Line(fairground_pipes, figure("G3", "-:2 all - all -"), -9, -0.35),
                OOM,
                BRUSHES,
                Beat(soft_drum, "X:6", -17),
            ],
        ),
        Section(
            TRIO,
            [
                Line(flute, melody),
                Line(horn, second_voice, -8, 0.4),
                Line(marimba, figure("G3", "- 1 2 3 4 3 | -:2 all:2 all:2"), -7, -0.4),
                OOM,
            ],
        ),
    ],
)
