"""Wrapping flat markings onto a torso, which keeps them inside it without a clipping path."""

from functools import cache

from tangledbank.drawing.creatures.curves import Box, Frame, parse, trace

_COLUMNS = 32


@cache
def profile(torso: str) -> tuple[Box, list[tuple[float, float]]]:
    """A torso's extent, and the heights of its spine and belly at even steps along it."""
    points = trace(parse(torso)[0], 2)
    box = Box.around(points)
    edges = list(zip(points, points[1:] + points[:1], strict=True))
    columns = []
    for column in range(_COLUMNS + 1):
        x = box.left + box.width * min(max(column / _COLUMNS, 0.002), 0.998)
        crossings = [
            a.imag + (b - a).imag * (x - a.real) / (b - a).real
            for a, b in edges
            if (a.real < x) != (b.real < x)
        ]
        columns.append((min(crossings), max(crossings)))
    return box, columns


def wrapping(torso: str, swell: Frame) -> Frame:
    """The frame whose x runs 0 to 100 from rump to chest, and y from spine to belly."""
    box, columns = profile(torso)

    def wrap(point: complex) -> complex:
        along = point.real / 100 * _COLUMNS
        column = min(int(along), _COLUMNS - 1)
        before, after = (
            spine + (belly - spine) * point.imag / 100
            for spine, belly in columns[column : column + 2]
        )
        y = before + (after - before) * (along - column)
        return swell(complex(box.left + box.width * point.real / 100, y))

    return wrap
