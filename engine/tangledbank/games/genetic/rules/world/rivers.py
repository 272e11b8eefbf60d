"""Rivers rise by the mountains, keep to their beds as the land moves, and end at the sea."""

from collections.abc import Callable
from heapq import heappop, heappush

from tangledbank.core.luck import Luck
from tangledbank.games.genetic.rules.world.crust import NEW, Crust
from tangledbank.games.genetic.rules.world.ground import LAND, MOUNTAIN, Course

_SHORTEST, _LONGEST = 5, 10
_BIOMES_PER_RIVER = 13


def run_rivers(crust: Crust, luck: Luck) -> None:
    """Leads each old river to the sea again, and springs new ones in place of any that dried up."""
    grid, terrain = crust.grid, crust.terrain
    insular = crust.insular()
    free = {c for c, here in enumerate(terrain) if here.relief >= LAND and grid.margin(c)} - insular
    free -= {other for cell in insular for other in grid.around[cell]}
    coast = {c for c in free if any(terrain[other].relief < LAND for other in grid.around[c])}
    old, crust.rivers = crust.rivers, []

    def settle(cells: list[int], bed: dict[int, int]) -> None:
        # A segment one cell long would be too small to live in or to point at.
        while len(cells) > 1 and not _alike(crust, cells[0], cells[1]):
            cells = cells[1:]
        if len(cells) >= _SHORTEST:
            crust.rivers.append(tuple((cell, bed.get(cell, NEW)) for cell in cells))
            free.difference_update(cells, crust.shore(cells))

    for course in old:
        settle(_follow(crust, course, free, coast), dict(course))
    for _ in range(20):
        if len(crust.rivers) >= max(1, crust.quota // _BIOMES_PER_RIVER):
            break
        settle(_spring(crust, luck, free, coast), {})


def _alike(crust: Crust, cell: int, other: int) -> bool:
    return crust.terrain[cell][:2] == crust.terrain[other][:2]


def _follow(crust: Crust, course: Course, free: set[int], coast: set[int]) -> list[int]:
    bed = dict(course)
    sources = [cell for cell in bed if cell in free and cell not in coast]
    if not sources:
        return []
    return _descend(crust, sources[0], free, coast, lambda cell: 1 if cell in bed else 9)


def _spring(crust: Crust, luck: Luck, free: set[int], coast: set[int]) -> list[int]:
    """A river from the foot of the mountains, if there is room, to a coast some way off."""
    grid, terrain = crust.grid, crust.terrain
    inland = [cell for cell in sorted(free - coast) if terrain[cell].relief == LAND]
    if not inland:
        return []
    feet = [c for c in inland if any(terrain[o].relief == MOUNTAIN for o in grid.around[c])]
    source = luck.choice(feet if feet and luck.roll(4) > 1 else inland)
    reach = grid.distances([source], _LONGEST)
    shores = [c for c in sorted(coast & free) if reach[c] > _SHORTEST and terrain[c].relief == LAND]
    shores = [cell for cell in shores if reach[cell] <= _LONGEST]
    if not shores:
        return []
    mouth = luck.choice(shores)
    cells = _descend(crust, source, {*inland, mouth}, {mouth}, lambda _: luck.roll(6))
    return cells if len(cells) > 1 and _alike(crust, *cells[-2:]) else []


def _descend(
    crust: Crust, source: int, free: set[int], mouths: set[int], effort: Callable[[int], int]
) -> list[int]:
    """The easiest way from the source to any mouth, or nothing if there is none."""
    came, queue = {source: source}, [(0, source)]
    while queue:
        spent, cell = heappop(queue)
        if cell in mouths:
            cells = [cell]
            while cells[-1] != source:
                cells.append(came[cells[-1]])
            return cells[::-1]
        for other in crust.grid.around[cell]:
            if other in free and other not in came:
                came[other] = cell
                heappush(queue, (spent + effort(other), other))
    return []
