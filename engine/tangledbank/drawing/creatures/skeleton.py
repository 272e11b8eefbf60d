"""Posing a form: its proportions for a size and a set of parts, and the anchors that result."""

import cmath
from dataclasses import dataclass
from functools import lru_cache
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
    tube,
)
from tangledbank.drawing.creatures.faces import HUNTERS, Face, eyes
from tangledbank.drawing.creatures.forms import ANIMALS, BORROWED_LEGS
from tangledbank.drawing.creatures.hide import profile, wrapping
from tangledbank.drawing.creatures.look import Form, Look, Part
from tangledbank.drawing.creatures.marks import Anchor, Art, Layer, Own, Tint, limb, on, solid
from tangledbank.drawing.creatures.plants import PLANTS

#: The body grows much faster than the head, so small species look young and keep a legible face.
_BULK = (0.62, 0.72, 0.82, 0.93, 1.04, 1.15, 1.23, 1.31)
_HEAD = (0.98, 1.0, 1.02, 1.04, 1.06, 1.08, 1.09, 1.1)
#: How far below a climber's feet the ground is.
_BRANCH = 14
_LEG_LENGTH = 24
#: Something set on the ground would cover a head any lower than this.
_HEADROOM = 36
#: How far a part raises the top of the back, in the torso's coordinates.
_RAISED_BACK = {Part.HUMP: 13, Part.SHELL: 8, Part.FUR: 3}
#: The parts that change proportions or move anchors. A `_Build` is told of no others.
_SHAPING = frozenset(
    {Part.LONG_NECK, Part.LEGS, Part.RUNNING, Part.FAT, Part.HEAVY, Part.CLIMBING, Part.COOPERATION}
).union(HUNTERS, _RAISED_BACK)


@dataclass(frozen=True, slots=True)
class Skeleton:
    #: The bare creature.
    art: Art
    anchors: dict[Anchor, list[Frame]]
    own: dict[Own, Shape]


@dataclass(frozen=True, slots=True)
class _Build:
    """The proportions that both the outline and the anchors follow."""

    anatomy: Anatomy
    parts: frozenset[Part]
    face: Face
    legs: Legs | None
    bulk: float
    body: Frame
    #: As `body`, but swollen by fat or weight.
    swell: Frame
    #: As `body`, but pushed back clear of that swelling.
    rear: Frame
    head_at: complex
    head_scale: float
    has_neck: bool

    def head(self, point: complex) -> complex:
        return self.head_at + point * self.head_scale


def pose(look: Look) -> Skeleton:
    build, anchors = _framework(look.form, look.growth, look.parts & _SHAPING)
    anatomy = build.anatomy
    torso = moved(parse(anatomy.torso), build.swell)
    neck = _neck(build) if build.has_neck else ()
    skull = moved(parse(build.face.skull), build.head) if build.has_neck else ()
    tail = moved(parse(anatomy.tails[look.variety % len(anatomy.tails)]), build.rear)
    ears = moved(parse(anatomy.ears[look.variety % len(anatomy.ears)]), build.head)
    if Part.SIMPLE in look.parts:
        ears = ()
    leg = parse(build.legs.outline if build.legs else "")
    near, far = moved(leg, *anchors[Anchor.LEGS]), moved(leg, *anchors[Anchor.FAR_LEGS])
    pelt = (shaggy(torso[0], 3 + 2.5 * build.bulk),) if Part.FUR in look.parts else ()
    silhouette = tail + torso + neck + skull
    art = (
        on(Anchor.WORLD, Layer.FAR_LIMBS, solid(far, Tint.SHADE))
        + on(Anchor.WORLD, Layer.BODY, solid(silhouette, Tint.SKIN))
        + on(Anchor.WORLD, Layer.LIMBS, limb(near))
        + on(Anchor.WORLD, Layer.PELT, solid(pelt, Tint.FLEECE))
        + on(Anchor.WORLD, Layer.EARS, solid(ears, Tint.SHADE))
        + on(Anchor.WORLD, Layer.HEAD, limb(skull))
        + (build.legs.details if build.legs else ())
        + anatomy.details
        + build.face.features
        + eyes(look.parts)
    )
    own = {
        Own.BODY: silhouette + ears + near + far,
        Own.EYES: moved(parse("0,0,5"), *anchors[Anchor.EYES]),
        Own.PUPILS: moved(parse("1,0,3"), *anchors[Anchor.EYES]),
    }
    return Skeleton(art, anchors, own)


@lru_cache(maxsize=128)
def _framework(
    form: Form, growth: int, parts: frozenset[Part]
) -> tuple[_Build, dict[Anchor, list[Frame]]]:
    """Species of one build share their frames, and so whatever has been drawn in those."""
    build = _build(form, growth, parts)
    return build, _anchors(build)


def _build(form: Form, growth: int, parts: frozenset[Part]) -> _Build:
    anatomy = PLANTS[growth] if form is Form.PLANT else ANIMALS[form]
    bulk, head_scale = _BULK[growth], _HEAD[growth]
    if anatomy.neckless:
        # Its face shrinks with its body, so the body cannot start as small.
        bulk = 0.4 + bulk * 0.6
    legs, lift = _stance(anatomy, parts)
    body = frame(-1j * lift * bulk, bulk)
    swell = _swelling(anatomy, parts, body)
    rear = frame(body(0) + (swell(anatomy.rump) - body(anatomy.rump)).real, bulk)
    if anatomy.neckless:
        body = rear = swell
    head_at = (body(anatomy.head_at) + swell(anatomy.head_at)) / 2
    if Part.LONG_NECK in parts:
        head_at += 11 - 22j
        head_scale *= 0.92
    elif anatomy.neckless:
        head_scale = bulk * 1.15
    else:
        # A big head on a small body would otherwise sink into it.
        head_at += (head_scale - bulk) * (4 - 5j)
    face = anatomy.head.fierce if parts & HUNTERS else anatomy.head.mild
    has_neck = not anatomy.neckless or Part.LONG_NECK in parts
    return _Build(
        anatomy, parts, face, legs, bulk, body, swell, rear, head_at, head_scale, has_neck
    )


