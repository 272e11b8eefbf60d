"""Posing a form: its proportions for a size and a set of parts, and the anchors that result."""

import cmath
from dataclasses import dataclass
from functools import cache
from math import degrees

from tangledbank.drawing.creatures.anatomy import Anatomy, Legs
from tangledbank.drawing.creatures.curves import (
    Box,
    Frame,
    Shape,
    frame,
    moved,
    parse,
    shaggy,
    trace,
    tube,
)
from tangledbank.drawing.creatures.faces import HUNTERS, eyes
from tangledbank.drawing.creatures.forms import ANIMALS, BORROWED_LEGS
from tangledbank.drawing.creatures.look import Form, Look, Part
from tangledbank.drawing.creatures.marks import Anchor, Art, Layer, Own, Tint, limb, on, solid

#: The body grows much faster than the head, so small species look young and keep a legible face.
_BULK = (0.64, 0.73, 0.82, 0.91, 1.0, 1.09, 1.16, 1.23)
_HEAD = (0.96, 0.99, 1.02, 1.05, 1.08, 1.11, 1.13, 1.15)
_COLUMNS = 32
_LEG_LENGTH = 24
#: How far a part raises the top of the back, in the torso's coordinates.
_RAISED_BACK = {Part.HUMP: 13, Part.SHELL: 8, Part.FUR: 2}


@dataclass(frozen=True, slots=True)
class Skeleton:
    #: The bare creature.
    art: Art
    anchors: dict[Anchor, list[Frame]]
    own: dict[Own, Shape]


def pose(look: Look) -> Skeleton:
    parts = look.parts
    anatomy = ANIMALS.get(look.form, ANIMALS[Form.BEAST])
    bulk, head_scale = _BULK[look.growth], _HEAD[look.growth]
    legs, lift = _stance(anatomy, parts)
    body = frame(-1j * lift * bulk, bulk)
    swell = _swelling(anatomy, parts, body)
    torso = moved(parse(anatomy.torso), swell)
    box = Box.around([point for point, _ in torso[0]])

    face = anatomy.head.fierce if parts & HUNTERS else anatomy.head.mild
    head_at = body(anatomy.head_at)
    has_neck = not anatomy.neckless or Part.LONG_NECK in parts
    if Part.LONG_NECK in parts:
        head_at += 6 - 27j
        head_scale *= 0.92
    elif anatomy.neckless:
        head_scale = bulk * 1.15
    else:
        # A big head on a small body would otherwise sink into it.
        head_at += (head_scale - bulk) * (4 - 5j)
    head = frame(head_at, head_scale)
    skull = moved(parse(face.skull), head) if has_neck else ()
    neck = _neck(anatomy, body, bulk, head_at, head_scale) if has_neck else ()
    tail = moved(parse(anatomy.tails[look.variety % len(anatomy.tails)]), body)
    ears = moved(parse(anatomy.ears[look.variety % len(anatomy.ears)]), head)
    near, far = _hips(legs, parts, body, bulk)
    leg = parse(legs.outline if legs else "")
    near_legs, far_legs = moved(leg, *near), moved(leg, *far)

    trunk = torso + neck
    if Part.FUR in parts:
        trunk = tuple(shaggy(contour, 3 + 2 * bulk) for contour in trunk)
    art = (
        on(Anchor.WORLD, Layer.FAR_LIMBS, solid(far_legs, Tint.SHADE))
        + on(Anchor.WORLD, Layer.BODY, solid(tail + trunk + skull, Tint.SKIN))
        + on(Anchor.WORLD, Layer.LIMBS, limb(near_legs))
        + on(Anchor.WORLD, Layer.EARS, solid(ears, Tint.SHADE))
        + on(Anchor.WORLD, Layer.HEAD, limb(skull))
        + (legs.details if legs else ())
        + anatomy.details
        + face.features
        + eyes(parts)
    )

    hide = _hide(anatomy.torso, swell)
    eye_frames = [frame(head(eye), head_scale) for eye in face.eyes]
    raised = max(_RAISED_BACK.get(part, 0) for part in (*parts, Part.FANGS)) * box.height / 32
    anchors = {
        Anchor.WORLD: [frame(0)],
        Anchor.FLOOR: [frame(0, bulk)],
        Anchor.BODY: [body],
        Anchor.TORSO: [frame(box.centre, box.width / 50, box.height / 32)],
        Anchor.HIDE: [hide],
        Anchor.BACK: [frame(complex(box.centre.real - 3, box.top - raised), (1 + bulk) / 2)],
        Anchor.RIDGE: [_upright(hide, x, bulk, raised) for x in (8, 22, 38, 54, 70)],
        Anchor.TWIGS: [
            frame(spot, 1)
            for spot in [body(twig) for twig in anatomy.twigs]
            or map(hide, (14 + 20j, 40 + 8j, 64 + 25j))
        ],
        Anchor.TAIL: [frame(body(anatomy.rump), bulk)],
        Anchor.LEGS: near,
        Anchor.FAR_LEGS: far,
        Anchor.HEAD: [head],
        Anchor.EYES: eye_frames,
        Anchor.MOUTH: [frame(head(face.mouth), head_scale)],
        **_surroundings(box, raised, body(anatomy.head_at)),
    }
    own = {
        Own.BODY: tail + trunk + skull + ears + near_legs + far_legs,
        Own.EYES: moved(parse("0,0,5"), *eye_frames),
        Own.PUPILS: moved(parse("1,0,3"), *eye_frames),
    }
    return Skeleton(art, anchors, own)


