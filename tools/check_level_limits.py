"""Times `check-level` on maps at and beyond every limit. Fails above one second or 200 MB. Not for Windows.

python -m tools.check_level_limits
"""

import os
import re
import subprocess
import sys
import time
import zlib
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from game.resources import LEVELS

_MOST_SECONDS, _MOST_MEGABYTES = 1.0, 200
_CLEAN = (LEVELS / "arena-20.tmx").read_text("utf-8")
_NUMBER = '<object x="128" y="128" width="128" height="128"><text>1</text></object>'


def _adding(xml: str, to: str = _CLEAN) -> str:
    return to.replace("</map>", f"{xml}</map>")


def _with_layers(side: int, count: int) -> str:
    """Every tile is a different one."""
    bare = re.sub("<layer.*?</layer>", "", _CLEAN, flags=re.DOTALL)
    cells = side * side
    gids = (",".join(map(str, range(1 + layer * cells, 1 + (layer + 1) * cells))) for layer in range(count))
    layers = "".join(f'<layer><data encoding="csv">{text}</data></layer>' for text in gids)
    return _adding(layers, bare.replace('width="9" height="9"', f'width="{side}" height="{side}"'))


def _bomb() -> str:
    packer, zeros = zlib.compressobj(9), bytes(10**6)
    # After a full flush the blocks are independent, so one can be repeated instead of packed again.
    first, again = (packer.compress(zeros) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    data = b64encode(first + again * 600).decode()
    return _adding(f'<layer name="bomb"><data encoding="base64" compression="zlib">{data}</data></layer>')


def _entities() -> str:
    nested = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    return f'<!DOCTYPE map [<!ENTITY e0 "laugh">{nested}]><map>&e9;</map>'


def _tileset(content: str) -> str:
    return f'<tileset firstgid="22" tilewidth="1" tileheight="1" columns="9">{content}</tileset>'


def _objects(xml: str, layer: str = "more") -> str:
    return _adding(f'<objectgroup name="{layer}">{xml}</objectgroup>')


# For each, the code it is refused with, or None if it is within the limits.
MAPS: dict[str, tuple[str | None, Callable[[], str]]] = {
    "20 MB of file": ("file_too_big", lambda: _adding(" " * 20_000_000)),
    "a billion columns": ("map_too_big", lambda: _CLEAN.replace('width="9"', 'width="1000000000"', 1)),
    "600 MB zlib bomb": ("damaged_layer", _bomb),
    "nested entities": ("not_a_map", _entities),
    "140,000 nested tags": ("not_a_map", lambda: _adding("<a>" * 140_000 + "</a>" * 140_000)),
    "60,000 layers": ("too_many_layers", lambda: _adding("<objectgroup/>" * 60_000)),
    "100,000 objects": ("too_many_objects", lambda: _objects("<object/>" * 100_000)),
    "120,000 tiles": ("too_many_tiles", lambda: _with_layers(64, 29)),
    "1,900 numbers": ("doubled_number", lambda: _objects(_NUMBER * 1900, "numbers")),
    "1,900 templates": (
        "template",
        lambda: _objects("".join(f'<object template="{n}"/>' for n in range(1900))),
    ),
    "a 900 KB number": ("not_a_number", lambda: _CLEAN.replace(">6<", f">{'9' * 900_000}<", 1)),
    "240,000 unknown tags": (None, lambda: _adding("<a/>" * 240_000)),
    "120,000 empty groups": (None, lambda: _adding("<group/>" * 120_000)),
    "1,900 holes": (None, lambda: _objects('<object type="hole" x="4e3" width="1e3" height="1e3"/>' * 1900)),
    "65,536 different tiles": (None, lambda: _with_layers(64, 16)),
    "50,000 tile pictures": (
        None,
        lambda: _adding(_tileset("".join(f'<tile id="{n}"/>' for n in range(50_000))), _with_layers(11, 29)),
    ),
    "a huge tileset image": (
        None,
        lambda: _adding(_tileset('<image source="a.png" width="999999" height="999999"/>')),
    ),
}


def measure(path: Path) -> tuple[int, float, float, float]:
    """The whole command's exit status, processor seconds, seconds on the clock and peak megabytes."""
    started = time.monotonic()
    command = [sys.executable, "-m", "game", "check-level", str(path)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    peak = usage.ru_maxrss / (10**6 if sys.platform == "darwin" else 10**3)
    return (
        os.waitstatus_to_exitcode(status),
        usage.ru_utime + usage.ru_stime,
        time.monotonic() - started,
        peak,
    )


def main() -> int:
    passed = True
    print(f"{'map':26}{'verdict':18}{'CPU s':>7}{'clock s':>9}{'MB':>6}")
    with TemporaryDirectory() as folder:
        for name, (code, make) in MAPS.items():
            path = Path(folder) / "map.tmx"
            path.write_text(make(), "utf-8")
            status, seconds, clock, megabytes = measure(path)
            good = status == (2 if code else 0) and seconds <= _MOST_SECONDS and megabytes <= _MOST_MEGABYTES
            passed &= good
            figures = f"{seconds:7.2f}{clock:9.2f}{megabytes:6.0f}"
            print(f"{name:26}{code or 'accepted':18}{figures}{'' if good else '  FAILED'}")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
