"""What the end of a round did to the map."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from tangledbank.games.genetic.rules.world.biomes import World


class Fate(Enum):
    SPLIT = "split"
    MERGED = "merged"
    APPEARED = "appeared"
    VANISHED = "vanished"
    #: The biome kept its id, but its kind, climate or coast is different.
    ALTERED = "altered"


@dataclass(frozen=True, slots=True)
class Change:
    fate: Fate
    #: Ids in the old world and in the new, largest first.
    before: tuple[int, ...]
    after: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Drift:
    world: World
    #: For every old biome, the new biomes that are fragments of it, largest first. A biome that
    #: vanished has none, and biomes that merged share one.
    successors: Mapping[int, tuple[int, ...]]
    #: For every old biome, the other new biomes on or beside its ground, largest first: where a
    #: population may flee if no fragment suits it.
    refuges: Mapping[int, tuple[int, ...]]
    changes: tuple[Change, ...]
