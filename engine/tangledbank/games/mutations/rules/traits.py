"""The 15 traits of the box, and the 9 guests."""

from enum import StrEnum


class Trait(StrEnum):
    """Saves name a trait by its place here."""

    RUNNING = "Running"
    POISONOUS = "Poisonous"
    MIMICRY = "Mimicry"
    SWIMMING = "Swimming"
    HIGH_BODY_WEIGHT = "High Body Weight"
    CARNIVOROUS = "Carnivorous"
    OBLIGATE_CARNIVOROUS = "Obligate Carnivorous"
    SCAVENGER = "Scavenger"
    GRAZING = "Grazing"
    BUDDING = "Budding"

    METABOLIC_SYNDROME = "Metabolic Syndrome"
    EXTREMOPHILE = "Extremophile"
    DEVELOPMENT_DEFECTS = "Development Defects"
    BARK_BEETLE = "Bark Beetle"
    SIMPLIFICATION = "Simplification"

    ANGLERFISH = "Anglerfish"
    FLIGHT = "Flight"
    INTELLECT = "Intellect"
    VIVIPAROUS = "Viviparous"
    AEDIFICATOR = "Aedificator"
    HERDING = "Herding"
    BURROWING = "Burrowing"
    CAMOUFLAGE = "Camouflage"
    SHARP_VISION = "Sharp Vision"


#: What each animal must eat on top of its one food. The card scores as many extra points.
EXTRA_FOOD = {
    Trait.CARNIVOROUS: 1,
    Trait.HIGH_BODY_WEIGHT: 1,
    Trait.METABOLIC_SYNDROME: 1,
    Trait.INTELLECT: 1,
    Trait.VIVIPAROUS: 1,
}

HARMFUL = (
    Trait.METABOLIC_SYNDROME,
    Trait.EXTREMOPHILE,
    Trait.DEVELOPMENT_DEFECTS,
    Trait.BARK_BEETLE,
    Trait.SIMPLIFICATION,
)

#: A species can have only one of these.
DIETS = (Trait.CARNIVOROUS, Trait.OBLIGATE_CARNIVOROUS, Trait.SCAVENGER)


def expressed(face: Trait) -> Trait:
    """The trait that a card gives while it lies face up."""
    return Trait.CARNIVOROUS if face is Trait.ANGLERFISH else face
