"""The self-test's visit to the title with its faces, and to the day's tasks."""

from ..scenes.menus.title import TitleScene
from ..scenes.modes.tasks.scene import TasksScene
from .driver import Driver, Stuck


def home(driver: Driver) -> None:
    store = driver.app.store
    driver.mouse.press("new" if store.profiles else "animal:cat")
    for node in ("animal:cat", "year:1", "name"):
        driver.mouse.press(node)
    driver.keyboard.type("Ida")
    for node in ("done", "done"):
        driver.mouse.press(node)
    driver.expect(TitleScene)
    child = store.current_child()
    if child is None or child.name != "Ida":
        raise Stuck("the new child is not the one who is playing")
    driver.settle()
    driver.photograph("home")
    driver.mouse.press("tasks")
    driver.expect(TasksScene)
    driver.settle()
    driver.photograph("tasks")
