"""Line charts. Each line has its own marker and dashes as well as a colour."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from math import ceil

from tangledbank.drawing import palette, tokens
from tangledbank.drawing.lettering import clipped, text_width
from tangledbank.drawing.palette import FADED_INK, INK, RULE
from tangledbank.drawing.sketch import Piece, Sketch

#: Their number shares no factor with the number of markers, so pairs of the two seldom repeat.
_DASHES = ("none", "8 5", "2 5", "10 5 2 5", "14 6")
_MARKER, _PAD, _LINE = 12, 10, 18


@dataclass(frozen=True, slots=True)
class Series:
    name: str
    #: The height at each round.
    points: Mapping[int, float]
    #: Picks the marker, colour and dashes as a seat's number does; None for plain ink.
    style: int | None = None
    #: How far a band reaches above and below each point.
    margins: Mapping[int, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Scale:
    ticks: Sequence[int]
    words: Callable[[int], str] = str


@dataclass(frozen=True, slots=True)
class Panel:
    title: str
    series: Sequence[Series]
    scale: Scale
    height: float = 150


def ticks(low: int, high: float, most: int = 5) -> range:
    """Round figures that reach from `low` to at least `high`.

    >>> list(ticks(0, 37))
    [0, 10, 20, 30, 40]
    """
    steps = (figure * 10**power for power in count() for figure in (1, 2, 5))
    step = next(step for step in steps if step * most >= high - low)
    return range(low, low + max(1, ceil((high - low) / step)) * step + 1, step)


def percent(high: float, most: int = 5) -> Scale:
    return Scale(ticks(0, min(100, high), most), "{}%".format)


def card(width: float, height: float) -> Sketch:
    """A sheet of paper, so that a chart reads the same in either theme."""
    art = Sketch(width, height)
    art.rect(0.5, 0.5, width - 1, height - 1, rx=10, fill=palette.CARD, stroke=RULE)
    return art


@cache
def marker(style: int, size: float = 16) -> Piece:
    """A seat's mark. A class has more tables than there are marks, so later ones get a dot."""
    art = Sketch(size, size)
    art.place(tokens.seat_mark(style, size), 0, 0)
    if style // len(palette.SEATS) % 2:
        art.circle(size / 2, size / 2, size / 5, fill=palette.CARD, stroke=INK)
    return art.finish()


def round_ticks(first: int, last: int, width: float) -> list[int]:
    step = ticks(0, last - first, max(2, int(width // 34))).step
    return [round for round in range(first, last + 1) if round % step == 0]


def chart(panels: Sequence[Panel], across: str, width: float, label: str) -> Piece:
    """Panels one above another over the same rounds. The first one's lines make the key."""
    rounds = [round for panel in panels for each in panel.series for round in each.points] or [1]
    first, last = min(rounds), max(rounds)
    left = _PAD + 8 + max(text_width(p.scale.words(t)) for p in panels for t in p.scale.ticks)
    span = width - left - 18

    def x_of(round: int) -> float:
        return left + span * ((round - first) / (last - first) if last > first else 0.5)

    art = Sketch(width, 0)
    y = _PAD + _key(art, [series for series in panels[0].series if series.name], width)
    for panel in panels:
        art.text(clipped(panel.title, width - 2 * _PAD, 13), _PAD, y + 13, 13, bold=True)
        _plot(art, panel, x_of, left, span, y + 28)
        y += 38 + panel.height
    for round in round_ticks(first, last, span):
        art.text(str(round), x_of(round), y + 7, anchor="middle", fill=FADED_INK)
    if across:
        y += 16
        art.text(across, left + span / 2, y + 7, anchor="middle", fill=FADED_INK)
    sheet = card(width, y + 7 + _PAD)
    sheet.place(art.finish(), 0, 0)
    return sheet.finish(label)


def _key(art: Sketch, lines: Sequence[Series], width: float) -> float:
    """Returns its height."""
    x, y = float(_PAD), float(_PAD)
    for series in lines:
        name = clipped(series.name, width - 2 * _PAD - 42)
        room = 42 + text_width(name)
        if x + room > width - _PAD:
            x, y = _PAD, y + _LINE
        _line(art, series.style, [(x, y + 8), (x + 36, y + 8)], [(x + 18, y + 8)])
        art.text(name, x + 42, y + 12)
        x += room + 16
    return y - _PAD + _LINE + 4 if lines else 0


def _plot(
    art: Sketch, panel: Panel, x_of: Callable[[int], float], left: float, span: float, top: float
) -> None:
    marks = panel.scale.ticks
    low, high = marks[0], marks[-1]

    def y_of(value: float) -> float:
        return top + panel.height * (high - min(high, max(low, value))) / (high - low)

    art.path("".join(f"M{left:.1f} {y_of(mark):.1f}h{span:.1f}" for mark in marks), stroke=RULE)
    for mark in marks:
        art.text(panel.scale.words(mark), left - 8, y_of(mark) + 4, anchor="end", fill=FADED_INK)
    for series in panel.series:
        reach = [(x_of(r), series.points[r], margin) for r, margin in series.margins.items()]
        if reach:
            above = [(x, y_of(value + margin)) for x, value, margin in reach]
            below = [(x, y_of(value - margin)) for x, value, margin in reversed(reach)]
            art.path(_through(above + below) + "z", fill=_colour(series.style), fill_opacity=0.22)
    for series in panel.series:
        points = [(x_of(round), y_of(value)) for round, value in series.points.items()]
        every = ceil(len(points) * 2.5 * _MARKER / span) or 1
        _line(art, series.style, points, points[::-every])


def _line(
    art: Sketch,
    style: int | None,
    points: Sequence[tuple[float, float]],
    marked: Sequence[tuple[float, float]],
) -> None:
    if not points:
        return
    dashes = _DASHES[(style or 0) % len(_DASHES)]
    stroke = palette.mix(_colour(style), INK, 25)
    art.path(_through(points), fill="none", stroke=stroke, stroke_width=2, stroke_dasharray=dashes)
    if style is None:
        dots = "".join(f"M{x:.1f} {y:.1f}h.01" for x, y in marked)
        art.path(dots, stroke=INK, stroke_width=5)
        return
    for x, y in marked:
        art.place(marker(style, _MARKER), x - _MARKER / 2, y - _MARKER / 2)


def _colour(style: int | None) -> str:
    return INK if style is None else palette.seat_colour(style)


def _through(points: Sequence[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)
