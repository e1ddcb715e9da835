"""The way from the title to the class page, and from there to all the adults' pages.

Pages that need much besides the table are imported on first use, so that the table opens sooner.
"""

from collections.abc import Sequence
from pathlib import Path

from ....learning.topics import Topic
from ....platform.files import Keeping
from ....play.seats import ANIMALS
from ....storage.profiles import MAX_PROFILES, Profile
from ...kit.children.editor import Particulars, ProfileEditor
from ...services import Services
from .assigning import AssignScene
from .class_page import ClassAction, ClassPage
from .groups import GroupsMenu
from .pin import PinSetting


def open_adults_page(services: Services) -> ClassPage:
    shell, store, window = services.shell, services.store, services.system.window
    push = shell.manager.push

    def open_child(profile: Profile) -> None:
        from .progress import ProgressScene

        push(ProgressScene(shell, store, services.thinker, window, profile, lambda: open_printing([profile])))

    def open_printing(children: Sequence[Profile]) -> None:
        from ...kit.printer import Printer
        from .printing import PrintScene

        printer = Printer(shell, store, window)
        push(PrintScene(shell, store.folder, services.thinker, printer, children))

    def assign(chosen: Sequence[Profile], topic: Topic | None = None) -> None:
        push(AssignScene(shell, store, page.view.children, chosen, topic))

    def new_child() -> None:
        if store.profiles.is_full:
            shell.manager.notify(shell.say("learning.error.too_many", count=MAX_PROFILES))
            return
        taken = [child.animal for child in page.view.children]
        push(ProfileEditor(shell, Particulars(min(ANIMALS, key=taken.count)), created))

    def created(child: Particulars) -> None:
        store.profiles.create(child.animal, child.name, page.view.group or "", child.year).set_language(
            child.language
        )

    def add_class() -> None:
        from .add_class import AddClassScene

        push(AddClassScene(shell, store, services.thinker, window, page.show_group, new_child))

    def paste() -> None:
        add_class()
        shell.manager.top.on_paste()

    def open_groups() -> None:
        push(GroupsMenu(shell, store, page.view.group, page.show_group))

    def open_moving() -> None:
        from .moving import MovingScene

        push(MovingScene(shell, store, window, page.view.group))

    page = ClassPage(shell, store, services.thinker, open_child, assign)
    page.actions = (
        ClassAction("assign", "assignment.assign", "flag", lambda: assign(page.view.children)),
        ClassAction("print", "paper.print", "print", lambda: open_printing(page.view.children)),
        ClassAction("add_class", "lists.add", "plus", add_class, needs_children=False),
        ClassAction("groups", "lists.groups", "teams", open_groups),
        ClassAction("moving", "moving.button", "export", open_moving, needs_children=False),
        ClassAction("pin", "gate.pin", "lock", lambda: push(PinSetting(shell, store)), False, compact=True),
    )
    page.paste = paste
    push(page)
    if services.system.files.keeping is Keeping.FRAGILE and not services.has_warned_adults:
        services.has_warned_adults = True
        shell.manager.notify(shell.say("browser.fragile"))
    return page


def receive_list(services: Services, path: Path) -> None:
    """A name list was dropped on the window. The class page comes too, to show the children afterwards."""
    from .add_class import AddClassScene

    manager = services.shell.manager
    if not isinstance(manager.top, AddClassScene) or manager.top.is_reading:
        pages = (scene for scene in manager.stack if isinstance(scene, ClassPage))
        page = next(pages, None) or open_adults_page(services)
        next(one for one in page.actions if one.name == "add_class").action()
    assert isinstance(manager.top, AddClassScene)
    manager.top.read_file(path)
