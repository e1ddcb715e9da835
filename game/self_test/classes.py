"""The self-test's visits to the class table and to an assignment."""

import time
from random import Random

from ..learning import Attempt, Curriculum, Mode
from ..learning.mastery import DAY
from ..scenes.menus.adults.class_page import ClassPage
from ..scenes.modes.training.scene import TrainingScene
from ..storage.profiles import Profile
from .driver import Driver, Stuck
from .learning import answer_task

_GROUP, _TABLE = "2b", 7
# Each child's animal and name, how often they are right, and how many seconds they take.
_CLASS = (
    ("fox", "Ada", 1.0, 2),
    ("frog", "Ben", 0.3, 6),
    ("cat", "Cem", 1.0, 14),
    ("panda", "Dana", 0.9, 3),
    ("bunny", "Emil", 0.6, 9),
)
_SMALLEST_WORKBOOK = 4000
_TOPICS = ("add_20", "subtract_20", "multiply_core")
_FACTS_OF_A_TOPIC, _DAYS = 10, 2


def enrol(driver: Driver) -> list[Profile]:
    profiles = driver.app.store.profiles
    children = profiles.in_group(_GROUP) or [
        profiles.create(animal, name, _GROUP) for animal, name, *_ in _CLASS
    ]
    for child in children:
        child.set_year(2)
    return children


def make_up_answers(children: list[Profile]) -> None:
    rng, curriculum, now = Random(1), Curriculum(), int(time.time())
    facts = [skill for skill in curriculum.skills if skill.by_heart]
    by_topic = [[skill for skill in facts if skill.topic.id == topic] for topic in _TOPICS]
    questions = [curriculum.draw(rng.choice(skills), rng) for skills in by_topic * _FACTS_OF_A_TOPIC]
    for child, (*_, chance, seconds) in zip(children, _CLASS, strict=True):
        for days_ago in range(_DAYS, 0, -1):
            for turn, question in enumerate(questions):
                given, moment = question.answer + (rng.random() > chance), now - days_ago * DAY + 20 * turn
                child.record(Attempt(moment, question, given, seconds=seconds, mode=Mode.TRAINING))


def open_table(driver: Driver) -> ClassPage:
    driver.mouse.press("adults")
    driver.pass_gate()
    driver.expect(ClassPage)
    driver.wait_until(lambda: not driver.scene.busy)
    assert isinstance(driver.scene, ClassPage)
    return driver.scene


def _class(driver: Driver) -> None:
    from ..classes.workbook import class_workbook

    make_up_answers(enrol(driver))
    page = open_table(driver)
    driver.mouse.press("sort:recent")
    driver.photograph("class")
    if not any(row.name == "Ben" for need in page.view.needs for row in need.weak):
        raise Stuck("the class table does not say who needs help")
    # Not by its button, which would open a spreadsheet program.
    if len(class_workbook(page.view.table, driver.app.shell.say)) < _SMALLEST_WORKBOOK:
        raise Stuck("the workbook is empty")


def _assignment(driver: Driver) -> None:
    child = enrol(driver)[0]
    page = open_table(driver)
    for node in ("assign", f"table:{_TABLE}", "give"):
        driver.mouse.press(node)
    driver.wait_until(lambda: driver.scene is page)
    driver.app.store.who.choose(child.seat)
    driver.mouse.press("back")
    driver.wait(0.5)
    driver.photograph("assignment")
    driver.mouse.press("assignment")
    driver.expect(TrainingScene)
    answer_task(driver, driver.mouse)
    homework = child.assignment.homework
    if homework is None or homework.solved != 1:
        raise Stuck("the answer does not count for the assignment")


VISITS = {"class": _class, "assignment": _assignment}
