"""What can happen in Climate."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from tangledbank.core.ruleset import Event
from tangledbank.games.climate.rules.board import EventCard, Kind, Zone
from tangledbank.games.climate.rules.cards import HIDDEN, Card
from tangledbank.games.climate.rules.species import Who
from tangledbank.games.climate.rules.traits import Trait


class Cause(StrEnum):
    """Why population was lost."""

    COLD = "cold"
    HEAT = "heat"
    FIRE = "fire"
    HUNGER = "hunger"
    ATTACK = "an attack"
    HORNS = "Horns"


class Source(StrEnum):
    HOLE = "plants from the watering hole"
    PLANTS = "plants from the bank"
    MEAT = "meat from the bank"


class Harvest(NamedTuple):
    """The sum that changes the watering hole."""

    cards: int
    climate: int
    #: The event that stops a positive total from being added.
    withheld_by: Kind | None = None


@dataclass(frozen=True, slots=True)
class RoundBegan(Event):
    round: int
    first: int


@dataclass(frozen=True, slots=True)
class Drew(Event):
    seat: int
    count: int
    dealt: bool = False

    reveals = True


@dataclass(frozen=True, slots=True)
class DeckRanOut(Event):
    this_round_is_last: bool


@dataclass(frozen=True, slots=True)
class FoodChosen(Event):
    seat: int
    card: Card

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.seat else replace(self, card=HIDDEN)


@dataclass(frozen=True, slots=True)
class TraitAdded(Event):
    who: Who
    card: Card

    def seen_by(self, seat: int | None) -> Event:
        return self if seat == self.who.seat else replace(self, card=HIDDEN)


@dataclass(frozen=True, slots=True)
class PopulationAdded(Event):
    who: Who
    population: int
    #: None when Fertile did it.
    card: Card | None


@dataclass(frozen=True, slots=True)
class BodyChanged(Event):
    who: Who
    body: int
    #: None when Desertification did it.
    card: Card | None


@dataclass(frozen=True, slots=True)
class SpeciesAdded(Event):
    who: Who
    #: None for the free species of a player who has none.
    card: Card | None


@dataclass(frozen=True, slots=True)
class TraitDropped(Event):
    who: Who
    trait: Trait


@dataclass(frozen=True, slots=True)
class Swapped(Event):
    seat: int
    count: int

    reveals = True


@dataclass(frozen=True, slots=True)
class Renamed(Event):
    who: Who
    name: str


@dataclass(frozen=True, slots=True)
class TraitsRevealed(Event):
    who: Who
    traits: tuple[Trait, ...]

    reveals = True


@dataclass(frozen=True, slots=True)
class FatMoved(Event):
    who: Who
    amount: int


@dataclass(frozen=True, slots=True)
class FoodRevealed(Event):
    cards: tuple[Card, ...]
    suns: int
    snowflakes: int
    before: Zone
    after: Zone

    reveals = True


@dataclass(frozen=True, slots=True)
class EventFired(Event):
    card: EventCard


@dataclass(frozen=True, slots=True)
class EventLaid(Event):
    card: EventCard


@dataclass(frozen=True, slots=True)
class HoleChanged(Event):
    harvest: Harvest
    hole: int


@dataclass(frozen=True, slots=True)
class Regrew(Event):
    """The food that a Wildfire held back arrives."""

    amount: int


@dataclass(frozen=True, slots=True)
class Erupted(Event):
    zone: Zone


@dataclass(frozen=True, slots=True)
class Ate(Event):
    who: Who
    amount: int
    source: Source
    #: The traits that brought the food, if any did.
    by: tuple[Trait, ...]


@dataclass(frozen=True, slots=True)
class Attacked(Event):
    who: Who
    prey: Who
    ignored: tuple[Trait, ...]


@dataclass(frozen=True, slots=True)
class Paid(Event):
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Protected(Event):
    """Its traits saved it from all of a loss."""

    who: Who
    cause: Cause


@dataclass(frozen=True, slots=True)
class Lost(Event):
    who: Who
    amount: int
    cause: Cause
    #: At 0 the species is extinct.
    population: int


@dataclass(frozen=True, slots=True)
class RoundEnded(Event):
    round: int
    #: What each seat put in its bag, in plain sight.
    bagged: tuple[int, ...]
