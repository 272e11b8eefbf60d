"""The hidden cells: hexagons in rows, numbered from the top left, with odd rows set half right."""

from collections.abc import Iterable, Sequence
from functools import cache

from tangledbank.core.luck import Luck

#: The distance to a cell that cannot be reached.
FAR = 999

#: Steps as (columns, rows), clockwise from east, from an even row and from an odd one.
_STEPS = (
    ((1, 0), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1)),
    ((1, 0), (1, 1), (0, 1), (-1, 0), (0, -1), (1, -1)),
)


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns, self.rows = columns, rows
        self.cells = range(columns * rows)
        #: For each cell, the next in each of the six directions, or -1 off the map.
        self.steps = [
            tuple(self.cell(column + across, row + down) for across, down in _STEPS[row % 2])
            for row in range(rows)
            for column in range(columns)
        ]
        self.around = [tuple(cell for cell in steps if cell >= 0) for steps in self.steps]

    def cell(self, column: int, row: int) -> int:
        inside = 0 <= column < self.columns and 0 <= row < self.rows
        return row * self.columns + column if inside else -1

    def margin(self, cell: int) -> int:
        """How many cells lie between this one and the edge of the map."""
        row, column = divmod(cell, self.columns)
        return min(row, column, self.rows - 1 - row, self.columns - 1 - column)

    def distances(self, sources: Iterable[int], limit: int = FAR) -> list[int]:
        """Each cell's steps from the nearest source, or `FAR` beyond the limit."""
        found, queue, around = [FAR] * len(self.cells), list(sources), self.around
        for cell in queue:
            found[cell] = 0
        for cell in queue:
            further = found[cell] + 1
            if further > limit:
                break
            for other in around[cell]:
                if found[other] == FAR:
                    found[other] = further
                    queue.append(other)
        return found

    def regions(self, labels: Sequence[object]) -> tuple[list[list[int]], list[int]]:
        """The connected groups of cells with one label, and each cell's place in that list."""
        groups: list[list[int]] = []
        owner, around = [-1] * len(labels), self.around
        for first, label in enumerate(labels):
            if owner[first] < 0:
                owner[first] = index = len(groups)
                group = [first]
                for cell in group:
                    for other in around[cell]:
                        if owner[other] < 0 and labels[other] == label:
                            owner[other] = index
                            group.append(other)
                groups.append(group)
        return groups, owner

    def patch(self, start: int, within: Sequence[int], size: int) -> list[int]:
        """Up to `size` connected cells out of `within`, the nearest to `start`."""
        free, found = set(within) - {start}, [start]
        for cell in found:
            for other in self.around[cell]:
                if other in free and len(found) < size:
                    free.remove(other)
                    found.append(other)
        return found

    def noise(self, luck: Luck, span: int, height: int) -> list[int]:
        """Rolling values within `height` of zero, with hills about `span` cells wide."""
        knots = [
            [luck.below(2 * height + 1) - height for _ in range(self.columns // span + 2)]
            for _ in range(self.rows // span + 2)
        ]
        across = [divmod(column, span) for column in range(self.columns)]
        area = span * span
        values: list[int] = []
        for row in range(self.rows):
            above, t = divmod(row, span)
            pairs = zip(knots[above], knots[above + 1], strict=True)
            line = [a * (span - t) + b * t for a, b in pairs]
            values += [(line[i] * (span - s) + line[i + 1] * s) // area for i, s in across]
        return values


@cache
def grid_of(columns: int, rows: int) -> Grid:
    return Grid(columns, rows)
