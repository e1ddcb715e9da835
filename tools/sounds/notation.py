"""Note names, chord symbols and bars of melody, read from text."""

from dataclasses import dataclass

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
CHORD_INTERVALS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "6": (0, 4, 7, 9),
    "m6": (0, 3, 7, 9),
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
        """The chord within one octave. A fixed range keeps the voices moving by small steps."""
        return [pitch for pitch in range(lowest, lowest + 12) if self.has(pitch)]


def split_pitch_class(text: str) -> tuple[int, str]:
    accidental = text[1:2] if text[1:2] in ACCIDENTALS else ""
    return LETTERS[text[0]] + ACCIDENTALS[accidental], text[1 + len(accidental) :]


def pitch_of(name: str) -> int:
    """The MIDI pitch of a name such as C4, F#5 or Bb3."""
    pitch_class, octave = split_pitch_class(name)
    return pitch_class + 12 * (int(octave) + 1)


def read_melody(bar: str, start: float, bar_length: int) -> list[Note]:
    """Read a bar such as "E5:3 D5 -:2 C5:2": lengths are eighths, one by default, and "-" rests."""
    notes = []
    position = 0.0
    for word in bar.split():
        name, _, written_length = word.partition(":")
        length = float(written_length or 1)
        if name != "-":
            notes.append(Note(pitch_of(name), start + position, length))
        position += length
    if position != bar_length:
        raise ValueError(f"The bar {bar!r} has {position:g} eighths instead of {bar_length}")
    return notes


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
