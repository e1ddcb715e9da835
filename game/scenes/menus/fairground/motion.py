"""The clock of everything that moves on the fairground, and its reactions to a press."""

from ...kit.fair.rig import excitement
from ...kit.shell import Shell

_ACT_SECONDS = 2.6
_HASTE = 1.8
# Longer than other screens stay lively, as watching is what a fairground is for.
_WATCHING_SECONDS = 45

_SOUNDS = {
    "boing": "spring-horse seesaw trampoline bouncy-castle jack-in-the-box",
    "whoosh": "swing slide swing-boat kite pinwheel hot-air-balloon butterfly",
    "whistle": "train robot",
    "boost": "rocket coaster alien",
    "bump": "bumper-cars crab turtle",
    "cheer": "carousel big-wheel teacups circus",
    "tumble": "cans apple-tree",
    "splat": "duck-pond fountain elephant snowman",
    "burst": "fireworks popcorn",
    "fanfare": "band",
    "gasp": "ghost ghost-house",
    "fire": "campfire",
    "roar": "dinosaur",
    "star": "striker rainbow magic-hat",
    "hop": "duckling puppy",
}
_SOUND_OF = {prize: sound for sound, prizes in _SOUNDS.items() for prize in prizes.split()}


class Bustle:
    """With reduced motion, only what is pressed moves."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._time = 0.0
        self._acts: dict[str, float] = {}
        self._ahead: dict[str, float] = {}

    @property
    def is_moving(self) -> bool:
        return bool(self._acts) or self._is_watched

    @property
    def _is_watched(self) -> bool:
        manager = self._shell.manager
        return not (manager.look.calm or manager.away) and manager.seconds_without_input < _WATCHING_SECONDS

    def update(self, seconds: float) -> None:
        self._time += seconds * self._is_watched
        for name, act in self._acts.items():
            self._ahead[name] = self._ahead.get(name, 0) + seconds * _HASTE * excitement(act)
        grown = ((name, act + seconds / _ACT_SECONDS) for name, act in self._acts.items())
        self._acts = {name: act for name, act in grown if act < 1}

    def excite(self, name: str) -> None:
        """A reaction that is under way runs on, so that many presses do not make it stutter."""
        if name not in self._acts:
            self._acts[name] = 0.001
            self._shell.audio.play(_SOUND_OF.get(name, "pop"))

    def clock(self, name: str) -> float:
        return self._time + self._ahead.get(name, 0)

    def act(self, name: str) -> float:
        return self._acts.get(name, 0)
