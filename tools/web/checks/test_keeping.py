import json
import subprocess
import sys
from pathlib import Path

import openpyxl

from ..packages import ROOT
from ..visitor import SMALL, Visitor
from .conftest import NewContext

_NAMES = "sorted(child.name for child in app.store.profiles)"
_ANSWERS = "sum(len(child.lines()) for child in app.store.profiles)"
_PRINTER = """
document.addEventListener("load", ({ target }) => {
  const sheet = target.contentWindow;
  if (sheet) sheet.print = () => (window.printed = sheet.document.body.textContent);
}, true);
"""


def desktop(data: Path, *arguments: str | Path, given: str = "") -> str:
    command = [sys.executable, ROOT / "main.py", "--data-dir", data, *arguments, "--json"]
    return subprocess.run(command, input=given, capture_output=True, encoding="utf-8", check=True).stdout


def add_child(visitor: Visitor, name: str) -> None:
    # A title that was left alone for long shows a game.
    visitor.look("app.go.title()")
    visitor.press("new" if "new" in visitor.nodes else "animal:fox", "name")
    visitor.keys(*name, "Enter")
    visitor.press("year:2", "done")
    visitor.await_scene("TitleScene")


def test_a_class_moves_between_desktop_and_browser_and_is_printed(
    new_context: NewContext, address: str, tmp_path: Path
) -> None:
    # Enough answers for a file of several pieces.
    desktop(tmp_path / "home", "drill", "--child", "Zoë", given='{"given": 3, "seconds": 2}\n' * 700)
    desktop(tmp_path / "home", "class", "export", brought := tmp_path / "from home.zahlenstein")
    context = new_context(**SMALL, permissions=["clipboard-read", "clipboard-write"])
    context.add_init_script(_PRINTER)
    teacher = Visitor(context)
    page = teacher.page
    teacher.open(address)
    teacher.press("adults")
    teacher.pass_gate()
    teacher.await_message("browser.fragile")

    page.evaluate("navigator.clipboard.writeText('Ada\\nBen')")
    teacher.keys("Control+v")
    teacher.press("add", "add_class")
    names = openpyxl.Workbook()
    names.active.append(["Мія"])
    names.save(tmp_path / "names.xlsx")
    with page.expect_file_chooser() as chooser:
        teacher.press("pick")
    chooser.value.set_files(tmp_path / "names.xlsx")
    teacher.press("add", "moving", "import")
    with page.expect_file_chooser() as chooser:
        teacher.press("pick")
    chooser.value.set_files(brought)
    teacher.until(f"{_ANSWERS} == 700")
    teacher.await_scene("ImportScene")

    page.reload()
    teacher.reach("title")
    teacher.press("adults")
    teacher.pass_gate()
    teacher.press("moving")
    with page.expect_download() as exported:
        teacher.press("export_all")
    desktop(tmp_path / "school", "class", "import", exported.value.path())
    children = json.loads(desktop(tmp_path / "school", "report"))["children"]
    assert {one["name"]: one["answers"] for one in children} == {"Ada": 0, "Ben": 0, "Zoë": 700, "Мія": 0}

    teacher.press("back", "print", "sheets:A")
    assert "Zoë" in page.wait_for_function("window.printed").json_value()
    with page.expect_download() as book:
        teacher.press("workbook")
    book.value.save_as(saved := tmp_path / book.value.suggested_filename)
    assert "Ben" in [cell for row in openpyxl.load_workbook(saved).active.values for cell in row]
    # Playwright tries to put its script into the sheet too.
    assert [error for error in teacher.errors if not error.startswith("Blocked script")] == []


def test_a_second_tab_takes_over_what_the_first_saved_once_that_is_hidden(
    new_context: NewContext, address: str
) -> None:
    context = new_context(**SMALL)
    first, second = Visitor(context), Visitor(context)
    first.open(address)
    second.open(address)
    second.await_message("unsaved.second_copy")
    add_child(first, "Ada")
    first.page.evaluate("Object.defineProperty(document, 'hidden', { value: true }), 0")
    first.page.wait_for_selector("#again")
    second.until(f"app.store.folder.trouble is None and {_NAMES} == ['Ada']")
    assert "Ada" in second.look("app.go.title(); [placed.text for placed in app.manager.canvas.texts]")


def test_full_storage_is_named_and_catches_up_once_there_is_room(
    new_context: NewContext, address: str
) -> None:
    context = new_context(**SMALL, service_workers="block")
    visitor, origin = Visitor(context), address[: address.index("/", len("http://"))]
    storage = context.new_cdp_session(visitor.page)
    storage.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    visitor.open(address)
    add_child(visitor, "Ben")
    visitor.await_message("unsaved.storage_full")
    storage.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    visitor.until("app.store.folder.trouble is None")
    visitor.page.close()

    later = Visitor(context)
    later.open(address)
    assert later.look(_NAMES) == ["Ben"] and later.look("app.store.folder.trouble is None")


def test_a_browser_that_refuses_storage_plays_on_and_says_so(
    new_context: NewContext, address: str, site: Path
) -> None:
    (script,) = site.glob("page-*/storage.js")
    refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };\n"
    script.write_text(refusal + script.read_text("utf-8"), "utf-8")
    visitor = Visitor(new_context(**SMALL, service_workers="block"))
    visitor.open(address)
    visitor.await_message("notice.storage_refused")
    visitor.press("play")
    assert visitor.scene == "SetupScene"
