"""Reads the biomes off the ground, and works out which old biomes they came from."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import count, groupby, pairwise

from tangledbank.games.genetic.rules.world.biomes import Band, Biome, Kind, World, demands
from tangledbank.games.genetic.rules.world.crust import NEW, Crust, humidity_of
from tangledbank.games.genetic.rules.world.ground import LAND, Ground, Terrain

_KINDS = (Kind.DEEP_SEA, Kind.OCEAN, Kind.SHELF, Kind.LAND, Kind.MOUNTAIN)

#: A new biome is a fragment of an old one if they share this fraction of either: one in so many.
_FRAGMENT = 4

#: What makes two biomes identical: relief, temperature and humidity.
Label = tuple[int, int, int]


@dataclass(slots=True)
class _Plot:
    """A biome that has no id yet. Other plots are named by their places in the list."""

    kind: Kind
    band: Band
    temperature: int
    humidity: int
    cells: list[int]
    #: The old biome that each cell came from.
    origins: list[int]
    borders: Counter[int] = field(default_factory=Counter)
    host: int | None = None


@cache
def label(terrain: Terrain, climate: int) -> Label:
    humidity = humidity_of(terrain, climate) if terrain.relief == LAND else 0
    return terrain.relief, *demands(_KINDS[terrain.relief], Band(terrain.band + climate), humidity)


def survey(
    crust: Crust, climate: int, cradle: int, next_id: int
) -> tuple[World, dict[int, tuple[int, ...]]]:
    """The world on this ground, and the fragments of each old biome that has any."""
    plots, owner = _plots(crust, climate)
    courses = [_segments(crust, course, plots, owner) for course in crust.rivers]
    fragments = _fragments(plots, cradle)
    heirs: dict[int, int] = {}
    for old, parts in fragments.items():
        heirs.setdefault(parts[0], old)
    fresh = count(next_id)
    ids = [heirs[index] if index in heirs else next(fresh) for index in range(len(plots))]
    biomes = [_biome(index, plots, ids) for index in sorted(range(len(plots)), key=ids.__getitem__)]
    ground = Ground(
        crust.grid.columns,
        crust.grid.rows,
        tuple(ids[index] for index in owner),
        tuple(crust.terrain),
        tuple(crust.plates),
        tuple(tuple((c, ids[i]) for i in course for c in plots[i].cells) for course in courses),
        crust.quota,
        next(fresh),
    )
    successors = {old: tuple(ids[index] for index in parts) for old, parts in fragments.items()}
    return World(tuple(biomes), cradle, climate, ground), successors


def _commonest(values: Iterable[int]) -> int:
    return Counter(values).most_common(1)[0][0]


def _plots(crust: Crust, climate: int) -> tuple[list[_Plot], list[int]]:
    terrain, insular = crust.terrain, crust.insular()
    labels = [label(here, climate) for here in terrain]
    for cell in sorted(insular):
        labels[cell] = (terrain[cell].relief >= LAND, 0, 0)
    groups, owner = crust.grid.regions(labels)
    plots = []
    for index, cells in enumerate(groups):
        relief, temperature, humidity = label(terrain[cells[0]], climate)
        band = Band(_commonest(terrain[cell].band for cell in cells) + climate)
        origins = [crust.origin[cell] for cell in cells]
        plots.append(_Plot(_KINDS[relief], band, temperature, humidity, cells, origins))
        beside = [owner[other] for cell in cells for other in crust.grid.around[cell]]
        plots[-1].borders.update(other for other in beside if other != index)
    for plot in plots:
        if plot.cells[0] in insular:
            plot.kind = Kind.ISLAND if terrain[plot.cells[0]].relief >= LAND else Kind.LAKE
            plot.host = plot.borders.most_common(1)[0][0]
            host = plots[plot.host]
            plot.band, plot.temperature, plot.humidity = host.band, host.temperature, 0
    return plots, owner


def _segments(
    crust: Crust, course: Iterable[tuple[int, int]], plots: list[_Plot], owner: list[int]
) -> range:
    """Adds a plot for each stretch of the river that has one temperature."""
    first = len(plots)
    for temperature, stretch in groupby(course, lambda step: plots[owner[step[0]]].temperature):
        cells, origins = map(list, zip(*stretch, strict=True))
        banks = Counter(owner[cell] for cell in cells)
        host = banks.most_common(1)[0][0]
        plots.append(
            _Plot(Kind.RIVER, plots[host].band, temperature, 0, cells, origins, banks, host)
        )
    segments = range(first, len(plots))
    sea = outfall(crust.grid.around[plots[-1].cells[-1]], crust.terrain)
    plots[-1].borders[owner[sea]] += 1
    for upper, lower in pairwise(segments):
        plots[upper].borders[lower] += 1
    for segment in segments:
        for other in plots[segment].borders:
            plots[other].borders[segment] += 1
    return segments


def outfall(beside: Iterable[int], terrain: list[Terrain] | tuple[Terrain, ...]) -> int:
    """The cell of sea that a river runs into, of those beside its mouth."""
    water = [cell for cell in beside if terrain[cell].relief < LAND]
    return water[len(water) // 2]


def _fragments(plots: list[_Plot], cradle: int) -> dict[int, list[int]]:
    """Each old biome's plots, largest share first, in the order of their claims to keep an id."""
    shares = Counter((old, i) for i, plot in enumerate(plots) for old in plot.origins if old != NEW)
    sizes = Counter(old for plot in plots for old in plot.origins)
    fragments: dict[int, list[int]] = {}
    for (old, index), share in sorted(shares.items(), key=lambda s: (s[0][0] != cradle, -s[1])):
        if old not in fragments or share * _FRAGMENT >= min(sizes[old], len(plots[index].cells)):
            fragments.setdefault(old, []).append(index)
    return fragments


def _biome(index: int, plots: list[_Plot], ids: list[int]) -> Biome:
    plot = plots[index]
    ashore = any(plots[other].kind in (Kind.LAND, Kind.MOUNTAIN) for other in plot.borders)
    return Biome(
        ids[index],
        plot.kind,
        plot.band,
        plot.temperature,
        plot.humidity,
        neighbours=tuple(sorted(ids[other] for other in plot.borders)),
        coastal=plot.kind is Kind.SHELF and ashore,
        host=None if plot.host is None else ids[plot.host],
        size=len(plot.cells),
    )
