"""A child's school year and language. As extras, they leave the card open to the first release."""

from typing import Annotated

from msgspec import Meta, Struct

from ..formats.format import Format

SCHOOL_SECTION = "school"


class Schooling(Struct, frozen=True):
    year: Annotated[int, Meta(ge=0, le=4)] | None = None
    language: Annotated[str, Meta(max_length=12)] = ""


SCHOOLING = Format(Schooling, Schooling())
