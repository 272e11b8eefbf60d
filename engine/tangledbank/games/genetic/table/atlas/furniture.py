"""What a cartographer adds: the frame, the graticule, the compass rose and the climate marks."""

from tangledbank.drawing.palette import CARD, INK, MEAT, PAPER, WATER
from tangledbank.drawing.sketch import Sketch
from tangledbank.games.genetic.rules.world import Biome
from tangledbank.games.genetic.table.atlas.chart import HEIGHT, MARGIN, WIDTH, path
from tangledbank.games.genetic.table.atlas.colours import SEA_INK
from tangledbank.games.genetic.table.atlas.placing import COMPASS_RADIUS

_THERMOMETER = "m-1.2 1v-5a1.2 1.2 0 0 1 2.4 0v5a2.3 2.3 0 1 1-2.4 0z"
_DROP = "m0-4.8q3.2 4.4 3.2 6.4a3.2 3.2 0 0 1-6.4 0q0-2 3.2-6.4z"


def frame(art: Sketch) -> None:
    def box(inset: float, **style: str | float) -> None:
        art.rect(inset, inset, WIDTH - 2 * inset, HEIGHT - 2 * inset, fill="none", **style)

    with art.group(stroke_linejoin="miter", stroke_linecap="butt"):
        box(MARGIN / 2, stroke=PAPER, stroke_width=MARGIN)
        box(MARGIN - 1.5, stroke=INK, stroke_width=3, stroke_dasharray="30.2", opacity=0.75)
        box(MARGIN, stroke=INK, stroke_width=0.7)
        box(MARGIN - 3, stroke=INK, stroke_width=0.7)
        box(0.6, stroke=INK, stroke_width=1.2)


def graticule(art: Sketch) -> None:
    meridians = (f"M{375 + 84 * i} 0q{22 * i} 240 0 480" for i in range(-4, 5))
    parallels = (f"M0 {240 + 92 * i}q375 {-16 * i} 750 0" for i in range(-2, 3))
    lines = "".join((*meridians, *parallels))
    art.path(lines, fill="none", stroke=SEA_INK, stroke_width=0.5, opacity=0.22)


def compass(art: Sketch, centre: complex) -> None:
    x, y, radius = centre.real, centre.imag, COMPASS_RADIUS
    with art.group(stroke=INK, stroke_width=0.6):
        art.circle(x, y, radius * 0.7, fill=PAPER, fill_opacity=0.55)
        art.circle(
            x,
            y,
            radius * 0.6,
            fill="none",
            stroke_width=2,
            stroke_dasharray="0.5 3.03",
            stroke_linecap="butt",
        )
        for eighth in (1, 3, 5, 7, 2, 4, 6, 0):
            heading = -1j * 1j ** (eighth / 2)
            tip = centre + heading * radius * (0.62 if eighth % 2 else 1)
            for side, fill in ((1 + 1j, INK if eighth else MEAT), (1 - 1j, CARD)):
                art.path(path([[centre, tip, centre + heading * side * 4, centre]]), fill=fill)
        art.circle(x, y, 1.8, fill=CARD)
    art.text("N", x, y - radius - 3, 12, anchor="middle", title=True)


def climate_mark(art: Sketch, biome: Biome, x: float, y: float) -> None:
    """A small label with the temperature and humidity that the biome asks for."""
    readings = [(_THERMOMETER, MEAT, biome.temperature)]
    if biome.humidity:
        readings.append((_DROP, WATER, biome.humidity))
    width = 17 * len(readings) + 4
    left = min(max(x - width / 2, MARGIN + 1), WIDTH - MARGIN - 1 - width)
    y = max(y, MARGIN + 8)
    with art.group(class_="reading"):
        art.rect(
            left,
            y - 7,
            width,
            14,
            rx=7,
            fill=CARD,
            fill_opacity=0.85,
            stroke=INK,
            stroke_opacity=0.4,
            stroke_width=0.5,
        )
        for i, (icon, colour, level) in enumerate(readings):
            art.path(f"M{left + 6.5 + 17 * i:.1f} {y:.1f}{icon}", fill=colour)
            art.text(str(level), left + 14 + 17 * i, y + 4.2, 12, anchor="middle", bold=True)
