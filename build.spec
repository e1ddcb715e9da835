"""Builds the game as a folder and as one file or, on macOS, as an app. See docs/building.md."""

import os
import shutil
import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_submodules

ROOT, WORK, DIST = (Path(CONF[name]) for name in ("specpath", "workpath", "distpath"))
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from game.platform.desktop.typefaces import FILES  # noqa: E402
from tools.bundle import fonts, icon, licences, trimming, version  # noqa: E402
from tools.prepare import prepare_all  # noqa: E402


def generated(name, content):
    (WORK / name).write_bytes(content)
    return str(WORK / name)


prepare_all()
licence_file = generated("LICENCES.txt", licences.licences().encode("utf-8-sig"))
analysis = Analysis(
    [str(ROOT / "main.py")],
    datas=[(str(ROOT / "assets"), "assets"), (str(ROOT / "levels"), "levels")],
    # Games and modes are imported by their names in the catalogues, and so are fonts.
    hiddenimports=[*collect_submodules("game.scenes"), *(package for package, _ in FILES.values())],
    excludes=trimming.UNUSED_MODULES,
    optimize=2,
)
analysis.datas += [(name, generated(Path(name).name, font), "DATA") for name, font in fonts.bundled_fonts()]
# The prepared messages take the place of their sources.
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith((".po", ".pot"))]
program = (PYZ(trimming.with_game_as_tested(analysis.pure)), analysis.scripts)
binaries = trimming.stripped(trimming.needed(analysis.binaries), WORK / "stripped")
files = trimming.without_unused_decoders(binaries + trimming.needed(analysis.datas), WORK / "unlinked")
# A folder has it beside the executable instead.
licence_inside = [("LICENCES.txt", licence_file, "DATA")]

options = {"console": sys.platform == "linux", "upx": False}
if sys.platform == "win32":
    options["icon"] = generated("zahlenstein.ico", icon.ico())
    options["version"] = generated("version.txt", version.windows_resource().encode())
if sys.platform == "darwin":
    options["codesign_identity"] = os.environ.get("MACOS_SIGNING_IDENTITY") or None

executable = EXE(*program, exclude_binaries=True, name="zahlenstein", **options)
folder = COLLECT(executable, files, name="zahlenstein", upx=False)
shutil.copy(licence_file, DIST / "zahlenstein")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        licence_inside,
        name=f"{version.NAME}.app",
        icon=generated("zahlenstein.icns", icon.icns()),
        bundle_identifier="game.zahlenstein",
        version=__version__,
        info_plist=version.MACOS_INFO,
    )
elif "--folder-only" not in sys.argv:
    EXE(
        *program,
        files,
        licence_inside,
        name="zahlenstein-windows" if sys.platform == "win32" else "zahlenstein-linux",
        **options,
    )

if sys.platform == "linux":
    # A Linux executable cannot carry an icon; this one is for a launcher.
    (DIST / "zahlenstein" / "zahlenstein.png").write_bytes(icon.png(256))
