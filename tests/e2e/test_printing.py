"""One press prints for the whole class."""

from game.scenes.menus.adults.printing import PrintScene
from game.self_test.classes import enrol, open_table
from game.storage.profiles import ProfileError
from tests.support.layout import assert_well_laid_out
from tests.support.staging import hand_named, press_all


def print_out(driver, hand, node):
    hand.press(node)
    driver.wait_until(lambda: isinstance(driver.scene, PrintScene))


def test_a_gamepad_prints_for_the_class_and_the_files_go_with_an_erased_child(
    driver, plug_in, opened_on_desktop
):
    children, pad = enrol(driver), hand_named("gamepad", driver, plug_in)
    open_table(driver)
    pad.press("print")
    driver.settle()
    assert_well_laid_out(driver)
    for node in ("sheets:AB", "reports", "workbook", "game:einstein"):
        print_out(driver, pad, node)
    sheets, reports, workbook, game = opened_on_desktop
    pages = [path.read_text(encoding="utf-8").count('class="page"') for path in (sheets, reports, game)]
    assert pages == [2 * len(children), len(children), 2]
    assert workbook.name.startswith("Zahlenstein-Table-2b-")
    named = driver.app.store.profiles.exports_of(children[1])
    assert {path.name for path in named} == {sheets.name, reports.name, workbook.name}


def test_a_childs_page_prints_for_that_child_and_overwrites_nothing(driver, opened_on_desktop):
    ada, ben, *_ = enrol(driver)
    open_table(driver)
    press_all(driver.mouse, "profile:0 tab:files printing")
    for _ in range(2):
        print_out(driver, driver.mouse, "sheets:B")
    assert len(driver.app.store.profiles.exports_of(ada)) == len(set(opened_on_desktop)) == 2
    assert not driver.app.store.profiles.exports_of(ben)


def test_a_folder_that_takes_nothing_is_told_and_nothing_opens(driver, opened_on_desktop):
    enrol(driver)
    driver.app.store.profiles.exports_path.write_text("in the way")
    open_table(driver)
    driver.mouse.press("print")
    print_out(driver, driver.mouse, "sheets:A")
    assert not opened_on_desktop
    assert ProfileError("unwritable").text(driver.app.shell.say) in driver.texts


def test_a_board_from_the_maker_is_printed_from_the_shelf(driver, opened_on_desktop):
    driver.app.store.remember(game="100")
    driver.app.go.boards()
    press_all(driver.mouse, "new topic:7 save print")
    assert "If you hold no 7" in opened_on_desktop[0].read_text(encoding="utf-8")
