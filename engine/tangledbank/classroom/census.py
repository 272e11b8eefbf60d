"""A count of everything alive at one moment."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

from tangledbank.drawing.chronicler import Chronicler


@dataclass(frozen=True, slots=True)
class Census:
    round: int
    climate: tuple[int, ...]
    #: By seat.
    populations: Counter[int]
    #: How many individuals have each trait.
    carriers: Counter[str]

    @classmethod
    def of(cls, chronicler: Chronicler[Any], state: object, round: int) -> Self:
        populations, carriers = Counter[int](), Counter[str]()
        for seat, size, traits in chronicler.herds(state):
            populations[seat] += size
            for trait in traits:
                carriers[str(trait)] += size
        return cls(round, chronicler.climate(state), populations, carriers)

    @property
    def population(self) -> int:
        return self.populations.total()

    def frequency(self, trait: str) -> float:
        """The percentage of all individuals that have a trait."""
        return 100 * self.carriers[trait] / (self.population or 1)
