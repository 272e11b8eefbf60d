"""The ground while it is being changed, and the weathering that leaves whole regions behind."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from tangledbank.core.luck import Luck
from tangledbank.games.genetic.rules.world.biomes import HUMIDITIES, Band
from tangledbank.games.genetic.rules.world.grid import Grid
from tangledbank.games.genetic.rules.world.ground import (
    DEEP,
    INSULAR_CELLS,
    LAND,
    MOISTURES,
    MOUNTAIN,
    OCEAN,
    SHELF,
    Course,
    Ground,
    Terrain,
)

#: The origin of ground that belonged to no biome.
NEW = -1

#: A region with fewer cells has no room for a name, and joins a neighbour if it can.
SLIVER = 9

#: What a cell of each relief is worth when there are too many regions and one must go.
_WORTH = {DEEP: 2, OCEAN: 2, SHELF: 3, LAND: 5, MOUNTAIN: 7}


@dataclass(slots=True)
class Crust:
    grid: Grid
    terrain: list[Terrain]
    #: For each cell, the biome that its ground belonged to before the change.
    origin: list[int]
    plates: list[int]
    rivers: list[Course]
    quota: int

    @classmethod
    def of(cls, ground: Ground) -> "Crust":
        cells = list(ground.terrain), list(ground.cover), list(ground.plates)
        return cls(ground.grid, *cells, list(ground.rivers), ground.quota)

    def copy(self) -> "Crust":
        cells = self.terrain[:], self.origin[:], self.plates[:]
        return Crust(self.grid, *cells, self.rivers[:], self.quota)

    def spread(self, source: int, cell: int) -> None:
        """The region at `source` takes over `cell`."""
        self.terrain[cell], self.origin[cell] = self.terrain[source], self.origin[source]

    def dry(self) -> list[bool]:
        return [terrain.relief >= LAND for terrain in self.terrain]

    def masses(self) -> list[list[int]]:
        """Every landmass and body of water."""
        return self.grid.regions(self.dry())[0]

    def insular(self) -> set[int]:
        """The cells of lakes and islands."""
        return {cell for mass in self.masses() if len(mass) <= INSULAR_CELLS for cell in mass}

    def shore(self, cells: Iterable[int]) -> list[int]:
        """The cells beside these, once for each side that they share."""
        inside = dict.fromkeys(cells)
        return [other for cell in inside for other in self.grid.around[cell] if other not in inside]

    def engulf(self, cells: list[int]) -> None:
        """These cells become part of whichever region has the most of their shore."""
        shore = self.shore(cells)
        commonest = Counter(self.terrain[cell] for cell in shore).most_common(1)[0][0]
        source = next(cell for cell in shore if self.terrain[cell] == commonest)
        for cell in cells:
            self.spread(source, cell)


def humidity_of(terrain: Terrain, climate: int) -> int:
    """Land's humidity: the nearest that its band and the climate allow, or the wetter of two."""
    legal = [h for h in HUMIDITIES[Band(terrain.band + climate)] if 2 <= h - climate <= 4]
    return min(legal, key=lambda humidity: abs(humidity - terrain.moisture - climate))


def weather(crust: Crust, cradle: int, quota: int | None = None) -> None:
    """Gives every coast a shelf, rounds off spurs, and merges slivers and regions over quota."""
    insular = crust.insular()
    _fringe(crust, insular)
    _round_off(crust, insular)
    _absorb(crust, insular, cradle, quota or len(crust.terrain))


def _fringe(crust: Crust, insular: set[int]) -> None:
    terrain, around = crust.terrain, crust.grid.around
    for cell in [c for c, here in enumerate(terrain) if here.relief >= LAND and c not in insular]:
        for water in around[cell]:
            if terrain[water].relief < SHELF:
                shelves = [other for other in around[water] if terrain[other].relief == SHELF]
                if shelves:
                    crust.spread(shelves[0], water)
                else:
                    terrain[water], crust.origin[water] = Terrain(SHELF, terrain[cell].band), NEW


def _round_off(crust: Crust, insular: set[int]) -> None:
    """A cell with at most one neighbour of its own sort joins one that has it half surrounded."""
    terrain, around = crust.terrain, crust.grid.around
    for cell, here in enumerate(terrain):
        near = [terrain[other] for other in around[cell]]
        if near.count(here) <= 1 and cell not in insular:
            most = max(near, key=near.count)
            # Coasts stay put, so that nothing is cut off and no shelf is lost.
            ashore = [other.relief >= LAND for other in near]
            stays = not any(ashore) if here.relief < LAND else most.relief >= LAND
            # A spur may be all that parts two regions that are alike, such as the Cradle's exits.
            arcs = sum(sort == most != near[i - 1] for i, sort in enumerate(near))
            if stays and near.count(most) >= 3 and arcs <= 1:
                crust.spread(around[cell][near.index(most)], cell)


