"""Smooth curves through a few points, and the notation that the artwork is written in.

Points are complex numbers, with y pointing down. A shape is contours separated by `|`:

    0,0 5,-3 9,0!        a curve through these points, with a corner at each `!`
    4,4,2                a circle: x, y and radius
    0,0,5 9,2,3 15,0,1   a tube through these circles, such as a tail
"""

import cmath
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import radians
from typing import NamedTuple

#: Carries a point from an anchor's own coordinates to the portrait's.
Frame = Callable[[complex], complex]
#: A point on a curve, and whether the curve turns a corner there.
Knot = tuple[complex, bool]
Contour = tuple[Knot, ...]
Shape = tuple[Contour, ...]
#: The start, two handles and end of a cubic Bézier curve.
Span = tuple[complex, complex, complex, complex]

#: Handle length as a share of the chord; at this value four knots make a convincing circle.
_TENSION = 0.38


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Sequence[complex]) -> "Box":
        xs, ys = [point.real for point in points], [point.imag for point in points]
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> complex:
        return complex(self.left + self.right, self.top + self.bottom) / 2


def frame(origin: complex, wide: float = 1, tall: float | None = None, turn: float = 0) -> Frame:
    """Scales, turns clockwise by degrees, then moves to `origin`."""
    spin = cmath.rect(1, radians(turn))
    across, down = spin * wide, spin * 1j * (abs(wide) if tall is None else tall)
    return lambda point: origin + across * point.real + down * point.imag


@cache
def parse(notation: str) -> Shape:
    return tuple(_contour(part.split()) for part in notation.split("|") if part.strip())


def _contour(words: list[str]) -> Contour:
    rows = [[float(number) for number in word.rstrip("!").split(",")] for word in words]
    if len(rows[0]) == 3:
        return tube([(complex(x, y), radius) for x, y, radius in rows])
    return tuple((complex(*row), word[-1] == "!") for row, word in zip(rows, words, strict=True))


def tube(circles: Sequence[tuple[complex, float]]) -> Contour:
    """The outline of a row of circles, with rounded ends."""
    last = len(circles) - 1
    reaches = [
        radius * unit(circles[min(i + 1, last)][0] - circles[max(i - 1, 0)][0])
        for i, (_, radius) in enumerate(circles)
    ]
    ribs = [(centre, reach * 1j) for (centre, _), reach in zip(circles, reaches, strict=True)]
    points = [circles[0][0] - reaches[0], *(centre - rib for centre, rib in ribs)]
    points += [circles[-1][0] + reaches[-1], *(centre + rib for centre, rib in reversed(ribs))]
    return tuple((point, False) for point in points)


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1


@lru_cache(maxsize=1024)
def moved(shape: Shape, *frames: Frame) -> Shape:
    """A copy of the shape in each frame."""
    return tuple(
        tuple([(place(point), corner) for point, corner in contour])
        for place in frames
        for contour in shape
    )


def clockwise(contour: Contour) -> Contour:
    """Overlapping contours fill as one silhouette only if they all wind the same way."""
    area = sum((contour[i - 1][0].conjugate() * knot[0]).imag for i, knot in enumerate(contour))
    return contour if area >= 0 else contour[::-1]


def spans(contour: Contour, closed: bool = True) -> Iterator[Span]:
    count = len(contour)
    headings = [
        0 if corner else unit(contour[(i + 1) % count][0] - contour[i - 1][0])
        for i, (_, corner) in enumerate(contour)
    ]
    if not closed:
        headings[0] = headings[-1] = 0
    for i in range(count if closed else count - 1):
        following = (i + 1) % count
        start, end = contour[i][0], contour[following][0]
        chord = end - start
        leaving, arriving = _handle(headings[i], chord), _handle(headings[following], chord)
        yield start, start + leaving, end - arriving, end


def _handle(heading: complex, chord: complex) -> complex:
    if not heading:
        return 0
    # Shortened where the curve runs across its chord, or the ends of thin shapes would bulge.
    ahead, usual = abs((chord * heading.conjugate()).real) * 0.6, abs(chord) * _TENSION
    return heading * (ahead if ahead < usual else usual)


def trace(contour: Contour, step: float) -> list[complex]:
    """Points round a closed contour, about `step` apart."""
    points = []
    for a, b, c, d in spans(contour):
        count = max(1, round(abs(d - a) / step))
        for t in (i / count for i in range(count)):
            s = 1 - t
            points.append(s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d)
    return points


@lru_cache(maxsize=64)
def shaggy(contour: Contour, length: float) -> Contour:
    """The contour with soft tufts on top and long locks hanging below."""
    points = trace(clockwise(contour), length * 1.3)
    knots: list[Knot] = []
    for i, point in enumerate(points):
        before = points[i - 1]
        out = unit(point - before) * -1j
        droop = max(0, out.imag + 0.4) * (0.7 + i % 2 * 0.35)
        tip = (point + before) / 2 + (out * 0.7 + droop * (1j - 0.3)) * length
        knots += [(tip, droop > 0.2), (point + out * length * 0.25, True)]
    return tuple(knots)


def path_data(curve: Sequence[Span], closed: bool, grain: int) -> str:
    """SVG path data in whole numbers, `grain` of them to a unit."""
    commands, points = "M{} {}", [curve[0][0]]
    for a, b, c, d in curve:
        if a == b and c == d:
            commands += "L{} {}"
            points.append(d)
        else:
            commands += "C{} {} {} {} {} {}"
            points += b, c, d
    numbers = [round(part * grain) for point in points for part in (point.real, point.imag)]
    return commands.format(*numbers) + "Z" * closed
