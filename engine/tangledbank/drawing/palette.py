"""The notebook's inks. Pieces are paper objects, so they keep these colours in the dark theme."""

from functools import lru_cache

INK = "#2e2620"
FADED_INK = "#65584b"
PAPER = "#f6eedc"
CARD = "#fffaee"
RULE = "#d8c9a8"

LEAF = "#5b9340"
PALE_LEAF = "#dcebc3"
MEAT = "#b5382c"
PALE_MEAT = "#f6d5c8"
SUN = "#eb9a1c"
PALE_SUN = "#fbe6b4"
WATER = "#3a7fb5"
PALE_WATER = "#cfe5f0"
EARTH = "#8a6642"
PALE_EARTH = "#e9dabb"

#: Okabe-Ito, with slate in place of black so that ink outlines show.
SEATS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#f0e442", "#6b6f7b")


def seat_colour(seat: int) -> str:
    return SEATS[seat % len(SEATS)]


@lru_cache(maxsize=512)
def mix(colour: str, other: str, percent: int) -> str:
    """`colour` moved `percent` of the way toward `other`.

    >>> mix("#000000", "#ff8000", 50)
    '#7f4000'
    """
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes((a * (100 - percent) + b * percent) // 100 for a, b in pairs).hex()
