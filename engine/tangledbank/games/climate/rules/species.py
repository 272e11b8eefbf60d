"""A species: its population, body, food and traits."""

from dataclasses import dataclass
from typing import NamedTuple

from tangledbank.games.climate.rules.cards import FACES, Card
from tangledbank.games.climate.rules.traits import Trait

MOST_POPULATION = 6
LARGEST_BODY = 6
SPARED_BY_HIBERNATION = 2


class Who(NamedTuple):
    """Identifies a species for good: each seat numbers its own from 0."""

    seat: int
    number: int
    #: Empty unless its owner has named it.
    name: str = ""


@dataclass(slots=True)
class Species:
    who: Who
    population: int = 1
    body: int = 1
    food: int = 0
    fat: int = 0
    cards: tuple[Card, ...] = ()
    #: The traits of `cards`, kept beside them because every rule asks. Set both by `wear`.
    traits: tuple[Trait, ...] = ()
    #: Played this round and not yet in effect.
    face_down: tuple[Card, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Species":
        """A species from the notation that tests use.

        >>> tortoise = Species.parse("body=2 hard-shell")
        >>> tortoise.body, tortoise.population, [str(trait) for trait in tortoise.traits]
        (2, 1, ['Hard Shell'])
        """
        species = cls(Who(0, 0))
        cards = {face.trait.lower().replace(" ", "-"): card for card, face in enumerate(FACES)}
        limits = {"body": (1, 6), "population": (1, 6), "food": (0, 6), "fat": (0, 6)}
        for word in text.split():
            key, _, figure = word.partition("=")
            if word in cards and cards[word] not in species.cards:
                species.wear((*species.cards, cards[word]))
            elif key in limits and figure.isdecimal():
                least, most = limits[key]
                if not least <= int(figure) <= most:
                    raise ValueError(f"{word!r}: {key} runs from {least} to {most}.")
                setattr(species, key, int(figure))
            else:
                raise ValueError(f"{word!r} is neither a new trait nor a figure such as 'body=2'.")
        return species

    def wear(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.traits = tuple([FACES[card].trait for card in cards])

    @property
    def hunger(self) -> int:
        """The population that has not eaten."""
        return self.population - self.food

    @property
    def starving(self) -> int:
        """The population that would die if feeding ended now."""
        spared = SPARED_BY_HIBERNATION if Trait.HIBERNATION in self.traits else 0
        return max(0, self.population - self.food - spared)

    @property
    def room(self) -> int:
        """How much more it can eat, counting Fat Tissue."""
        store = self.body - self.fat if Trait.FAT_TISSUE in self.traits else 0
        return self.population - self.food + store

    def copy(self) -> "Species":
        return Species(
            self.who,
            self.population,
            self.body,
            self.food,
            self.fat,
            self.cards,
            self.traits,
            self.face_down,
        )
