"""Harmful parts, which should look like bad news."""

from tangledbank.drawing.creatures.look import Part
from tangledbank.drawing.creatures.marks import (
    BONE,
    GOLD,
    MOSS,
    RED,
    STONE,
    WHITE,
    Anchor,
    Art,
    Layer,
    line,
    on,
    solid,
    wash,
)
from tangledbank.drawing.palette import INK, MEAT, PALE_WATER

AILMENTS: dict[Part, Art] = {
    Part.SICKLY: on(
        Anchor.HIDE,
        Layer.PATTERN,
        wash(
            "14,35 19,24 25,35 20,46 | 38,20 44,10 50,22 44,32 | 44,52 49,44 53,54 48,62"
            "| 62,34 67,25 72,36 67,45",
            MOSS,
            0.7,
        ),
    )
    + on(
        Anchor.HEAD,
        Layer.HELD,
        solid("-8,-9! -5,-3 -8,0 -11,-3", PALE_WATER, weight=0.6),
        line("12,-15 15,-19 12,-23 15,-27 | 19,-12 22,-16 19,-20 22,-24", MOSS, 1.1),
    )
    + on(
        Anchor.MOUTH,
        Layer.HELD,
        solid("-2,0,1.5 13,-4,1.5", WHITE, weight=0.6),
        line("0,-0.5 12,-3.7", RED, 0.9),
        solid("14,-4.3,2.5", RED, weight=0.6),
    ),
    Part.DEFECT: on(
        Anchor.TORSO,
        Layer.WINGS,
        solid("-16,-11,3 2,3,3 | -16,3,3 2,-11,3", BONE, weight=0.7),
        wash("-7,-4,2", RED),
    )
    + on(
        Anchor.HEAD,
        Layer.HAT,
        solid(
            "-12,-1! -11,-7 -4,-12.6 5,-13! 9,-9.5! -3,-7.5 | -11,-4! -19,-8! -17,-3! -19,2!",
            WHITE,
            weight=0.7,
        ),
        line("-8,-6 -3,-10 4,-11", STONE, 0.6),
    ),
    Part.BEETLES: on(
        Anchor.TWIGS,
        Layer.HELD,
        line("-4,-5.5 -2,0 -4,5.5 | 0,-6 0,6 | 4,-5.5 2,0 4,5.5 | 9,-3 6,0 9,3", weight=0.7),
        solid("5,0,2.2", INK, BONE, 0.4),
        solid("-6,0 -1,-3.8 4,0 -1,3.8", MEAT, weight=0.7),
        line("-6,0 4,0", weight=0.6),
    ),
    Part.EXTREMOPHILE: on(
        Anchor.FLOOR,
        Layer.SETTING,
        solid(
            "-42,1! -47,-12 -42,-26! -38,-15! -32,-22! -28,-8! 16,-7! 24,-20! 27,-12! 35,-25!"
            " 39,-11 35,1! -4,5",
            RED,
        ),
        wash(
            "-39,0! -41,-13! -35,-7! -31,-12! -26,-3! 20,-3! 25,-10! 28,-5! 34,-14! 33,0! -4,3.5",
            GOLD,
        ),
    )
    + on(
        Anchor.HEAD,
        Layer.HELD,
        solid("14,-19! 19,-16 18,-12 14,-14 | -8,-9! -5,-3 -8,0 -11,-3", PALE_WATER, weight=0.6),
    ),
    Part.SIMPLE: on(
        Anchor.SKY,
        Layer.FOREGROUND,
        solid("-4,-10! 4,-10! 4,0! 10,0! 0,11! -10,0! -4,0!", STONE, weight=0.8),
    ),
}
