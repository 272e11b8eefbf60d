"""Sensible play in Climate, by rules of thumb."""

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Event, Move, View
from tangledbank.core.strategy import Orders, Strategy
from tangledbank.games.climate.rules import environment, feeding
from tangledbank.games.climate.rules.board import Zone
from tangledbank.games.climate.rules.cards import FACES, HIDDEN, Card
from tangledbank.games.climate.rules.events import Ate, Lost
from tangledbank.games.climate.rules.hunting import Hunt
from tangledbank.games.climate.rules.moves import (
    AddBody,
    AddPopulation,
    AddSpecies,
    AddTrait,
    Attack,
    ChooseFood,
    DropTrait,
    Feed,
    Pass,
    Pay,
    Swap,
    Think,
    Trigger,
)
from tangledbank.games.climate.rules.species import Species
from tangledbank.games.climate.rules.state import State
from tangledbank.games.climate.rules.traits import Trait

#: Values are in tenths of a point.
_CARD = 8
_USUAL_FOOD_CARD = 3
_FINDS_PLANTS = (Trait.FORAGING, Trait.LONG_NECK, Trait.COOPERATION, Trait.MIGRATORY)
_HELPS_HUNTING = (Trait.AMBUSH, Trait.PACK_HUNTING)


class ClimateStrategy(Strategy[State]):
    routine_moves = (Feed, Pass, Attack, Think, Pay, Trigger)

    def choose(self, view: View[State], luck: Luck) -> Move:
        return _best(view, luck.shuffled(view.legal_moves))

    def routine(self, view: View[State], orders: Orders) -> Move | None:
        """Feeding at the watering hole is routine. Attacks and cards need thorough orders."""
        moves = list(view.legal_moves)
        handed_over = self.routine_moves if orders.thorough else (Feed, Pass)
        if not all(isinstance(move, handed_over) for move in moves):
            return None
        assert view.seat is not None
        row = view.known.players[view.seat].row
        if any(each.who.number == orders.favourite and each.starving for each in row):
            meals = [move for move in moves if isinstance(move, Feed | Attack)]
            moves = [meal for meal in meals if meal.species == orders.favourite] or moves
        return _best(view, moves)


def _best(view: View[State], moves: list[Move]) -> Move:
    seat = view.seat
    assert seat is not None
    return max(moves, key=lambda move: _value(view.known, seat, move))


def _value(state: State, seat: int, move: Move) -> int:
    player = state.players[seat]
    match move:
        case ChooseFood(card):
            return _food_value(state, seat, card)
        case AddTrait(_, number) | AddPopulation(_, number) | AddBody(_, number):
            before = _revealed(player.species(number))
            after = before.copy()
            if isinstance(move, AddTrait):
                after.wear((*after.cards, move.card))
            after.population += isinstance(move, AddPopulation)
            after.body += isinstance(move, AddBody)
            return _worth(state, after) - _worth(state, before)
        case AddSpecies():
            return _worth(state, player.copy().found_species(seat)) - 3 * len(player.row)
        case Feed() | Attack() | Think():
            return _meal_value(state, seat, move)
        case Pay(card):
            return -FACES[card].food
        case Trigger(_, trait):
            return trait is Trait.FERTILE
        case Swap() | DropTrait():
            return -1
    return 0


def _food_value(state: State, seat: int, card: Card) -> int:
    face = FACES[card]
    grazers = sum(s.population for s in state.players[seat].row if Trait.CARNIVORE not in s.traits)
    return face.food * min(grazers, 3) - face.icons * (state.zone - Zone.WARM)


def _revealed(species: Species) -> Species:
    shown = species.copy()
    shown.wear(species.cards + tuple(card for card in species.face_down if card != HIDDEN))
    return shown


def _worth(state: State, species: Species) -> int:
    """Roughly what a species will bring in, over the zones that the marker can reach."""
    zones = [zone for zone in Zone if abs(zone - state.zone) <= 1]
    conditions = [environment.conditions(state, z, environment.event_at(state, z)) for z in zones]
    loss = sum(10 * environment.climate_loss(species, weather) for weather, _ in conditions)
    others = [other for other in state.all_species(0) if other.who != species.who]
    if Trait.CARNIVORE in species.traits:
        prey = [o for o in others if o.who.seat != species.who.seat and Hunt(species, o).is_open()]
        food = min(10 * sum(other.body for other in prey), 10 * species.body + 10)
    else:
        plants = state.hole + _USUAL_FOOD_CARD * len(state.players)
        plants += sum(modifier for _, modifier in conditions) // len(zones)
        food = 0 if state.meteorite else max(0, 10 * plants // (len(others) + 1))
        food += sum(8 for trait in species.traits if trait in _FINDS_PLANTS)
        food -= sum(8 for trait in species.traits if trait in _HELPS_HUNTING)
    hunters = sum(Trait.CARNIVORE in o.traits and Hunt(o, species).is_open() for o in others)
    alive = max(0, 10 * species.population - loss // len(zones) - 5 * hunters)
    return 2 * min(alive, food) + alive // 5 + 6 * len(species.traits) + species.body


def _meal_value(state: State, seat: int, move: Feed | Attack | Think) -> int:
    log: list[Event] = []
    feeding.carry_out(state.copy(), seat, move, log)
    species = state.players[seat].species(move.species)
    if isinstance(move, Think):
        value = -_CARD
    else:
        cost = (
            feeding.hunt_of(state, seat, move).cost(move.ignore) if isinstance(move, Attack) else 0
        )
        value = 20 * move.free - _CARD * cost
    for event in log:
        if isinstance(event, Ate) and event.who.seat == seat:
            value += 10 * event.amount
        elif isinstance(event, Lost):
            value += -25 if event.who.seat == seat else 5
    if species.starving:
        # A species that has eaten nothing dies out, with all its traits.
        value += 10 if species.food else 20 + 5 * len(species.traits)
    return value


STRATEGY = ClimateStrategy()
