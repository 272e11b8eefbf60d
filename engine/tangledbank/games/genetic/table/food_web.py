"""A biome's food web as a picture: hunters at the top, and what feeds them all at the bottom."""

from collections.abc import Sequence

from tangledbank.drawing import palette, tokens
from tangledbank.drawing.creatures.curves import unit
from tangledbank.drawing.lettering import clipped
from tangledbank.drawing.sketch import Piece, Sketch
from tangledbank.games.genetic.rules.body import Diet
from tangledbank.games.genetic.rules.contests import Ecology
from tangledbank.games.genetic.rules.foraging import Niche
from tangledbank.games.genetic.table import looks
from tangledbank.games.genetic.table.names import Names

_WIDTH, _ROW, _ACROSS = 396, 86, 6
_CARD = complex(56, 42)
#: The most species drawn. Those that hunt or are hunted come first.
_MOST = 30
_SOURCES: dict[object, str] = {
    Diet.FILTER: "Plankton",
    Diet.DETRITIVORE: "Dead plants",
    Diet.CORPIVORE: "Carrion",
    Diet.CHEMOVORE: "Vents",
}


def _food(niche: Niche) -> int | str:
    return _SOURCES.get(niche.food, "Light and soil") if niche.prey is None else niche.prey


def drawing(result: Ecology, names: Names) -> Piece:
    residents = result.web.scene.by_id
    shown = sorted(residents, key=lambda one: not result.web.meetings[one])[:_MOST]
    diets = {one: list(dict.fromkeys(_food(c.niche) for c in result.held(one))) for one in shown}

    def level(species: int) -> tuple[int, bool]:
        prey = [residents[food] for food in diets[species] if isinstance(food, int)]
        return max((2 - one.plant for one in prey), default=0), residents[species].plant

    rows: list[Sequence[int | str]] = []
    for height in (2, 1, 0):
        tier = sorted((one for one in shown if level(one)[0] == height), key=level)
        rows += [tier[at : at + _ACROSS] for at in range(0, len(tier), _ACROSS)]
    fed_by = (food for row in rows for one in row for food in diets[int(one)])
    rows.append(list(dict.fromkeys(food for food in fed_by if isinstance(food, str))))
    spots: dict[int | str, complex] = {
        node: complex(_WIDTH * (at + 0.5) / len(row), _ROW * down + 28)
        for down, row in enumerate(rows)
        for at, node in enumerate(row)
    }
    art = Sketch(_WIDTH, _ROW * (len(rows) - 1) + 48)
    art.rect(0, 0, art.width, art.height, rx=10, fill=palette.PAPER)
    for eater, foods in diets.items():
        for food in filter(spots.__contains__, foods):
            _arrow(art, spots[food], spots[eater], hunted=isinstance(food, int))
    for node, spot in spots.items():
        if isinstance(node, str):
            art.rect(spot.real - 39, spot.imag - 11, 78, 22, rx=11, fill=palette.PALE_SUN)
            art.text(node, spot.real, spot.imag + 4, anchor="middle")
            continue
        corner, species = spot - _CARD / 2, residents[node]
        rim = palette.seat_colour(species.owner)
        art.rect(corner.real, corner.imag, 56, 42, rx=8, fill=palette.CARD, stroke=rim)
        art.place(looks.picture(species, 56, 42), corner.real, corner.imag)
        art.place(tokens.seat_mark(species.owner, 12), corner.real - 3, corner.imag - 3)
        with art.group(stroke=palette.PAPER, stroke_width=3, paint_order="stroke"):
            art.text(clipped(names.short(node), 64), spot.real, spot.imag + 33, anchor="middle")
    return art.finish(f"The food web, with {len(shown)} of {len(residents)} species.")


def _arrow(art: Sketch, food: complex, eater: complex, *, hunted: bool) -> None:
    heading = unit(eater - food)
    tip = eater - heading * 38
    points = (food, tip, tip - heading * (6 + 4j), tip, tip - heading * (6 - 4j))
    outline = "M{}L{}M{}L{}L{}".format(*(f"{p.real:.0f} {p.imag:.0f}" for p in points))
    ink, width, opacity = (palette.MEAT, 1.8, 1) if hunted else (palette.EARTH, 1, 0.55)
    art.path(outline, fill="none", stroke=ink, stroke_width=width, opacity=opacity)
