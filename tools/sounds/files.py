"""Where the audio lives, and reading and writing it as OGG Vorbis."""

import io
from pathlib import Path

import numpy as np
import soundfile

from .signals import RATE, Samples

ASSETS = Path(__file__).resolve().parents[2] / "assets"


def effect_path(name: str) -> Path:
    return ASSETS / "sounds" / f"{name}.ogg"


def music_path(name: str) -> Path:
    return ASSETS / "music" / f"{name}.ogg"


def decode(source: Path | io.BytesIO) -> Samples:
    samples, rate = soundfile.read(source)
    if rate != RATE:
        raise ValueError(f"{source} has {rate} Hz instead of {RATE} Hz")
    return np.asarray(samples)


def encode(sound: Samples, quality: float) -> bytes:
    """`quality` runs from 0 to 1."""
    buffer = io.BytesIO()
    with soundfile.SoundFile(
        buffer, "w", RATE, channels=sound.ndim, format="OGG", subtype="VORBIS", compression_level=1 - quality
    ) as file:
        # The encoder overflows its stack when handed a whole tune at once.
        for start in range(0, len(sound), RATE):
            file.write(sound[start : start + RATE])
    return buffer.getvalue()


def save(path: Path, encoded: bytes) -> bool:
    """Write only what sounds different: each encoding has a random serial number that Git would see."""
    try:
        if np.array_equal(decode(io.BytesIO(path.read_bytes())), decode(io.BytesIO(encoded))):
            return False
    except (FileNotFoundError, ValueError, soundfile.LibsndfileError):
        pass  # Missing or damaged, so replace it.
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encoded)
    return True
