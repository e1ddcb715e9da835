"""Plays, tests or bundles Zahlenstein. Needs only Python 3.11 or newer: it sets up .venv itself.

python3 tools/run.py play [ARGUMENTS FOR THE GAME]
python3 tools/run.py test [ARGUMENTS FOR PYTEST]
python3 tools/run.py bundle [ARGUMENTS FOR PYINSTALLER]
"""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
REQUIREMENTS = {
    "play": "requirements.txt",
    "test": "requirements-dev.txt",
    "bundle": "requirements-bundle.txt",
}
OLDEST_PYTHON = (3, 11)


def prepare(requirements: str) -> None:
    """Installs only when the pins have changed, so that playing works offline."""
    pins = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in REQUIREMENTS.values())).hexdigest()
    stamp = VENV / f"{requirements}.installed"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == pins:
        return
    print(f"Installing {requirements} into {VENV.name} ...", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip", "-V"], capture_output=True).returncode:
        venv.create(VENV, clear=True, with_pip=True)
    # Standard output belongs to the game, which may be asked for JSON.
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "-r", str(ROOT / requirements)]
    subprocess.run(install, stdout=sys.stderr, check=True)
    stamp.write_text(pins)


def steps(command: str, arguments: list[str]) -> list[list[str]]:
    python = str(PYTHON)
    if command == "play":
        return [[python, str(ROOT / "main.py"), *arguments]]
    if command == "bundle":
        return [[python, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", "build.spec", *arguments]]
    return [
        [python, "-m", "ruff", "check"],
        [python, "-m", "ruff", "format", "--check"],
        [python, "-m", "mypy"],
        [str(PYTHON.with_name("lint-imports"))],
        [python, "-m", "pytest", "--numprocesses=auto", *arguments],
    ]


def main(arguments: list[str]) -> int:
    if tuple(sys.version_info) < OLDEST_PYTHON:
        print("run.py: Zahlenstein needs Python 3.11 or newer", file=sys.stderr)
        return 2
    if not arguments or arguments[0] not in REQUIREMENTS:
        print(f"run.py: the command is one of {', '.join(REQUIREMENTS)}", file=sys.stderr)
        return 2
    command = arguments[0]
    try:
        prepare(REQUIREMENTS[command])
        for step in steps(command, arguments[1:]):
            # The game runs where it was called, so that relative paths mean what the user meant.
            subprocess.run(step, cwd=None if command == "play" else ROOT, check=True)
    except subprocess.CalledProcessError as failure:
        return failure.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
