"""A species on the table: a large card with two gauges under it, or one compact card."""

from functools import cache, lru_cache
from typing import NamedTuple

from tangledbank.drawing import palette
from tangledbank.drawing.creatures import Look, portrait
from tangledbank.drawing.lettering import clipped, listed, text_width
from tangledbank.drawing.palette import CARD, FADED_INK, INK
from tangledbank.drawing.presenter import Cast
from tangledbank.drawing.sketch import Piece, Sketch
from tangledbank.games.climate.rules.species import LARGEST_BODY, MOST_POPULATION, Species
from tangledbank.games.climate.rules.traits import Trait
from tangledbank.games.climate.table import looks
from tangledbank.games.climate.table.glossary import short_name

LARGE, COMPACT = 172, 86  # widths
_GAUGE = LARGE // 2


class Figure(NamedTuple):
    """All that a species' card shows."""

    name: str
    look: Look
    traits: tuple[Trait, ...]
    new: tuple[Trait | None, ...]
    population: int
    food: int
    fat: int

    @classmethod
    def of(cls, species: Species, cast: Cast) -> "Figure":
        looked = looks.species_look(species), species.traits, looks.new_traits(species)
        return cls(
            cast.species(*species.who), *looked, species.population, species.food, species.fat
        )

    @property
    def hunts(self) -> bool:
        return Trait.CARNIVORE in self.traits or Trait.CARNIVORE in self.new

    @property
    def label(self) -> str:
        traits = [*self.traits, *(f"{trait or 'a trait'} face down" for trait in self.new)]
        stored = f", {self.fat} stored" if self.fat else ""
        sizes = f"population {self.population}, {self.food} fed{stored}, body {self.look.size}"
        return f"{self.name}: {sizes}, {listed(traits) or 'no traits'}."


def _blank(figure: Figure, width: float, height: float) -> Sketch:
    art = Sketch(width, height)
    paper = palette.mix(palette.PALE_MEAT, CARD, 25) if figure.hunts else CARD
    art.rect(1, 1, width - 2, height - 2, rx=8, fill=paper, stroke=INK, stroke_width=1.3)
    return art


def _chips(figure: Figure) -> list[Piece]:
    return [*(_chip(t, False) for t in figure.traits), *(_chip(t, True) for t in figure.new)]


@cache
def _chip(trait: Trait | None, face_down: bool) -> Piece:
    art = Sketch(80, 14)
    fill = palette.mix(looks.trait_colour(trait), CARD, 70) if trait else "#4d6b4a"
    if trait and face_down:
        art.rect(0.5, 0.5, 79, 13, rx=4, fill=CARD, stroke=INK, stroke_dasharray="3 2")
    else:
        art.rect(0, 0, 80, 14, rx=4, fill=fill)
    words = short_name(trait) if trait else "new trait"
    art.text(
        words, 40, 11, anchor="middle", bold=trait is Trait.CARNIVORE, fill=INK if trait else CARD
    )
    return art.finish()


