"""The little pictures strewn over the map: peaks, trees, dunes, grass and waves."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tangledbank.core.luck import Luck
from tangledbank.drawing.palette import INK, mix
from tangledbank.drawing.sketch import Sketch
from tangledbank.games.genetic.rules.world import Band, Biome, Kind
from tangledbank.games.genetic.table.atlas.chart import Chart
from tangledbank.games.genetic.table.atlas.colours import SEA_INK, SNOW, biome_colour
from tangledbank.games.genetic.table.atlas.placing import COMPASS_RADIUS, compass_point, places


class Glyph(NamedTuple):
    """Relative path data round a centre, for a cell 20 wide."""

    outline: str
    #: Empty for a line drawing.
    fill: str = ""
    #: A part in shadow.
    shade: str = ""


_PEAK = "m-11 6l5-8 2 1 4-9 4 7 2-1 5 10", "m0-10l4 7 2-1 5 10-9 0-2.5-5 1.5-4z"
_CRAG = "m-9 6l4-6 3-6 3 4 2-2 6 10", "m-2-6l3 4 2-2 6 10-8 0-3-5 1-3z"
_HORN = "m-12 6l6-9 5-10 3 5 3 7 2-1 5 8", "m-1-13l3 5 3 7 2-1 5 8-10 0-3.5-7 2-5z"
_PEAKS = tuple(Glyph(outline, "#ecdfc6", shade) for outline, shade in (_PEAK, _CRAG, _HORN))
_SNOWY_PEAKS = tuple(peak._replace(fill=SNOW) for peak in _PEAKS)

_OAK = Glyph("m0 5v-3c-6 1-6-5-3-5.5c0-4 6-4 6 0c3 .5 3 6.5-3 5.5", "#6b9c56")
_COPSE = Glyph(
    "m-3 3v-2c-5 0-4-7 0-7s5 7 0 7m6 5v-2c-5 0-4-7 0-7s5 7 0 7",
    "#7daa5c",
)
_FIR = Glyph("m0 6v-2h-4l2.5-4h-1.5l3-6 3 6h-1.5l2.5 4h-4", "#5c8a6e")
_FIRS = Glyph("m-3 3v-1.5h-2.8l2.8-8 2.8 8h-2.8m6 5v-1.5h-2.8l2.8-8 2.8 8h-2.8", "#6a9679")
_PALM = Glyph(
    "m-1 6q1.5-4 1-8q-4-1-5.5 3q0-5 5.5-3q-1-4-4.5-3q4-2 4.5 3"
    "q1-5 5-3q-4-1-5 3q5.5-2 5.5 3q-1.5-4-5.5-3q.5 4-1 8",
    "#3f8a4a",
)
_ACACIA = Glyph("m0 4v-3l-2-2h-4c1-4 11-4 12 0h-4l-2 2", "#9aab55")
_GRASS = Glyph("m0 2v-4.5m-1.5 4.5q-.3-2-1.8-3.2m4.8 3.2q.3-2 1.8-3.2")
_DUNE = Glyph("m-8 2q5-1 8-5q3 4 8 5m-8-5q1.5 3-1 5.5")
_DUNES = Glyph("m-7 0q3-3.5 6-1m-2 4q4.5-5 10 0")
_STONES = Glyph("m-4 1h.1m3-3h.1m3 3.5h.1m3-2.5h.1")
_SCRUB = Glyph("m-5 2h10m-7.5 0q0-3 2-2.5q2-2 3 2.5")
_MOSS = Glyph("m-5 1h6m2 0h2m-7 2.5h5m-3-2.5v-2m-2 2l-.6-1.5m4.6 1.5l.6-1.5")
_DRIFT = Glyph("m-6 1q3-2.5 6-1t6-1m-8 4.5h6")
_FLOE = Glyph("m-5 0l3-3 5 .5 2 3-4 2.5-4-.5z", SNOW)
_WAVE = Glyph("m-7 0q2.3 1.5 4.6-1.5q2.4 3 4.8 0q2.3 3 4.6 1.5")

#: The width of a cell for which the glyphs are drawn, and the least that they shrink to.
_PITCH, _SMALLEST = 19, 16


def _planting(biome: Biome) -> tuple[tuple[Glyph, ...], int]:
    """What is drawn on a biome, and on what percentage of its cells."""
    if biome.kind is Kind.MOUNTAIN:
        return _SNOWY_PEAKS if biome.snowy else _PEAKS, 100
    if biome.marine:
        if biome.band is Band.POLAR and biome.kind is not Kind.DEEP_SEA:
            return (_FLOE,), 22
        return ((_STONES,), 22) if biome.kind is Kind.SHELF else ((_WAVE,), 20)
    warm, wet = biome.band < Band.TEMPERATE, biome.humidity <= 2
    if biome.band is Band.POLAR:
        return (_DRIFT, _STONES), 60
    if biome.band is Band.SUBPOLAR:
        return ((_FIR, _FIRS, _FIRS), 95) if wet else ((_MOSS, _MOSS, _STONES), 70)
    if wet:
        return (_PALM, _PALM, _COPSE) if warm else (_OAK, _COPSE), 95
    if biome.humidity == 3:
        return (_GRASS, _GRASS, _GRASS, _ACACIA if warm else _OAK), 75
    return (_DUNE, _DUNE, _DUNES, _STONES) if warm else (_SCRUB, _STONES, _GRASS), 75


def _sites(chart: Chart, biome: Biome, taken: set[int]) -> Iterator[tuple[complex, Glyph]]:
    glyphs, percent = _planting(biome)
    place, rose, cover = (
        places(chart.world)[biome.id],
        compass_point(chart.world),
        chart.ground.cover,
    )
    luck, peaks = Luck("glyphs", biome.id), biome.kind is Kind.MOUNTAIN
    planted: list[complex] = []
    gap = max(chart.pitch, _SMALLEST) * (0.8 if biome.humidity in (3, 4) else 0.7)
    for cell in chart.cells[biome.id]:
        own = [chart.centres[c] for c in chart.grid.around[cell] if cover[c] == biome.id]
        if luck.below(100) >= percent or cell in taken or len(own) < (2 if peaks else 3):
            continue
        spot = chart.centres[cell]
        if len(own) == 6:
            spot += complex(luck.below(61) - 30, luck.below(51) - 25) * chart.pitch / 100
        elif biome.marine:
            continue
        else:
            spot += (sum(own) / len(own) - spot) * 0.5
        crowded = any(abs(spot - other) < gap for other in planted[-24:])
        written_on = abs(spot.real - place.x) < 22 and -24 < spot.imag - place.y < 8
        if (peaks or not written_on) and not crowded and abs(spot - rose) > COMPASS_RADIUS + 12:
            planted.append(spot)
            yield spot, luck.choice(glyphs)


def strew(art: Sketch, chart: Chart) -> None:
    scale = max(chart.pitch, _SMALLEST) / _PITCH
    taken = {cell for course in chart.ground.rivers for cell, _ in course}
    with art.group(transform=f"scale({scale:.3f})", stroke_width=0.7):
        for biome in sorted(chart.world.biomes, key=lambda biome: biome.kind is Kind.MOUNTAIN):
            if biome.special:
                continue
            ink = mix(
                biome_colour(biome), SEA_INK if biome.marine else INK, 50 if biome.marine else 62
            )
            # Peaks overlap, so they are drawn in rows from the back; the rest share one path.
            batches = defaultdict(list)
            for spot, glyph in _sites(chart, biome, taken):
                row = int(spot.imag // 8) if glyph.shade else 0
                batches[row, glyph.fill].append(
                    (f"M{spot.real / scale:.0f} {spot.imag / scale:.0f}", glyph)
                )
            for (_, fill), batch in sorted(batches.items()):
                art.path(
                    "".join(at + g.outline for at, g in batch), fill=fill or "none", stroke=ink
                )
                if batch[0][1].shade:
                    shadow = SEA_INK if biome.snowy else "#5e4630"
                    art.path("".join(at + g.shade for at, g in batch), fill=shadow, opacity=0.42)
