"""Rules of thumb for Mutations. Each legal move is rated, in points, and the best is played."""

from tangledbank.core.luck import Luck
from tangledbank.core.ruleset import Move, View
from tangledbank.core.strategy import Orders, Strategy
from tangledbank.games.mutations.rules import attacks, climate, extinction, feeding, hunting, life
from tangledbank.games.mutations.rules.moves import (
    AddAnimal,
    AddSpecies,
    Ambush,
    Attack,
    Diverge,
    Feed,
    Graze,
    Ignore,
    Infest,
    Lose,
    Mutate,
    Redirect,
    Run,
    Shed,
    Shelter,
)
from tangledbank.games.mutations.rules.scoring import POINTS_PER_ANIMAL
from tangledbank.games.mutations.rules.species import Species
from tangledbank.games.mutations.rules.state import State, Step
from tangledbank.games.mutations.rules.traits import EXTRA_FOOD, Trait

_ROUTINE = (Step.FEED, Step.DEFEND, Step.VICTIM, Step.SCAVENGE, Step.GRAZE, Step.PARASITES)
_HUNTING = (Step.AIM, Step.AMBUSH)


class RulesOfThumb(Strategy[State]):
    routine_moves = (Feed, Shelter, Infest, Graze, Attack, Ignore, Ambush, Run, Redirect, Lose)

    def choose(self, view: View[State], luck: Luck) -> Move:
        return max(luck.shuffled(view.legal_moves), key=lambda move: _rate(view.known, move))

    def routine(self, view: View[State], orders: Orders) -> Move | None:
        """Tokens and defences are routine. Hunting and Anglerfish need thorough orders."""
        state, moves = view.known, view.legal_moves
        hunting = state.step in _HUNTING or any(isinstance(move, Attack) for move in moves)
        if state.step not in _ROUTINE + _HUNTING or (hunting and not orders.thorough):
            return None
        favoured = [m for m in moves if isinstance(m, Feed) and m.species == orders.favourite]
        return max(favoured or moves, key=lambda move: _rate(state, move), default=None)


def _rate(state: State, move: Move) -> float:
    """Passing rates 0."""
    seat = state.asked
    match move:
        case AddSpecies():
            return 1.5 if _spare_food(state, seat) >= 0 else -1
        case AddAnimal(number) | Diverge(number):
            return _rate_growth(state, state.species(seat, number), isinstance(move, Diverge))
        case Mutate(number):
            return _rate_mutation(state, state.species(seat, number))
        case Shed():
            assert state.afflicted is not None
            mild = state.species(seat, state.afflicted).need == 1
            return -1 if mild and _spare_food(state, seat) < 1 else 1
        case Feed(number, at):
            return _rate_food(state, state.species(seat, number), at)
        case Shelter(number, at):
            return _rate_shelter(state, state.species(seat, number), at)
        case Infest(owner, number, at):
            return _rate_parasite(state, state.species(owner, number), at)
        case Attack(number, _, owner, prey, ignore):
            return _rate_attack(state.species(seat, number), state.species(owner, prey), ignore)
        case Ignore(traits):
            _, hunter, target = attacks.under_way(state)
            return _rate_attack(hunter, target, traits)
        case Run():
            return 0
        case Redirect(number):
            other = state.species(seat, number)
            bite = 3 * (Trait.POISONOUS in other.traits) + (Trait.RUNNING in other.traits)
            return bite - 4 - _worth(other)
        case Lose(number, at):
            species = state.species(seat, number)
            animal = species.animals[at]
            return animal.parasites / 4 - _worth(species) * (0.1 + animal.food / species.need)
        case Graze():
            rivals = sum(_shortfall(state, other) for other in state.seats_from(seat)[1:])
            return 1 if rivals and not _shortfall(state, seat) else -1
    return 1 if isinstance(move, Ambush) else 0


def _worth(species: Species) -> float:
    """One animal's share of what its species scores."""
    traits = sum(1 + EXTRA_FOOD.get(trait, 0) for trait in species.traits)
    return POINTS_PER_ANIMAL + traits / len(species.animals)


