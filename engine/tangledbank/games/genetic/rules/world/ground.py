"""What lies under the biomes: the cells, and the plates that carry them."""

from dataclasses import dataclass
from typing import NamedTuple

from tangledbank.games.genetic.rules.world.grid import Grid, grid_of

#: Reliefs, lowest first. Lakes and islands are shelf and land that have been cut off.
DEEP, OCEAN, SHELF, LAND, MOUNTAIN = range(5)

#: A cut-off fragment of at most this many cells is a lake or an island.
INSULAR_CELLS = 2

#: The moistures that land can have in each band, before any ice age or warming.
MOISTURES = {2: (2, 4), 3: (2, 3, 4), 4: (2, 4)}


class Terrain(NamedTuple):
    """One cell, as it would be without ice age or warming. Only land has moisture."""

    relief: int
    band: int = 3
    moisture: int = 0


#: A river's cells from source to mouth, each with the id of its segment.
Course = tuple[tuple[int, int], ...]


@dataclass(frozen=True, slots=True)
class Ground:
    columns: int
    rows: int
    #: For each cell: the id of the biome that covers it (rivers aside), its terrain and its plate.
    cover: tuple[int, ...]
    terrain: tuple[Terrain, ...]
    plates: tuple[int, ...]
    rivers: tuple[Course, ...]
    #: How many biomes the map tends toward, not counting rivers, lakes and islands.
    quota: int
    #: The lowest id that no biome has had.
    next_id: int

    @property
    def grid(self) -> Grid:
        return grid_of(self.columns, self.rows)