def _stance(anatomy: Anatomy, parts: frozenset[Part]) -> tuple[Legs | None, float]:
    """The legs it stands on, and how far they raise it above its usual height."""
    if Part.LEGS not in parts:
        return anatomy.legs, 0
    if anatomy.legs:
        return anatomy.legs, 13
    belly = _profile(anatomy.torso)[0].bottom
    near, far = (
        tuple(complex(hip.real, belly + hip.imag) for hip in hips)
        for hips in (BORROWED_LEGS.near, BORROWED_LEGS.far)
    )
    return Legs(BORROWED_LEGS.outline, near, far, BORROWED_LEGS.details), max(0, 14 + belly)


def _swelling(anatomy: Anatomy, parts: frozenset[Part], body: Frame) -> Frame:
    wide = tall = 1.0
    if Part.FAT in parts:
        wide, tall = 1.16, 1.42
    if Part.HEAVY in parts:
        wide, tall = wide * 1.12, tall * 1.2
    box = _profile(anatomy.torso)[0]
    # A belly that already rests on the ground can only swell upward.
    sag = min(box.height * (tall - 1) / 2, -box.bottom * 0.5)
    keel = complex(box.centre.real, box.bottom)
    swell = frame(keel + 1j * sag, wide, tall)
    return lambda point: body(swell(point - keel))


def _neck(anatomy: Anatomy, body: Frame, bulk: float, head_at: complex, scale: float) -> Shape:
    base, radius = body(anatomy.collar[0]), anatomy.collar[1] * bulk
    top, slim = head_at + (-3 + 2j) * scale, min(radius, 7.5 * scale)
    length = abs(top - base)
    middle = (base + top) / 2 + length * 0.07
    waist = (radius + slim) / 2 * (0.78 if length > 32 else 0.96)
    return (tube([(base, radius), (middle, waist), (top, slim)]),)


def _hips(
    legs: Legs | None, parts: frozenset[Part], body: Frame, bulk: float
) -> tuple[list[Frame], list[Frame]]:
    if not legs:
        return [], []
    girth = bulk * (1.45 if Part.HEAVY in parts else 1)
    hips = legs.near + legs.far
    middle = sum(hip.real for hip in hips) / len(hips)

    def hang(hip: complex, stride: float) -> Frame:
        turn = (stride if hip.real < middle else -stride) if Part.RUNNING in parts else 0
        return frame(body(hip), girth, -body(hip).imag / _LEG_LENGTH, turn)

    return [hang(hip, 52) for hip in legs.near], [hang(hip, 34) for hip in legs.far]


@cache
def _profile(torso: str) -> tuple[Box, list[tuple[float, float]]]:
    """A torso's extent, and the heights of its spine and belly at even steps along it."""
    points = trace(parse(torso)[0], 2)
    box = Box.around(points)
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    columns = []
    for column in range(_COLUMNS + 1):
        x = box.left + box.width * min(max(column / _COLUMNS, 0.002), 0.998)
        crossings = [
            a.imag + (b - a).imag * (x - a.real) / (b - a).real
            for a, b in edges
            if (a.real < x) != (b.real < x)
        ]
        columns.append((min(crossings), max(crossings)))
    return box, columns


def _hide(torso: str, swell: Frame) -> Frame:
    """Wraps markings onto the torso, which keeps them inside it without a clipping path."""
    box, columns = _profile(torso)

    def wrap(point: complex) -> complex:
        along = point.real / 100 * _COLUMNS
        column = min(int(along), _COLUMNS - 1)
        before, after = (
            spine + (belly - spine) * point.imag / 100
            for spine, belly in columns[column : column + 2]
        )
        y = before + (after - before) * (along - column)
        return swell(complex(box.left + box.width * point.real / 100, y))

    return wrap


def _upright(hide: Frame, x: float, bulk: float, raised: float) -> Frame:
    slope = degrees(cmath.phase(hide(x + 4) - hide(x - 4)))
    return frame(hide(x) - 0.6j * raised, (1 + bulk) / 2, turn=slope)


def _surroundings(torso: Box, raised: float, head: complex) -> dict[Anchor, list[Frame]]:
    """Spots round the creature, the best first."""
    front, rear, middle = torso.right + 17, torso.left - 10, torso.centre.real
    sky = torso.top - raised - 17
    ground = [frame(complex(x, 2)) for x in (front, rear, middle, front + 22, rear - 22)]
    return {
        Anchor.GROUND: ground,
        Anchor.SKY: [
            frame(spot)
            for spot in (
                complex(rear + 2, sky),
                complex(rear + 25, sky - 9),
                complex(front + 24, sky),
                complex(rear - 20, sky + 6),
            )
        ],
        Anchor.HERD: [
            frame(complex(x, torso.top - rise) - head * scale, scale)
            for x, rise, scale in ((middle + 1, 17, 0.62), (torso.left - 1, 8, 0.62))
        ],
        Anchor.PACK: [frame(complex(rear - 8, -3), 0.62), frame(complex(front + 2, -1), 0.58)],
    }
