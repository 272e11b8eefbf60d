"""The habitat itself: a valley that dries out, floods, bakes and freezes."""

from functools import cache

from tangledbank.drawing import palette
from tangledbank.drawing.lettering import text_width
from tangledbank.drawing.palette import INK, mix
from tangledbank.drawing.sketch import Piece, Sketch
from tangledbank.games.habitat.rules.weather import FLOODED, HIGHEST, MILD, PARCHED, Weather
from tangledbank.games.habitat.table.glossary import weather_text

WIDTH, HEIGHT = 352, 132

_HILLS = "M0 84C60 50 110 58 160 72C210 52 270 56 352 88V132H0z"
_GROUND = "M0 82C60 78 130 78 190 84C230 90 240 126 290 127C325 127 335 106 352 98V132H0z"
_CRAG = "M8 84L22 60L33 55L46 40L60 50L70 49L84 66L96 82z"
_CRACKS = "M40 104l14 6l-5 10M54 110l16-4M120 98l10 10l18-2M130 108l-6 12M190 106l12 8l-3 10"
#: The height of the water's surface at each Water level.
_SURFACE = (HEIGHT, 123, 118, 109, 103, 98, 93, 88, 72, 60, 34)
#: Each tree's foot and scale. The wetter it is, the more of them grow.
_TREES = ((118, 84, 1.0), (172, 88, 1.15), (144, 94, 1.3), (92, 98, 1.2), (198, 92, 0.9))
_FLAKES = tuple(((53 * n + 17) % 340 + 6, (37 * n + 9) % 84 + 8) for n in range(24))
#: From Heat 5 upward.
_SKIES = ("#cfe8f2", "#dcf0ea", "#f4f0cc", "#fbe2a8", "#fbd090", "#f9bc78")
_ICE = "#f4f9fc"


def heat_colour(heat: int) -> str:
    """From ice blue through paper to scorched orange."""
    return mix(palette.CARD, "#ee7a34" if heat > MILD else "#5aa5dd", 18 * abs(heat - MILD))


@cache
def landscape(weather: Weather) -> Piece:
    art = Sketch(WIDTH, HEIGHT)
    art.place(valley(weather), 0, 0)
    words = weather_text(weather)
    art.rect(6, 106, text_width(words, 15) + 20, 20, rx=10, fill=palette.CARD, stroke=INK)
    art.text(words, 15, 121, 14, title=True)
    art.rect(0.75, 0.75, WIDTH - 1.5, HEIGHT - 1.5, fill="none", stroke=INK, stroke_width=1.5)
    return art.finish(f"The habitat: {words.lower()}.")


@cache
def valley(weather: Weather) -> Piece:
    heat, water = weather
    warmth, frost = max(0, heat - MILD), max(0, MILD - heat)
    sky = mix(_SKIES[warmth], "#b9c8dd", 20 * frost)
    soil = mix("#9cc070", "#e6c687", min(100, 28 * max(0, MILD - water) + 8 * warmth))
    soil = mix(soil, _ICE, 22 * max(0, frost - 1))
    art = Sketch(WIDTH, HEIGHT)
    art.rect(0, 0, WIDTH, HEIGHT, fill=sky)
    _sun(art, heat)
    for x, y in ((120, 20), (215, 14), (26, 16))[: max(0, water - 3) // 2]:
        art.path(f"M{x} {y + 9}a7 7 0 0 1 5-11a10 10 0 0 1 19-2a8 8 0 0 1 9 13z", fill="#fff")
    if water < FLOODED:
        art.path(_HILLS, fill=mix(soil, sky, 55))
    with art.group(stroke=INK, stroke_width=1.2):
        art.path(_CRAG, fill=mix("#a39a8c", _ICE, 14 * frost))
        art.path("M46 40l-3 16l8 12M70 49l-4 14", fill="none", stroke_opacity=0.4)
        _pool(art, water, frost, deep=False)
        art.path(_GROUND, fill=soil if water < FLOODED else "#a39a8c")
        if water <= PARCHED:
            art.path(_CRACKS, fill="none", stroke=palette.EARTH)
        for x, y, scale in _TREES[: max(2, water - 2)] if water < FLOODED else ():
            _tree(art, x, y, scale, weather)
        _pool(art, water, frost, deep=True)
    for x, y in _FLAKES[: 6 * max(0, frost - 1)]:
        art.circle(x, y, 1.8, fill="#fff")
    return art.finish()


def _sun(art: Sketch, heat: int) -> None:
    colour = mix("#fff6d0", "#f0801e", 10 * heat)
    art.circle(312, 25, 8 + 1.5 * heat, fill=colour, opacity=0.35)
    art.circle(312, 25, 6 + heat, fill=colour, stroke=INK)


def _pool(art: Sketch, water: int, frost: int, *, deep: bool) -> None:
    """A lake lies behind the ground; a flood lies over it."""
    if not water or deep != (water >= FLOODED):
        return
    top, colour = _SURFACE[water], mix("#5fa8d3", _ICE, 12 * frost)
    art.path(f"M0 {top}q11-4 22 0{'t22 0' * 15}V{HEIGHT}H0z", fill=colour, fill_opacity=0.86)
    for x, y in ((250, 10), (290, 18), (150, 26), (210, 40))[: 4 if water == HIGHEST else 2]:
        if top + y < 118:
            art.path(f"M{x} {top + y}q5-3 10 0t10 0", fill="none", stroke="#fff")


def _tree(art: Sketch, x: float, y: float, scale: float, weather: Weather) -> None:
    with art.group(transform=f"translate({x} {y}) scale({scale})", stroke_width=1):
        if not weather.has_trees:
            art.path("M0 0v-20M0-9l-7-8M0-13l6-8", stroke=palette.EARTH, stroke_width=2.4)
            return
        art.path("M-2 0v-18h4v18z", fill=palette.EARTH)
        if weather.heat < MILD - 1:
            art.path("M-12-8l7-11h-4l9-19l9 19h-4l7 11z", fill="#4d7f62")
            art.path("M-5-28l5-10l5 10l-5-2z", fill=_ICE)
        elif weather.heat > MILD + 1:
            art.path("M-17-18q0-8 10-9q7-6 14 0q10 1 10 9z", fill="#8fa544")
        else:
            art.path("M-7-12a8 8 0 0 1-3-14a10 10 0 0 1 20 0a8 8 0 0 1-3 14z", fill=palette.LEAF)
