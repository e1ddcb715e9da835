"""Gives, changes or withdraws an assignment: who, what, until when and how much, on one page."""

import time
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from functools import partial

from ....classes.assignment import GOALS, topic_name
from ....classes.draft import AssignmentDraft
from ....input.intents import Owner
from ....learning import ALL_TABLES, Strand
from ....learning.attainment import TOPIC_SKILLS
from ....learning.topics import Topic
from ....play.stepwise import Steps
from ....storage.profiles import Profile
from ....storage.store import Store
from ....ui import theme, widgets
from ....ui.canvas import Canvas
from ....ui.focus import Node
from ....ui.foreign_text import showable
from ....ui.geometry import Box, grid
from ...kit.confirm import Confirm
from ...kit.shell import Shell
from ...kit.working import Working
from .adult_screen import AdultScreen
from .choosing_children import ChildrenChoice
from .class_words import month_of, some_names

_PANEL = Box(24, 92, 1232, 600)
_WHAT = Box(44, 172, 1192, 340)
_TOPICS = [topic for strand in Strand for topic, own in TOPIC_SKILLS.items() if own[0].strand is strand]


class AssignScene(AdultScreen):
    """It starts with the `chosen` among the `children`, and with the `topic` or else what most have now."""

    def __init__(
        self,
        shell: Shell,
        store: Store,
        children: Sequence[Profile],
        chosen: Sequence[Profile],
        topic: Topic | None = None,
    ) -> None:
        super().__init__(shell)
        self._store, self._children, self.chosen = store, children, list(chosen)
        running = filter(None, (child.assignment.newest for child in chosen))
        self.draft = AssignmentDraft(date.today(), () if topic else running)
        self._shows_topics = bool(topic or self.draft.topics)
        if topic:
            self.draft.toggle_topic(topic.id)

    def first_focus(self, owner: Owner) -> str:
        return "what"

    def draw(self, canvas: Canvas) -> None:
        say = self.say
        self.draw_menu_frame(canvas, say("assignment.title"))
        widgets.panel(canvas, _PANEL)
        kinds = [(False, say("assignment.kind_tables")), (True, say("assignment.kind_topics"))]
        widgets.choice(canvas, "kind", Box(44, 104, 480, 60), kinds, self._shows_topics, self._show, 25)
        names = some_names(say, [self.shell.name_of(child.seat) for child in self.chosen], 50)
        label = say("assignment.for", names=names) if names else say("assignment.nobody")
        widgets.button(
            canvas, Node("who", Box(556, 104, 680, 60), label, self._ask_who), "teams", theme.TEAL, 24
        )
        (self._draw_topics if self._shows_topics else self._draw_tables)(canvas)
        self._draw_date(canvas, Box(44, 524, 680, 60))
        canvas.text(say("assignment.goal"), Box(750, 524, 130, 56), 27, align="right")
        goals = [(goal, str(goal)) for goal in GOALS]
        widgets.choice(canvas, "goal", Box(896, 524, 340, 60), goals, self.draft.goal, self._set_goal, 28)
        self._draw_ending(canvas)

    def _draw_tables(self, canvas: Canvas) -> None:
        for table, box in zip(ALL_TABLES, grid(_WHAT.inflate(0, -40), 6, 2, 14), strict=True):
            label, toggle = self.say("assignment.tables", count=1, tables=table), self.draft.toggle_table
            with canvas.pressable(Node(f"table:{table}", box, label, partial(toggle, table), group="what")):
                widgets.option_plate(canvas, box, table in self.draft.tables)
                canvas.text(self.say.sum(f"*{table}").strip("\u00a0"), widgets.face_of(box), 64)

    def _draw_topics(self, canvas: Canvas) -> None:
        for topic, box in zip(_TOPICS, grid(_WHAT, 6, 5, 8), strict=True):
            label, toggle = topic_name(topic, self.say), partial(self.draft.toggle_topic, topic.id)
            with canvas.pressable(Node(f"topic:{topic.id}", box, label, toggle, group="what", radius=16)):
                widgets.option_plate(canvas, box, topic.id in self.draft.topics)
                canvas.text(label, widgets.face_of(box).inflate(-26, -18), 22)

    def _draw_date(self, canvas: Canvas, box: Box) -> None:
        say, until = self.say, self.draft.until
        canvas.text(say("assignment.until"), Box(box.x, box.y, 70, 56), 27, align="left")
        weekday = say("assignment.weekdays").split()[until.weekday()]
        shown = Box(box.x + 152, box.y, 240, box.height)
        canvas.slab(shown, theme.WHITE, 16)
        canvas.text(
            say("assignment.date", weekday=weekday, day=until.day, month=month_of(say, until)), shown, 29
        )
        for name, days, icon, left, width in (
            ("earlier", -1, "minus", 76, 70),
            ("later", 1, "plus", 398, 70),
            ("week_later", 7, None, 478, 170),
        ):
            place, day = Box(box.x + left, box.y, width, box.height), until + timedelta(days)
            move = partial(self._set_date, day)
            node = Node(
                name, place, say(f"assignment.{name}"), move, self.draft.allows(day), "date", radius=16
            )
            widgets.button(canvas, node, icon, size=25)

    def _draw_ending(self, canvas: Canvas) -> None:
        say, having = self.say, self._having_one()
        replaced = sum(self.draft.displaces(child.assignment.newest) for child in having)
        about = say("assignment.replaces", count=replaced) if replaced else say("assignment.about")
        canvas.text(
            about, Box(48, 598, 540, 76), 21, theme.EMBER if replaced else theme.MUTED, "body", "left"
        )
        if having:
            label = say("assignment.withdraw")
            node = Node("withdraw", Box(610, 598, 280, 76), label, self._ask_to_withdraw, group="ending")
            widgets.button(canvas, node, "close", size=28)
        is_ready = bool(self.chosen and (self.draft.tables or self.draft.topics))
        node = Node("give", Box(906, 598, 330, 76), say("assignment.give"), self._give, is_ready, "ending")
        widgets.button(canvas, node, "check", theme.GREEN, 32)

    def _having_one(self) -> list[Profile]:
        return [child for child in self.chosen if child.assignment.newest]

    def _show(self, topics: bool) -> None:
        self._shows_topics = topics

    def _set_goal(self, goal: int) -> None:
        self.draft.goal = goal

    def _set_date(self, day: date) -> None:
        self.draft.until = day

    def _ask_who(self) -> None:
        self.shell.manager.push(ChildrenChoice(self.shell, self._store, self._children, self.chosen))

    def _give(self) -> None:
        now = int(time.time())
        title = self.draft.assignment(now, None).title(self.say)
        self._save(
            self.chosen,
            lambda child: child.assignment.give(self.draft.assignment(now, child.assignment.newest)),
            self.say("assignment.given", count=len(self.chosen), title=title),
        )

    def _ask_to_withdraw(self) -> None:
        say, having = self.say, self._having_one()

        def withdraw() -> None:
            now = int(time.time())
            self._save(having, lambda child: child.assignment.withdraw(now), say("assignment.withdrawn"))

        about = say("assignment.withdraw_about", count=len(having))
        answers = (("common.keep", "check"), ("assignment.withdraw", "close"))
        self.shell.manager.push(
            Confirm(self.shell, say("assignment.withdraw_title"), about, withdraw, answers)
        )

    def _save(self, children: Sequence[Profile], change: Callable[[Profile], None], message: str) -> None:
        def steps() -> Steps[None]:
            for done, child in enumerate(children, 1):
                change(child)
                yield done / len(children)

        def finish(_: None) -> None:
            self.back()
            self.shell.manager.notify(showable(message, 140))

        self.shell.manager.push(Working(self.shell, self.say("assignment.saving"), steps(), finish))
