"""Parts that grow out of a creature: on its head, from its mouth and along its back."""

from tangledbank.drawing.creatures.look import Part
from tangledbank.drawing.creatures.marks import (
    BARK,
    BONE,
    GOLD,
    GULLET,
    ORANGE,
    PINK,
    RED,
    Anchor,
    Art,
    Layer,
    line,
    on,
    solid,
    wash,
)
from tangledbank.drawing.palette import LEAF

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
            "19,-28! 20.5,-22.5! 26,-21! 20.5,-19.5! 19,-14! 17.5,-19.5! 12,-21! 17.5,-22.5!",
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
        solid("-4,-1 1,-3 4,1 1,6 -3,4", GULLET, weight=0.7),
        line("10,-5 12,0 10,5 | 14,-10 17.5,0 14,10 | 18,-15 23,0 18,15", RED, 1.5),
    ),
}
