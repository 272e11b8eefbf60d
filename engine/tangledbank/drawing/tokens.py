"""Small marks that every table uses, each drawn in a square of `size` pixels."""

from functools import cache

from tangledbank.drawing import palette
from tangledbank.drawing.palette import INK
from tangledbank.drawing.sketch import Piece, Sketch

_SEAT_SHAPES = (
    "M8 1.5a6.5 6.5 0 1 0 .01 0z",
    "M8 1.5l7 12.5h-14z",
    "M2 2h12v12h-12z",
    "M8 .8l7.2 7.2l-7.2 7.2l-7.2-7.2z",
    "M8 1l2.1 4.6l5 .6l-3.7 3.4l1 5l-4.4-2.5l-4.4 2.5l1-5l-3.7-3.4l5-.6z",
    "M4.5 2h7l3.5 6l-3.5 6h-7l-3.5-6z",
    "M5.5 1.5h5v4h4v5h-4v4h-5v-4h-4v-5h4z",
    "M8 14.5l-7-12.5h14z",
)
_LEAF = "M2.5 13.5C1 6 6 1.5 14.5 1.5C15 9 11 15 2.5 13.5z"
_SUN_RAYS = (
    "M8 .8v2M8 13.2v2M.8 8h2M13.2 8h2"
    "M2.9 2.9l1.4 1.4M11.7 11.7l1.4 1.4M2.9 13.1l1.4-1.4M11.7 4.3l1.4-1.4"
)
_FLAKE = (
    "M8 1v14M2 4.5l12 7M2 11.5l12-7"
    "M6 2l2 2l2-2M6 14l2-2l2 2M1.8 6.8l2.7-.8l-.7-2.7M14.2 9.2l-2.7 .8l.7 2.7"
    "M1.8 9.2l2.7 .8l-.7 2.7M14.2 6.8l-2.7-.8l.7-2.7"
)


def _sized(art: Sketch, size: float) -> Piece:
    frame = Sketch(size, size)
    frame.place(art.finish(), 0, 0, size / art.width)
    return frame.finish()


@cache
def seat_mark(seat: int, size: float = 16) -> Piece:
    """A seat's own shape, in its colour, so that nothing depends on colour alone."""
    art = Sketch(16, 16)
    art.path(_SEAT_SHAPES[seat % len(_SEAT_SHAPES)], fill=palette.seat_colour(seat), stroke=INK)
    return _sized(art, size)


@cache
def leaf(size: float = 16) -> Piece:
    art = Sketch(16, 16)
    art.path(_LEAF, fill=palette.LEAF, stroke=INK)
    art.path("M1 15L10 6", stroke=INK, fill="none")
    return _sized(art, size)


@cache
def meat(size: float = 16) -> Piece:
    art = Sketch(16, 16)
    bone = "M7 7.5l-3.5 3.5a1.6 1.6 0 1 0-.3 1.9a1.6 1.6 0 1 0 1.8-.4l3.5-3.5z"
    art.path(bone, fill=palette.CARD, stroke=INK)
    art.path("M5.5 7C6 2 11 0 13.5 2.5S14 10 9 10.5z", fill=palette.MEAT, stroke=INK)
    return _sized(art, size)


@cache
def sun(size: float = 16) -> Piece:
    art = Sketch(16, 16)
    art.path(_SUN_RAYS, stroke="#b4550a", stroke_width=1.5)
    art.circle(8, 8, 3.8, fill=palette.SUN, stroke=INK, stroke_width=0.9)
    return _sized(art, size)


@cache
def snowflake(size: float = 16) -> Piece:
    art = Sketch(16, 16)
    art.path(_FLAKE, stroke="#1f5f96", stroke_width=1.3, fill="none")
    return _sized(art, size)
