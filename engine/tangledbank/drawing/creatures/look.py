"""What a game says about a species to have it drawn."""

from dataclasses import dataclass
from enum import Enum, auto

SIZES = range(1, 9)


class Form(Enum):
    BEAST = auto()
    LIZARD = auto()
    FISH = auto()
    BIRD = auto()
    BUG = auto()
    MOLLUSC = auto()
    WORM = auto()
    POLYP = auto()
    PLANT = auto()


class Part(Enum):
    """Within a layer of the picture, parts are drawn in this order."""

    FANGS = auto()
    STRIPES = auto()
    BURROW = auto()
    CLIMBING = auto()
    FRILL = auto()
    COOPERATION = auto()
    HERD = auto()
    FAT = auto()
    YOUNG = auto()
    FORAGING = auto()
    SHELL = auto()
    FUR = auto()
    SLEEP = auto()
    HORNS = auto()
    BRAIN = auto()
    LONG_NECK = auto()
    MIGRATORY = auto()
    MUD = auto()
    NOCTURNAL = auto()
    PACK = auto()
    SCAVENGER = auto()
    SYMBIONT = auto()
    WARNING_CALL = auto()

    SABRES = auto()
    FINS = auto()
    WINGS = auto()
    BAT_WINGS = auto()
    INSECT_WINGS = auto()
    HEAVY = auto()
    RUNNING = auto()
    POISON = auto()
    VENOM = auto()
    MIMIC = auto()
    GRAZING = auto()
    BUDS = auto()
    CAMOUFLAGE = auto()
    SHARP_EYES = auto()
    LURE = auto()
    BUILDER = auto()
    SPINES = auto()
    BIG_EARS = auto()
    CREST = auto()
    HUMP = auto()
    TRUNK = auto()
    FILTER = auto()
    LEGS = auto()
    EGGS = auto()
    HIVE = auto()
    GLOW = auto()

    # Harmful.
    SICKLY = auto()
    DEFECT = auto()
    BEETLES = auto()
    EXTREMOPHILE = auto()
    SIMPLE = auto()

    # Meant for plants.
    FLOWERS = auto()
    FRUIT = auto()
    NUTS = auto()
    SEEDS = auto()
    SPORES = auto()


@dataclass(frozen=True, slots=True)
class Look:
    #: As `#rrggbb`.
    colour: str
    #: From 1 to 8; anything outside is drawn as the nearer end.
    size: int = 1
    parts: frozenset[Part] = frozenset()
    form: Form = Form.BEAST
    #: Any integer. It picks the ears, tail, markings and shade, so that siblings differ.
    variety: int = 0

    @property
    def growth(self) -> int:
        """Steps above the smallest size, from 0 to 7."""
        return min(max(self.size, SIZES[0]), SIZES[-1]) - SIZES[0]
