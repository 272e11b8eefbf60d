"""The first plant and animal of a team: picked, requested or designed."""

from tangledbank.core.ruleset import Event
from tangledbank.games.genetic.rules.body import (
    ANIMAL_PLANS,
    PLANT_PLANS,
    Bauplan,
    Body,
    Diet,
    Food,
)
from tangledbank.games.genetic.rules.events import Founded
from tangledbank.games.genetic.rules.moves import (
    AnimalDesign,
    DesignStarters,
    PickStarters,
    PlantDesign,
    RequestStarters,
    Wish,
)
from tangledbank.games.genetic.rules.refusals import need
from tangledbank.games.genetic.rules.species import Species
from tangledbank.games.genetic.rules.state import Population, State
from tangledbank.games.genetic.rules.world import Soil

DIETS = (Diet.FILTER, Diet.DETRITIVORE, Diet.CORPIVORE, Diet.HERBIVORE)


def _pair(cells: Bauplan, soil: Soil, bauplan: Bauplan, diet: Diet) -> DesignStarters:
    return DesignStarters(PlantDesign(cells, soil), AnimalDesign(bauplan, diet))


READY_MADE = (
    _pair(Bauplan.GREEN, Soil.MEDIUM, Bauplan.NOTOCHORD, Diet.FILTER),
    _pair(Bauplan.RED, Soil.LOW, Bauplan.EXOSKELETON, Diet.DETRITIVORE),
    _pair(Bauplan.BLUE, Soil.HIGH, Bauplan.MANTLE, Diet.FILTER),
    _pair(Bauplan.WHITE, Soil.LOW, Bauplan.HYDRAULIC, Diet.DETRITIVORE),
    _pair(Bauplan.BLACK, Soil.HIGH, Bauplan.RADIAL, Diet.FILTER),
    _pair(Bauplan.GREEN, Soil.LOW, Bauplan.MANTLE, Diet.CORPIVORE),
    _pair(Bauplan.RED, Soil.MEDIUM, Bauplan.NOTOCHORD, Diet.HERBIVORE),
    _pair(Bauplan.WHITE, Soil.HIGH, Bauplan.EXOSKELETON, Diet.FILTER),
)
#: What the gamemaster makes of each wish.
GRANTED = {
    Wish.FAST: _pair(Bauplan.GREEN, Soil.HIGH, Bauplan.NOTOCHORD, Diet.FILTER),
    Wish.TOUGH: _pair(Bauplan.BLACK, Soil.MEDIUM, Bauplan.EXOSKELETON, Diet.FILTER),
    Wish.HARDY: _pair(Bauplan.BLUE, Soil.LOW, Bauplan.RADIAL, Diet.FILTER),
    Wish.ADAPTABLE: _pair(Bauplan.RED, Soil.MEDIUM, Bauplan.MANTLE, Diet.FILTER),
    Wish.LAND: _pair(Bauplan.WHITE, Soil.LOW, Bauplan.HYDRAULIC, Diet.DETRITIVORE),
}
CHOICES = (*map(PickStarters, range(len(READY_MADE))), *map(RequestStarters, Wish))


def design(move: PickStarters | RequestStarters | DesignStarters) -> DesignStarters:
    """The pair that a move asks for. Raises IllegalMove."""
    if isinstance(move, PickStarters):
        need(move.pair < len(READY_MADE), "There is no such pair of starters.")
        return READY_MADE[move.pair]
    if isinstance(move, RequestStarters):
        return GRANTED[move.wish]
    body_of(move.plant)
    body_of(move.animal)
    return move


def body_of(design: PlantDesign | AnimalDesign, plant: int | None = None) -> Body:
    """A herbivore grazes on `plant`. Raises IllegalMove."""
    if isinstance(design, PlantDesign):
        need(design.bauplan in PLANT_PLANS, "A plant starts with one of the five kinds of cell.")
        return Body(design.bauplan, nutrient=design.nutrient)
    need(design.bauplan in ANIMAL_PLANS, "An animal starts with one of the five body plans.")
    need(design.diet in DIETS, "A starter filters, scavenges or grazes on its own team’s plant.")
    food = Food(design.diet, plant if design.diet is Diet.HERBIVORE else None)
    return Body(design.bauplan, diets=(food,), swimming=1)


def place(state: State, seat: int, body: Body, log: list[Event], truce: int = -1) -> int:
    """Put a starter in the Cradle, able to bear the climate there."""
    cradle = state.world[state.world.cradle]
    body = body.but(temperature=max(body.temperature, cradle.temperature))
    species = state.found(Species(-1, seat, (body,), truce=truce))
    state.life[cradle.id][species.id] = Population(state.settings.bd, state.turn)
    log.append(Founded(seat, species.id, cradle.id))
    return species.id


def place_all(state: State, log: list[Event]) -> None:
    for seat, team in enumerate(state.teams):
        if team.starters:
            plant = place(state, seat, body_of(team.starters.plant), log)
            place(state, seat, body_of(team.starters.animal, plant), log)
            team.starters = None
