"""The printer's icon."""

from game.ui.theme import WHITE

from .svg import Pictures, document, edged_in, line, plate, shape


def pictures() -> Pictures:
    parts = (
        plate(25, 8, 50, 18, 4, WHITE),
        shape("M16 32H84Q94 32 94 42V68Q94 74 88 74H80V54H20V74H12Q6 74 6 68V42Q6 32 16 32Z", WHITE),
        line("M29 62V90H71V62M40 67H60M40 78H60", 6),
    )
    return {"icons/print": document(100, 100, edged_in(WHITE, *parts))}
