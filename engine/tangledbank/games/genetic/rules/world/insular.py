"""Lakes and islands, which come and go."""

from tangledbank.core.luck import Luck
from tangledbank.games.genetic.rules.world.crust import NEW, SLIVER, Crust
from tangledbank.games.genetic.rules.world.ground import (
    INSULAR_CELLS,
    LAND,
    OCEAN,
    SHELF,
    Terrain,
)

VANISH_PERCENT = 80


def age(crust: Crust, luck: Luck) -> None:
    """Most lakes and islands vanish."""
    for mass in crust.masses():
        if len(mass) <= INSULAR_CELLS and luck.below(100) < VANISH_PERCENT:
            crust.engulf(mass)


def resize(crust: Crust, luck: Luck) -> None:
    """Lakes and islands may grow into proper biomes, and tiny cut-off biomes shrink into them."""
    for mass in crust.masses():
        if len(mass) <= INSULAR_CELLS:
            if luck.roll(3) == 1:
                for cell in crust.shore(mass):
                    crust.spread(mass[0], cell)
        elif len(mass) < SLIVER:
            kept = crust.grid.patch(mass[0], mass, INSULAR_CELLS)
            outside = crust.shore(mass)[0]
            for cell in mass:
                if cell not in kept:
                    crust.spread(outside, cell)


def silt_up(crust: Crust) -> None:
    """A rift too small to be a sea fills in, rather than leave a string of ponds."""
    for mass in crust.masses():
        if len(mass) < SLIVER and all(crust.origin[cell] == NEW for cell in mass):
            crust.engulf(mass)


def raise_new(crust: Crust, luck: Luck) -> None:
    """One or two appear: islands in the open ocean, and lakes inland, away from rivers."""
    grid, terrain = crust.grid, crust.terrain
    rivers = {cell for course in crust.rivers for cell, _ in course}

    def clear(cell: int, like: Terrain) -> bool:
        near = (cell, *grid.around[cell])
        inside = all(terrain[other].relief == like.relief and other not in rivers for other in near)
        return inside and terrain[cell] == like and grid.margin(cell) >= 2

    wanted = luck.roll(2)
    for relief in luck.shuffled((OCEAN, LAND)):
        sites = [cell for cell, here in enumerate(terrain) if here.relief == relief]
        start = luck.below(len(sites))
        for site in sites[start:] + sites[:start] if wanted else ():
            host = terrain[site]
            if clear(site, host) and (ends := [c for c in grid.around[site] if clear(c, host)]):
                new = Terrain(LAND, host.band, 2) if relief == OCEAN else Terrain(SHELF, host.band)
                for cell in (site, luck.choice(ends)):
                    terrain[cell], crust.origin[cell] = new, NEW
                wanted -= 1
                break
