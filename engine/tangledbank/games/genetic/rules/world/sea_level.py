"""The sea falls in an ice age and rises with warming."""

from tangledbank.core.luck import Luck
from tangledbank.games.genetic.rules.world.crust import Crust
from tangledbank.games.genetic.rules.world.ground import LAND, MOUNTAIN, OCEAN, SHELF


def move_sea(crust: Crust, luck: Luck, shift: int, spared: list[int]) -> None:
    """Shores move by a quarter of the coastal shelves' area, and the shelves' edges follow.

    No shore moves by more than one cell, and the `spared` cells stay as they are.
    """
    grid, terrain, insular = crust.grid, crust.terrain, crust.insular()
    heights = grid.noise(luck, 4, 100)
    lands = [c for c, here in enumerate(terrain) if here.relief >= LAND and c not in insular]
    shores = set(crust.shore(lands)) - insular
    shelves = [cells for cells in grid.regions(terrain)[0] if not shores.isdisjoint(cells)]
    quarter = sum(map(len, shelves)) // 4

    # The Cradle must keep its exits, so nothing changes where two warm shelves come close.
    warm = [grid.distances(cells, 2) for cells in shelves if terrain[cells[0]].band == 2]

    fixed = {*spared, *(c for c in grid.cells if sum(steps[c] <= 2 for steps in warm) > 1)}

    def advance(reliefs: tuple[int, ...], over: tuple[int, ...]) -> None:
        front = {
            cell: other
            for cell in grid.cells
            if terrain[cell].relief in over and cell not in insular and cell not in fixed
            for other in grid.around[cell]
            if terrain[other].relief in reliefs and other not in insular
        }
        for cell in sorted(front, key=heights.__getitem__)[:quarter]:
            crust.spread(front[cell], cell)

    if shift > 0:
        advance((SHELF,), over=(OCEAN,))
        advance((LAND, MOUNTAIN), over=(SHELF,))
    else:
        advance((SHELF,), over=(LAND,))
        advance((OCEAN,), over=(SHELF,))
