"""Turn an effect or a score into finished samples at its level."""

import numpy as np

from .effects import Effect
from .loudness import loudest_moment
from .room import reverberation
from .signals import Samples, faded, frames, gain, layered, seeded


def trimmed(sound: Samples) -> Samples:
    """Cut the silence before a sound, so that it answers at once, and the inaudible end of its tail."""
    level = np.abs(sound) / np.abs(sound).max()
    first, last = np.flatnonzero(level > gain(-46))[0], np.flatnonzero(level > gain(-54))[-1]
    return faded(sound[first:last], 0.001, 0.015)


def mix_effect(name: str, effect: Effect) -> Samples:
    dry = effect.play(seeded(name))
    sound = trimmed(layered((0, dry), (0, effect.room * reverberation(dry, 0.7))))
    # The codec smears edges a little, and needs a moment of silence at each end for that.
    sound = np.pad(sound, (frames(0.002), frames(0.01)))
    return sound * gain(effect.loudness - loudest_moment(sound))
