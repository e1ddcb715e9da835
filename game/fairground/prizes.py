"""All that tickets buy. Ten minutes of play earn about 30."""

from enum import StrEnum

from msgspec import Struct


class PrizeKind(StrEnum):
    RIDE = "ride"
    STALL = "stall"
    DECORATION = "decoration"
    VISITOR = "visitor"
    HAT = "hat"
    ANIMAL = "animal"


class Prize(Struct, frozen=True):
    """The `id` of a hat or an animal is the one that a seat knows it by."""

    id: str
    kind: PrizeKind
    price: int

    @property
    def is_outfit(self) -> bool:
        return self.kind in (PrizeKind.HAT, PrizeKind.ANIMAL)

    @property
    def needs_plot(self) -> bool:
        return self.kind in (PrizeKind.RIDE, PrizeKind.STALL, PrizeKind.DECORATION)


_PRICES = {
    PrizeKind.RIDE: {
        "spring-horse": 5,
        "seesaw": 15,
        "swing": 20,
        "trampoline": 25,
        "slide": 30,
        "teacups": 40,
        "bouncy-castle": 45,
        "carousel": 60,
        "train": 70,
        "swing-boat": 80,
        "bumper-cars": 90,
        "rocket": 100,
        "big-wheel": 120,
        "coaster": 150,
    },
    PrizeKind.STALL: {
        "lemonade": 10,
        "popcorn": 12,
        "ice-cream": 15,
        "candyfloss": 20,
        "cans": 25,
        "duck-pond": 30,
        "striker": 35,
        "magic-hat": 40,
        "band": 50,
        "ghost-house": 60,
        "circus": 75,
    },
    PrizeKind.DECORATION: {
        "balloons": 6,
        "sunflowers": 8,
        "pinwheel": 8,
        "apple-tree": 10,
        "snowman": 12,
        "kite": 15,
        "jack-in-the-box": 18,
        "campfire": 20,
        "bubbles": 25,
        "fountain": 30,
        "rainbow": 40,
        "hot-air-balloon": 55,
        "fireworks": 65,
    },
    PrizeKind.VISITOR: {
        "duckling": 7,
        "butterfly": 10,
        "puppy": 15,
        "turtle": 20,
        "crab": 25,
        "ghost": 30,
        "robot": 40,
        "elephant": 50,
        "alien": 60,
        "dinosaur": 80,
    },
    PrizeKind.HAT: {
        "party": 10,
        "ribbon": 12,
        "flowers": 15,
        "chef": 18,
        "toadstool": 20,
        "propeller": 25,
        "cowboy": 25,
        "feelers": 30,
        "pirate": 35,
        "firefighter": 40,
        "viking": 45,
        "top-hat": 50,
        "wizard": 60,
        "royal": 90,
    },
    PrizeKind.ANIMAL: {"koala": 30, "monkey": 50, "tiger": 70, "unicorn": 100},
}

# The cheapest comes first.
PRIZES = tuple(
    sorted(
        (Prize(name, kind, price) for kind, prices in _PRICES.items() for name, price in prices.items()),
        key=lambda prize: prize.price,
    )
)
PRICE_OF_ALL = sum(prize.price for prize in PRIZES)
PRIZE_BY_ID = {prize.id: prize for prize in PRIZES}
