"""Prints the size of each build, and fails if one is too large or there is none.

python3 tools/check_sizes.py [DIST]
"""

import sys
from pathlib import Path

LIMITS_IN_MB = {
    "zahlenstein": 80,
    "Zahlenstein.app": 80,
    "zahlenstein-linux": 40,
    "zahlenstein-windows.exe": 40,
}


def megabytes(build: Path) -> float:
    files = build.rglob("*") if build.is_dir() else [build]
    return sum(file.lstat().st_size for file in files if not file.is_dir()) / 10**6


def main(dist: Path) -> int:
    sizes = {name: megabytes(dist / name) for name in LIMITS_IN_MB if (dist / name).exists()}
    for name, size in sizes.items():
        print(f"{name:26}{size:5.1f} MB of at most {LIMITS_IN_MB[name]}")
    if not sizes:
        print(f"There is no build in {dist}.")
    return 0 if sizes and all(size <= LIMITS_IN_MB[name] for name, size in sizes.items()) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1] if sys.argv[1:] else "dist")))
