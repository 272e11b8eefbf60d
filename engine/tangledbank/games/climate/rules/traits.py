"""The 23 traits."""

from enum import StrEnum


class Trait(StrEnum):
    """Saves name a trait by its place here."""

    AMBUSH = "Ambush"
    BURROWING = "Burrowing"
    CARNIVORE = "Carnivore"
    CLIMBING = "Climbing"
    COOLING_FRILLS = "Cooling Frills"
    COOPERATION = "Cooperation"
    DEFENSIVE_HERDING = "Defensive Herding"
    FAT_TISSUE = "Fat Tissue"
    FERTILE = "Fertile"
    FORAGING = "Foraging"
    HARD_SHELL = "Hard Shell"
    HEAVY_FUR = "Heavy Fur"
    HIBERNATION = "Hibernation"
    HORNS = "Horns"
    INTELLIGENCE = "Intelligence"
    LONG_NECK = "Long Neck"
    MIGRATORY = "Migratory"
    MUD_WALLOWING = "Mud Wallowing"
    NOCTURNAL = "Nocturnal"
    PACK_HUNTING = "Pack Hunting"
    SCAVENGER = "Scavenger"
    SYMBIOSIS = "Symbiosis"
    WARNING_CALL = "Warning Call"


#: Population saved from heat. Heavy Fur makes it worse.
HEAT_PROTECTION = {
    Trait.BURROWING: 1,
    Trait.COOLING_FRILLS: 3,
    Trait.HEAVY_FUR: -1,
    Trait.MIGRATORY: 1,
    Trait.MUD_WALLOWING: 1,
    Trait.NOCTURNAL: 1,
}

#: Population saved from cold.
COLD_PROTECTION = {
    Trait.BURROWING: 1,
    Trait.DEFENSIVE_HERDING: 1,
    Trait.HEAVY_FUR: 4,
    Trait.HIBERNATION: 1,
    Trait.MIGRATORY: 1,
}

#: Added to body size against an attack.
ARMOUR = {Trait.COOLING_FRILLS: 2, Trait.HARD_SHELL: 4}
