"""Why a list is refused."""

from ...i18n import Translator
from ...i18n.causes import cause_of

MAX_LIST_BYTES = 1_000_000
MAX_UNPACKED_BYTES = 10_000_000
MAX_NAMES = 500


class ListError(Exception):
    def __init__(self, reason: str, **values: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.values = values

    def message(self, say: Translator) -> str:
        values = {
            name: cause_of(one, say) if isinstance(one, OSError) else one for name, one in self.values.items()
        }
        return say(f"lists.error.{self.reason}", **values)


def too_many_names() -> ListError:
    return ListError("too_many", count=MAX_NAMES)
