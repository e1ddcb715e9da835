"""Standard input, output and error for every command, whatever they are connected to."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import TextIO

from ..i18n.charsets import NEAREST_SPELLING, decoded
from .errors import ReaderGone, StreamFailed

LONGEST_LINE = 100_000
_PARENT_PROCESS = -1
# Byte order marks, which also turn up between joined files, and the Ctrl-Z that ends a DOS file.
_PADDING = "\ufeff\x1a \t"


def prepare_streams(has_arguments: bool) -> None:
    """A pipe or a file is inherited as usual. An executable without a console must ask for the terminal."""
    missing = None in (sys.stdin, sys.stdout, sys.stderr)
    # Without arguments nothing is printed, and an attached game would end when its terminal is closed.
    terminal = missing and has_arguments and _attach_to_terminal()
    sys.stdin = sys.stdin or _open("CONIN$" if terminal else os.devnull, writing=False)
    sys.stdout = sys.stdout or _open("CONOUT$" if terminal else os.devnull, writing=True)
    sys.stderr = sys.stderr or _open("CONOUT$" if terminal else os.devnull, writing=True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = "ascii" if _reader_may_misread(stream) else None
            stream.reconfigure(encoding=encoding, errors=NEAREST_SPELLING)


def finish_streams() -> None:
    """Python flushes once more at exit, and answers a failure there with a complaint and status 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            _discard(stream)


def write(*lines: str) -> None:
    """Flushes, so that another program can converse with a command. Raises `ReaderGone` or `StreamFailed`."""
    try:
        sys.stdout.write("".join(f"{line}\n" for line in lines))
        sys.stdout.flush()
    except OSError as error:
        _discard(sys.stdout)
        # Windows calls a pipe without a reader an invalid argument.
        if isinstance(error, ConnectionError) or (sys.platform == "win32" and error.errno == errno.EINVAL):
            raise ReaderGone from error
        raise StreamFailed(error, writing=True) from error


def write_json(value: object) -> None:
    """One line of ASCII, which means the same in every code page."""
    write(json.dumps(value))


def complain(text: str) -> None:
    """Never fails: there would be nowhere to say so."""
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)


def read_lines() -> Iterator[str]:
    """Each line that is not blank, as soon as it has arrived. One without end is cut at `LONGEST_LINE`."""
    try:
        lines = (line.strip(_PADDING) for line in _split(_incoming_text()))
        yield from (line for line in lines if line.strip())
    except OSError as error:
        raise StreamFailed(error, writing=False) from error


def somebody_watches() -> bool:
    """Whether a progress bar would be seen. In a file or a pipe it is only litter."""
    return sys.stderr.isatty() and os.environ.get("TERM") != "dumb"


def _incoming_text() -> Iterable[str]:
    source = getattr(sys.stdin, "buffer", None)
    if not isinstance(source, io.BufferedIOBase):
        return sys.stdin
    return decoded(iter(source.read1, b""), _console_encoding() or "cp1252")


def _split(pieces: Iterable[str]) -> Iterator[str]:
    rest = ""
    for piece in pieces:
        *lines, rest = re.split("[\r\n]", rest + piece)
        yield from lines
        if len(rest) > LONGEST_LINE:
            yield rest[:LONGEST_LINE]
            rest = ""
    yield rest


def _reader_may_misread(stream: io.TextIOWrapper) -> bool:
    """A Windows shell reads a pipe in its console's code page, and most other programs in Python's."""
    console = _console_encoding()
    if console is None or stream.isatty() or os.environ.get("PYTHONIOENCODING"):
        return False
    return console != stream.encoding.lower()


def _console_encoding() -> str | None:
    if sys.platform == "win32":
        import ctypes

        if page := ctypes.windll.kernel32.GetConsoleOutputCP():
            return "utf-8" if page == 65001 else f"cp{page}"
    return None


def _attach_to_terminal() -> bool:
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS))
    return False


def _open(device: str, writing: bool) -> TextIO:
    return open(device, "w" if writing else "r", encoding="utf-8")  # noqa: PTH123


def _discard(stream: TextIO) -> None:
    """What is left in the stream's buffer, and all that follows, goes nowhere."""
    with suppress(OSError), _open(os.devnull, writing=True) as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
