"""Makes the pages or the workbook of many children, in steps between which the window can draw."""

from collections.abc import Callable, Sequence
from concurrent.futures import wait
from datetime import date
from functools import partial
from typing import TypeVar

from ....classes.table import ClassTable
from ....i18n import Translator
from ....learning.report import report_of
from ....learning.report.document import document
from ....learning.report.parents_page import PARENTS_STYLE, parents_page
from ....learning.report.pupil import Pupil
from ....learning.report.worksheet_pages import WORKSHEET_STYLE, answer_keys, worksheet_page, worksheets_of
from ....play.stepwise import Steps
from ....play.thinker import Job, Thinker
from ....storage.folder import DataFolder
from ....storage.profiles import Profile
from ....storage.profiles.overviews import Overviews

_Made = TypeVar("_Made")
_PATIENCE_SECONDS = 0.005


class PrintJobs:
    """Each job gives a file's content. It raises `ProfileError` if a child's answers cannot be read.

    With `own_languages`, a page that goes home is in the child's language.
    """

    def __init__(
        self,
        children: Sequence[Profile],
        folder: DataFolder,
        thinker: Thinker,
        say: Translator,
        own_languages: bool = True,
    ) -> None:
        self._children, self._thinker, self._say = children, thinker, Translator(say.language)
        self._languages = {child.id: child.language for child in children if own_languages}
        self._overviews, self._today = Overviews(folder), date.today()

    def worksheets(self, versions: str) -> Steps[bytes]:
        """All of A, then all of B, so that each is a pile to hand out. The keys come last."""
        say, today = self._say, self._today
        pairs = yield from self._for_each(lambda child: worksheets_of(_pupil(child), today))
        sheets = [
            sheet for version in versions for pair in pairs for sheet in pair if sheet.version == version
        ]

        def pages() -> bytes:
            tasks = [worksheet_page(sheet, today, self._say_to(sheet.pupil.id)) for sheet in sheets]
            return self._document("worksheets", WORKSHEET_STYLE, [*tasks, answer_keys(sheets, today, say)])

        return (yield from self._thought(pages, 0.95))

    def reports(self) -> Steps[bytes]:
        def page(child: Profile) -> str:
            # The advice is on all that the child does, not only on this week's assignment.
            report = report_of(child.learner._replace(choices=child.choices), self._today)
            return parents_page(_pupil(child), report, self._say_to(child.id))

        pages = yield from self._for_each(page)
        return (yield from self._thought(partial(self._document, "reports", PARENTS_STYLE, pages), 0.95))

    def workbook(self) -> Steps[bytes]:
        rows = yield from self._for_each(lambda child: self._overviews.row(child, self._say))

        def book() -> bytes:
            from ....classes.workbook import class_workbook

            return class_workbook(ClassTable(rows, self._today, self._say.language), self._say)

        return (yield from self._thought(book, 0.95))

    def _say_to(self, child: str) -> Translator:
        return Translator(self._languages.get(child) or self._say.language)

    def _for_each(self, make: Callable[[Profile], _Made]) -> Steps[list[_Made]]:
        made = []
        for index, child in enumerate(self._children):
            share = 0.95 * index / len(self._children)
            # Adding up a year of answers takes a second. After that, their summary is quick to read.
            if not self._overviews.is_up_to_date(child):
                self._overviews.keep((yield from self._thought(self._overviews.counting(child), share)))
            if self._overviews.row(child).overview is None:
                # It raises the cause. Going on would print a child who has never practised.
                child.lines()
            made.append(make(child))
            yield share
        return made

    def _thought(self, job: Job[_Made], share: float) -> Steps[_Made]:
        answer = self._thinker.think(job)
        while not wait([answer], _PATIENCE_SECONDS).done:
            yield share
        return answer.result()

    def _document(self, title: str, style: str, pages: Sequence[str]) -> bytes:
        named = [child.id for child in self._children]
        return document(self._say(f"printing.{title}"), style, pages, self._say, named).encode()


def _pupil(child: Profile) -> Pupil:
    return Pupil(child.id, child.name, child.group, child.animal, child.learner)
