"""The systems' speech programs. Each reads plain text from its standard input, never from arguments."""

import os
import re
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from msgspec import Struct

from ....i18n.languages import LANGUAGES, language_of

WORDS_PER_MINUTE = "150"

_SYNTHESISER = (
    "$ErrorActionPreference = 'Stop'; Add-Type -AssemblyName System.Speech; "
    "$s = New-Object System.Speech.Synthesis.SpeechSynthesizer; "
    "$voices = @($s.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo); "
)
_WINDOWS_LIST = "for ($i = 0; $i -lt $voices.Count; $i++) { '{0} {1}' -f $i, $voices[$i].Culture.Name }"
_WINDOWS_SPEAK = (
    "$s.SelectVoice($voices[%d].Name); $s.Rate = -1; "
    "$in = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); "
    "$text = $in.ReadToEnd(); if ($text) { $s.Speak($text) }"
)
# espeak names Chinese by its three-letter code.
_CODES = {"cmn": "zh"}
# macOS lists these among the others, though they sing, bleat or croak.
_JOKES = (
    *("Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Good News"),
    *("Hysterical", "Jester", "Organ", "Pipe Organ", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"),
)


class Engine(Struct, frozen=True):
    """`voice_line` finds the groups `voice` and `language` in what the `list_voices` command prints.

    One that `starts_slowly` is started ahead of each text.
    """

    list_voices: tuple[str, ...]
    voice_line: str
    command: Callable[[str], tuple[str, ...]]
    starts_slowly: bool = False

    def voices(self, listing: str) -> dict[str, str]:
        """By language."""
        found = [
            (_CODES.get(line["language"], line["language"]), line["voice"])
            for line in re.finditer(self.voice_line, listing, re.M)
        ]
        serious = [(language, voice) for language, voice in found if _name(voice) not in _JOKES]
        serious.sort(key=lambda entry: _rank(*entry))
        return dict(reversed(serious))


def _name(voice: str) -> str:
    """macOS may add the language or the quality, as in `Samantha (English (US))` and `Anna (Premium)`."""
    return voice.partition("(")[0].strip()


def _rank(language: str, voice: str) -> int:
    favourites = language_of(language).voices if language in LANGUAGES else ()
    return favourites.index(_name(voice)) if _name(voice) in favourites else len(favourites)


def espeak(program: str, *options: str) -> Engine:
    return Engine(
        (program, "--voices"),
        r"^ *\d+ +(?P<voice>(?P<language>[a-z]{2,3})(?:-[\w-]+)?) ",
        lambda voice: (program, "-v", voice, "-s", WORDS_PER_MINUTE, "-b", "1", *options, "--stdin"),
    )


def mac_say(program: str) -> Engine:
    return Engine(
        (program, "-v", "?"),
        r"^(?P<voice>\w.*?)[ \t]+(?P<language>[a-z]{2})(?:[_-][\w-]+)?[ \t]+#",
        lambda voice: (program, "-v", voice, "-r", WORDS_PER_MINUTE, "-f", "-"),
    )


def windows_speech(powershell: str) -> Engine:
    start = (powershell, "-NoProfile", "-NonInteractive", "-InputFormat", "None", "-Command")
    return Engine(
        (*start, _SYNTHESISER + _WINDOWS_LIST),
        r"^(?P<voice>\d+) (?P<language>[a-z]{2})\b",
        lambda voice: (*start, _SYNTHESISER + _WINDOWS_SPEAK % int(voice)),
        starts_slowly=True,
    )


def system_engine() -> Engine | None:
    if sys.platform == "win32":
        windows = Path(os.environ.get("SYSTEMROOT", "C:/Windows"))
        powershell = windows / "System32/WindowsPowerShell/v1.0/powershell.exe"
        return windows_speech(str(powershell)) if powershell.exists() else None
    if sys.platform == "darwin":
        return mac_say("/usr/bin/say")
    program = shutil.which("espeak-ng") or shutil.which("espeak")
    return espeak(program) if program else None
