"""What the artwork must say about a form for it to be posed and dressed."""

from dataclasses import dataclass

from tangledbank.drawing.creatures.faces import Head
from tangledbank.drawing.creatures.marks import Art


@dataclass(frozen=True, slots=True)
class Legs:
    """One leg, drawn from the hip down to a sole at y = 24, and the hips it hangs from."""

    outline: str
    near: tuple[complex, ...]
    far: tuple[complex, ...]
    details: Art = ()


@dataclass(frozen=True, slots=True)
class Anatomy:
    """A form at middling size, facing right and standing on y = 0."""

    torso: str
    head: Head
    head_at: complex
    #: Where the neck leaves the torso, and its radius there.
    collar: tuple[complex, float]
    rump: complex
    #: `Look.variety` picks one tail and one pair of ears. Ears are drawn on the head.
    tails: tuple[str, ...] = ("",)
    ears: tuple[str, ...] = ("",)
    legs: Legs | None = None
    details: Art = ()
    #: Whether the face is on the torso itself, as a fish's is.
    neckless: bool = False
    #: Where fruit hangs, if not along the back.
    twigs: tuple[complex, ...] = ()
    #: Where spines stand, in percent of the way from rump to chest.
    ridge: tuple[float, ...] = (8, 22, 38, 54, 70)
    #: Whether the head sits on top, so that what belongs on the back must go on the flank.
    upright: bool = False
