"""Turns the hidden cells into coasts, borders and rivers. Points are complex numbers.

The corners of the cells are smoothed along each border, then the whole sheet is crumpled. Both
sides of a border share its points, so regions fit exactly. The crumpling is the same every round,
so a coast that has not moved is drawn as it was.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, pairwise
from math import sin
from typing import NamedTuple

from tangledbank.drawing.creatures.curves import unit
from tangledbank.games.genetic.rules.world import World
from tangledbank.games.genetic.rules.world.ground import LAND, Course
from tangledbank.games.genetic.rules.world.survey import outfall

WIDTH, HEIGHT = 750, 480
#: The width of the frame round the map.
MARGIN = 7

Line = list[complex]

#: A cell's corners on a lattice of whole numbers. The side in direction n runs from corner n.
_CORNERS = (1 - 1j, 1 + 1j, 2j, -1 + 1j, -1 - 1j, -2j, 1 - 1j)
_OUTSIDE = -1
_COAST = 2


class Side(NamedTuple):
    """A side of a cell on a border, running clockwise round the biome `inside`."""

    start: complex
    end: complex
    inside: int
    outside: int
    #: 2 for a coast, 1 for another change of relief, and otherwise 0.
    rank: int


class Chart:
    def __init__(self, world: World) -> None:
        if world.ground is None:
            raise ValueError("A world built by hand has no cells, so it cannot be drawn.")
        self.world, self.ground, self.grid = world, world.ground, world.ground.grid
        self._across = (WIDTH - 2 * MARGIN) / (2 * self.grid.columns - 1)
        self._down = (HEIGHT - 2 * MARGIN) / (3 * self.grid.rows - 1)
        #: The width of a cell.
        self.pitch = 2 * self._across
        self.cells: dict[int, list[int]] = defaultdict(list)
        for cell, biome in enumerate(self.ground.cover):
            self.cells[biome].append(cell)
        self._sides = self._find_sides()
        self._points = self._draw_sides()

    def _lattice(self, cell: int) -> complex:
        row, column = divmod(cell, self.grid.columns)
        return complex(2 * column + row % 2, 3 * row)

    def _on_sheet(self, point: complex) -> complex:
        x, y = MARGIN + point.real * self._across, MARGIN + (point.imag + 1) * self._down
        return complex(min(max(x, MARGIN), WIDTH - MARGIN), min(max(y, MARGIN), HEIGHT - MARGIN))

    def _crumpled(self, point: complex, rough: bool = False) -> complex:
        x, y = point.real / self.pitch, point.imag / self.pitch
        shift = 0.3 * complex(sin(0.9 * y + 1.3 * sin(0.6 * x)), sin(0.8 * x + 1.3 * sin(0.7 * y)))
        shift += 0.12 * complex(sin(2.7 * y + 2 * sin(1.3 * x)), sin(2.9 * x + 2 * sin(1.1 * y)))
        if rough:
            shift += 0.07 * complex(sin(4.7 * y + 2 * sin(1.9 * x)), sin(4.3 * x + 2 * sin(y)))
            shift += 0.05 * complex(sin(7 * y + 3 * sin(2.3 * x)), sin(6.3 * x + 3 * sin(2.9 * y)))
        edge = min(point.real, point.imag, WIDTH - point.real, HEIGHT - point.imag) - MARGIN
        return point + shift * min(self.pitch, edge)

    @cached_property
    def centres(self) -> Line:
        return [self._crumpled(self._on_sheet(self._lattice(cell))) for cell in self.grid.cells]

    def _find_sides(self) -> list[Side]:
        cover, terrain, sides = self.ground.cover, self.ground.terrain, []
        for cell, steps in enumerate(self.grid.steps):
            for direction, other in enumerate(steps):
                outside = cover[other] if other >= 0 else _OUTSIDE
                if outside != cover[cell]:
                    near, far = terrain[cell].relief, terrain[other if other >= 0 else cell].relief
                    rank = (near != far) + ((near >= LAND) != (far >= LAND))
                    centre = self._lattice(cell)
                    start, end = centre + _CORNERS[direction], centre + _CORNERS[direction + 1]
                    sides.append(Side(start, end, cover[cell], outside, rank))
        return sides

    def _smoothed(self) -> dict[complex, complex]:
        """Where each corner goes. Where three borders meet, the boldest runs straight through."""
        at = {side.start: self._on_sheet(side.start) for side in self._sides}
        frame = {side.start for side in self._sides if side.outside == _OUTSIDE}
        leaving = defaultdict(list)
        for side in sorted(self._sides, key=lambda side: -side.rank):
            if side.start not in frame:
                leaving[side.start].append(side.end)
        # The last pass pushes outward, to undo the shrinking of capes and bays.
        for pull in (0.5, 0.5, 0.5, 0.5, -0.9):
            at |= {
                corner: at[corner] + pull * ((at[ends[0]] + at[ends[1]]) / 2 - at[corner])
                for corner, ends in leaving.items()
            }
        for biome in filter(lambda biome: biome.insular, self.world.biomes):
            # Lakes and islands are drawn larger than life, to be easy to see and to point at.
            ring = [side.start for side in self._sides if side.inside == biome.id]
            middle = sum(at[corner] for corner in ring) / len(ring)
            if frame.isdisjoint(ring):
                at |= {
                    c: middle + (at[c] - middle) * (1.15 + 0.65 * (biome.size == 1)) for c in ring
                }
        return at

    def _draw_sides(self) -> dict[tuple[complex, complex], Line]:
        """The points of each side, both ends included."""
        coast = {side.start for side in self._sides if side.rank == _COAST}
        smooth = self._smoothed()
        at = {corner: self._crumpled(point, corner in coast) for corner, point in smooth.items()}
        points = {}
        for start, end, inside, outside, rank in self._sides:
            if inside > outside:
                a, b, rough = smooth[start], smooth[end], rank == _COAST
                shares = () if outside == _OUTSIDE else (1 / 3, 2 / 3) if rough else (0.5,)
                between = [self._crumpled(a + (b - a) * share, rough) for share in shares]
                points[start, end] = [at[start], *between, at[end]]
                points[end, start] = points[start, end][::-1]
        return points

    def _join(self, sides: Iterable[Side]) -> list[Line]:
        """The sides end to end. A line that closes ends with its first point."""
        following = {side.start: side.end for side in sides}
        ends = set(following.values())
        lines = []
        for corner in sorted(following, key=ends.__contains__):
            line: Line = []
            while corner in following:
                line[-1:] = self._points[corner, following[corner]]
                corner = following.pop(corner)
            if line:
                lines.append(line)
        return lines

    def around(self, biomes: Iterable[int]) -> list[Line]:
        """The loops round these biomes taken together: clockwise, and the other way round holes."""
        chosen = set(biomes)
        return self._join(s for s in self._sides if s.inside in chosen and s.outside not in chosen)

    @cached_property
    def loops(self) -> dict[int, list[Line]]:
        return {biome: self.around([biome]) for biome in self.cells}

    @cached_property
    def coasts(self) -> list[Line]:
        dry = {b for b, cells in self.cells.items() if self.ground.terrain[cells[0]].relief >= LAND}
        return self._join(s for s in self._sides if s.rank == _COAST and s.inside in dry)

    def borders(self, wanted: Callable[[int], bool]) -> list[Line]:
        """The borders of the wanted biomes, each once, leaving out coasts and the frame."""
        sides = defaultdict(list)
        for side in self._sides:
            if side.rank != _COAST and side.inside < side.outside:
                sides[side.inside].append(side)
        return [line for biome in sides if wanted(biome) for line in self._join(sides[biome])]

    @cached_property
    def rivers(self) -> list[dict[int, Line]]:
        """For each river, the line of each segment from source to mouth."""
        return [self._meander(course) for course in self.ground.rivers]

    def _meander(self, course: Course) -> dict[int, Line]:
        mouth = course[-1][0]
        direction = self.grid.steps[mouth].index(
            outfall(self.grid.around[mouth], self.ground.terrain)
        )
        corners = (self._lattice(mouth) + _CORNERS[direction + i] for i in (0, 1))
        shore = self._points[next(corners), next(corners)][1]
        line = [*(self.centres[cell] for cell, _ in course[:-1]), shore]
        for _ in range(3):
            cut = [point for a, b in pairwise(line) for point in ((3 * a + b) / 4, (a + 3 * b) / 4)]
            line = [line[0], *cut, line[-1]]
        bends, run = [line[0]], 0.0
        for before, point in pairwise(line):
            run += abs(point - before) / self.pitch
            swing = sin(4.4 * run + 1.6 * sin(1.7 * run)) * min(self.pitch, abs(point - shore))
            bends.append(point + unit(point - before) * 0.17j * swing)
        segments, first = {}, 0
        for segment, stretch in groupby(course, lambda step: step[1]):
            last = first + len(list(stretch)) * len(bends) // len(course)
            segments[segment], first = bends[first : last + 1], last
        return segments


@lru_cache(maxsize=6)
def chart_of(world: World) -> Chart:
    return Chart(world)


def inset(line: Line, depth: float, step: int = 1) -> Line:
    """Every so many points of a loop, moved toward the inside."""
    points = line[:-1:step]
    moved = [
        point + unit(points[(i + 1) % len(points)] - points[i - 1]) * 1j * depth
        for i, point in enumerate(points)
    ]
    return [*moved, moved[0]]


def path(lines: Iterable[Sequence[complex]], step: int = 1) -> str:
    """SVG path data through every so many points, to a tenth of a unit."""
    parts = []
    for line in lines:
        points = [(round(p.real * 10), round(p.imag * 10)) for p in (*line[:-1:step], line[-1])]
        moves = (f"{(c - a) / 10:g} {(d - b) / 10:g}" for (a, b), (c, d) in pairwise(points))
        closing = "z" if line[0] == line[-1] else ""
        parts.append(f"M{points[0][0] / 10:g} {points[0][1] / 10:g}l{' '.join(moves)}{closing}")
    return "".join(parts).replace(" -", "-").replace(" 0.", " .").replace("-0.", "-.")
