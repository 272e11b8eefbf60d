"""The population roll and the predator roll."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tangledbank.core.luck import Luck
from tangledbank.games.habitat.rules.population import Genome

_LADDER = (4, 6, 8, 10)
#: Each point of Collection feeds this many million well enough to double their dice.
FED_PER_COLLECTION = 10


class Roll(NamedTuple):
    sides: int
    value: int


class Births(NamedTuple):
    dice: tuple[Roll, ...]
    doubled: bool
    halved: bool

    @property
    def total(self) -> int:
        rolled = sum([die.value for die in self.dice])
        return (rolled + 1) // 2 if self.halved else rolled


class Hunt(NamedTuple):
    die: Roll
    evasion: int

    @property
    def total(self) -> int:
        return max(0, self.die.value - self.evasion)


def roll(luck: Luck, dice: Sequence[int]) -> tuple[Roll, ...]:
    return tuple([Roll(sides, luck.roll(sides)) for sides in dice])


@cache
def growth_dice(generations: int) -> tuple[int, ...]:
    tens, step = divmod(max(0, generations), len(_LADDER))
    return (*[_LADDER[-1]] * tens, _LADDER[step])


def well_fed(genome: Genome, size: int) -> bool:
    return genome.attributes.collection * FED_PER_COLLECTION > size


def predator_die(level: int) -> int:
    return max(4, 12 - 2 * max(1, level))


def births(genome: Genome, size: int, competing: bool, luck: Luck) -> Births:
    doubled = well_fed(genome, size)
    dice = growth_dice(genome.attributes.generations) * (2 if doubled else 1)
    return Births(roll(luck, dice), doubled, competing)


def hunt(genome: Genome, luck: Luck) -> Hunt:
    sides = predator_die(genome.level)
    return Hunt(Roll(sides, luck.roll(sides)), genome.attributes.evasion)
