"""How a body shows on a portrait."""

from tangledbank.drawing import palette
from tangledbank.drawing.creatures import Form, Look, Part, portrait
from tangledbank.drawing.sketch import Piece
from tangledbank.games.genetic.rules.body import Bauplan, Body, Diet, Propagation
from tangledbank.games.genetic.rules.species import Species
from tangledbank.games.genetic.rules.world import Habit

_CELLS = {
    Bauplan.WHITE: "#d9dcc4",
    Bauplan.BLUE: "#4f8fb8",
    Bauplan.BLACK: "#4a4a52",
    Bauplan.RED: "#bf4f42",
    Bauplan.GREEN: palette.LEAF,
}
_FORMS = {
    Bauplan.EXOSKELETON: Form.BUG,
    Bauplan.RADIAL: Form.POLYP,
    Bauplan.MANTLE: Form.MOLLUSC,
    Bauplan.HYDRAULIC: Form.WORM,
}
_PARTS: dict[object, Part] = {
    Bauplan.SOLID_WINGS: Part.INSECT_WINGS,
    Bauplan.MEMBRANE: Part.BAT_WINGS,
    Bauplan.FEATHERS: Part.WINGS,
    Propagation.SPORES: Part.SPORES,
    Propagation.SEEDS: Part.SEEDS,
    Propagation.FRUIT: Part.FRUIT,
    Propagation.NUTS: Part.NUTS,
    Propagation.SOFT_EGGS: Part.EGGS,
    Propagation.SHELLED_EGGS: Part.EGGS,
    Propagation.LIVE_BIRTH: Part.YOUNG,
    Diet.FILTER: Part.FILTER,
    Diet.CARNIVORE: Part.FANGS,
    Diet.HERBIVORE: Part.GRAZING,
    Diet.CORPIVORE: Part.SCAVENGER,
    Diet.CHEMOVORE: Part.GLOW,
}


def _form(body: Body) -> Form:
    if body.plant:
        return Form.PLANT
    if body.bauplan in _FORMS:
        return _FORMS[body.bauplan]
    if body.habit is Habit.AQUATIC:
        return Form.FISH
    if body.wings is Bauplan.FEATHERS and body.flying:
        return Form.BIRD
    return Form.BEAST if body.endothermy else Form.LIZARD


def look(body: Body, seat: int, variety: int) -> Look:
    form = _form(body)
    features = (body.wings, body.propagation, *(food.diet for food in body.diets))
    signs = {
        Part.BRAIN: body.intelligence >= 3,
        Part.BUILDER: body.intelligence >= 9,
        Part.SPINES: body.combat >= 1,
        Part.HORNS: body.combat >= 3 and not body.plant,
        Part.STRIPES: body.ambush,
        Part.FUR: body.endothermy,
        Part.NOCTURNAL: body.nocturnal,
        Part.HIVE: body.hive,
        Part.PACK: body.pack,
        Part.POISON: body.toxin,
        Part.VENOM: body.venom,
        Part.MIMIC: body.mimicry is not None,
        Part.CLIMBING: body.climbing and not body.wings,
        Part.FLOWERS: body.plant and body.sex,
        Part.SYMBIONT: body.graft,
        Part.FINS: body.swimming > 1 and form is not Form.FISH,
        Part.LEGS: body.walking and form in (Form.WORM, Form.MOLLUSC, Form.POLYP),
    }
    parts = {_PARTS[one] for one in features if one in _PARTS} | {p for p in signs if signs[p]}
    colour = _CELLS.get(body.bauplan, palette.seat_colour(seat))
    return Look(colour, body.size, frozenset(parts), form, variety)


def picture(species: Species, width: int, height: int, morph: int = 0) -> Piece:
    """A line keeps its founder's markings, so that kin look alike."""
    line = min(species.ancestors, default=species.id)
    return portrait(look(species.bodies[morph], species.owner, line + morph), width, height)
