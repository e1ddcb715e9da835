"""The ice palace: a slow dance of bells between E minor and G major."""

from ..arranging import Beat, Line, Score, Section, figure, held_chords, melody, second_voice
from ..instruments import bass, flute, glass, music_box, pad, plucked_string, vibraphone
from ..percussion import shaker

THEME = """
    Em    | B5:3 G5 E5:2
    Cmaj7 | G5:2 B5:4
    G     | D6:3 B5 G5:2
    D     | A5:4 -:2
    Em    | B5:3 G5 E5:2
    Am7   | C6:2 B5 A5 E5:2
"""
OPEN_ENDING = """
    C | G5:3 E5 C5:2
    D | D5:2 F#5:2 A5:2
"""
CLOSED_ENDING = """
    D7 | F#5:3 A5 D5:2
    G  | G5:4 -:2
"""
BRIDGE = """
    Cmaj7 | E5 G5 B5:4
    D     | D5 F#5 A5:4
    Bm7   | B4 D5 F#5:2 A5:2
    Em    | G5:4 -:2
    Am7   | C5 E5 G5:4
    G     | B4 D5 G5:2 B5:2
    Cmaj7 | B5:2 G5:2 E5:2
    Bm7   | F#5:4 -:2
"""

BASS = Line(bass, figure("E2", "root:6"), -7)
PAD = Line(pad, held_chords, -9, 0.25)
HARP = Line(plucked_string, figure("G3", "1 2 3 4 5 3 | 1 3 4 2 3:2"), -6, -0.45)
ICICLES = Line(glass, figure("B5", "-:6 | -:6 | -:6 | -:3 4 3 2"), -16, 0.6)

SCORE = Score(
    quarters_per_minute=82,
    bar_length=6,
    room=0.45,
    room_seconds=2.6,
    sections=[
        Section(THEME + OPEN_ENDING, [Line(music_box, melody), BASS, PAD, HARP, ICICLES]),
        Section(
            THEME + CLOSED_ENDING,
            [
                Line(glass, melody),
                Line(vibraphone, second_voice, -6, 0.4),
                BASS,
                PAD,
                HARP,
                Beat(shaker, "-:2 X x X:2", -25, 0.5),
            ],
        ),
        Section(
            BRIDGE,
            [Line(flute, melody), Line(music_box, figure("B3", "1 3 2 4 3 2"), -6, -0.4), BASS, PAD, ICICLES],
        ),
    ],
)
