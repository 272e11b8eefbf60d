"""The vocabulary of the artwork: what is drawn, in which paint, where and in what order."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from tangledbank.drawing.creatures.curves import Shape
from tangledbank.drawing.palette import INK

WHITE = "#fffdf6"
BONE = "#f7ebc8"
GOLD = "#ffd43b"
RED = "#d9402f"
GULLET = "#7d1d1d"
PINK = "#f5a3b0"
ORANGE = "#f08a3c"
LIME = "#a9d840"
MOSS = "#3f6b32"
VIOLET = "#7b45a8"
NIGHT = "#2d3263"
SAND = "#cfa368"
BARK = "#6b4a2c"
STONE = "#a8a49b"


class Tint(Enum):
    """Paints mixed from the species' own colour."""

    SKIN = auto()
    BELLY = auto()
    SHADE = auto()
    DARK = auto()
    HAZE = auto()
    FLEECE = auto()
    #: Shows against the skin, whether that is white or black.
    VEIN = auto()


Paint = Tint | str


class Layer(IntEnum):
    """From the back of the picture to the front."""

    SKY = auto()
    DISTANCE = auto()
    SETTING = auto()
    BEHIND = auto()
    FAR_LIMBS = auto()
    BODY = auto()
    COAT = auto()
    LIMBS = auto()
    PELT = auto()
    PATTERN = auto()
    ARMOUR = auto()
    SPINES = auto()
    WINGS = auto()
    COLLAR = auto()
    EARS = auto()
    HEAD = auto()
    MASK = auto()
    HAT = auto()
    FACE = auto()
    HELD = auto()
    FOREGROUND = auto()


class Anchor(Enum):
    """A place on a skeleton, with coordinates of its own. Plurals repeat what is drawn on them."""

    #: The portrait's own coordinates: the creature stands on y = 0 and is about 100 long.
    WORLD = auto()
    #: The same, growing with the body.
    FLOOR = auto()
    #: The same again, rising with the body when its legs lengthen.
    BODY = auto()
    #: The torso fills the box from (-25, -16) to (25, 16).
    TORSO = auto()
    #: Wrapped on the torso: x is 0 to 100 from rump to chest, and y from spine to belly.
    HIDE = auto()
    #: The highest point of the back, on top of any shell or hump.
    BACK = auto()
    #: Points along the spine, each with -y pointing outward.
    RIDGE = auto()
    #: Where fruit would hang.
    TWIGS = auto()
    TAIL = auto()
    #: Where wings are rooted.
    SHOULDER = auto()
    #: The hip is the origin and the sole is at y = 24.
    LEGS = auto()
    FAR_LEGS = auto()
    #: The middle of a skull of radius 12.
    HEAD = auto()
    EYES = auto()
    MOUTH = auto()
    #: The next free spot on the ground or in the air, with room for something 24 across.
    GROUND = auto()
    SKY = auto()
    #: Where others of the species stand. They are drawn one at a time, each with its own outline.
    HERD = auto()
    PACK = auto()
    LITTER = auto()
    #: Facing the creature.
    FRIEND = auto()


class Own(Enum):
    """Shapes taken from the creature itself, for drawing its kin."""

    BODY = auto()
    EYES = auto()
    PUPILS = auto()


class Mark(NamedTuple):
    """One SVG path. Contours that overlap within a mark share one outline."""

    shape: str | Own | Shape
    fill: Paint | None
    stroke: Paint | None
    weight: float = 1
    closed: bool = True
    opacity: float = 1
    anchor: Anchor = Anchor.WORLD
    layer: Layer = Layer.BODY


Art = tuple[Mark, ...]


def solid(shape: str | Own | Shape, paint: Paint, edge: Paint = INK, weight: float = 1) -> Mark:
    """Filled and outlined."""
    return Mark(shape, paint, edge, weight)


def wash(shape: str | Own | Shape, paint: Paint, opacity: float = 1) -> Mark:
    """Filled, with no outline."""
    return Mark(shape, paint, None, opacity=opacity)


def limb(shape: str | Shape, paint: Paint = Tint.SKIN) -> Mark:
    """Filled, with the outline left open where it joins the body."""
    return Mark(shape, paint, INK, closed=False)


def line(shape: str, paint: Paint = INK, weight: float = 0.8) -> Mark:
    return Mark(shape, None, paint, weight, closed=False)


def on(anchor: Anchor, layer: Layer, *marks: Mark) -> Art:
    return tuple([Mark(*mark[:6], anchor, layer) for mark in marks])
