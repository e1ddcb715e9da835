"""Fetches the pinned packages through npm and pip, from whichever registries those are set to."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
WORK = ROOT / "build" / "web"

PYODIDE = "314.0.8"
_PYODIDE_SHA256 = "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
_WHEELS = HERE / "wheels.txt"
_TARGET = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")

Tree = dict[str, bytes]
"""Files by their path."""


class BuildFailed(Exception):
    pass


def program(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise BuildFailed(f"{name} was not found: the web build needs Node.js 20 or newer")


def run(*command: str | Path) -> None:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, errors="replace")
    if done.returncode:
        raise BuildFailed(f"{' '.join(map(str, command[:4]))} failed:\n{done.stderr.strip()[-2000:]}")


def pyodide() -> Path:
    """Its unpacked folder."""
    folder = WORK / f"pyodide-{_PYODIDE_SHA256[:12]}"
    if not folder.is_dir():
        with _draft() as draft:
            run(program("npm"), "pack", f"pyodide@{PYODIDE}", "--silent", "--pack-destination", draft)
            (archive,) = Path(draft).glob("*.tgz")
            if hashlib.sha256(archive.read_bytes()).hexdigest() != _PYODIDE_SHA256:
                raise BuildFailed(f"{archive.name} does not have the hash that is pinned")
            unpacked = Path(draft) / "package"
            unpacked.mkdir()
            with tarfile.open(archive) as members:
                for member in members:
                    if content := members.extractfile(member):
                        (unpacked / Path(member.name).name).write_bytes(content.read())
            unpacked.rename(folder)
    return folder


def wheels() -> dict[str, Tree]:
    """By their name in lower case."""
    folder = WORK / f"wheels-{hashlib.sha256(_WHEELS.read_bytes()).hexdigest()[:12]}"
    if not folder.is_dir():
        with _draft() as draft:
            fetched = Path(draft) / "wheels"
            options = ("--require-hashes", "--no-deps", "--only-binary=:all:", *_TARGET)
            run(sys.executable, "-m", "pip", "download", *options, "--dest", fetched, "-r", _WHEELS)
            fetched.rename(folder)
    return {path.name.partition("-")[0].lower(): unzipped(path) for path in sorted(folder.glob("*.whl"))}


def unzipped(path: Path) -> Tree:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _draft() -> "tempfile.TemporaryDirectory[str]":
    WORK.mkdir(parents=True, exist_ok=True)
    return tempfile.TemporaryDirectory(dir=WORK)
