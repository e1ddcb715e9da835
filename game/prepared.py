"""Files that are made from others on first use, as Python makes its `.pyc`. A bundle brings them along."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .resources import ASSETS

PREPARED = ASSETS / "prepared"


def prepared(name: str, source: Path, make: Callable[[], bytes]) -> bytes:
    """Made again whenever the `source` has changed. Where it cannot be kept, it is made in every run."""
    path = PREPARED / name
    try:
        changed = source.stat().st_mtime_ns
    except FileNotFoundError:
        return path.read_bytes()
    with suppress(OSError):
        if path.stat().st_mtime_ns == changed:
            return path.read_bytes()
    content = make()
    with suppress(OSError):
        PREPARED.mkdir(exist_ok=True)
        draft = path.with_name(f"{name}.{os.getpid()}")
        draft.write_bytes(content)
        os.utime(draft, ns=(changed, changed))
        draft.replace(path)
    return content
