"""Keeps the class table up to date while the window stays alive."""

from concurrent.futures import Future
from datetime import date
from time import monotonic

from ....classes.table import ClassRow, ClassTable
from ....i18n import Translator
from ....play.thinker import Thinker
from ....storage.profiles import Profile
from ....storage.profiles.overviews import Counted, Overviews
from ....storage.store import Store

_SECONDS_A_FRAME = 0.008
_SECONDS_BETWEEN_TABLES = 0.5


class ClassView:
    """Of one group, or of everybody if `group` is None.

    Rows show what was last counted. Children with newer answers are counted one by one on the thinker.
    """

    def __init__(self, say: Translator, store: Store, thinker: Thinker) -> None:
        self._say, self._store, self._thinker = say, store, thinker
        self._overviews = Overviews(store.folder)
        self._counting: Future[Counted] | None = None
        self._waiting: dict[str, Profile] = {}
        self._rows: dict[str, ClassRow] = {}
        self.group: str | None = None
        self.read_again()

    @property
    def uncounted(self) -> int:
        return len(self._waiting) + (self._counting is not None)

    def read_again(self) -> None:
        profiles = self._store.profiles
        in_group = [] if self.group is None else profiles.in_group(self.group)
        self.group = self.group if in_group else None
        self.children = in_group or list(profiles)
        self._rows = {child.id: self._overviews.row(child, self._say) for child in self.children}
        self._waiting = {one.id: one for one in self.children if not self._overviews.is_up_to_date(one)}
        self._make_table()

    def count_on(self, in_sight: list[str]) -> None:
        """For every frame. The children whose ids are `in_sight` have their turn first."""
        until = monotonic() + _SECONDS_A_FRAME
        while self.uncounted and monotonic() < until:
            if self._counting is None:
                next_id = next((one for one in in_sight if one in self._waiting), next(iter(self._waiting)))
                self._counting = self._thinker.think(self._overviews.counting(self._waiting.pop(next_id)))
            if not self._counting.done():
                break
            counted, self._counting = self._counting.result(), None
            self._overviews.keep(counted)
            if (child := counted.profile).id in self._rows:
                self._rows[child.id] = self._overviews.row(child, self._say)
                self._has_news = True
        if self._has_news and (not self.uncounted or monotonic() > self._made + _SECONDS_BETWEEN_TABLES):
            self._make_table()

    def _make_table(self) -> None:
        self.table = ClassTable(list(self._rows.values()), date.today(), self._store.language)
        self.needs, self.slips = self.table.needs(), self.table.slips()
        self._made, self._has_news = monotonic(), False
