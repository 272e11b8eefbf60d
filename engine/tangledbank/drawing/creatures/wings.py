"""Parts for getting about by air and water."""

from tangledbank.drawing.creatures.look import Part
from tangledbank.drawing.creatures.marks import (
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
from tangledbank.drawing.palette import PALE_WATER, WATER

WINGS: dict[Part, Art] = {
    Part.FINS: on(
        Anchor.BACK,
        Layer.BEHIND,
        solid("-13,9! -10,-4 -14,-17! 2,-10 11,8!", PALE_WATER),
        line("-5,2 -9,-10 | 2,2 -2,-7", WATER, 0.6),
    )
    + on(
        Anchor.SHOULDER,
        Layer.WINGS,
        limb("2,4 -8,4 -17,11! -11,12! -10,17! -1,13 4,8", PALE_WATER),
        line("0,7 -11,10 | 0,8 -7,14", WATER, 0.6),
    )
    + on(
        Anchor.FLOOR,
        Layer.FOREGROUND,
        wash(
            "-46,3! -40,-9! -30,-5 -20,-9! -10,-5 0,-9! 10,-5 20,-9! 29,-5 37,-9! 43,3! 0,6",
            WATER,
            0.55,
        ),
        line(
            "-46,-5 -40,-9! -30,-5 -20,-9! -10,-5 0,-9! 10,-5 20,-9! 29,-5 37,-9! 43,-5", WATER, 1.1
        ),
    ),
    Part.WINGS: on(
        Anchor.SHOULDER,
        Layer.BEHIND,
        solid("4,0! 7,-16 2,-28 -6,-37! -7,-28! -12,-28! -8,-6!", Tint.HAZE),
    )
    + on(
        Anchor.SHOULDER,
        Layer.WINGS,
        limb(
            "4,2 1,-14 -12,-26 -35,-34! -31,-26 -25,-22! -34,-21! -29,-15 -22,-13! -29,-10!"
            " -23,-6 -17,-5! -20,-1! -14,2 -7,3",
            WHITE,
        ),
        wash("3,2! 0.5,-14 -12,-25! -14,-18 -10,-15! -13,-10 -8,-7! -10,-2 -6,2!", Tint.HAZE),
        line("-25,-22 -16,-18 | -22,-13 -14,-11 | -17,-5 -11,-4", weight=0.5),
    ),
    Part.BAT_WINGS: on(
        Anchor.SHOULDER,
        Layer.WINGS,
        limb(
            "3,2 1,-13 -5,-28! -2,-33! -9,-30! -24,-31 -40,-24! -32,-21 -31,-11! -23,-11 -19,-2!"
            " -13,-3 -8,3",
            Tint.DARK,
        ),
        line("0,0 -2,-13 -7,-28! -20,-23 -30,-12 | -7,-28 -14,-17 -18,-4", Tint.HAZE, 0.9),
    ),
    Part.INSECT_WINGS: on(
        Anchor.SHOULDER,
        Layer.WINGS,
        solid("0,-2! -14,-13 -31,-16 -35,-9 -19,-2", PALE_WATER, weight=0.7),
        solid("1,-2! -1,-19 -13,-34 -21,-31 -14,-14", PALE_WATER, weight=0.7),
        line(
            "0,-3 -8,-18 -16,-30 | -8,-18 -6,-25 | -8,-18 -15,-21 | -6,-4 -19,-8 -31,-11"
            "| -19,-8 -23,-13",
            WATER,
            0.55,
        ),
    ),
}
