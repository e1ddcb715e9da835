"""Plays, tests or bundles Zahlenstein. Needs only a 64-bit Python 3.11 to 3.15: it sets up .venv itself.

python3 tools/run.py play [ARGUMENTS FOR THE GAME]
python3 tools/run.py test [ARGUMENTS FOR PYTEST]
python3 tools/run.py bundle [ARGUMENTS FOR PYINSTALLER]
python3 tools/run.py web [--serve] [--check]    (needs Node.js too)
"""

import hashlib
import os
import platform
import signal
import subprocess
import sys
import tempfile
import venv
from contextlib import redirect_stdout
from pathlib import Path

PYTHONS = "a 64-bit Python 3.11 to 3.15"
# This comes first, because an older Python may stumble over what follows.
if tuple(sys.version_info) < (3, 11):
    print(f"run.py: Zahlenstein needs {PYTHONS}, not {platform.python_version()}", file=sys.stderr)
    sys.exit(2)

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
REQUIREMENTS = {
    "play": "requirements.txt",
    "test": "requirements-dev.txt",
    "bundle": "requirements-bundle.txt",
}
BROWSER_REQUIREMENTS = "requirements-browser.txt"
OLDEST_MACOS = "11.0"


class StepFailed(Exception):
    def __init__(self, message: str, status: int = 1) -> None:
        super().__init__(message)
        self.status = status


def call(name: str, arguments: list[str], advice: str = "", is_setup: bool = False) -> None:
    """Runs the environment's Python. While setting up, standard input and output belong to the game."""
    stdin, stdout = (subprocess.DEVNULL, sys.stderr) if is_setup else (None, None)
    status = subprocess.run([str(PYTHON), *arguments], cwd=ROOT, stdin=stdin, stdout=stdout).returncode
    if status < 0:
        raise StepFailed(f"{name} was ended by signal {-status}", 128 - status)
    if status:
        raise StepFailed(f"{name} failed with status {status}. {advice}".strip(), status)


def environment_version() -> str | None:
    """None if there is no environment, or if its Python has since been removed or replaced."""
    probe = [str(PYTHON), "-c", "import pip, sys; print(sys.version)"]
    try:
        done = subprocess.run(probe, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    except OSError:
        return None
    return None if done.returncode else done.stdout.strip()


def create_environment() -> None:
    try:
        with redirect_stdout(sys.stderr):
            # A copy of uv's or mise's Python does not find its library. Windows restricts symlinks.
            venv.create(VENV, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except (subprocess.CalledProcessError, OSError, ValueError) as error:
        printed = getattr(error, "output", None) or ""
        details = printed.decode(errors="replace") if isinstance(printed, bytes) else printed
        raise StepFailed(f"cannot create {VENV}: {error}\n{details}".strip()) from error


def pip(*arguments: str) -> None:
    # Without a wheel, pip would compile for minutes and then fail for want of some C library.
    options = ["--quiet", "--disable-pip-version-check", "--only-binary=:all:"]
    advice = f"It needs the internet and {PYTHONS}; this is {sys.version}"
    call("pip", ["-m", "pip", *arguments, *options], advice, is_setup=True)


def install_for_oldest_macos() -> None:
    """pip picks the wheels for the macOS it runs on, and an app made of those starts on no older one."""
    tag = f"macosx_{OLDEST_MACOS.replace('.', '_')}_{platform.machine()}"
    with tempfile.TemporaryDirectory() as folder:
        pip("download", "--platform", tag, "--dest", folder, "-r", REQUIREMENTS["play"])
        pip("install", "--force-reinstall", "--no-deps", *map(str, Path(folder).glob("*.whl")))


def prepare(requirements: str) -> None:
    """Installs only when the pins have changed, so that playing works offline."""
    names = sorted({*REQUIREMENTS.values(), requirements})
    pins = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in names)).hexdigest()
    stamp, version = VENV / f"{requirements}.installed", environment_version()
    if version and stamp.exists() and stamp.read_text() == pins:
        return
    print(f"Installing {requirements} into {VENV.name} ...", file=sys.stderr)
    # Whoever tries again with another Python must not be given the one that failed.
    if version != sys.version:
        create_environment()
    pip("install", "-r", requirements)
    if sys.platform == "darwin" and requirements == REQUIREMENTS["bundle"]:
        install_for_oldest_macos()
    call("preparing fonts and messages", ["-m", "tools.prepare"], is_setup=True)
    stamp.write_text(pins)


def play(arguments: list[str]) -> int:
    """The game runs where it was called, and answers Ctrl-C itself: it has to save first."""
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    status = subprocess.run(command).returncode
    # Windows ends a crashed program without a word, with a status such as 0xC0000005.
    if status > 255:
        raise StepFailed(f"the game crashed with status 0x{status:X}")
    return status


def steps(command: str, arguments: list[str]) -> dict[str, list[str]]:
    if command == "bundle":
        options = ["--noconfirm", "--log-level=WARN"]
        return {"PyInstaller": ["-m", "PyInstaller", *options, "build.spec", *arguments]}
    if command == "web":
        return {"the web build": ["-m", "tools.web", *arguments]}
    return {
        "ruff check": ["-m", "ruff", "check"],
        "ruff format": ["-m", "ruff", "format", "--check"],
        # The benchmarks use calls that Windows lacks.
        "mypy": ["-m", "mypy", "--platform", "linux", "--num-workers", "2"],
        # Its own script holds the path of .venv, and so breaks when the folder is moved.
        "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
        "pytest": ["-m", "pytest", "--numprocesses=auto", *arguments],
    }


def main(arguments: list[str]) -> int:
    command = arguments[0].lower() if arguments else ""
    if command in ("-h", "--help"):
        print(__doc__)
        return 0
    try:
        needs = REQUIREMENTS | {
            "web": BROWSER_REQUIREMENTS if "--check" in arguments else REQUIREMENTS["play"]
        }
        if command not in needs:
            raise StepFailed(f"the command is one of {', '.join(needs)}", 2)
        prepare(needs[command])
        if command == "play":
            return play(arguments[1:])
        for name, step in steps(command, arguments[1:]).items():
            call(name, step)
    except (StepFailed, OSError) as failure:
        print(f"run.py: {failure}", file=sys.stderr)
        return failure.status if isinstance(failure, StepFailed) else 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
