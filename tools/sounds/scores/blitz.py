"""Blitz: one running theme in C major at three speeds. The game moves to the next as time runs out."""

from ..arranging import Beat, Line, Score, Section, figure, melody, octave_above, second_voice
from ..instruments import bass, fairground_pipes, kalimba, marimba, music_box, plucked_string
from ..percussion import brush, soft_drum, woodblock

THEME = """
    C  | C5 E5 G5:2 E5 G5 C6:2
    Am | A5:2 E5 A5:2 E5 C5:2
    F  | C5 F5 A5:2 F5 A5 C6:2
    G  | B5:2 G5 D5:3 -:2
"""
ANSWER = """
    C   | C5 E5 G5:2 E5 G5 C6:2
    Am  | C6:2 A5 E5:2 A5 C6:2
    F G | A5 F5 C5 F5 G5 D5 B4 D5
    C   | C5:2 E5 C5:3 G4:2
"""
CLIMB = """
    Dm | D5 F5 A5:2 A5 F5 D5:2
    Em | E5 G5 B5:2 B5 G5 E5:2
    F  | F5 A5 C6:2 C6 A5 F5:2
    G7 | G5:2 B5 G5 F5 D5 B4:2
"""

BASS = Line(bass, figure("F2", "root:2 - root fifth:2 root -"), -5)
RUNNING_BASS = Line(bass, figure("F2", "root - fifth - root - fifth root"), -4)
GUITAR = Line(plucked_string, figure("G3", "- all - all - all - all"), -9, -0.4)
RIPPLE = Line(kalimba, figure("G3", "1 2 3 2 1 2 3 2"), -9, 0.4)
DRUM = Beat(soft_drum, "X:2 x:2 X:2 x:2", -13)
BRUSHES = Beat(brush, "-:2 X:2 -:2 X:2", -19, 0.3)
CLOCK = Beat(woodblock, "X:2 x:2 X:2 x:2", -15, -0.3)

STEADY = Score(
    quarters_per_minute=120,
    bar_length=8,
    room=0.2,
    sections=[
        Section(THEME + ANSWER, [Line(marimba, melody), BASS, GUITAR, DRUM, BRUSHES]),
        Section(
            CLIMB + ANSWER,
            [Line(fairground_pipes, melody), Line(marimba, second_voice, -8, -0.4), BASS, RIPPLE, DRUM],
        ),
    ],
)
FASTER = Score(
    quarters_per_minute=144,
    bar_length=8,
    room=0.2,
    sections=[
        Section(THEME + ANSWER + CLIMB, [Line(fairground_pipes, melody), RUNNING_BASS, GUITAR, DRUM, BRUSHES])
    ],
)
FASTEST = Score(
    quarters_per_minute=172,
    bar_length=8,
    room=0.2,
    sections=[
        Section(
            CLIMB + ANSWER,
            [Line(marimba, melody), Line(music_box, octave_above, -12, 0.4), RUNNING_BASS, DRUM, CLOCK],
        )
    ],
)
