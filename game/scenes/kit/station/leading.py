"""Where the hand points for a child who hesitates over a sum. It helps to lay one, never to work it out."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

from ....rules import IllegalAction
from ....rules.arena import JOKER, Laid, Step
from ....ui.pointing import Pointing
from .builder import SumBuilder
from .draft import Draft, Operand
from .entry import ResultEntry
from .reach import FieldFinder, field_for


def toward_a_field(builder: SumBuilder, find: FieldFinder) -> Pointing:
    draft = builder.draft
    if builder.entry:
        return at_the_pad(builder.entry.text if isinstance(builder.entry, ResultEntry) else "")
    if draft.open_line:
        return Pointing(("board",), answers=True)
    if draft.left and isinstance(draft.left.term, Step) and (field := field_for(draft.left, find)):
        return Pointing((field,))
    anything = "operations" if draft.left and not draft.operation else "tiles"
    is_open = cache(find)
    onward = (press for press, lines in _lines_after(draft) if any(field_for(one, is_open) for one in lines))
    return Pointing(tuple(onward) or (anything,))


def at_the_pad(entered: str) -> Pointing:
    return Pointing(("submit",)) if entered else Pointing(("pad",), answers=True)


def _presses(draft: Draft) -> Iterator[tuple[str, Draft]]:
    if draft.left and not draft.operation:
        for operation in draft.variant.operations:
            with suppress(IllegalAction):
                yield f"operation:{operation}", draft.operate(operation)
        return
    for operand in filter(None, draft.hand):
        if operand.term != Laid(JOKER, joker=True):
            with suppress(IllegalAction):
                yield f"tile:{operand.slot}", draft.lay(operand)


@lru_cache(maxsize=4)
def _lines_after(draft: Draft) -> list[tuple[str, list[Operand]]]:
    """For each press, the outcomes that the open line can still have. The hand asks in every frame."""
    return [(press, list(_outcomes(after))) for press, after in _presses(draft)]


def _outcomes(draft: Draft) -> Iterator[Operand]:
    if line := draft.open_line:
        yield line.outcome
    else:
        for _, after in _presses(draft):
            yield from _outcomes(after)
