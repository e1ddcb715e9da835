import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_installed_command_finds_its_data_outside_the_checkout(tmp_path):
    """Offline: the wheel goes into an empty folder, and its dependencies are those of the tests."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    (wheel,) = tmp_path.glob("*.whl")
    site = tmp_path / "Spiele für Zoë"
    offline = ["--isolated", "--no-index", "--no-deps", "--disable-pip-version-check"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--no-compile", "-t", site, wheel], check=True
    )
    (command,) = site.glob("bin/zahlenstein*")

    def answer(*arguments):
        environment = os.environ | {"PYTHONPATH": str(site)}
        return json.loads(
            subprocess.check_output([command, "--json", *arguments], cwd=tmp_path, env=environment)
        )

    assert not (site / "game").exists()
    assert answer("check-level", ROOT / "tests" / "data" / "maps" / "zlib.tmx")["arena"] == "20"
    assert answer("analyse", "--level", "3", "..bed/...cf/E...a/AB.../CFD.. light 3")["move"]
    for folder in ("assets", "levels"):
        files = {
            path.relative_to(ROOT) for path in (ROOT / folder).rglob("*.*") if path.parent.name != "prepared"
        }
        assert all((site / "zahlenstein" / file).is_file() for file in files)
