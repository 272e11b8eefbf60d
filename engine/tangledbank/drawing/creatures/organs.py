"""Parts that grow out of a creature: on its head, from its mouth and along its back."""

from tangledbank.drawing.creatures.look import Part
from tangledbank.drawing.creatures.marks import (
    BARK,
    BONE,
    GOLD,
    GULLET,
    LIME,
    ORANGE,
    PINK,
    RED,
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
from tangledbank.drawing.palette import LEAF, SUN, WATER

ORGANS: dict[Part, Art] = {
    Part.FRILL: on(
        Anchor.HEAD,
        Layer.COLLAR,
        solid(
            "8,-8! 9,-25! 1,-23 -6,-29! -11,-22 -21,-23! -21,-14 -29,-9! -24,-2 -27,7! -19,9"
            " -16,19! -8,15 0,20! 3,8!",
            ORANGE,
        ),
        wash("4,-17 -7,-20 -18,-11 -19,2 -9,12 0,8", GOLD),
        line(
            "2,-6 8,-23 | -2,-6 -6,-27 | -4,-5 -20,-22 | -5,-2 -27,-9 | -5,1 -25,7 | -4,4 -15,18",
            weight=0.55,
        ),
    ),
    Part.HORNS: on(
        Anchor.HEAD,
        Layer.HAT,
        solid(
            "3,-11! 8,-19 17,-26! 14,-17 10,-8!| -8,-9! -8,-20 -1,-29 7,-32! 1,-24 -1,-17 0,-10.5!",
            BONE,
        ),
        line("-8,-14 -1,-14.5 | -7.5,-19 -1,-18.5 | 6,-15 11.5,-12.5", weight=0.55),
    ),
    Part.BRAIN: on(
        Anchor.HEAD,
        Layer.MASK,
        solid(
            "-9,-12,4.6 | -7,-17,5 | 0,-19,5.4 | 6,-16.5,4.8 | 7.5,-13,3.4"
            "| -8,-11.5,3 -1,-13,4 6,-12.5,3",
            PINK,
        ),
        line("-10,-13 -6,-15 -4,-12 | -5,-20 -2,-17 2,-19 | 1,-12 3,-15 7,-15", GULLET, 0.6),
    )
    + on(
        Anchor.HEAD,
        Layer.HELD,
        solid(
            "-17,-29! -15.5,-23.5! -10,-22! -15.5,-20.5! -17,-15! -18.5,-20.5! -24,-22!"
            " -18.5,-23.5!",
            GOLD,
            weight=0.5,
        ),
    ),
    Part.FORAGING: on(
        Anchor.MOUTH,
        Layer.HELD,
        line("-3,0 7,2 14,0 | 6,2 7,8", BARK, 1.2),
        solid("7,1! 10,-7 18,-10! 16,-3 | 10,2! 17,0 23,4! 16,7", LEAF, weight=0.7),
        solid("4,9,2.9 | 10.5,10,2.9 | 6.5,15,2.9", RED, weight=0.7),
    ),
    Part.WARNING_CALL: on(
        Anchor.MOUTH,
        Layer.HELD,
        solid("-9,-1! -2,-0.6 4.5,-2! 3,4 -1,7 -6,4", GULLET, weight=0.7),
        wash("-4.5,4 -1,2.4 2,3.8 -1,6.4", PINK),
        line("9,-5 11,0 9,5 | 13,-10 16,0 13,10 | 17,-15 21,0 17,15", RED, 1.5),
    ),
    Part.SABRES: on(
        Anchor.MOUTH,
        Layer.HELD,
        solid(
            "0,-3! 6,-3.4! 6,8 0,21! 1,8 | -9,-2.4! -3.5,-3! -3.5,7 -9,18! -8,7", WHITE, weight=0.7
        ),
        wash("1,14! 4,13! 0,21!", RED),
    ),
    Part.VENOM: on(
        Anchor.MOUTH,
        Layer.HELD,
        solid("-4,0! 1,-0.5! 0,5 -3,9! -3,4", WHITE, weight=0.6),
        solid("-3,11! 0,17 -3,19.5 -6,17", LIME, weight=0.6),
    )
    + on(
        Anchor.TAIL,
        Layer.BEHIND,
        solid(
            "5,0,5 | -2,-6,4.8 | -5,-14,4.4 | -4,-22,4.2 | 1,-28,4 | 9,-30,5.4"
            "| 11,-35! 19,-31 21,-22! 16,-27 11,-26!",
            VIOLET,
        ),
        solid("21,-20! 23.5,-15.5 21,-13.5 18.5,-15.5", LIME, weight=0.6),
    ),
    Part.GRAZING: on(
        Anchor.MOUTH,
        Layer.HELD,
        solid("-3,0,0.6 6,-1,0.6 12,-5,0.6 | 11,-4.4,1 15,-8,2.6 20,-10,0.8", GOLD, weight=0.6),
    )
    + on(
        Anchor.GROUND,
        Layer.FOREGROUND,
        solid(
            "-9,0! -14,-11! -6,-5! -6,-16! -1,-6! 3,-18! 4,-6! 11,-14! 8,-4! 15,-7! 10,0!",
            LIME,
            weight=0.7,
        ),
    ),
    Part.SHARP_EYES: on(
        Anchor.HEAD,
        Layer.HELD,
        line(
            "17,-10 22,-12 | 26,-13.5 31,-15.5 | 14,-14 18,-18 | 21,-21 24,-24 | 24,-7 28,-7"
            "| 32,-7 37,-7",
            SUN,
            1.4,
        ),
    ),
    Part.LURE: on(
        Anchor.HEAD,
        Layer.HAT,
        wash("28,-17,9", GOLD, 0.35),
        line("4,-12 9,-23 20,-27 27,-21", weight=1.3),
        solid("28,-17,4.2", GOLD, weight=0.7),
        wash("27,-18,1.5", WHITE),
    ),
    Part.BIG_EARS: on(
        Anchor.HEAD,
        Layer.EARS,
        solid("0,-10! -2,-22 5,-33! 11,-22 7,-9!", Tint.SHADE),
        solid("-10,-2! -21,-11 -25,-29! -9,-24 -2,-11!", Tint.SKIN),
        wash("-10,-7! -18,-13 -21,-24.5! -11,-20 -6,-12!", PINK),
    ),
    Part.CREST: on(
        Anchor.HEAD,
        Layer.EARS,
        solid(
            "-7,-7,1.5 -16,-14,3 -23,-15,4.2 | -3,-9,1.5 -9,-20,3 -15,-26,4.4"
            "| 1,-10,1.5 0,-21,3 -2,-29,4.2 | 5,-9,1.5 8,-17,2.4 10,-23,3.2",
            RED,
            weight=0.8,
        ),
        wash("-23,-15,2.2 | -15,-26,2.3 | -2,-29,2.2 | 10,-23,1.6", GOLD),
    ),
    Part.TRUNK: on(
        Anchor.MOUTH,
        Layer.HELD,
        limb("-3,-11 6,-9 11,-1 12,8 16,9 18,4! 22,6! 19,14 10,14 5,6 2,-1 -2,-2"),
        line("7,-3 10,-4 | 7.5,2 11,1.5 | 8.5,7 11.5,6", weight=0.5),
    ),
    Part.FILTER: on(
        Anchor.MOUTH,
        Layer.HELD,
        solid("-9,-1! 6,-3! 6,5 0,9 -7,6", BONE, weight=0.7),
        line("-6,-1 -5.5,6 | -3,-1.5 -2.5,8 | 0,-2 0.5,8 | 3,-2 3.4,7", weight=0.5),
        line("10,-2 16,-5 24,-5 | 10,6 16,9 24,9", WATER),
        wash("11,2,1.2 | 16,0,1.5 | 19,5,1.2 | 23,1,1.6 | 21,-9,1.2 | 17,13,1.2", LEAF),
    ),
}