def _appetite(species: Species) -> float:
    """What one animal is likely to ask of the bank."""
    return max(0.5, species.need - 1.5) if species.hunts else species.need


def _spare_food(state: State, seat: int) -> float:
    """A fair share of an average bank, less what the seat's animals will eat."""
    dice = climate.CLIMATE[len(state.players)][0]
    share = (3.5 * dice.number + dice.bonus + climate.built_food(state)) / len(state.players)
    return share - sum(_appetite(each) * len(each.animals) for each in state.players[seat].row)


def _rate_growth(state: State, species: Species, diverging: bool) -> float:
    if _spare_food(state, state.asked) < _appetite(species) - 1 or attacks.lurks(species):
        return -1
    # A second animal insures the traits, but only a lone one can gain more.
    insured = (_worth(species) - POINTS_PER_ANIMAL) / 4
    return 1.1 + insured + diverging / 4 - life.surcharge(species) - (species.need - 1) / 2


def _rate_mutation(state: State, species: Species) -> float:
    if attacks.lurks(species):
        return -1
    last = state.round == state.last_round
    return 1.2 + last / 4 - len(species.traits) / 8 - (_appetite(species) - 1) / 2


def _shortfall(state: State, seat: int) -> int:
    row = state.players[seat].row
    return sum(s.need - animal.food for s in row if s.forages for animal in s.animals)


def _rate_food(state: State, species: Species, at: int) -> float:
    animal = species.animals[at]
    missing = species.need - animal.food
    if species.hunts and not animal.attacked and _has_prey(state, species):
        if missing <= attacks.MEAT:
            return 0.4
        missing -= attacks.MEAT
    turns_left = 1 + (state.food - 1) // len(state.players)
    young = POINTS_PER_ANIMAL * (Trait.VIVIPAROUS in species.traits)
    return (_worth(species) + young) / missing / (1 if missing <= turns_left else 4)


def _can_attack(state: State, hunter: Species, prey: Species) -> bool:
    rivals = hunter.who.seat != prey.who.seat
    return rivals and bool(hunting.approach(state, hunter, prey, hunting.is_cunning(hunter)).ways)


def _has_prey(state: State, hunter: Species) -> bool:
    wholesome = (each for each in state.all_species() if Trait.POISONOUS not in each.traits)
    return any(_can_attack(state, hunter, prey) for prey in wholesome)


def _rate_shelter(state: State, species: Species, at: int) -> float:
    animal = species.animals[at]
    if feeding.eats_shelter(species, animal):
        return _worth(species) / (species.need - animal.food)
    hunters = (each for each in state.all_species() if each.hunts and hunting.ready(each))
    if not any(_can_attack(state, hunter, species) for hunter in hunters):
        return 0.1
    return _worth(species) * (0.5 if animal.food >= species.need else 0.2)


def _rate_parasite(state: State, species: Species, at: int) -> float:
    """Best on a fed, valuable animal whose species it would make the most infested."""
    plagued = extinction.most_infested(state)
    most = state.species(*plagued[0]).parasites if plagued else 0
    animal = species.animals[at]
    doomed = 1 if animal.food >= species.need else 0.5
    urgency = 2 if any(seat == state.asked for seat, _ in plagued) else 1
    return urgency * doomed * _worth(species) / 8 / (1 + most - species.parasites)


def _rate_attack(hunter: Species, prey: Species, ignored: tuple[Trait, ...]) -> float:
    defences = [trait for trait in prey.traits if trait not in ignored]
    harm = _worth(prey) * (-1 if prey.who.seat == hunter.who.seat else 0.2)
    meal = _worth(hunter) * (-0.5 if Trait.POISONOUS in defences else 0.6)
    odds = (0.5 if Trait.RUNNING in defences else 1) * (0.8 if Trait.MIMICRY in defences else 1)
    return (meal + harm) * odds


STRATEGY = RulesOfThumb()