@lru_cache(maxsize=256)
def large(figure: Figure) -> Piece:
    art = _blank(figure, LARGE, 138)
    chips = _chips(figure)
    rows = (len(chips) + 1) // 2
    height = 112 - 11 * rows
    art.place(portrait(figure.look, 150, height), 11, 20)
    size = 14 if text_width(figure.name, 15) < LARGE - 14 else 12
    art.text(clipped(figure.name, LARGE - 14, size + 1), 8, 17, size, title=True)
    for at, chip in enumerate(chips):
        art.place(chip, 5 + 82 * (at % 2), 134 - 15.5 * (rows - at // 2))
    _stored(art, figure.fat, LARGE - 5, 22)
    return art.finish(figure.label)


@lru_cache(maxsize=256)
def compact(figure: Figure) -> Piece:
    art = _blank(figure, COMPACT, 138)
    chips = _chips(figure)
    top = 135 - 14.7 * len(chips)
    height = min(top - 18, 76)
    art.place(portrait(figure.look, COMPACT - 4, round(height)), 2, (top - 14 - height) / 2 + 1)
    art.circle(12, 12, 9, fill=palette.PALE_EARTH, stroke=INK)
    art.text(str(figure.look.size), 12, 16.5, 13, anchor="middle", bold=True)
    art.place(_mouths(figure.population, figure.food, figure.hunts, False), 4, top - 15)
    for at, chip in enumerate(chips):
        art.place(chip, 3, top + 14.7 * at)
    _stored(art, figure.fat, COMPACT - 3, 3)
    return art.finish(figure.label)


def _stored(art: Sketch, fat: int, right: float, top: float) -> None:
    if fat:
        art.rect(right - 36, top, 36, 16, rx=8, fill=palette.PALE_SUN, stroke=INK)
        art.text(f"fat {fat}", right - 18, top + 12, anchor="middle", bold=True)


@cache
def _mouths(population: int, food: int, hunts: bool, show_room: bool) -> Piece:
    """A ring for each population, holding food once it has eaten."""
    art = Sketch(78, 13)
    left = 6.5 if show_room else 6.5 * (MOST_POPULATION + 1 - population)
    for at in range(MOST_POPULATION if show_room else population):
        if at >= population:
            art.circle(left + 13 * at, 6.5, 1.5, fill=palette.RULE)
        elif at < food:
            fill = palette.MEAT if hunts else palette.LEAF
            art.circle(left + 13 * at, 6.5, 5.4, fill=fill, stroke=INK, stroke_width=1.2)
            art.path(
                f"M{left + 13 * at - 2.5} 6.7l2 2l3-4", stroke=CARD, stroke_width=1.5, fill="none"
            )
        else:
            art.circle(left + 13 * at, 6.5, 5.4, fill="#fff", stroke=INK, stroke_width=1.2)
    return art.finish()


def _gauge(name: str, value: int, raising: bool) -> Sketch:
    art = Sketch(_GAUGE, 44)
    art.rect(1, 1, _GAUGE - 2, 42, rx=8, fill=palette.PALE_SUN if raising else CARD, stroke=INK)
    art.text(
        f"{name} +1" if raising else name, 6, 17, bold=raising, fill=INK if raising else FADED_INK
    )
    art.text(str(value), _GAUGE - 6, 18, 16, anchor="end", bold=True)
    return art


@cache
def population_gauge(population: int, food: int, hunts: bool, raising: bool = False) -> Piece:
    art = _gauge("Pop." if raising else "Population", population, raising)
    art.place(_mouths(population, food, hunts, True), 4, 25)
    return art.finish(f"{'Add 1 to ' * raising}population {population}")


@cache
def body_gauge(body: int, raising: bool = False) -> Piece:
    art = _gauge("Body" if raising else "Body size", body, raising)
    for at in range(LARGEST_BODY):
        height = 5 + 2.2 * at
        fill, edge = (palette.EARTH, INK) if at < body else ("none", palette.RULE)
        art.rect(6 + 12.6 * at, 38 - height, 10, height, rx=2, fill=fill, stroke=edge)
    return art.finish(f"{'Add 1 to ' * raising}body size {body}")


@cache
def gap(side: str, width: int, height: int) -> Piece:
    """Where a new species may go."""
    art = Sketch(width, height)
    art.rect(1, 1, width - 2, height - 2, rx=8, fill=CARD, stroke=FADED_INK, stroke_dasharray="5 4")
    if height > width:
        art.text("+", width / 2, height / 2 - 8, 30, anchor="middle", bold=True)
        for at, word in enumerate(("New", "species")):
            art.text(word, width / 2, height / 2 + 12 + 14 * at, anchor="middle")
    else:
        art.text(f"+ New species on the {side}", width / 2, height / 2 + 4, anchor="middle")
    return art.finish(f"New species on the {side}")
