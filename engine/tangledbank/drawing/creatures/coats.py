"""Parts that cover the body: patterns, pelts and armour."""

from tangledbank.drawing.creatures.look import Form, Look, Part
from tangledbank.drawing.creatures.marks import (
    BARK,
    BONE,
    GOLD,
    MOSS,
    ORANGE,
    SAND,
    STONE,
    VIOLET,
    WHITE,
    Anchor,
    Art,
    Layer,
    Tint,
    limb,
    line,
    on,
    solid,
    wash,
)
from tangledbank.drawing.palette import EARTH, INK, LEAF

_BELLY = wash("8,97! 22,74 50,64 78,56 97,50! 97,90! 88,99 70,100 50,100 30,100 17,99", Tint.BELLY)
_MARKINGS = (
    "16,25 22,13 28,24 22,35 | 35,15 42,7 48,16 41,25 | 37,40 41,33 45,40 41,47"
    "| 54,26 59,17 64,26 59,35",
    "",
    "4,2! 14,1 30,0 50,0 72,1! 64,22 54,15 44,28 33,17 22,32 12,24",
    "18,20 30,12 42,12 30,21 | 30,38 44,28 58,29 44,37 | 50,12 60,8 70,15 60,16",
)
#: Parts whose own pattern would be muddled by a variety's markings.
_PATTERNED = frozenset(
    {
        Part.STRIPES,
        Part.POISON,
        Part.MIMIC,
        Part.CAMOUFLAGE,
        Part.SHELL,
        Part.FUR,
        Part.GLOW,
        Part.SIMPLE,
        Part.SICKLY,
    }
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
        Layer.PATTERN,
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
        Layer.PATTERN,
        line("36,40 33,58 38,76 | 48,44 46,60 50,76 | 60,42 59,54 62,66", Tint.DARK),
        line("14,24 24,13 38,9", Tint.BELLY, 1.8),
    )
    + on(Anchor.HEAD, Layer.EARS, solid("-9,6 4,8 13,9 9,16 -3,17", Tint.BELLY)),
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
        Layer.PELT,
        line(
            "17,26 13,42 13,58 | 28,18 25,32 25,46 | 42,20 39,36 40,50 | 58,22 56,36 57,50"
            "| 31,60 29,76 30,92 | 48,62 46,78 47,94 | 66,58 65,74 66,90 | 83,52 83,68 82,84",
            Tint.SHADE,
            0.7,
        ),
    )
    + on(
        Anchor.HEAD,
        Layer.COLLAR,
        solid(
            "3,-12! -4,-17 -9,-13! -16,-11 -16,-5! -20,1 -20,9! -16,7! -15,14 -13,21! -9,16!"
            " -7,21 -3,25! -1,18! 4,22! 7,15 8,8!",
            Tint.FLEECE,
        ),
    )
    + on(
        Anchor.HEAD,
        Layer.MASK,
        solid(
            "-9,-8! -8,-14 -3,-14! 1,-17 5,-14! 9,-13 11,-8! 5,-10! 2,-8.5! -2,-10.5!",
            Tint.FLEECE,
            weight=0.7,
        ),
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
    Part.HEAVY: on(
        Anchor.FLOOR,
        Layer.SETTING,
        line("-28,0! -36,3! -41,1! -49,4! | 18,0! 27,4! 32,1! 41,3! | -6,1! -2,4! -7,6!", weight=1),
    )
    + on(
        Anchor.TORSO,
        Layer.WINGS,
        solid("-13,-9! 3,-9! 7,5! -17,5! | -5,-11,2.8", STONE),
        line(
            "-11.5,-5.5 -11.5,2 | -7,-5.5! -11,-1.8! -6.5,2!"
            "| 1.5,-5 -2,-5.4 -4,-1.6 -2,1.8 2,1.6! 2,-1.4! -0.4,-1.4",
            weight=0.9,
        ),
    ),
    Part.POISON: on(
        Anchor.HIDE,
        Layer.PATTERN,
        solid(
            "9,40 15,22 22,38 16,56 | 26,20 33,6 41,18 34,34 | 33,55 40,42 47,56 40,68"
            "| 49,28 56,12 64,28 57,44 | 68,50 74,36 80,50 74,62",
            GOLD,
            INK,
            1.1,
        ),
    )
    + on(
        Anchor.SKY,
        Layer.FOREGROUND,
        solid("0,-2,7.5 | -4,3! 4,3! 4,9! -4,9!", VIOLET, weight=0.8),
        wash("-3,-1.5,2.2 | 3,-1.5,2.2 | 0,1.5! 1.2,4! -1.2,4!", WHITE),
        line("-1.4,6.5 -1.4,9 | 1.4,6.5 1.4,9", WHITE, 0.6),
    ),
    Part.MIMIC: on(
        Anchor.TORSO,
        Layer.WINGS,
        solid("-21,-3! -14,-10 -6,-3! -14,4 | -4,-4! 3,-11 11,-4! 3,3", ORANGE, weight=0.8),
        wash("-13.6,-3,4.4 | 3.4,-4,4.4", WHITE),
        wash("-13.6,-3,2.7 | 3.4,-4,2.7", INK),
    ),
    Part.CAMOUFLAGE: on(
        Anchor.HIDE,
        Layer.PATTERN,
        wash(
            "6,30 14,4 27,2 26,26 34,44 24,58 17,42 | 48,2 62,1 70,22 60,30 57,52 47,40 51,22"
            "| 72,52 82,34 90,52 80,70",
            MOSS,
        ),
        wash("31,8 42,3 43,24 36,28 | 36,58 46,50 54,66 42,76 | 62,42 70,36 70,60 62,66", SAND),
    )
    + on(Anchor.HEAD, Layer.MASK, wash("-11,-3 -6,-10 -3,-5 -5,0 -3,6 -9,4", MOSS))
    + on(
        Anchor.FLOOR,
        Layer.FOREGROUND,
        solid(
            "-27,2! -38,-5 -42,-17! -31,-10 | -26,2! -30,-11 -25,-23! -22,-10"
            "| -24,2! -19,-8 -9,-12! -14,-3"
            "| 17,2! 8,-3 4,-12! 14,-7 | 19,2! 17,-10 23,-21! 25,-9 | 21,2! 28,-7 37,-9! 31,-1",
            LEAF,
            weight=0.7,
        ),
    ),
    Part.SPINES: on(
        Anchor.RIDGE,
        Layer.SPINES,
        solid("-3,2! -4,-16! 2.5,2! | 2,2! 4,-11! 6.5,2!", BONE, weight=0.7),
    ),
    Part.HUMP: on(
        Anchor.SHOULDER,
        Layer.LIMBS,
        limb("-21,-3 -17,-13 -10,-24 -1,-23 4,-14 8,-7"),
        line("-14,-15 -9,-21 -4,-21", Tint.BELLY, 1.5),
    ),
    Part.GLOW: on(
        Anchor.TORSO,
        Layer.SKY,
        wash("-38,0 0,-29 38,0 0,24", GOLD, 0.3),
        wash("-32,0 0,-23 32,0 0,20", GOLD, 0.4),
    )
    + on(
        Anchor.TWIGS,
        Layer.WINGS,
        wash("0,4,5.5", WHITE, 0.45),
        wash("0,-2! 1.5,2.5! 6,4! 1.5,5.5! 0,10! -1.5,5.5! -6,4! -1.5,2.5!", GOLD),
        wash("0,4,1.6", WHITE),
    ),
    Part.BUDS: on(
        Anchor.BACK,
        Layer.WINGS,
        limb(
            "-19,7 -20,2 -26,-3 -24,-11 -16,-11 -13,-4 -12,3"
            "| -5,3 -5,-1 -8,-7 -3,-14 4,-12 5,-5 2,-1 3,3",
            Tint.HAZE,
        ),
        wash("-21,-6.5,1.1 | -16.6,-7,1.1 | -2.6,-8.5,1.1 | 2,-8.5,1.1", INK),
        line("-20.4,-3.6 -18.4,-2.8 -16.6,-4 | -2,-5.6 -0.3,-4.7 1.4,-5.6", weight=0.5),
    ),
}
