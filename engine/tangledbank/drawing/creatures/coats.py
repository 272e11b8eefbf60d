"""Parts that cover the body: patterns, pelts and armour."""

from tangledbank.drawing.creatures.look import Form, Look, Part
from tangledbank.drawing.creatures.marks import (
    BARK,
    BONE,
    SAND,
    Anchor,
    Art,
    Layer,
    Tint,
    line,
    on,
    solid,
    wash,
)
from tangledbank.drawing.palette import EARTH, INK

_BELLY = wash("8,97! 22,76 50,68 78,62 96,60! 97,90! 88,99 70,100 50,100 30,100 17,99", Tint.BELLY)
_MARKINGS = (
    "16,25 22,13 28,24 22,35 | 35,15 42,7 48,16 41,25 | 37,40 41,33 45,40 41,47"
    "| 54,26 59,17 64,26 59,35",
    "",
    "4,2! 14,1 30,0 50,0 72,1! 64,22 54,15 44,28 33,17 22,32 12,24",
    "18,20 30,12 42,12 30,21 | 30,38 44,28 58,29 44,37 | 50,12 60,8 70,15 60,16",
)
#: Parts whose own pattern would be muddled by a variety's markings.
_PATTERNED = frozenset(
    {Part.STRIPES, Part.POISON, Part.MIMIC, Part.CAMOUFLAGE, Part.SHELL, Part.FUR}
)


def markings(look: Look) -> Art:
    """The pale belly, and the pattern of this variety."""
    if look.form is Form.PLANT:
        return ()
    pattern = "" if look.parts & _PATTERNED else _MARKINGS[look.variety // 2 % len(_MARKINGS)]
    return on(Anchor.HIDE, Layer.COAT, _BELLY, wash(pattern, Tint.SHADE))


COATS: dict[Part, Art] = {
    Part.STRIPES: on(
        Anchor.HIDE,
        Layer.LIMBS,
        wash(
            "7,1! 16,0! 16,35 12,70! 10,35 | 24,0! 34,0! 34,30 28,66! 27,30"
            "| 42,0! 52,0! 52,36 46,78! 45,36"
            "| 60,0! 70,0! 69,30 63,66! 63,30 | 78,4! 86,8! 85,36 80,62! 80,34",
            INK,
            0.85,
        ),
    )
    + on(
        Anchor.LEGS,
        Layer.LIMBS,
        wash("-6.5,8! 2,10! -5.4,12! | -5,15! 2,16.5! -5,18.5!", INK, 0.85),
    )
    + on(
        Anchor.HEAD,
        Layer.MASK,
        wash("-11,-4! -3,0! -11,0! | -11,2.5! -3,4! -9,7! | -6,-10.5! -2,-7! -2,-11.5!", INK, 0.85),
    ),
    Part.FAT: on(
        Anchor.HIDE,
        Layer.LIMBS,
        line("38,48 36,66 42,84 | 50,52 49,68 54,82 | 84,38 91,50 96,48", Tint.DARK),
    )
    + on(Anchor.HEAD, Layer.EARS, solid("-8,6 4,8 13,9 9,16 -2,17", Tint.BELLY)),
    Part.SHELL: on(
        Anchor.TORSO,
        Layer.ARMOUR,
        solid("-28,4! -23,-14 -4,-24 14,-17 21,3!", SAND),
        solid(
            "-12,-16! -4,-20! 5,-16! 5,-7! -4,-3! -12,-7! | -16,-14! -16,-6! -23,-2! -21,-10!"
            "| 9,-14! 14,-11! 17,-2! 9,-6!",
            EARTH,
            BARK,
            0.5,
        ),
        solid("-28,3,2.6 -4,5,2.8 20,2,2.6", BONE),
        line("-19,1.5 -19,6.5 | -9,2 -9,7.5 | 1,2 1,7.5 | 11,1 11,6", weight=0.6),
    ),
    Part.FUR: on(
        Anchor.HIDE,
        Layer.LIMBS,
        line(
            "18,22 14,40 | 25,26 22,46 | 40,14 36,32 | 47,18 44,38 | 62,24 59,42 | 69,28 67,46"
            "| 42,56 39,74 | 50,58 48,78 | 86,40 84,60",
            Tint.DARK,
            0.7,
        ),
    )
    + on(
        Anchor.HEAD,
        Layer.COLLAR,
        solid(
            "3,-12! -8,-18! -8,-14! -18,-12! -15,-8! -22,-1! -17,0! -21,10! -15,8! -15,19! -9,15!"
            " -5,23! -1,16! 5,20! 8,8!",
            Tint.BELLY,
        ),
    )
    + on(
        Anchor.HEAD,
        Layer.MASK,
        solid("-8,-9! -6,-16! -3,-13! 1,-18! 3,-13! 9,-14! 6,-9! 0,-10!", Tint.BELLY, weight=0.7),
    ),
    Part.MUD: on(
        Anchor.FLOOR, Layer.SETTING, solid("-44,0 -30,-5 0,-5 28,-5 40,0 26,5 -4,6 -30,5", BARK)
    )
    + on(
        Anchor.HIDE,
        Layer.ARMOUR,
        wash(
            "10,2! 22,0 38,0 56,0! 56,24 51,28 49,52 43,52 41,28 34,26 31,42 25,40 22,24 13,28"
            "| 64,48 69,42 72,52 67,58",
            BARK,
        ),
    )
    + on(
        Anchor.LEGS,
        Layer.LIMBS,
        wash("-5.5,13! -2,15 1,12 4.5,14! 4.5,18.5 7.5,21 7,25! -5.5,25!", BARK),
    )
    + on(
        Anchor.FLOOR,
        Layer.FOREGROUND,
        wash("-39,-8,1 -43,-13,2.2 | 32,-8,1 37,-13,2.2 | 27,-12,1.5", BARK),
        line("-24,2 -12,3 | 10,3 22,2", SAND),
    ),
}
