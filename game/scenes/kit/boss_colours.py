"""The colours of each breed of dragon. The art has those of the castle's."""

from functools import cache

from ...rules.dragon.breath import CASTLE

# Scales light, plain, shaded and dark; muzzle light and shaded; fins light, shaded and dark; eyelids.
PALETTES = {
    CASTLE: "#4fdcb4 #38c3a6 #1fa596 #17867f #9bf0c4 #52d0a8 #c79af5 #8358d8 #6a45b8 #a07af0",
    "cub": "#ffb8d9 #ff9fc9 #f07fb4 #c95a92 #ffe3ef #ffbcd8 #fff0a0 #ffc93c #e09a20 #ffd966",
    "moss": "#c4ea58 #a3d644 #78b830 #528a24 #eef8a8 #c0e468 #ff8a7a #e03c48 #b02838 #f06a62",
    "sea": "#62b8ff #469cf0 #2f78d8 #2458a8 #b8e6ff #74bef8 #ffc078 #ff7f3c #d05a20 #ffa05a",
    "clown": "#ffd850 #ffc038 #f59a20 #c06c14 #fff0b0 #ffd060 #80e4e0 #20a8b8 #187890 #50ccd4",
    "frost": "#fdfeff #dcefff #b0d4f6 #7aa4d8 #ffffff #d2eaff #9cf0ff #38b4e8 #2484c0 #74d4f6",
    "star": "#9a7cf0 #7e5edc #5c40b8 #402c8c #d0bcff #9f84f0 #fff2a8 #ffb82c #d08418 #ffd04c",
}


@cache
def swaps_for(breed: str) -> tuple[tuple[str, str], ...]:
    pairs = zip(PALETTES[CASTLE].split(), PALETTES[breed].split(), strict=True)
    return tuple((drawn, wanted) for drawn, wanted in pairs if drawn != wanted)
