"""Heads, each with a mild face and a hunter's, and the eyes that go in them."""

from dataclasses import dataclass

from tangledbank.drawing.creatures.look import Part
from tangledbank.drawing.creatures.marks import (
    GOLD,
    GULLET,
    NIGHT,
    ORANGE,
    PINK,
    RED,
    WHITE,
    Anchor,
    Art,
    Layer,
    Tint,
    line,
    on,
    solid,
    wash,
)
from tangledbank.drawing.palette import INK

HUNTERS = frozenset({Part.FANGS, Part.SABRES})


@dataclass(frozen=True, slots=True)
class Face:
    #: Open at the throat, where it joins the neck.
    skull: str
    features: Art
    mouth: complex
    eyes: tuple[complex, ...] = (3 - 3j,)


@dataclass(frozen=True, slots=True)
class Head:
    mild: Face
    fierce: Face


_JAWS = Face(
    "-11,6 -12,-4 -5,-12 6,-12.5 14,-9 25,-8 29,-3 27,1.5! 14,2 3,4! 12,11.5 23,14! 20,18.5 8,18"
    " -3,13",
    on(
        Anchor.HEAD,
        Layer.EARS,
        solid("1,3! 25,0! 21,7 21,15! 8,14!", GULLET),
        wash("6,8,2 12,10,2.6 18,11,1.6", RED),
    )
    + on(
        Anchor.HEAD,
        Layer.FACE,
        solid(
            "26,2! 23.5,10! 20.5,2! | 19.5,2.2! 17,7.5! 14.5,2.4! | 13.5,2.5! 11.5,7! 9,3.2!"
            "| 21.5,13.4! 20,8.5! 17,12.6! | 16,12.3! 14.5,9! 12,11.2!",
            WHITE,
            weight=0.5,
        ),
        line("23,-4.5 25,-4 | 14,-6 16,-3.5"),
    ),
    mouth=19 + 5j,
    eyes=(3 - 4j,),
)

MUZZLE = Head(
    Face(
        "-11,5 -12,-4 -5,-12 5,-12 12,-6.5 20,-3.5 23,3 19,9 8,12 -3,11",
        on(
            Anchor.HEAD,
            Layer.HEAD,
            wash("5,7 12,6.5 22,4! 18.5,9 8,11.8 1,11!", Tint.BELLY),
            wash("0,5,3", PINK, 0.65),
        )
        + on(Anchor.HEAD, Layer.FACE, line("21,4.8 14,6.8 7.5,4.2"), wash("18.5,-0.3,1.3", INK)),
        mouth=17 + 6j,
    ),
    _JAWS,
)

SNOUT = Head(
    Face(
        "-12,4 -10,-5 -3,-11 6,-11 12,-5.5 22,-2 25,3 20,7.5 7,10 -5,10",
        on(Anchor.HEAD, Layer.HEAD, wash("2,5 12,5.5 24,3.5! 19.5,7.5 7,9.8 -4,9.5!", Tint.BELLY))
        + on(Anchor.HEAD, Layer.FACE, line("24,3.5 13,5.6 4,4.6 0.5,2.4"), wash("20,0,1", INK)),
        mouth=19 + 5j,
        eyes=(2 - 4j,),
    ),
    _JAWS,
)

_ROUND = "-11,6 -11,-6 0,-12.5 11,-8 15,2 9,11 -3,12"
_GRIN = on(
    Anchor.HEAD,
    Layer.FACE,
    solid("-5,3! 6,4 18,1! 15,11 6,15 -2,11", GULLET),
    solid(
        "-4,3.3! -1,9! 1.5,4! | 2,4! 4.5,8.5! 7,4! | 7.5,4! 10,8! 12,3!"
        "| 12.5,2.8! 15.5,9! 17.5,1.4!"
        "| 0.5,13! 2.5,9.5! 5,14.8! | 5.5,14.8! 7.5,10.5! 9.5,14.4! | 10,14! 12,10! 13.5,12.4!",
        WHITE,
        weight=0.4,
    ),
)
_SMILE = on(Anchor.HEAD, Layer.FACE, wash("-4,4.5,2.6", PINK, 0.7), line("1.5,5.2 6,7.6 10.5,5"))