def _absorb(crust: Crust, insular: set[int], cradle: int, quota: int) -> None:
    terrain = crust.terrain
    groups, owner = crust.grid.regions(terrain)
    regions = {i: cells for i, cells in enumerate(groups) if cells[0] not in insular}
    nursery = _nursery(crust, groups, owner, cradle)

    def is_sliver(index: int) -> bool:
        # Open sea lies in thin strips along the edge of the map, and needs more cells for room.
        return len(groups[index]) < SLIVER * (2 if sort_of(index)[0] < SHELF else 1)

    def worth(index: int) -> int:
        size = len(groups[index])
        return size if is_sliver(index) else 2 * SLIVER + size * _WORTH[sort_of(index)[0]]

    def sort_of(index: int) -> tuple[int, int]:
        relief, band, _ = terrain[groups[index][0]]
        return relief, 0 if relief == MOUNTAIN else band

    waiting = [index for index in regions if index not in nursery]
    while waiting:
        index = min(waiting, key=worth)
        waiting.remove(index)
        cells = regions[index]
        sliver = is_sliver(index)
        if not sliver and len(regions) <= quota:
            break
        if not sliver and list(map(sort_of, regions)).count(sort_of(index)) == 1:
            continue
        relief, band, _ = terrain[cells[0]]
        borders = Counter(owner[cell] for cell in crust.shore(cells))
        heirs = [i for i in borders if i in regions and _may_absorb(sort_of(i)[0], relief, sliver)]
        if not heirs:
            continue
        heir = max(
            heirs,
            key=lambda i: (
                sort_of(i)[0] == relief,
                i not in nursery[:1],
                sort_of(i)[1] == band,
                borders[i],
            ),
        )
        sort = terrain[groups[heir][0]]
        twins = [i for i in borders if i != heir and i in regions and terrain[groups[i][0]] == sort]
        if sum(i in nursery for i in (heir, *twins)) > 1:
            continue
        for joined in (index, *twins):
            for cell in regions.pop(joined):
                terrain[cell], owner[cell] = sort, heir
                groups[heir].append(cell)
            if joined in waiting:
                waiting.remove(joined)
            if joined in nursery:
                nursery[nursery.index(joined)] = heir
                waiting = [i for i in waiting if i != heir]


def _nursery(crust: Crust, groups: list[list[int]], owner: list[int], cradle: int) -> list[int]:
    """The regions that are never absorbed: the Cradle, then its exits, two warm and one cold."""
    home = Counter(owner[cell] for cell, origin in enumerate(crust.origin) if origin == cradle)
    if not home:
        return []
    first = home.most_common(1)[0][0]
    shelves = [cell for cell in crust.shore(groups[first]) if crust.terrain[cell].relief == SHELF]
    exits = [i for i in dict.fromkeys(owner[cell] for cell in shelves) if len(groups[i]) >= SLIVER]
    exits.sort(key=lambda i: -len(groups[i]))
    warm = [i for i in exits if crust.terrain[groups[i][0]].band == 2]
    cold = [i for i in exits if i not in warm]
    return [first, *[*warm[:2], *cold, *warm[2:]][:3]]


def _may_absorb(heir: int, relief: int, sliver: bool) -> bool:
    if relief == SHELF:
        return heir == SHELF
    if relief >= LAND:
        return heir == LAND or (heir == MOUNTAIN and (sliver or relief == MOUNTAIN))
    return heir == OCEAN or (sliver and heir < LAND)


def shift_rains(crust: Crust, luck: Luck, climate: int, times: int) -> None:
    """So many times, one end of a large stretch of land turns wetter or drier."""
    terrain, grid = crust.terrain, crust.grid
    lands = [cells for cells in grid.regions(terrain)[0] if terrain[cells[0]].relief == LAND]
    while times > 0 and (lands := [cells for cells in lands if len(cells) >= 2 * SLIVER]):
        cells = luck.choice(sorted(lands, key=len)[-3:])
        lands.remove(cells)
        old = terrain[cells[0]]
        others = [old._replace(moisture=moisture) for moisture in MOISTURES[old.band]]
        others = [new for new in others if humidity_of(new, climate) != humidity_of(old, climate)]
        for start in luck.shuffled(cells)[:4]:
            end = grid.patch(start, cells, len(cells))[-1]
            patch = grid.patch(end, cells, min(len(cells) // 2, len(terrain) // 40))
            beside = [terrain[cell] for cell in crust.shore(patch)]
            if fresh := [new for new in others if new not in beside]:
                new = luck.choice(fresh)
                for cell in patch:
                    terrain[cell] = new
                lands.append([cell for cell in cells if terrain[cell] == old])
                times -= 1
                break
