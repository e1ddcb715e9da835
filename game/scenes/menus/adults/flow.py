"""The way from the title to the class page, and from there to all the adults' pages."""

from collections.abc import Sequence

from ....learning.topics import Topic
from ....play.seats import ANIMALS
from ....storage.profiles import MAX_PROFILES, Profile
from ...kit.children.editor import ProfileEditor
from ...services import Services
from .assigning import AssignScene
from .class_page import ClassAction, ClassPage
from .moving import MovingScene
from .progress import ProgressScene


def open_adults_page(services: Services) -> None:
    shell, store, window = services.shell, services.store, services.system.window
    push = shell.manager.push

    def open_child(profile: Profile) -> None:
        push(ProgressScene(shell, store, services.thinker, window, profile))

    def assign(chosen: Sequence[Profile], topic: Topic | None = None) -> None:
        push(AssignScene(shell, store, page.view.children, chosen, topic))

    def new_child() -> None:
        if store.profiles.is_full:
            shell.manager.notify(shell.say("learning.error.too_many", count=MAX_PROFILES))
            return
        taken = [child.animal for child in page.view.children]
        push(ProfileEditor(shell, min(ANIMALS, key=taken.count), "", None, created))

    def created(animal: str, name: str, year: int | None) -> None:
        store.profiles.create(animal, name, page.view.group or "").set_year(year)

    def open_moving() -> None:
        push(MovingScene(shell, store, window, page.view.group))

    page = ClassPage(shell, store, services.thinker, open_child, assign)
    page.actions = (
        ClassAction("assign", "assignment.assign", "flag", lambda: assign(page.view.children)),
        ClassAction("new", "profiles.new", "plus", new_child, needs_children=False),
        ClassAction("moving", "moving.button", "export", open_moving, needs_children=False),
    )
    push(page)
