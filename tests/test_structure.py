"""Promises about the code's shape that the import contracts cannot hold."""

import ast
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

import pytest

from game.catalog import GAMES, bot_for, builtin_board, judge_for, kind_of
from game.i18n import Translator
from game.play.blitz import BlitzRound
from game.scenes.games import screens_of
from game.scenes.modes import MODES

ROOT = Path(__file__).parents[1]
PLAYS_WITHOUT_PYGAME = """
import sys, tempfile, pathlib
from unittest.mock import Mock
sys.modules["pygame"] = None
from game.app import App, Options
from game.platform.desktop.files import DesktopFiles
from game.platform.events import Key
from game.platform.system import System
from game.play.thinker import InlineThinker

class Fonts:
    def width(self, line, face, size): return len(line) * size // 2
    def has_glyph(self, face, character): return True

painter = Mock(size=(1280, 720))
system = System(Mock(), painter, Fonts(), Mock(), Mock(key_name=str), Mock(speaking=False), DesktopFiles())
system.window.languages.return_value = []
with tempfile.TemporaryDirectory() as folder:
    app = App(system, Options(pathlib.Path(folder), "en", None, 1), InlineThinker())
    app.go.title()
    app.paint()
    late = ("game.learning", "game.level_files", "game.scenes.table", "game.storage.profiles.log", "numpy")
    assert not set(late) & set(sys.modules), "the title loads what it does not need"
    for _ in range(2):
        app.frame([Key(13, True), Key(13, False)], 1)
        app.paint()
    print(type(app.manager.top).__name__, len(painter.paint.call_args.args[0].stamps) > 50)
    app.close()
"""


def test_no_two_classes_share_a_name_unless_both_are_public():
    homes = defaultdict(list)
    for file in (ROOT / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(file.relative_to(ROOT / "game").parts[0])
    shared = {name: found for name, found in homes.items() if len(found) > 1}
    assert {name for name, found in shared.items() if not set(found) <= {"rules", "match"}} == set()


def test_the_game_runs_on_a_platform_without_pygame():
    done = subprocess.run(
        [sys.executable, "-c", PLAYS_WITHOUT_PYGAME], cwd=ROOT, capture_output=True, text=True
    )
    assert done.stdout.split() == ["ArenaScene", "True"], done.stderr


@pytest.mark.parametrize("game", GAMES)
def test_every_game_describes_its_lessons_and_rules(game):
    screens = screens_of(game)
    assert all(screens.lessons(course) for course in kind_of(game).courses)
    assert len(screens.rules(Translator("de"), game)) >= 7


def test_an_unknown_game_or_mode_is_an_error(driver):
    for look_up in (kind_of, screens_of, builtin_board, driver.app.go.mode):
        with pytest.raises(ValueError, match=r"unknown .* 'chess'"):
            look_up("chess")
    rules = BlitzRound("10", 1).rules
    for find in (judge_for, lambda rules: bot_for(rules, 1)):
        with pytest.raises(ValueError, match="BlitzRules"):
            find(rules)


def test_the_title_offers_the_modes_of_the_catalogue(driver):
    offered = [mode.id for mode in MODES if mode.is_offered(driver.app.store)]
    assert [node.id for node in driver.nodes if node.group == "modes"] == offered