def _anchors(build: _Build) -> dict[Anchor, list[Frame]]:
    anatomy, bulk = build.anatomy, build.bulk
    box = Box.around([build.swell(point) for point, _ in parse(anatomy.torso)[0]])
    hide = wrapping(anatomy.torso, build.swell)
    raised = max((_RAISED_BACK.get(part, 0) for part in build.parts), default=0) * box.height / 32
    # Ornaments shrink less than the body, to stay legible on the smallest species.
    ornament = (1 + bulk) / 2
    if anatomy.upright:
        back = frame(hide(16 + 30j), ornament, turn=-42)
        shoulder = frame(hide(36 + 45j), ornament, turn=-58)
    else:
        back = frame(complex(box.centre.real - 3, box.top - raised), ornament)
        shoulder = frame(hide(56 + 30j), ornament)
    twigs = [build.body(twig) for twig in anatomy.twigs]
    near, far = _hips(build.legs, build.parts, build.body, bulk)
    return {
        Anchor.WORLD: [frame(0)],
        Anchor.FLOOR: [frame(0, bulk)],
        Anchor.BODY: [build.body],
        Anchor.TORSO: [frame(box.centre, box.width / 50, box.height / 32)],
        Anchor.HIDE: [hide],
        Anchor.BACK: [back],
        Anchor.RIDGE: [
            frame(hide(x) - 0.6j * raised, ornament, turn=_slope(hide, x)) for x in anatomy.ridge
        ],
        Anchor.TWIGS: [frame(spot) for spot in twigs or map(hide, (12 + 30j, 38 + 8j, 62 + 42j))],
        Anchor.TAIL: [frame(build.rear(anatomy.rump), bulk)],
        Anchor.SHOULDER: [shoulder],
        Anchor.LEGS: near,
        Anchor.FAR_LEGS: far,
        Anchor.HEAD: [build.head],
        Anchor.EYES: [frame(build.head(eye), build.head_scale) for eye in build.face.eyes],
        Anchor.MOUTH: [frame(build.head(build.face.mouth), build.head_scale)],
        **_surroundings(build, box, box.top - raised),
    }


def _surroundings(build: _Build, torso: Box, top: float) -> dict[Anchor, list[Frame]]:
    """Spots round the creature, the best first."""
    head = build.head_at
    front, rear, middle = torso.right + 18, torso.left - 10, torso.centre.real
    sky = (top - 20) * 1j
    ground = (2 + (_BRANCH * build.bulk if Part.CLIMBING in build.parts else 0)) * 1j
    is_low = -head.imag < _HEADROOM and not build.anatomy.upright
    if is_low:
        front = max(front, head.real + 22)
    spots = [rear, middle, front, rear - 22, front + 22]
    if not is_low and Part.COOPERATION not in build.parts:
        spots.insert(0, spots.pop(2))
    # Tall kin are drawn smaller, so that their heads clear the back and their feet stay hidden.
    kin = min(0.62, 33 / -head.imag)
    return {
        Anchor.GROUND: [frame(x + ground) for x in spots],
        Anchor.SKY: [
            frame(sky + at) for at in (rear + 4, rear + 21 - 17j, rear - 19 + 7j, front + 24)
        ],
        Anchor.HERD: [
            frame(complex(middle - 9, top - 12) - head * kin, kin),
            frame(torso.left - 20 - head.real * kin + ground - 5j, kin),
        ],
        Anchor.PACK: [
            frame(rear + 8 + ground - 4j, -kin * 0.9),
            frame(front - 6 + ground - 3j, kin * 0.9),
        ],
        Anchor.FRIEND: [frame(front + 15 + ground, -1.1)],
    }


def _slope(hide: Frame, x: float) -> float:
    return degrees(cmath.phase(hide(x + 4) - hide(x - 4)))


def _stance(anatomy: Anatomy, parts: frozenset[Part]) -> tuple[Legs | None, float]:
    """The legs it stands on, and how far they raise it above its usual height."""
    if Part.LEGS not in parts:
        return anatomy.legs, 0
    if anatomy.legs:
        return anatomy.legs, 13
    belly = profile(anatomy.torso)[0].bottom
    near, far = (
        tuple(complex(hip.real, belly + hip.imag) for hip in hips)
        for hips in (BORROWED_LEGS.near, BORROWED_LEGS.far)
    )
    return Legs(BORROWED_LEGS.outline, near, far, BORROWED_LEGS.details), max(0, 14 + belly)


def _swelling(anatomy: Anatomy, parts: frozenset[Part], body: Frame) -> Frame:
    wide = tall = 1.0
    if Part.FAT in parts:
        wide, tall = 1.24, 1.55
    if Part.HEAVY in parts:
        wide, tall = wide * 1.12, tall * 1.2
    box = profile(anatomy.torso)[0]
    # A belly that already rests on the ground can only swell upward.
    sag = min(box.height * (tall - 1) / 2, -box.bottom * 0.5)
    keel = complex(box.centre.real, box.bottom)
    swell = frame(keel + 1j * sag, wide, tall)
    return lambda point: body(swell(point - keel))


def _neck(build: _Build) -> Shape:
    collar, girth = build.anatomy.collar
    base, radius = build.body(collar), girth * build.bulk
    top, slim = build.head(-3 + 2j), min(radius, 7.5 * build.head_scale)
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