ROUND = Head(
    Face(_ROUND, _SMILE, mouth=8 + 6j, eyes=(10 - 3j, -3j)),
    Face(_ROUND, _GRIN, mouth=10 + 6j, eyes=(10 - 4j, -4j)),
)

FISHY = Head(
    Face(
        _ROUND,
        on(Anchor.HEAD, Layer.FACE, wash("-1,5,2.6", PINK, 0.7), line("15,4 10,6.4 5.5,4.6")),
        mouth=13 + 5j,
    ),
    Face(_ROUND, _GRIN, mouth=11 + 6j, eyes=(3 - 4.5j,)),
)

_BIRD_SKULL = "-11,6 -11,-6 -1,-12.5 9,-9 13,1 8,10 2,12"
BEAKED = Head(
    Face(
        _BIRD_SKULL,
        on(
            Anchor.HEAD,
            Layer.FACE,
            wash("-1,5,2.6", PINK, 0.7),
            solid("11,-3! 18,-1.5 25,3! 17,6 10,6.5! 9,2", GOLD),
            line("10,2.6 22,3", weight=0.6),
        ),
        mouth=18 + 4j,
        eyes=(2 - 3j,),
    ),
    Face(
        _BIRD_SKULL,
        on(
            Anchor.HEAD,
            Layer.FACE,
            solid("6,3! 21,1! 19,12!", GULLET),
            solid("10,-7! 20,-7 27,-1 26,9! 22,2! 6,3! | 6,4! 22,12! 13,13 6,9!", ORANGE),
            solid("10,3! 12,7! 14,2.7! | 15,2.7! 17.5,8.5! 20,2.4!", WHITE, weight=0.4),
        ),
        mouth=17 + 5j,
        eyes=(1 - 4j,),
    ),
)

#: A plant has no face, but a hungry one grows a trap.
FACELESS = Head(Face("", (), mouth=6 + 4j, eyes=()), Face("", _GRIN, mouth=10 + 6j, eyes=()))

_BRIGHT = (solid("0,0,4.3", WHITE, weight=0.7), wash("1,0.2,2.8", INK), wash("1.9,-1,1", WHITE))
_GLARING = (solid("-4.6,-3.4! 5,0! 2,3.6 -3,2.8", GOLD, weight=0.7), wash("0.8,0.6,2", INK))
_SHUT = (line("-4,-0.5 0,2.4 4,-0.5 | -2.8,1.8 -4,3.6 | 0,2.6 0,4.6", weight=1),)
_OWLISH = (solid("0,0,6", GOLD, NIGHT, 1.7), wash("0.7,0,3.8", INK), wash("2,-1.6,1.3", WHITE))
_KEEN = (
    solid("0,0,6", WHITE),
    wash("1,0,4.2", ORANGE),
    wash("1.3,0,2.3", INK),
    wash("2.6,-1.6,1", WHITE),
)
_WEARY = (
    solid("0,0,4.3", WHITE, weight=0.7),
    wash("0.5,1.4,2", INK),
    solid("-4.3,1! -2.5,-3.4 2,-3.8 4.3,-1!", Tint.SHADE, weight=0.6),
)
_BLANK = (wash("0.5,0,1.8", INK),)
_SCOWL = (line("-6,-5.4 0,-3 6,-0.4", weight=1.7),)

#: The first of these that a species has decides its eyes.
_EYES = {
    Part.NOCTURNAL: _OWLISH,
    Part.SHARP_EYES: _KEEN,
    Part.FANGS: _GLARING,
    Part.SABRES: _GLARING,
    Part.SLEEP: _SHUT,
    Part.SICKLY: _WEARY,
    Part.DEFECT: _WEARY,
    Part.BEETLES: _WEARY,
    Part.EXTREMOPHILE: _WEARY,
    Part.SIMPLE: _BLANK,
}


def eyes(parts: frozenset[Part]) -> Art:
    eye = next((marks for part, marks in _EYES.items() if part in parts), _BRIGHT)
    return on(Anchor.EYES, Layer.FACE, *eye, *(_SCOWL if parts & HUNTERS else ()))
