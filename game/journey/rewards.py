"""The animals and hats that stars open. Stars are never spent."""

from msgspec.structs import replace

from ..play.seats import HATS, Seat

STARS_NEEDED = {
    "party": 3,
    "koala": 9,
    "flowers": 16,
    "propeller": 26,
    "monkey": 36,
    "pirate": 48,
    "tiger": 62,
    "viking": 78,
    "wizard": 96,
    "unicorn": 115,
}


def is_earned(item: str, stars: int) -> bool:
    return stars >= STARS_NEEDED.get(item, 0)


def wearing(seat: Seat, item: str) -> Seat:
    """`item` is an animal, a hat, or empty for no hat."""
    return replace(seat, hat=item) if item in ("", *HATS) else replace(seat, character=item)
