"""Note names, chord symbols and bars of melody, read from text."""

from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORD_INTERVALS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus": (0, 5, 7),
    "add9": (0, 4, 7, 14),
}


@dataclass(frozen=True)
class Note:
    """A MIDI pitch, with its start and length in eighths."""

    pitch: int
    start: float
    length: float


@dataclass(frozen=True)
class Chord:
    """Pitch classes (root, third, fifth, colour), with their start and length in eighths."""

    tones: tuple[int, ...]
    start: float
    length: float

    def has(self, pitch: int) -> bool:
        return pitch % 12 in self.tones

    def voiced_from(self, lowest: int) -> list[int]:
        """Three tones within one octave, so that voices move by small steps.

        A chord of four leaves its root to the bass.
        """
        return sorted(first_from(lowest, tone) for tone in self.tones[-3:])


def first_from(lowest: int, pitch_class: int) -> int:
    return lowest + (pitch_class - lowest) % 12


def chord_at(chords: list[Chord], eighth: float) -> Chord:
    return next(chord for chord in reversed(chords) if chord.start <= eighth)


def split_pitch_class(text: str) -> tuple[int, str]:
    accidental = text[1:2] if text[1:2] in ACCIDENTALS else ""
    return LETTERS[text[0]] + ACCIDENTALS[accidental], text[1 + len(accidental) :]


def pitch_of(name: str) -> int:
    """The MIDI pitch of a name such as C4, F#5 or Bb3."""
    pitch_class, octave = split_pitch_class(name)
    return pitch_class + 12 * (int(octave) + 1)


def read_rhythm(bar: str, bar_length: int) -> list[tuple[str, float, float]]:
    """Read "E5:3 D5 -:2 C5:2" as (word, start, length). Lengths are eighths, one by default; "-" rests."""
    steps = []
    position = 0.0
    for step in bar.split():
        word, _, written_length = step.partition(":")
        length = float(written_length or 1)
        if word != "-":
            steps.append((word, position, length))
        position += length
    if position != bar_length:
        raise ValueError(f"The bar {bar!r} has {position:g} eighths instead of {bar_length}")
    return steps


def read_melody(bar: str, start: float, bar_length: int) -> list[Note]:
    return [Note(pitch_of(name), start + at, length) for name, at, length in read_rhythm(bar, bar_length)]


def read_chords(bar: str, start: float, bar_length: int) -> list[Chord]:
    """Read a bar such as "Dm7 G7", whose chords share it equally."""
    symbols = bar.split()
    length = bar_length / len(symbols)
    chords = []
    for index, symbol in enumerate(symbols):
        root, quality = split_pitch_class(symbol)
        tones = tuple((root + interval) % 12 for interval in CHORD_INTERVALS[quality])
        chords.append(Chord(tones, start + index * length, length))
    return chords
