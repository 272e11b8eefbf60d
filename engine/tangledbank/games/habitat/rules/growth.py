"""The population roll and the predator roll."""

from functools import cache, lru_cache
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
        rolled = 0
        for _, value in self.dice:
            rolled += value
        return (rolled + 1) // 2 if self.halved else rolled


class Hunt(NamedTuple):
    die: Roll
    evasion: int

    @property
    def total(self) -> int:
        eaten = self.die.value - self.evasion
        return eaten if eaten > 0 else 0


@cache
def growth_dice(generations: int) -> tuple[int, ...]:
    tens, step = divmod(max(0, generations), len(_LADDER))
    return (*[_LADDER[-1]] * tens, _LADDER[step])


def well_fed(genome: Genome, size: int) -> bool:
    return genome.attributes.collection * FED_PER_COLLECTION > size


@cache
def predator_die(level: int) -> int:
    return max(4, 12 - 2 * max(1, level))


def births(genome: Genome, size: int, competing: bool, luck: Luck) -> Births:
    dice = growth_dice(genome.attributes.generations)
    if doubled := well_fed(genome, size):
        dice += dice
    return _births(dice, tuple(map(luck.roll, dice)), doubled, competing)


def hunt(genome: Genome, luck: Luck) -> Hunt:
    sides = predator_die(genome.level)
    return _hunt(sides, luck.roll(sides), genome.attributes.evasion)


# The same few rolls come up again and again, and finding one is quicker than making it.
@lru_cache(maxsize=4096)
def _births(dice: tuple[int, ...], values: tuple[int, ...], doubled: bool, halved: bool) -> Births:
    return Births(tuple(map(Roll, dice, values)), doubled, halved)


@cache
def _hunt(sides: int, value: int, evasion: int) -> Hunt:
    return Hunt(Roll(sides, value), evasion)
