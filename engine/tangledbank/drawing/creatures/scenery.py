"""Parts shown by what is round a creature: its home, its kin and its habits."""

from tangledbank.drawing.creatures.look import Look, Part
from tangledbank.drawing.creatures.marks import (
    BARK,
    BONE,
    GOLD,
    MOSS,
    NIGHT,
    RED,
    SAND,
    STONE,
    WHITE,
    Anchor,
    Art,
    Layer,
    Own,
    Tint,
    line,
    on,
    solid,
    wash,
)
from tangledbank.drawing.palette import EARTH, INK, LEAF, PALE_WATER, WATER


def shadow(look: Look) -> Art:
    aloft = Part.CLIMBING in look.parts
    outline = "-52,14 -20,11.5 20,14 -20,16.5" if aloft else "-36,0.5 -4,-3 30,0.5 -4,4"
    return on(Anchor.FLOOR, Layer.SKY, wash(outline, INK, 0.16))


def _cubs(anchor: Anchor) -> Art:
    return on(
        anchor,
        Layer.FOREGROUND,
        solid(Own.BODY, Tint.HAZE, weight=0.8),
        wash(Own.EYES, WHITE),
        wash(Own.PUPILS, INK),
    )


SCENERY: dict[Part, Art] = {
    Part.BURROW: on(
        Anchor.FLOOR,
        Layer.SETTING,
        solid("-62,1! -56,-17 -43,-33 -24,-34 -8,-18 2,1!", SAND),
        solid("-53,1! -50,-14 -39,-22 -27,-15 -23,1!", INK),
        line("-50,-26 -53,-32 | -48,-28 -48,-35", LEAF, 1.2),
    )
    + on(
        Anchor.FLOOR,
        Layer.FOREGROUND,
        solid("-34,3! -27,-5 -20,-4 -13,-7 -4,-3 4,-6 13,-4 21,-6 31,3!", SAND),
        wash("-19,0,1.3 | -8,-1,1 | 7,0,1.3 | 20,-1,1", BARK),
    ),
    Part.CLIMBING: on(
        Anchor.FLOOR,
        Layer.SETTING,
        solid(
            "-53,14! -49,0 -49,-30 -50,-56! -40,-56! -40,-30 -39,0 -36,14!"
            "| -43,7,4.5 -20,3.6,3.6 15,3.4,3.2 40,0,1.6",
            EARTH,
        ),
        solid(
            "-52,-54,8 | -43,-61,9 | -33,-57,7 | -42,-52,7 | 36,0! 40,-8 49,-11! 46,-3"
            "| 30,4! 38,4 44,10! 35,10",
            LEAF,
        ),
        line("-45,-38 -44,-26 | -46,-14 -45,-4", BARK),
    ),
    Part.COOPERATION: _cubs(Anchor.FRIEND)
    + on(
        Anchor.SKY,
        Layer.FOREGROUND,
        solid("0,9! -8,1 -8,-6 -3,-7 0,-3! 3,-7 8,-6 8,1", RED),
        line("-6,-2 -5,-4.5", WHITE),
    )
    + on(
        Anchor.FRIEND,
        Layer.FOREGROUND,
        solid("20,-4,4", RED, weight=0.7),
        line("20,-7 18.5,-11", MOSS, 1.2),
    ),
    Part.HERD: on(
        Anchor.HERD,
        Layer.DISTANCE,
        solid(Own.BODY, Tint.HAZE, weight=0.7),
        wash(Own.EYES, WHITE),
        wash(Own.PUPILS, INK),
    ),
    Part.PACK: on(
        Anchor.PACK,
        Layer.DISTANCE,
        solid(Own.BODY, Tint.DARK, weight=0.7),
        wash(Own.EYES, GOLD),
        wash(Own.PUPILS, INK),
    ),
    Part.YOUNG: _cubs(Anchor.LITTER),
    Part.SLEEP: on(
        Anchor.HEAD,
        Layer.MASK,
        solid("7,-11! 0,-21 -13,-22 -22,-11! -14,-14! -11,-5!", WATER),
        solid("-11,-5.5,2.2 -3,-10.5,2.4 7,-11,2.2 | -22,-9,3.4", WHITE, weight=0.8),
    )
    + on(
        Anchor.HEAD,
        Layer.HELD,
        line(
            "15,-17! 20,-17! 15,-11.5! 20,-11.5! | 22,-28! 30,-28! 22,-19.5! 30,-19.5!", WATER, 1.4
        ),
    ),
    Part.MIGRATORY: on(
        Anchor.SKY,
        Layer.FOREGROUND,
        solid("-12,7! -7,-2 4,-5! 3,-10! 14,-2! 4,7! 4,2! -4,2", WATER, weight=0.8),
    )
    + on(
        Anchor.HEAD,
        Layer.COLLAR,
        solid(
            "-12,6,3 -5,13,3.4 4,14,2.6 | -11,7! -19,1 -29,3! -25,6! -28,10! -19,8", RED, weight=0.8
        ),
    )
    + on(
        Anchor.FLOOR,
        Layer.SETTING,
        wash("-39,1,1.4 -36,1,1.8 | -47,-2,1.3 -44,-2,1.7 | -54,1,1.2 -52,1,1.5", BARK),
    ),
    Part.NOCTURNAL: on(
        Anchor.SKY,
        Layer.SETTING,
        wash("0,0,12", NIGHT),
        wash(
            "1,-9! -7,-4 -6,5 1,9 7,5! 0,3 -2,-3"
            "| 5,-6! 6,-3.5! 8.5,-2.5! 6,-1.5! 5,1! 4,-1.5! 1.5,-2.5! 4,-3.5!",
            GOLD,
        ),
    ),
    Part.SCAVENGER: on(
        Anchor.GROUND,
        Layer.FOREGROUND,
        solid(
            "-12,-2,1.4 8,-2,1.4 | -9,-2,1.2 -11,-8,1.2 -8,-13,0.7"
            "| -3,-2,1.2 -5,-10,1.2 -1,-16,0.7 | 3,-2,1.2 1,-9,1.2 5,-14,0.7"
            "| 11,-5,4.6 18,-2.5,2.4",
            WHITE,
            weight=0.7,
        ),
        wash("12,-5.5,1.6", INK),
    )
    + on(
        Anchor.MOUTH,
        Layer.HELD,
        solid(
            "-7,5,1.5 8,-1,1.5 | -9,3.6,2.2 | -7.6,7.4,2.2 | 8.4,-3.4,2.2 | 10,0.4,2.2",
            WHITE,
            weight=0.7,
        ),
    ),
    Part.SYMBIONT: on(
        Anchor.BACK,
        Layer.HELD,
        line("-2,0 -2,-5 | 2,0 1,-5"),
        solid("-13,-14! -4,-11 0,-16 5,-16 7,-11 4,-5 -3,-4 -8,-8", WHITE, weight=0.8),
        solid("6.5,-15! 12,-13! 7,-11!", RED, weight=0.5),
        wash("-7,-10! 1,-10 -1,-6.5", GOLD),
        wash("3.4,-13.4,1.1", INK),
    ),
    Part.RUNNING: on(
        Anchor.TAIL,
        Layer.SETTING,
        line("-12,9 -27,9 | -15,15 -24,15 | -2,-19 -20,-19 | 8,-25 -6,-25", STONE, 1.3),
    )
    + on(
        Anchor.FLOOR, Layer.SETTING, solid("-50,-3,3.6 | -45,-5,4.6 | -39,-2.5,3", BONE, STONE, 0.6)
    ),
    Part.BUILDER: on(
        Anchor.GROUND,
        Layer.FOREGROUND,
        solid("-13,0! -13,-13! 13,-13! 13,0!", SAND, weight=0.8),
        line("-13,-4.3 13,-4.3 | -13,-8.6 13,-8.6", BARK, 0.6),
        solid(
            "-16,-12! 0,-24! 16,-12! | -3,-27,1.1 3,-21,1.1 | 3,-27,1.1 -3,-21,1.1",
            EARTH,
            weight=0.8,
        ),
        wash("-4,0! -3.4,-7 0,-9.5 3.4,-7 4,0!", INK),
    ),
    Part.EGGS: on(
        Anchor.GROUND,
        Layer.FOREGROUND,
        solid("-7,-6,5 -8,-11,3.8 | 7,-6,5 8,-11,3.8", WHITE, weight=0.7),
        solid("0,-8,5.4 0,-13,4", PALE_WATER, weight=0.7),
        solid("-14,-7! 0,-5 14,-7! 9,0 -9,0", SAND, weight=0.8),
        line("-11,-4 -2,-2 | 2,-3 11,-4.5 | -1,-12 -0.8,-12 | 2,-9 2.2,-9", BARK),
    ),
    Part.HIVE: on(
        Anchor.GROUND,
        Layer.FOREGROUND,
        solid(
            "-8,-3.5,3.6 8,-3.5,3.6 | -7.5,-9.5,3.6 7.5,-9.5,3.6 | -4.5,-15,3.4 4.5,-15,3.4"
            "| 0,-18,4",
            GOLD,
            weight=0.8,
        ),
        line("-9,-6.5 9,-6.5 | -7,-12.4 7,-12.4", BARK, 0.6),
        wash("0,-3.6,2.8", INK),
    )
    + on(
        Anchor.SKY,
        Layer.FOREGROUND,
        solid("-7,-5,2.4 | 6,1,2.4", WHITE, weight=0.4),
        solid("-11,-1 -6,-3.6 -1,-1 -6,2 | 2,5 7,2.4 12,5 7,8", GOLD, weight=0.6),
        line("-7.6,-3 -7.6,1.4 | -4.6,-3 -4.6,1.4 | 5.4,3 5.4,7.4 | 8.4,3 8.4,7.4", weight=1),
    ),
}
